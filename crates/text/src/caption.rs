//! Tells a caption above or below a drawing from a row with a slip or a remark, which must not
//! vanish.

use super::drawing::Symbols;
use super::{Line, is_letter, is_separator, plain, tokens};

/// Whether a line has words. One letter, however often, is only a wrong symbol: `x..x`.
pub fn has_words(line: Line, symbols: Symbols) -> bool {
    let mut letters = line.text.chars().filter_map(|typed| {
        let c = plain::of(typed);
        (is_letter(c) && !symbols.has(c)).then_some(if c.is_ascii() { c.into() } else { typed })
    });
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
    /// Whether a line with words may also be a row.
    pub fn fits(&self, line: Line) -> bool {
        self.is_foreign_row(line) || self.holds_row(&line.plain())
    }

    /// Whether a line begins with a row's width of cells and of one or two letters over and over,
    /// as `oxoo` does. A word such as `Easy` has more.
    fn is_foreign_row(&self, line: Line) -> bool {
        let (mut width, mut repeats, mut seen, mut kinds) = (0, 0, ['\0'; 2], 0);
        let mut rest = line.text.chars().filter(|&typed| typed != '\u{feff}');
        while width < self.cols {
            let Some(typed) = rest.next() else { return false };
            let c = plain::of(typed);
            if seen.contains(&typed) {
                repeats += 1;
            } else if is_letter(c) && kinds < 2 {
                (seen[kinds], kinds) = (typed, kinds + 1);
            } else if is_letter(c) || !is_separator(c) && !self.symbols.has(c) {
                return false;
            }
            width += usize::from(!is_separator(c));
        }
        let mut rest = rest.map(plain::of);
        // `Ann` in `Ann vs Bob` is too short to tell.
        repeats > 0 && rest.next().is_none_or(is_separator) && (width > 3 || rest.all(is_separator))
    }

    /// Whether a plain line holds most of a row (`top: *...`), begins with half of one
    /// (`*.x. top`), or is as wide as one (`ox..`, `NaN,1,*`).
    fn holds_row(&self, line: &[u8]) -> bool {
        let (cols, line) = (self.cols, self.without_banner(line));
        let count = tokens(line).count();
        let fields = line.split(|&c| c != b' ' && is_separator(c));
        let is_as_wide = count == cols || fields.filter_map(|f| tokens(f).next()).count() == cols;
        let (mut stretch, mut at_start, mut in_place, mut lone) = (0, true, 0, 0);
        for token in tokens(line) {
            let (cells, width) = (self.cells_in(token, at_start), token.len());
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
    fn without_banner<'a>(&self, line: &'a [u8]) -> &'a [u8] {
        let padding = line.iter().rev().take_while(|&&c| is_separator(c)).count();
        let mut inner = line[..line.len() - padding].trim_ascii();
        let mut stars = 0;
        while let [b'*', between @ .., b'*'] = inner {
            (inner, stars) = (between, stars + 1);
        }
        let is_worded = matches!(inner.trim_ascii(), &[first, .., last]
            if is_letter(first) && (is_letter(last) || last.is_ascii_digit()));
        let width: usize = tokens(line).map(<[u8]>::len).sum();
        if stars > 1 && is_worded && width != self.cols { inner } else { line }
    }

    /// The symbols in a token, but for those that are part of a word, a number or a date.
    fn cells_in(&self, token: &[u8], at_start: bool) -> usize {
        let trails_off = matches!(*token, [.., c, b'.', b'.', b'.'] | [.., c, b'?', b'?', b'?']
            if is_letter(c) && token.len() != self.cols);
        let token = if trails_off { &token[..token.len() - 3] } else { token };
        let is_prose = |piece: &[u8]| match piece {
            [c] if token.len() > 1 => c.is_ascii_alphanumeric(),
            [c] => c.is_ascii_digit() && !self.has_digits,
            all @ [first, second, ..] => {
                // At the start of a line, a row may also be a cell off or have a wrong digit. But
                // none begins as `2024` does: its end touches no mine that the next cell does not.
                let slack = usize::from(at_start && all.len() > 3);
                let may_be_row = self.has_digits
                    && (all.len().abs_diff(self.cols) <= slack && counts_mines(all)
                        || at_start
                            && token.len() == self.cols
                            && !(b'0'..*first).contains(second));
                let is_number = all.iter().all(|c| matches!(c, b'-'..=b'9'));
                is_number && all.iter().any(u8::is_ascii_digit) && !may_be_row
            }
            [] => false,
        };
        let pieces = token.split(|&c| !self.symbols.has(c) && !matches!(c, b'-'..=b'9'));
        let cells = |piece: &[u8]| piece.iter().filter(|&&c| self.symbols.has(c)).count();
        pieces.filter(|piece| !is_prose(piece)).map(cells).sum()
    }
}

/// Whether these can be the digits of an outer row without mines, which count the next row's. The
/// first cell of that row decides the rest.
fn counts_mines(digits: &[u8]) -> bool {
    let next = |(left, middle): (u8, u8), &digit: &u8| {
        let right = digit.saturating_sub(b'0').wrapping_sub(left + middle);
        (right < 2).then_some((middle, right))
    };
    (0..2).any(|first| digits.iter().try_fold((0, first), next).is_some())
}
