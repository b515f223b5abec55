//! Tells a title above the moves from a line that may hold some, which must not vanish.

use super::Rules;
use super::names::WIDEST_IN_DIGITS;
use crate::text::{is_letter, tokens};

/// A number after one of these words is not a move: `Game 1` or `Win in 3`, but not `Red 4`.
const COUNTED: &str = "game round match puzzle problem level board table player day week test \
    example exercise lesson figure diagram page sheet seed case number no of win connect # \
    第 partie partida spiel runde";

/// Whether a plain line has a word before any number, and nothing that looks like a move.
pub fn is_title(line: &str, rules: Rules) -> bool {
    // One character of Chinese, Japanese or Korean can be a whole word.
    let is_ideograph = |c: char| c >= '\u{3040}' && is_letter(c);
    let (mut letters, mut has_word) = (0, false);
    for c in line.chars() {
        if c.is_ascii_digit() && (!has_word || !rules.gravity() && matches!(letters, 1 | 2)) {
            return false;
        }
        letters = if is_letter(c) && !is_ideograph(c) { letters + 1 } else { 0 };
        has_word |= letters >= 3 || is_ideograph(c) || letters > 0 && !c.is_ascii();
    }
    // Where nobody may pass, only a line that begins with one looks like moves.
    let is_pass = |word: &str| word == "pass" || rules.has_fouls() && word.starts_with("pass");
    let words = line.split(|c: char| !c.is_ascii_lowercase()).filter(|word| !word.is_empty());
    let passes = words.take(if rules.has_fouls() { usize::MAX } else { 1 }).any(is_pass);
    has_word && !passes && !(rules.gravity() && holds_columns(line, rules.grid().cols()))
}

fn holds_columns(line: &str, cols: usize) -> bool {
    let is_column = |number: &str| match number.parse() {
        Ok(number) if cols > WIDEST_IN_DIGITS => (1..=cols).contains(&number),
        _ => number.bytes().all(|digit| (1..=cols).contains(&usize::from(digit - b'0'))),
    };
    let is_year = |token: &str| matches!(token.as_bytes(), [b'2', b'0', _, _]);
    let (mut label, mut rest) = ("", tokens(line));
    while let Some(token) = rest.next() {
        let digits = token.bytes().filter(u8::is_ascii_digit).count();
        if let Some(word) = token.split(|c: char| matches!(c, '-'..='9')).next()
            && !matches!(word, "" | "in")
        {
            label = word;
        }
        if digits == 0 {
            continue;
        }
        let is_counted = digits <= 3 && tokens(COUNTED).any(|word| word == label);
        let is_day = digits <= 2 && rest.clone().take(2).any(is_year);
        let is_size = token.len() == digits + 1 && token.trim_matches('x').contains('x');
        let mut numbers = token.split(|c: char| !c.is_ascii_digit());
        if !(is_counted || is_day || is_size) && numbers.all(is_column) {
            return true;
        }
        label = "";
    }
    false
}
