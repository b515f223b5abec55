//! Tells a caption above or below a drawing from a row with a slip or a remark, which must not
//! vanish.

use super::drawing::Symbols;
use super::{Line, is_letter, is_separator, tokens};

/// Whether a line has words. One letter, however often, is only a wrong symbol: `x..x`.
pub fn has_words(line: Line, symbols: Symbols) -> bool {
    let mut letters = line.chars().map(|(_, c)| c).filter(|&c| is_letter(c) && !symbols.has(c));
    letters.next().is_some_and(|first| letters.any(|c| c != first))
}

/// What the rows of a drawing look like.
pub struct Look {
    pub symbols: Symbols,
    pub cols: usize,
    pub has_digits: bool,
    pub is_spaced: bool,
}

impl Look {
    /// Whether a plain line with words may also be a row. It may if it holds most of one
    /// (`top: *...`), begins with half of one (`*.x. top`), or is as wide as one (`ox..`, `NaN,1,*`).
    pub fn fits(&self, line: &str) -> bool {
        let (cols, line) = (self.cols, self.without_banner(line));
        let count = tokens(line).count();
        let fields = line.split(|c| c != ' ' && is_separator(c));
        let is_as_wide = count == cols || fields.filter_map(|f| tokens(f).next()).count() == cols;
        let (mut stretch, mut at_start, mut in_place, mut lone) = (0, true, 0, 0);
        for token in tokens(line) {
            let (cells, width) = (self.cells_in(token), token.chars().count());
            stretch = if cells == 0 { 0 } else { stretch + cells };
            at_start &= cells > 0;
            if 4 * stretch > 3 * cols || at_start && stretch > 1 && 2 * stretch >= cols {
                return true;
            }
            if self.is_spaced && width == 1 {
                lone += cells;
            } else if (count, width) == (1, cols) {
                in_place += cells;
            }
        }
        in_place += if is_as_wide || lone >= cols { lone } else { 0 };
        in_place > 0 && 3 * in_place + 1 >= cols
    }

    /// What the stars of `*** Title ***` enclose, unless the whole is as wide as a row.
    fn without_banner<'a>(&self, line: &'a str) -> &'a str {
        let starred = line.trim_matches(is_separator);
        let stars = |inner: &str| starred.len() - inner.len();
        let is_even =
            stars(starred.trim_start_matches('*')) == stars(starred.trim_end_matches('*'));
        let inner = starred.trim_matches('*');
        let is_worded = |end: Option<char>| end.is_some_and(|c| is_letter(c) || c.is_ascii_digit());
        let mut inside = tokens(inner).flat_map(str::chars);
        let is_banner = is_even
            && stars(inner) >= 4
            && stars(inner) + inside.clone().count() != self.cols
            && inside.next().is_some_and(is_letter)
            && is_worded(inside.last());
        if is_banner { inner } else { line }
    }

    /// The symbols in a token, but for those that are part of a word, a number or a date.
    fn cells_in(&self, token: &str) -> usize {
        let token = match token.strip_suffix("...").or(token.strip_suffix("???")) {
            Some(word) if token.len() != self.cols && word.ends_with(is_letter) => word,
            _ => token,
        };
        let is_prose = |piece: &str| match piece.as_bytes() {
            [c] if token.len() > 1 => c.is_ascii_alphanumeric(),
            [c] => c.is_ascii_digit() && !self.has_digits,
            all @ [first, second, ..] => {
                // No row starts as `2024` does: its end touches no mine that the next cell does not.
                // An outer row without mines counts three at most, and writes none in one way.
                let may_be_row = self.has_digits
                    && (token.len() == self.cols
                        || all.len().abs_diff(self.cols) <= usize::from(all.len() > 3)
                            && all.iter().all(|&c| c <= b'3')
                            && !(all.contains(&b'.') && all.contains(&b'0')))
                    && !(b'0'..*first).contains(second);
                let is_number = all.iter().all(|c| matches!(c, b'-'..=b'9'));
                is_number && all.iter().any(u8::is_ascii_digit) && !may_be_row
            }
            [] => false,
        };
        let pieces = token.split(|c| !self.symbols.has(c) && !matches!(c, '-'..='9'));
        let drawn = pieces.filter(|piece| !is_prose(piece)).flat_map(str::chars);
        drawn.filter(|&c| self.symbols.has(c)).count()
    }
}
