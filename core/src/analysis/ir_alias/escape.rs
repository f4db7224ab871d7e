//! Whether the address of a local object gets to where a load or a call could bring it back from.

use super::pointers::Pointers;
use super::{Doubt, Object};
use crate::ir::{Capture, Cast, Intrinsic, Kind, ValueId};
use alloc::vec;

/// After this many uses of an object and of the pointers into it, LLVM takes it to have escaped.
const MAX_USES: usize = 100;

impl Pointers<'_> {
    /// None if the object stays within the function's own values.
    pub fn escape(&self, start: ValueId, object: Object) -> Option<Doubt> {
        self.escapes.get(start, || {
            let (mut derived, mut searched, mut uses) = (vec![start], 0, 0);
            while let Some(&pointer) = derived.get(searched) {
                searched += 1;
                uses += self.ir.users(pointer).len();
                if uses > MAX_USES {
                    return Some(Doubt::TooManyUses(object));
                }
                for &user in self.ir.users(pointer) {
                    match self.capture(pointer, user) {
                        Capture::Anywhere => return Some(Doubt::Escapes(object)),
                        Capture::InResult if !derived.contains(&user) => derived.push(user),
                        _ => {}
                    }
                }
            }
            None
        })
    }

    fn capture(&self, pointer: ValueId, user: ValueId) -> Capture {
        let user = self.ir.value(user);
        match &user.kind {
            _ if user.flags.volatile => Capture::Anywhere,
            Kind::Write { data } if data.contains(&pointer) => Capture::Anywhere,
            Kind::Load { .. } | Kind::Write { .. } | Kind::Compare(..) | Kind::Return => Capture::Never,
            Kind::Cast(Cast::Address, _) => Capture::Never,
            Kind::ElementPointer(_) | Kind::Cast(Cast::Reinterpret, _) | Kind::Phi(_) | Kind::Select { .. } => {
                Capture::InResult
            }
            Kind::Call(call) if matches!(call.intrinsic, Some(Intrinsic::SamePointer | Intrinsic::BufferResource)) => {
                Capture::InResult
            }
            Kind::Call(call) => {
                let passed = call.arguments.iter().filter(|(id, promises)| *id == pointer && !promises.by_value);
                passed.map(|(_, promises)| promises.capture).max().unwrap_or(Capture::Never)
            }
            _ => Capture::Anywhere,
        }
    }
}
