//! Tells a title above the moves from a line that may hold some, which must not vanish.

use crate::{IDEOGRAPH, Line, ORDINAL, is_letter, is_listed, number, tokens};
use gridplay_core::error::Result;
use gridplay_in_a_row::Rules;
use gridplay_in_a_row::WIDEST_IN_DIGITS;

/// Only the word tells `Game 4` from `Ann 4`, and an unknown word is refused rather than a move
/// lost. These count up to 99, and the first list up to 999.
const CATALOGUED: &[u8] = b"puzzle position problem seed number no #";
const COUNTED: &[u8] = b"game round match level board table player day week test example \
    exercise lesson chapter season tournament figure diagram page sheet case of win wins mate \
    connect partie partida spiel runde";
const MONTHS: &[u8] = b"january february march april may june july august september october \
    november december";

/// Whether a line is a title, with a word before any number. One that may hold moves is refused.
pub fn is_title(line: Line, rules: Rules) -> Result<bool> {
    let plain = line.plain();
    let head = plain.split(u8::is_ascii_digit).next().unwrap_or_default();
    let has_word = head.iter().any(|&c| is_letter(c) && !c.is_ascii())
        || head.split(|&c| !is_letter(c)).any(|word| word.len() > 2);
    let mut words = plain.split(|&c| !is_letter(c)).filter(|word| !word.is_empty());
    let is_pass = |word: &[u8]| word == b"pass" || rules.has_fouls() && word.starts_with(b"pass");
    if !has_word || words.next().is_some_and(is_pass) {
        return Ok(false);
    }
    let holds = if rules.gravity() { holds_columns } else { holds_points };
    if holds(&plain, rules) || rules.has_fouls() && words.any(is_pass) {
        return Err(line.error(1, "this title may hold moves; move them below it, or leave it out"));
    }
    Ok(true)
}

/// Whether a column and a row stand together, in any form: `h8`, `8h`, `H 8`, `h-8`, `8,8`.
fn holds_points(line: &[u8], rules: Rules) -> bool {
    let spells = |c: u8| is_letter(c) && c != IDEOGRAPH && c != ORDINAL;
    let is_row = |run| number(run).is_some_and(|row| (1..=rules.grid().rows()).contains(&row));
    let is_column = |run: &[u8]| matches!(*run, [c @ b'a'..=b'w'] if usize::from(c - b'a') < rules.grid().cols());
    let (mut before, mut last): (&[u8], &[u8]) = (b"", b"");
    for run in
        line.chunk_by(|&a, &b| spells(a) && spells(b) || a.is_ascii_digit() && b.is_ascii_digit())
    {
        let other = if last.len() == 1 && !last[0].is_ascii_alphanumeric() { before } else { last };
        let is_size = last == b"x" && number(before).is_some();
        if run[0].is_ascii_digit() && !is_size && matches!(*last, [c] | [_, c] if spells(c))
            || is_row(run) && (is_column(other) || last == b"," && is_row(other))
            || is_column(run) && is_row(other)
        {
            return true;
        }
        (before, last) = (last, run);
    }
    false
}

/// Whether a number is made of columns, but for a slip, and is no count, date, rating or size.
fn holds_columns(line: &[u8], rules: Rules) -> bool {
    let cols = rules.grid().cols();
    let is_year = |token: &[u8]| matches!(token, [b'2', b'0', _, _] | [b'1', b'9', _, _]);
    let is_month = |word: &[u8]| word.len() > 2 && tokens(MONTHS).any(|m| m.starts_with(word));
    let is_rating = |token: &[u8]| matches!(token, [b'(', _, _, _, _, b')']);
    let is_rated = tokens(line).filter(|token| is_rating(token)).count() == 2;
    let (mut label, mut rest): (&[u8], _) = (b"", tokens(line));
    while let Some(token) = rest.next() {
        if let Some(word) = token.split(|c| matches!(c, b'-'..=b'9')).next()
            && !matches!(word, b"" | b"in")
        {
            label = word;
        }
        let (mut digits, mut slips) = (0, 0);
        for run in token.split(|c| !c.is_ascii_digit()) {
            digits += run.len();
            for column in run.chunks(if cols > WIDEST_IN_DIGITS { 9 } else { 1 }) {
                // A 0 or a year is more than a slip.
                slips += match number(column).unwrap_or(0) {
                    0 => 2,
                    column if column > cols => {
                        1 + usize::from(is_year(run) || cols > WIDEST_IN_DIGITS)
                    }
                    _ => 0,
                };
            }
        }
        if digits == 0 {
            continue;
        }
        let is_counted = digits <= 3 && (label == [ORDINAL] || is_listed(label, CATALOGUED))
            || digits <= 2 && is_listed(label, COUNTED);
        let is_day = digits <= 2
            && (rest.clone().take(2).any(is_year) || rest.clone().next().is_some_and(is_month));
        let is_size = token.len() == digits + 1
            && matches!(token, [_, inner @ .., _] if inner.iter().any(|c| matches!(c, b'x')));
        if slips <= usize::from(digits > 2)
            && !(is_counted || is_day || is_size || is_rated && is_rating(token))
        {
            return true;
        }
        label = b"";
    }
    false
}
