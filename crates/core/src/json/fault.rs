//! What is wrong with a JSON text.

use std::fmt::{self, Display};

use serde::de::{self, Expected, Unexpected};

pub type Result<T, E = Fault> = std::result::Result<T, E>;

/// One pointer, as the derived code passes a great many results around.
#[derive(Debug)]
#[allow(clippy::box_collection)]
pub struct Fault(Box<String>);

impl Fault {
    #[inline(never)]
    pub fn new(message: &str) -> Fault {
        Fault(Box::new(message.to_owned()))
    }

    #[inline(never)]
    fn about(what: &str, name: &str, known: &[&str]) -> Fault {
        let mut message = format!("{what} `{name}`");
        for (index, name) in known.iter().enumerate() {
            message.push_str(if index == 0 { ", expected " } else { " or " });
            message.push_str(name);
        }
        Fault(Box::new(message))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

/// serde's own versions of these print any value, floats included.
impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Fault {
        Fault::new(&message.to_string())
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Fault {
        Fault::new("a value of the wrong type")
    }

    fn invalid_value(value: Unexpected, _: &dyn Expected) -> Fault {
        match value {
            Unexpected::Signed(number) => Fault::new(&format!("{number} is out of range")),
            _ => Fault::new("an invalid value"),
        }
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Fault {
        Fault::new("the list is too short")
    }

    fn unknown_variant(name: &str, known: &[&str]) -> Fault {
        Fault::about("found", name, known)
    }

    fn unknown_field(name: &str, _: &[&str]) -> Fault {
        Fault::about("unknown field", name, &[])
    }

    fn missing_field(name: &str) -> Fault {
        Fault::about("missing field", name, &[])
    }

    fn duplicate_field(name: &str) -> Fault {
        Fault::about("duplicate field", name, &[])
    }
}
