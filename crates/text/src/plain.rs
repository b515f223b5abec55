//! Text with a byte for each character, so that no reader needs Unicode. That would weigh on a page.

/// The Chinese mark of an ordinal, as in `第1局`.
pub const ORDINAL: u8 = 0x80;
/// Any other character of Chinese, Japanese or Korean, which can be a whole word.
pub const IDEOGRAPH: u8 = 0x81;
/// A letter of any other alphabet.
const LETTER: u8 = 0x82;
/// Whatever else is not ASCII.
const SIGN: u8 = 0x83;

/// A character in lower-case ASCII, or as one of the constants. Whatever only spaces things out
/// becomes a space, and a semicolon a comma.
#[inline(never)]
pub fn of(c: char) -> u8 {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    let c = match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        _ => c,
    };
    match c {
        '0'..='9' | 'A'..='Z' | 'a'..='z' | '\t' => c.to_ascii_lowercase() as u8,
        '。' | '·' => b'.',
        '×' => b'x',
        '‐'..='―' => b'-',
        ';' | '、' => b',',
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => b' ',
        _ if c.is_whitespace() => b' ',
        '\0'..='\x7f' => c as u8,
        '第' => ORDINAL,
        '\u{3040}'..='\u{d7ff}' => IDEOGRAPH,
        '\u{c0}'..='\u{1fff}' => LETTER,
        _ => SIGN,
    }
}

/// Whether a character belongs to a word, in any script.
#[inline(never)]
pub fn is_letter(c: u8) -> bool {
    matches!(c, b'a'..=b'z' | ORDINAL | IDEOGRAPH | LETTER)
}

/// Whether a character only stands between cells or moves.
#[inline(never)]
pub fn is_separator(c: u8) -> bool {
    matches!(c, b' ' | b',' | b'\t' | b'|' | b'[' | b']')
}

/// What stands between the separators.
pub fn tokens(plain: &[u8]) -> Tokens<'_> {
    Tokens(plain)
}

#[derive(Clone)]
pub struct Tokens<'a>(&'a [u8]);

impl<'a> Iterator for Tokens<'a> {
    type Item = &'a [u8];

    #[inline(never)]
    fn next(&mut self) -> Option<&'a [u8]> {
        let rest = &self.0[self.0.iter().position(|&c| !is_separator(c))?..];
        let token;
        (token, self.0) = rest.split_at(rest.iter().take_while(|&&c| !is_separator(c)).count());
        Some(token)
    }
}

/// Whether a word is one of a list's.
#[inline(never)]
pub fn is_listed(word: &[u8], list: &[u8]) -> bool {
    tokens(list).any(|listed| listed == word)
}

/// The value of a token that is all digits.
#[inline(never)]
pub fn number(token: &[u8]) -> Option<usize> {
    let add = |sum: usize, &c: &u8| {
        sum.checked_mul(10)?.checked_add(c.is_ascii_digit().then(|| usize::from(c - b'0'))?)
    };
    token.iter().try_fold(0, add).filter(|_| !token.is_empty())
}
