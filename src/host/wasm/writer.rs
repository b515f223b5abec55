//! Builds a result in JavaScript from serde's derived types, so that no module has to write JSON.
//!
//! It cannot fail, which lets the compiler drop most of the derived code.

use std::fmt::{self, Display};

use serde::ser::{
    self, Impossible, Serialize, SerializeSeq, SerializeStruct, SerializeTuple, Serializer,
};

use super::{Returned, js};

/// The value that was given last, which waits on JavaScript's stack.
pub struct Value;

pub fn to_value(value: &(impl Serialize + ?Sized)) -> Value {
    let Ok(()) = value.serialize(Value);
    Value
}

impl Returned for Value {
    fn give(self) {}
}

#[derive(Debug)]
pub enum Never {}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Never {
        unreachable!("no type of the engine fails to serialize")
    }
}

type Done<T = ()> = Result<T, Never>;
type Unused = Impossible<(), Never>;

/// Each line is a method, its parameters, and what it does.
macro_rules! methods {
    ($($method:ident $(<$any:ident>)? ($($name:tt: $type:ty),*) $(-> $result:ty)? => $body:expr;)*) => {$(
        #[allow(unreachable_code)]
        fn $method $(<$any: Serialize + ?Sized>)? (self, $($name: $type),*) -> Done<$($result)?> {
            Ok($body)
        }
    )*};
}

impl Serializer for Value {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Value;
    type SerializeTuple = Value;
    type SerializeStruct = Value;
    type SerializeMap = Unused;
    type SerializeTupleStruct = Unused;
    type SerializeTupleVariant = Unused;
    type SerializeStructVariant = Unused;

    methods! {
        serialize_bool(value: bool) => js::give_boolean(value);
        serialize_i8(value: i8) => js::give_number(value.into());
        serialize_i16(value: i16) => js::give_number(value.into());
        serialize_i32(value: i32) => js::give_number(value.into());
        serialize_i64(value: i64) => js::give_number(value as f64);
        serialize_u8(value: u8) => js::give_number(value.into());
        serialize_u16(value: u16) => js::give_number(value.into());
        serialize_u32(value: u32) => js::give_number(value.into());
        serialize_u64(value: u64) => js::give_number(value as f64);
        serialize_f64(value: f64) => js::give_number(value);
        serialize_str(text: &str) => js::give_text(text.as_ptr(), text.len());
        serialize_unit_variant(_: &str, _: u32, name: &'static str) => js::give_name(name.as_ptr(), name.len());
        serialize_none() => js::give_null();
        serialize_unit() => js::give_null();
        serialize_some<T>(value: &T) => value.serialize(Value)?;
        serialize_newtype_struct<T>(_: &str, value: &T) => value.serialize(Value)?;
        serialize_seq(_: Option<usize>) -> Value => opened(true);
        serialize_tuple(_: usize) -> Value => opened(true);
        serialize_struct(_: &str, _: usize) -> Value => opened(false);

        // No result of the engine has these.
        serialize_f32(_: f32) => unreachable!();
        serialize_char(_: char) => unreachable!();
        serialize_bytes(_: &[u8]) => unreachable!();
        serialize_unit_struct(_: &str) => unreachable!();
        serialize_newtype_variant<T>(_: &str, _: u32, _: &str, _: &T) => unreachable!();
        serialize_map(_: Option<usize>) -> Unused => unreachable!();
        serialize_tuple_struct(_: &str, _: usize) -> Unused => unreachable!();
        serialize_tuple_variant(_: &str, _: u32, _: &str, _: usize) -> Unused => unreachable!();
        serialize_struct_variant(_: &str, _: u32, _: &str, _: usize) -> Unused => unreachable!();
    }
}

fn opened(is_list: bool) -> Value {
    js::give_empty(is_list);
    Value
}

macro_rules! lists {
    ($($list:ident)*) => {$(
        impl $list for Value {
            type Ok = ();
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, item: &T) -> Done {
                item.serialize(Value).map(|()| js::add_item())
            }

            fn end(self) -> Done {
                Ok(())
            }
        }
    )*};
}

lists!(SerializeSeq SerializeTuple);

impl SerializeStruct for Value {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &'static str, value: &T) -> Done {
        value.serialize(Value).map(|()| js::add_field(key.as_ptr(), key.len()))
    }

    fn end(self) -> Done {
        Ok(())
    }
}
