//! The public data types, which are also the JSON. They import nothing from the rest of the crate.

mod decoded;
mod figure;
mod ids;
mod lanes;
mod listing;
mod options;
mod outline;
mod pass;
mod question;
mod remedy;
mod rendering;
mod report;
mod verdict;

pub use decoded::*;
pub use figure::*;
pub use ids::*;
pub use lanes::*;
pub use listing::*;
pub use options::*;
pub use outline::*;
pub use pass::*;
pub use question::*;
pub use remedy::*;
pub use rendering::*;
pub use report::*;
pub use verdict::*;
