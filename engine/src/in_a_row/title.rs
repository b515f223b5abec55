//! Tells a title above the moves from a line that may hold some, which must not vanish.

use super::Rules;
use super::names::WIDEST_IN_DIGITS;
use crate::text::{IDEOGRAPH, ORDINAL, is_letter, number, tokens};

/// A number after one of these words is not a move: `Game 1` or `Win in 3`, but not `Red 4`.
const COUNTED: &[u8] = b"game round match puzzle problem level board table player day week test \
    example exercise lesson figure diagram page sheet seed case number no of win connect # \
    partie partida spiel runde";

/// Whether a plain line has a word before any number, and nothing that looks like a move.
pub fn is_title(line: &[u8], rules: Rules) -> bool {
    let (mut letters, mut has_word) = (0, false);
    for &c in line {
        if c.is_ascii_digit() && (!has_word || !rules.gravity() && matches!(letters, 1 | 2)) {
            return false;
        }
        letters = if is_letter(c) && c != IDEOGRAPH && c != ORDINAL { letters + 1 } else { 0 };
        has_word |= letters >= 3 || is_letter(c) && !c.is_ascii();
    }
    // Where nobody may pass, only a line that begins with one looks like moves.
    let mut words = line.split(|c| !c.is_ascii_lowercase()).filter(|word| !word.is_empty());
    let passes = if rules.has_fouls() {
        words.any(|word| word.starts_with(b"pass"))
    } else {
        words.next() == Some(b"pass")
    };
    has_word && !passes && !(rules.gravity() && holds_columns(line, rules.grid().cols()))
}

fn holds_columns(line: &[u8], cols: usize) -> bool {
    let is_column = |digits: &[u8]| match number(digits) {
        Some(number) if cols > WIDEST_IN_DIGITS => (1..=cols).contains(&number),
        _ => digits.iter().all(|digit| (1..=cols).contains(&usize::from(digit - b'0'))),
    };
    let is_year = |token: &[u8]| matches!(token, [b'2', b'0', _, _]);
    let (mut label, mut rest): (&[u8], _) = (b"", tokens(line));
    while let Some(token) = rest.next() {
        let digits = token.iter().filter(|c| c.is_ascii_digit()).count();
        if let Some(word) = token.split(|c| matches!(c, b'-'..=b'9')).next()
            && !matches!(word, b"" | b"in")
        {
            label = word;
        }
        if digits == 0 {
            continue;
        }
        let is_counted =
            digits <= 3 && (label == [ORDINAL] || tokens(COUNTED).any(|word| word == label));
        let is_day = digits <= 2 && rest.clone().take(2).any(is_year);
        let is_size = token.len() == digits + 1
            && matches!(token, [_, inner @ .., _] if inner.iter().any(|c| matches!(c, b'x')));
        if !(is_counted || is_day || is_size) && token.split(|c| !c.is_ascii_digit()).all(is_column)
        {
            return true;
        }
        label = b"";
    }
    false
}
