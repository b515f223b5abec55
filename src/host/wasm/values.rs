//! Arguments and results, with the names that napi-rs has for them.

use super::js;

/// Node's environment, which a method may ask for. Wasm has none.
pub struct Env;

pub enum Either<A, B> {
    A(A),
    B(B),
}

pub struct TypedArray<T>(Vec<T>);
pub type Int8Array = TypedArray<i8>;
pub type Uint8Array = TypedArray<u8>;

impl<T> TypedArray<T> {
    pub fn new(items: Vec<T>) -> Self {
        TypedArray(items)
    }
}

/// An error that reaches JavaScript with a `code`.
pub struct Error {
    code: &'static str,
    message: String,
}

impl Error {
    pub fn new(code: &'static str, message: impl Into<String>) -> Error {
        Error { code, message: message.into() }
    }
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
    // SAFETY: the bytes are those of a TextEncoder.
    String => String: unsafe { String::from_utf8_unchecked(take_items()) };
}

fn take_items<T: Default + Clone>() -> Vec<T> {
    let mut items = vec![T::default(); js::measure().div_ceil(size_of::<T>())];
    // SAFETY: there is room for the bytes, and any bytes are numbers.
    unsafe { js::copy(items.as_mut_ptr().cast()) };
    items
}

impl<T: Argument> Argument for Option<T> {
    type Taken = Option<T::Taken>;

    fn take() -> Self::Taken {
        (!js::absent()).then(T::take)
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
        error.message.give();
        js::give_error(error.code.as_ptr(), error.code.len());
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
