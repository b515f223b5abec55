//! Reads JSON into serde's derived types.
//!
//! serde_json writes all JSON here, but its reader is a quarter of a game's wasm: it can parse and
//! print floats, and builds every type from an array as well. This one takes what saves hold:
//! integers, text, booleans, lists, objects and enums without fields. serde_json is its oracle.

mod fault;
mod scanner;
#[cfg(test)]
mod tests;

use serde::de::value::StringDeserializer;
use serde::de::{Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::forward_to_deserialize_any;

use fault::{Fault, Result};
use scanner::Scanner;

/// The value, or what is wrong and where.
pub fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, String> {
    let scanner = &mut Scanner::new(json);
    let value = T::deserialize(&mut *scanner).and_then(|value| scanner.end().map(|()| value));
    value.map_err(|fault| scanner.placed(fault))
}

/// Each of these shows the visitor one kind of value, so that its code for the others is left out.
macro_rules! one_kind {
    ($visit:ident($scan:ident): $($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
            visitor.$visit(self.$scan()?)
        }
    )*};
}

impl<'a> Deserializer<'a> for &mut Scanner<'a> {
    type Error = Fault;

    one_kind!(visit_bool(boolean): deserialize_bool);
    one_kind!(visit_string(string): deserialize_str deserialize_string deserialize_identifier);
    one_kind!(visit_i64(integer): deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    one_kind!(visit_i64(integer): deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i128 u128 f32 f64 char bytes byte_buf unit unit_struct newtype_struct tuple_struct map
    }

    fn deserialize_any<V: Visitor<'a>>(self, _: V) -> Result<V::Value> {
        Err(Fault::new("this reader lacks the type"))
    }

    fn deserialize_ignored_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        self.skip_value(0)?;
        visitor.visit_unit()
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.take("null") { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        self.expect("[", "a list")?;
        let list = visitor.visit_seq(&mut *self)?;
        self.expect("]", "the end of the list").map(|()| list)
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        self.expect("{", "a JSON object")?;
        visitor.visit_map(self)
    }

    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value> {
        visitor.visit_enum(StringDeserializer::new(self.string()?))
    }
}

impl<'a> SeqAccess<'a> for Scanner<'a> {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_item(b']')?.then(|| seed.deserialize(self)).transpose()
    }
}

impl<'a> MapAccess<'a> for Scanner<'a> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.next_key()?.map(|key| seed.deserialize(StringDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(self)
    }
}
