//! Lines that read as moves, but may have lost one or hold something else.

use crate::{Line, is_separator, number, tokens};
use gridplay_core::error::Result;
use gridplay_in_a_row::WIDEST_IN_DIGITS;

/// A gap in a table would give each later move to the other player. Only the last row may be short.
pub fn refuse_gap<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<()> {
    let (mut first, mut short) = (None, None);
    for line in lines {
        let (mut fields, mut filled) = (0, 0);
        for field in line.plain().split(|c| matches!(c, b',' | b'\t' | b'|')) {
            (fields, filled) = (fields + 1, filled + usize::from(tokens(field).next().is_some()));
        }
        let (top, top_fields, top_filled) = *first.get_or_insert((line, fields, filled));
        let is_table = fields == top_fields;
        if let Some(line) = short.or((is_table && filled > top_filled).then_some(top)) {
            return Err(line.error(1, "a cell of this table is empty"));
        }
        short = (is_table && filled < top_filled).then_some(line);
    }
    Ok(())
}

/// With gravity `1-1` is two moves or a score. It is moves if all come in such pairs, but for one
/// at the end.
pub fn refuse_score<'a>(lines: impl Iterator<Item = Line<'a>>, cols: usize) -> Result<()> {
    let digits = if cols > WIDEST_IN_DIGITS { 3 } else { 1 };
    let is_one = |text: &[u8]| text.len() <= digits && text.iter().all(u8::is_ascii_digit);
    let (mut pair, mut all_paired) = (None, true);
    for line in lines {
        for token in tokens(&line.plain()) {
            let dash = token.iter().position(|&c| c == b'-');
            let is_pair = dash.is_some_and(|at| is_one(&token[..at]) && is_one(&token[at + 1..]));
            pair = if is_pair { Some(line) } else { pair };
            if let Some(line) = pair.filter(|_| !(all_paired && (is_pair || is_one(token)))) {
                return Err(line.error(1, "this may hold a score; write all the moves one way"));
            }
            all_paired &= is_pair;
        }
    }
    Ok(())
}

/// With gravity any digit is a move. Those that count the lines are in doubt, and so is a line that
/// joins its moves unlike the one above, as a date or a ruler does.
pub fn refuse_other_numbers<'a>(lines: impl Iterator<Item = Line<'a>>, cols: usize) -> Result<()> {
    const RUN: u8 = 1;
    const SPACE: u8 = 2;
    const DASH: u8 = 4;
    let (mut above, mut count, mut is_numbered, mut top) = (0, 0, true, None);
    for line in lines {
        let plain = line.plain();
        let mut joins = if tokens(&plain).nth(1).is_some() { SPACE } else { 0 };
        count += 1;
        is_numbered &= joins == SPACE && tokens(&plain).next().and_then(number) == Some(count);
        for pair in plain.windows(2).filter(|pair| pair[1].is_ascii_digit()) {
            joins |= match pair[0] {
                b'0'..=b'9' if cols <= WIDEST_IN_DIGITS => RUN,
                c if c.is_ascii_digit() || is_separator(c) => 0,
                _ => DASH,
            };
        }
        if joins != 0 && above != 0 && (joins & above == 0 || (joins ^ above) & DASH != 0) {
            let cause = "this line is written unlike the one above; write all the moves one way";
            return Err(line.error(1, cause));
        }
        (above, top) = (joins, top.or(Some(line)));
    }
    top.filter(|_| is_numbered && count > 1).map_or(Ok(()), |top| {
        Err(top.error(1, "the lines may be numbered; write the numbers as 1. or leave them out"))
    })
}
