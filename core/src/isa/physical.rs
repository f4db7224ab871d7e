//! Physical registers. Their names say what they are made of, so they need no table.

/// Whether two registers, named without their `$`, share any bits.
pub fn physical_registers_overlap(a: &str, b: &str) -> bool {
    let ((a_whole, a_part), (b_whole, b_part)) = (split_part(a), split_part(b));
    let parts_meet = match (a_part, b_part) {
        (Part::Channels(a), Part::Channels(b)) => a.chars().any(|channel| b.contains(channel)),
        (Part::Whole, _) | (_, Part::Whole) => true,
        _ => a_part == b_part,
    };
    parts_meet && members(a_whole).any(|member| members(b_whole).any(|other| member == other))
}

#[derive(Clone, Copy, PartialEq)]
enum Part<'a> {
    Whole,
    Low,
    High,
    /// Some of R600's `xyzw`.
    Channels(&'a str),
}

fn split_part(name: &str) -> (&str, Part<'_>) {
    match name.rsplit_once('_') {
        Some((whole, "lo" | "lo16")) => (whole, Part::Low),
        Some((whole, "hi" | "hi16")) => (whole, Part::High),
        Some((whole, channels)) if "xyzw".contains(channels) => (whole, Part::Channels(channels)),
        _ => (name, Part::Whole),
    }
}

/// The registers of a tuple such as `sgpr4_sgpr5`, or else the register itself.
fn members(name: &str) -> impl Iterator<Item = &str> {
    let is_tuple = name.split('_').all(|member| member.ends_with(|last: char| last.is_ascii_digit()));
    name.split(move |separator| is_tuple && separator == '_')
}
