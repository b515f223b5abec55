//! One line of a recording, such as `[1950, "reveal", 4, 11]`.

use std::fmt;

use serde::de::{Error as _, IgnoredAny, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::error::{Code, Error};

/// The most that one recording holds.
pub const MAX_ATTEMPTS: usize = 100_000;

macro_rules! verbs {
    ($($verb:ident $name:literal $numbers:literal,)*) => {
        /// What a player can try, in any game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
        pub enum Verb {
            $(#[doc = $name] $verb,)*
        }

        /// Each verb with its name, and how many numbers follow that.
        const VERBS: &[(Verb, &str, usize)] = &[$((Verb::$verb, $name, $numbers),)*];
    };
}

// The clicks come first.
verbs! {
    Reveal "reveal" 2,
    Chord "chord" 2,
    ToggleFlag "toggleFlag" 2,
    CycleMark "cycleMark" 2,
    FlagChord "flagChord" 2,
    SetFlag "setFlag" 2,
    SetQuestion "setQuestion" 2,
    ClearMark "clearMark" 2,
    Play "play" 2,
    Drop "drop" 1,
    Swap "swap" 0,
    Defer "defer" 0,
    Pass "pass" 0,
    Resign "resign" 1,
    Timeout "timeout" 1,
    Abandon "abandon" 1,
    AgreeDraw "agreeDraw" 0,
    Undo "undo" 1,
    Redo "redo" 1,
    Restart "restart" 0,
    Pause "pause" 0,
    Resume "resume" 0,
    Autoplay "autoplay" 0,
    LiftFlag "liftFlag" 0,
}

/// A verb and its numbers, unchecked. Those that it does not take are 0.
pub type Call = (Verb, [i64; 2]);

impl Verb {
    pub(super) fn is_click(self) -> bool {
        self <= Verb::Pass
    }

    pub(super) fn starts_clock(self) -> bool {
        matches!(self, Verb::Reveal | Verb::Play | Verb::Drop)
    }

    /// The error for a verb that a game does not have.
    pub fn foreign(self) -> Error {
        Code::InvalidArgument.error("this game has no such move")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The reading of the game's clock.
    pub ms: i64,
    pub call: Call,
}

/// A list that refuses, as it is read, to grow past [`MAX_ATTEMPTS`].
#[derive(Clone, Debug, Default, Serialize)]
#[serde(transparent)]
pub struct Attempts(pub Vec<Attempt>);

impl Serialize for Verb {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_unit_variant("Verb", *self as u32, VERBS[*self as usize].1)
    }
}

impl Serialize for Attempt {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (verb, numbers) = self.call;
        let (_, _, count) = VERBS[verb as usize];
        let mut list = serializer.serialize_seq(Some(2 + count))?;
        list.serialize_element(&self.ms)?;
        list.serialize_element(&verb)?;
        numbers[..count].iter().try_for_each(|number| list.serialize_element(number))?;
        list.end()
    }
}

/// Reads a `$type` from the `$list` of its items.
macro_rules! from_list {
    ($type:ident, |$list:ident| $read:block) => {
        impl<'a> Deserialize<'a> for $type {
            fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<$type, D::Error> {
                struct List;
                impl<'a> Visitor<'a> for List {
                    type Value = $type;

                    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                        f.write_str("a list")
                    }

                    fn visit_seq<A: SeqAccess<'a>>(self, mut $list: A) -> Result<$type, A::Error> {
                        $read
                    }
                }
                deserializer.deserialize_seq(List)
            }
        }
    };
}

from_list!(Attempt, |list| {
    let too_short = || A::Error::custom("the list is too short");
    let ms = list.next_element()?.ok_or_else(too_short)?;
    let name: String = list.next_element()?.ok_or_else(too_short)?;
    let known = VERBS.iter().find(|(_, known, _)| *known == name);
    let &(verb, _, count) = known.ok_or_else(|| A::Error::unknown_variant(&name, &[]))?;
    let mut numbers = [0; 2];
    for number in &mut numbers[..count] {
        *number = list.next_element()?.ok_or_else(too_short)?;
    }
    if list.next_element::<IgnoredAny>()?.is_some() {
        return Err(A::Error::custom("the list is too long"));
    }
    Ok(Attempt { ms, call: (verb, numbers) })
});

from_list!(Attempts, |list| {
    let mut attempts = Vec::new();
    let placed =
        |index: usize, fault| A::Error::custom(format_args!("attempt {}: {fault}", index + 1));
    while let Some(attempt) = list.next_element().map_err(|fault| placed(attempts.len(), fault))? {
        if attempts.len() == MAX_ATTEMPTS {
            return Err(A::Error::custom(format_args!("there are over {MAX_ATTEMPTS} attempts")));
        }
        attempts.push(attempt);
    }
    Ok(Attempts(attempts))
});
