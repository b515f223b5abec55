//! The one kind of fact that the solver reasons from.

use std::ops::Deref;

/// Exactly `mines` of `cells` are mines.
#[derive(Clone, Copy)]
pub struct Clue {
    pub cells: Few<u32>,
    pub mines: u8,
}

impl Clue {
    /// Says what one cell is.
    pub fn single(cell: usize, is_mine: bool) -> Clue {
        Clue { cells: Few::from_iter([cell as u32]), mines: is_mine.into() }
    }
}

/// A list no longer than a cell has neighbours, plus one, that needs no allocation.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Few<T> {
    items: [T; 9],
    len: u8,
}

impl<T> Few<T> {
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}

impl<T: Default> FromIterator<T> for Few<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Few<T> {
        let mut few = Few::default();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}
