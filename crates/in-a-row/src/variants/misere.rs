//! Misère: whoever makes a line loses.

use super::{Aim, Rule};

pub(crate) struct Misere;

impl Rule for Misere {
    const AIM: Aim = Aim::NoLine;
}
