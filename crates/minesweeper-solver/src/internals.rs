//! What `crates/lab` needs to train the network. It is no part of the API.

pub use crate::budget::Budget;
pub use crate::endgame::Breadth;
pub use crate::features::{FEATURES, Features, OF_POSITION, Scene};
pub use crate::guess::{safest, unavoidable};
pub use crate::interner::scramble;
pub use crate::knowledge::{Knowledge, State};
pub use crate::listing::Listing;
pub use crate::lookahead::{Prospect, Shortlist, shortlist};
pub use crate::network::{WEIGHTS, correction, rating};
pub use crate::odds::ANSWER_STEPS;
pub use crate::outcome::outcomes;
pub use crate::region::{Walker, deduce_by_counting};
pub use crate::supposition::Premises;
pub use crate::survey::Survey;
