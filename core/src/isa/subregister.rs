//! Sub-register indices, such as `sub2_sub3` and `hi16`.

use core::fmt;
use core::num::NonZeroU8;

use crate::api::Architecture;

/// A run of 16-bit halves within a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SubRegister {
    first_half: u8,
    halves: NonZeroU8,
}

const MOST_DWORDS: u32 = 32;

impl SubRegister {
    pub fn dwords(first: u32, count: u32) -> Option<Self> {
        if first.checked_add(count)? > MOST_DWORDS {
            return None;
        }
        Some(Self { first_half: 2 * first as u8, halves: NonZeroU8::new(2 * count as u8)? })
    }

    pub fn named(name: &str) -> Option<Self> {
        let half = |dword: &str, is_high: bool| {
            let dword = if dword.is_empty() { 0 } else { dword_number(dword.strip_suffix('_')?)? };
            let first_half = Self::dwords(dword, 1)?.first_half + u8::from(is_high);
            Some(Self { first_half, halves: NonZeroU8::MIN })
        };
        if let Some(dword) = name.strip_suffix("lo16") {
            return half(dword, false);
        }
        if let Some(dword) = name.strip_suffix("hi16") {
            return half(dword, true);
        }
        let mut numbers = name.split('_').map(dword_number);
        let first = numbers.next()??;
        let count = numbers.try_fold(1, |count, number| (number?.checked_sub(first)? == count).then_some(count + 1))?;
        Self::dwords(first, count)
    }

    /// The index that LLVM 22 gives this number, from 1. Those that TableGen infers come last, and are left out.
    pub fn numbered(architecture: Architecture, number: i64) -> Option<Self> {
        const WIDTHS: [u32; 7] = [2, 3, 4, 5, 6, 8, 16];
        let position = usize::try_from(number).ok()?.checked_sub(1)?;
        if architecture == Architecture::R600 {
            return Self::dwords(position.try_into().ok()?, 1);
        }
        let halves =
            |dword: u32| [1, 0].map(|high| Some(Self { first_half: 2 * dword as u8 + high, halves: NonZeroU8::MIN }));
        let starting_at = |dword| {
            let ([high, low], whole) = (halves(dword), Self::dwords(dword, 1));
            let narrow = if dword == 0 { [high, low, whole] } else { [whole, high, low] };
            narrow.into_iter().chain(WIDTHS.map(|width| Self::dwords(dword, width))).flatten()
        };
        (0..MOST_DWORDS).flat_map(starting_at).nth(position)
    }

    pub fn bit_offset(self) -> u32 {
        16 * u32::from(self.first_half)
    }

    pub fn bits(self) -> u32 {
        16 * u32::from(self.halves.get())
    }
}

fn dword_number(name: &str) -> Option<u32> {
    name.strip_prefix("sub").filter(|digits| *digits == "0" || !digits.starts_with('0'))?.parse().ok()
}

impl fmt::Display for SubRegister {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.first_half / 2;
        if self.halves == NonZeroU8::MIN {
            if first > 0 {
                write!(f, "sub{first}_")?;
            }
            return f.write_str(if self.first_half & 1 == 0 { "lo16" } else { "hi16" });
        }
        write!(f, "sub{first}")?;
        (first + 1..first + self.halves.get() / 2).try_for_each(|dword| write!(f, "_sub{dword}"))
    }
}
