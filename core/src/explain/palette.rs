//! The colours of pictures and of static HTML. They are those of the page's theme, and a test keeps them so.

#[derive(Clone, Copy)]
pub struct Colour {
    pub name: &'static str,
    pub light: &'static str,
    pub dark: &'static str,
}

macro_rules! palette {
    ($($constant:ident = $name:literal, $light:literal, $dark:literal;)+) => {
        $(pub const $constant: &Colour = &Colour { name: $name, light: $light, dark: $dark };)+
        pub const ALL: &[&Colour] = &[$($constant),+];
    };
}

palette! {
    PAPER = "paper", "#f5f2ea", "#14171c";
    SURFACE = "surface", "#fffefb", "#1b1f26";
    RULE = "rule", "#e0dacb", "#2f3540";
    CONTROL_RULE = "control-rule", "#c4bca9", "#48505f";
    INK = "ink", "#1f2430", "#e6e4de";
    MUTED = "muted", "#5f6169", "#a2a7b1";
    ACCENT = "accent", "#24457a", "#9dbdf2";
    REMOVED = "removed", "#a63a1a", "#f5a58a";
    REMOVED_WASH = "removed-wash", "#fcebe2", "#38241f";
    ADDED = "added", "#0d6a50", "#7fd8b8";
    ADDED_WASH = "added-wash", "#e0f4ea", "#16332c";
    WARNING = "warning", "#7d5400", "#e8c372";
    WARNING_WASH = "warning-wash", "#fbf1d5", "#332b18";
    REGISTER = "register", "#1f539e", "#92baf7";
    REGISTER_WASH = "register-wash", "#e7effb", "#212e44";
    NUMBER = "number", "#8a3a8c", "#e0a9e2";
    NUMBER_WASH = "number-wash", "#f7eaf7", "#35283b";
}
