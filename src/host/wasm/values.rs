//! Arguments and results, with the names that napi-rs has for them.

pub use gridplay_core::error::Error;
use gridplay_core::room;

use super::js;
use super::reader::Kind;

/// Node's environment, which a method may ask for. Wasm has none.
pub struct Env;

pub enum Either<A, B> {
    A(A),
    B(B),
}

pub struct TypedArray<T>(Vec<T>);
pub type Int8Array = TypedArray<i8>;
pub type Uint8Array = TypedArray<u8>;

/// ASCII letters in bulk. JavaScript reads them as they are.
pub type Digits = Uint8Array;

pub fn to_digits(letters: Vec<u8>) -> Digits {
    TypedArray(letters)
}

impl<T> TypedArray<T> {
    pub fn new(items: Vec<T>) -> Self {
        TypedArray(items)
    }
}

/// The engine's error reaches JavaScript as it is.
pub fn to_error(error: Error) -> Error {
    error
}

/// A struct that JavaScript holds by its address.
pub trait Class: 'static {}

/// Frees the object whose address is the call's argument.
pub fn finalize<T: Class>() {
    // SAFETY: the loader calls this once, when nothing can use the object any more.
    drop(unsafe { Box::from_raw(T::take()) });
}

/// A parameter's type, or the type that it borrows.
pub trait Argument {
    type Taken;

    /// Takes the call's next argument.
    fn take() -> Self::Taken;
}

/// A result's type. Giving nothing gives `null`.
pub trait Returned {
    fn give(self);
}

macro_rules! arguments {
    ($($type:ty => $taken:ty: $take:expr;)*) => {$(
        impl Argument for $type {
            type Taken = $taken;

            fn take() -> $taken {
                $take
            }
        }
    )*};
}

arguments! {
    Env => Env: Env;
    bool => bool: js::number() != 0.0;
    u32 => u32: js::number() as u32;
    i64 => i64: js::number() as i64;
    f64 => f64: js::number();
    [u8] => Vec<u8>: take_items();
    [f64] => Vec<f64>: take_items();
    // SAFETY: the bytes are those of a UTF-8 encoder.
    String => String: unsafe { String::from_utf8_unchecked(take_items()) };
}

/// Throws through the call, which has done nothing yet, unless there is room to read such an input.
#[inline(never)]
pub(super) fn make_room(length: usize) {
    // Short ones fit in what every check leaves spare.
    if length > 256 && room::check(length.saturating_mul(room::PER_INPUT)).is_err() {
        js::out_of_memory();
    }
}

fn take_items<T: Default + Clone>() -> Vec<T> {
    let bytes = js::measure();
    make_room(bytes);
    let mut items = vec![T::default(); bytes.div_ceil(size_of::<T>())];
    // SAFETY: there is room for the bytes, and any bytes are numbers.
    unsafe { js::copy(items.as_mut_ptr().cast()) };
    items
}

impl<T: Argument> Argument for Option<T> {
    type Taken = Option<T::Taken>;

    fn take() -> Self::Taken {
        if !Kind::Null.is_next() {
            return Some(T::take());
        }
        js::skip();
        None
    }
}

impl<T: Class> Argument for T {
    type Taken = &'static mut T;

    fn take() -> &'static mut T {
        // SAFETY: the address is one that `give` made. Calls do not nest, and none names an object twice.
        unsafe { &mut *(js::number() as usize as *mut T) }
    }
}

macro_rules! results {
    ($($value:ident: $type:ty => $give:expr;)*) => {$(
        impl Returned for $type {
            fn give(self) {
                let $value = self;
                $give
            }
        }
    )*};
}

results! {
    nothing: () => nothing;
    boolean: bool => js::give_boolean(boolean);
    number: u32 => js::give_number(number.into());
    number: f64 => js::give_number(number);
    text: String => js::give_text(text.as_ptr(), text.len());
    array: Int8Array => js::give_bytes(array.0.as_ptr().cast(), array.0.len(), true);
    array: Uint8Array => js::give_bytes(array.0.as_ptr(), array.0.len(), false);
    error: Error => {
        js::give_text(error.message.as_ptr(), error.message.len());
        js::give_error(error.code.name().as_ptr(), error.code.name().len());
    };
}

impl<T: Class> Returned for T {
    fn give(self) {
        js::give_number(Box::into_raw(Box::new(self)) as usize as f64);
    }
}

impl<T: Returned> Returned for Option<T> {
    fn give(self) {
        self.map_or((), T::give);
    }
}

impl<A: Returned, B: Returned> Returned for Either<A, B> {
    fn give(self) {
        match self {
            Either::A(value) => value.give(),
            Either::B(value) => value.give(),
        }
    }
}

impl<T: Returned> Returned for Result<T, Error> {
    fn give(self) {
        self.map_or_else(Error::give, T::give);
    }
}
