//! Puts names and numbers into a text. The crates of the rules use [`phrase!`](crate::phrase) and never
//! `format!`, whose first use adds 2 KB to a light page.

/// A text with each `{}` replaced by the next argument, which is a text or an integer.
#[macro_export]
macro_rules! phrase {
    ($template:literal $(, $part:expr)* $(,)?) => {
        $crate::phrase::fill($template, &[$($crate::phrase::Part::from($part)),*])
    };
}

/// An argument of [`phrase!`](crate::phrase).
#[derive(Clone, Copy)]
#[allow(missing_docs)]
pub enum Part<'a> {
    Text(&'a str),
    Number(i64),
}

impl<'a, Text: AsRef<str> + ?Sized> From<&'a Text> for Part<'a> {
    fn from(text: &'a Text) -> Self {
        Part::Text(text.as_ref())
    }
}

impl From<i64> for Part<'_> {
    fn from(number: i64) -> Self {
        Part::Number(number)
    }
}

impl From<usize> for Part<'_> {
    fn from(number: usize) -> Self {
        Part::Number(number as i64)
    }
}

#[doc(hidden)]
#[inline(never)]
pub fn fill(mut template: &str, parts: &[Part]) -> String {
    let mut text = String::with_capacity(template.len() + 16);
    for part in parts {
        let at = template.bytes().take_while(|&byte| byte != b'{').count();
        text.push_str(template.get(..at).unwrap_or_default());
        part.add_to(&mut text);
        template = template.get(at + 2..).unwrap_or_default();
    }
    text + template
}

impl Part<'_> {
    /// Writes it at the end of a text.
    pub fn add_to(self, text: &mut String) {
        match self {
            Part::Text(part) => text.push_str(part),
            Part::Number(number) => text.push_str(itoa::Buffer::new().format(number)),
        }
    }
}
