//! JSON's tokens.

use super::{Fault, Result};

/// How deeply a value that is passed over may nest.
const MAX_DEPTH: usize = 128;

pub struct Scanner<'a> {
    text: &'a str,
    /// Always between two characters.
    at: usize,
    /// Whether the last token opened a list or an object.
    has_opened: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Scanner { text, at: 0, has_opened: false }
    }

    /// The fault with its line and column.
    pub fn placed(&self, fault: Fault) -> String {
        let (mut line, mut column) = (1_usize, 1_usize);
        for letter in self.text.get(..self.at).unwrap_or_default().chars() {
            (line, column) = if letter == '\n' { (line + 1, 1) } else { (line, column + 1) };
        }
        format!("{fault} at line {line} column {column}")
    }

    /// Passes over the token if it comes next.
    #[inline(never)]
    pub fn take(&mut self, token: &str) -> bool {
        self.peek();
        self.take_here(token)
    }

    #[inline(never)]
    pub fn expect(&mut self, token: &str, name: &str) -> Result<()> {
        if self.take(token) { Ok(()) } else { Err(self.expected(name)) }
    }

    pub fn end(&mut self) -> Result<()> {
        self.peek().map_or(Ok(()), |_| Err(self.expected("the end")))
    }

    pub fn boolean(&mut self) -> Result<bool> {
        if self.take("true") {
            return Ok(true);
        }
        self.expect("false", "true or false").map(|()| false)
    }

    pub fn integer(&mut self) -> Result<i64> {
        self.number()?.parse().map_err(|_| Fault::new("expected a 64-bit integer"))
    }

    pub fn string(&mut self) -> Result<String> {
        self.expect("\"", "a string")?;
        let mut string = String::new();
        loop {
            string.push_str(self.take_while(|byte| !matches!(byte, b'"' | b'\\' | ..b' ')));
            if self.take_here("\"") {
                return Ok(string);
            }
            string.push(self.escape().ok_or_else(|| self.expected("the end of the string"))?);
        }
    }

    /// Whether a list or an object, which ends with `close`, has another item.
    #[inline(never)]
    pub fn next_item(&mut self, close: u8) -> Result<bool> {
        if self.peek() == Some(close) {
            return Ok(false);
        }
        if !self.has_opened {
            self.expect(",", "a comma")?;
        }
        Ok(true)
    }

    /// Passes over an object's next key and its colon, or over its end.
    #[inline(never)]
    pub fn next_key(&mut self) -> Result<Option<String>> {
        if !self.next_item(b'}')? {
            self.take("}");
            return Ok(None);
        }
        let key = self.string()?;
        self.expect(":", "a colon").map(|()| Some(key))
    }

    pub fn skip_value(&mut self, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            return Err(Fault::new("it is nested too deeply"));
        }
        if self.take("{") {
            while self.next_key()?.is_some() {
                self.skip_value(depth + 1)?;
            }
        } else if self.take("[") {
            while self.next_item(b']')? {
                self.skip_value(depth + 1)?;
            }
            self.take("]");
        } else if self.peek() == Some(b'"') {
            self.string()?;
        } else if !(self.take("true") || self.take("false") || self.take("null")) {
            self.number()?;
        }
        Ok(())
    }

    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or_default()
    }

    /// Passes over white space, and gives the byte after it.
    #[inline(never)]
    fn peek(&mut self) -> Option<u8> {
        self.take_while(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n'));
        self.rest().first().copied()
    }

    #[inline(never)]
    fn take_here(&mut self, token: &str) -> bool {
        let is_next = self.rest().starts_with(token.as_bytes());
        if is_next {
            self.at += token.len();
            self.has_opened = matches!(token.as_bytes(), [b'[' | b'{']);
        }
        is_next
    }

    /// `fits` treats all bytes beyond ASCII alike.
    fn take_while(&mut self, fits: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&byte| fits(byte)).count();
        self.text.get(start..self.at).unwrap_or_default()
    }

    fn number(&mut self) -> Result<&'a str> {
        self.peek();
        let start = self.at;
        self.take_here("-");
        let mut is_complete = self.take_here("0") || self.digits();
        if self.take_here(".") {
            is_complete &= self.digits();
        }
        if self.take_here("e") || self.take_here("E") {
            let _signed = self.take_here("+") || self.take_here("-");
            is_complete &= self.digits();
        }
        self.has_opened = false;
        let number = self.text.get(start..self.at).filter(|_| is_complete);
        number.ok_or_else(|| self.expected("a number"))
    }

    #[inline(never)]
    fn digits(&mut self) -> bool {
        !self.take_while(|byte| byte.is_ascii_digit()).is_empty()
    }

    fn escape(&mut self) -> Option<char> {
        let Some(high) = self.unit() else {
            let [b'\\', letter, ..] = self.rest() else { return None };
            let index = b"\"\\/bfnrt".iter().position(|known| known == letter)?;
            self.at += 2;
            return Some(b"\"\\/\x08\x0c\n\r\t"[index].into());
        };
        let low = std::iter::from_fn(|| self.unit());
        char::decode_utf16(std::iter::once(high).chain(low)).next()?.ok()
    }

    /// Passes over `\u` and four hexadecimal digits.
    fn unit(&mut self) -> Option<u16> {
        let digits = self.rest().strip_prefix(b"\\u")?.get(..4)?;
        let add = |sum: u16, &digit: &u8| Some(sum << 4 | char::from(digit).to_digit(16)? as u16);
        digits.iter().try_fold(0, add).inspect(|_| self.at += 6)
    }

    #[inline(never)]
    fn expected(&self, name: &str) -> Fault {
        let cause = if self.rest().is_empty() { "it is cut short (EOF): " } else { "" };
        Fault::new(&format!("{cause}expected {name}"))
    }
}
