//! Reads the values that `JSON.parse` has made into serde's derived types.
//!
//! A page has that parser already, so no module needs to carry serde_json's.

use std::fmt::{self, Display};

use gridplay_core::{phrase, save};
use serde::de::value::U32Deserializer;
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, SeqAccess, Unexpected, Visitor,
};

use super::{Argument, js, make_room};

/// The argument that JavaScript has taken aside. A call has one at most.
pub struct Json;

impl Argument for Json {
    type Taken = Json;

    fn take() -> Json {
        make_room(js::keep());
        Json
    }
}

impl save::Json for Json {
    fn peek<T: DeserializeOwned>(&self) -> Result<T, String> {
        parse(Next { is_whole: false })
    }

    fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        parse(NEXT)
    }
}

fn parse<T: DeserializeOwned>(next: Next) -> Result<T, String> {
    if js::parse() { T::deserialize(next).map_err(|fault| *fault.0) } else { Err(String::take()) }
}

/// As `js/runtime/json.ts` numbers them.
#[derive(Clone, Copy)]
pub enum Kind {
    Null,
    Boolean,
    Integer,
    Text,
    List,
    Object,
}

impl Kind {
    pub fn is_next(self) -> bool {
        js::kind() == self as u32
    }

    #[inline(never)]
    fn expect(self) -> Result<(), Fault> {
        let names = ["null", "true or false", "an integer", "a string", "a list", "a JSON object"];
        if self.is_next() { Ok(()) } else { Err(Fault::of(&["expected ", names[self as usize]])) }
    }
}

/// The next value on the stack.
struct Next {
    /// Whether an object may have no fields but those that are asked for.
    is_whole: bool,
}

const NEXT: Next = Next { is_whole: true };

/// Each method shows its visitor one kind of value, so that the code for the others is left out.
macro_rules! one_kind {
    ($($($method:ident)* => $kind:ident, $visit:ident($value:expr);)*) => {$($(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
            Kind::$kind.expect()?;
            visitor.$visit($value)
        }
    )*)*};
}

impl<'a> Deserializer<'a> for Next {
    type Error = Fault;

    one_kind! {
        deserialize_bool => Boolean, visit_bool(bool::take());
        deserialize_i64 deserialize_u32 deserialize_u64 => Integer, visit_i64(i64::take());
        deserialize_any => Text, visit_string(String::take());
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i32 u8 u16 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct
        tuple_struct map identifier
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        js::skip();
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        if !Kind::Null.is_next() {
            return visitor.visit_some(self);
        }
        js::skip();
        visitor.visit_none()
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        Kind::List.expect()?;
        let mut items = Items(js::unfold());
        let list = visitor.visit_seq(&mut items)?;
        if items.0 == 0 { Ok(list) } else { Err(Fault::of(&["the list is too long"])) }
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_seq(visitor)
    }

    /// As a list of its fields in their order, for which the derived code is far smaller.
    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        Kind::Object.expect()?;
        let mut fields = Fields { names, name: "", is_whole: self.is_whole };
        let value = visitor.visit_seq(&mut fields).map_err(|fault| fields.placed(fault))?;
        fields.end().map(|()| value)
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_enum(U32Deserializer::new(variant(names)?))
    }
}

#[inline(never)]
fn variant(names: &'static [&'static str]) -> Result<u32, Fault> {
    Kind::Text.expect()?;
    let name = String::take();
    let index = (0..).zip(names).find(|(_, known)| **known == name);
    index.map(|(index, _)| index).ok_or_else(|| de::Error::unknown_variant(&name, names))
}

/// How many items of a list are left.
struct Items(usize);

impl<'a> SeqAccess<'a> for Items {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        let Some(left) = self.0.checked_sub(1) else { return Ok(None) };
        self.0 = left;
        seed.deserialize(NEXT).map(Some)
    }
}

struct Fields {
    /// Those that are left.
    names: &'static [&'static str],
    /// The one that is being read.
    name: &'static str,
    is_whole: bool,
}

impl Fields {
    #[inline(never)]
    fn advance(&mut self) {
        (self.name, self.names) = (self.names[0], &self.names[1..]);
        js::field(self.name.as_ptr(), self.name.len(), self.is_whole);
    }

    #[inline(never)]
    fn placed(&self, fault: Fault) -> Fault {
        Fault::of(&[self.name, ": ", &fault.0])
    }

    #[inline(never)]
    fn end(&self) -> Result<(), Fault> {
        js::other_field();
        match <Option<String> as Argument>::take() {
            Some(name) if self.is_whole => Err(de::Error::unknown_field(&name, &[])),
            _ => Ok(()),
        }
    }
}

impl<'a> SeqAccess<'a> for Fields {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Fault> {
        self.advance();
        seed.deserialize(NEXT).map(Some)
    }
}

/// One pointer, as the derived code passes a great many results around.
#[derive(Debug)]
#[allow(clippy::box_collection)]
struct Fault(Box<String>);

impl Fault {
    #[inline(never)]
    fn of(parts: &[&str]) -> Fault {
        Fault(Box::new(parts.iter().copied().collect()))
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
        Fault(Box::new(message.to_string()))
    }

    fn invalid_type(_: Unexpected, _: &dyn Expected) -> Fault {
        Fault::of(&["a value of the wrong type"])
    }

    fn invalid_value(value: Unexpected, _: &dyn Expected) -> Fault {
        let Unexpected::Signed(number) = value else { return Fault::of(&["an invalid value"]) };
        Fault(Box::new(phrase!("{} is out of range", number)))
    }

    fn invalid_length(_: usize, _: &dyn Expected) -> Fault {
        Fault::of(&["the list is too short"])
    }

    fn unknown_variant(name: &str, known: &[&str]) -> Fault {
        let fault = Fault::of(&[
            "unknown variant `",
            name,
            "`",
            if known.is_empty() { "" } else { ", expected" },
        ]);
        known.iter().fold(fault, |fault, known| Fault::of(&[&fault.0, " `", known, "`"]))
    }

    fn unknown_field(name: &str, _: &[&str]) -> Fault {
        Fault::of(&["unknown field `", name, "`"])
    }
}
