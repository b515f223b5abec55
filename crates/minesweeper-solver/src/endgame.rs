//! Play once the layouts are few enough to list: a search of the game tree.
//!
//! A position is the set of layouts that still fit, and its value is how many of them the best
//! play wins. Opening a cell loses those with a mine there and splits the rest by its number.

use std::ops::Range;

use super::budget::Budget;
use super::interner::{Interner, scramble};
use super::sets::bits;

/// Sets of cells are bit masks over this many.
pub const MOST_CELLS: usize = 64;

/// What a layout is likely to be worth, in hundredths, by how many cells its number frees.
const PROMISE: [usize; 4] = [80, 94, 98, 100];

/// How much of the tree is searched.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// The most guesses tried in a position.
    guesses: usize,
    /// A guess is tried only if its promise is at least so many hundredths of the highest.
    margin: usize,
}

impl Breadth {
    /// All of it, which gives perfect play.
    pub const FULL: Breadth = Breadth { guesses: MOST_CELLS, margin: 0 };

    /// Enough to miss the best guess only rarely.
    pub const WIDE: Breadth = Breadth { guesses: 6, margin: 88 };

    /// A small part, which finds nearly as good a guess.
    pub const NARROW: Breadth = Breadth { guesses: 2, margin: 96 };
}

#[derive(Clone, Copy)]
struct PackedLayout {
    mines: u64,
    /// The four binary digits of every cell's number.
    digits: [u64; 4],
    /// A set's key is the sum of its members' keys.
    key: u64,
}

impl PackedLayout {
    fn new(mines: u64, neighbours: &[u64]) -> PackedLayout {
        let mut digits = [0; 4];
        for mine in bits(mines) {
            let mut carry = neighbours[mine];
            digits.iter_mut().for_each(|digit| (*digit, carry) = (*digit ^ carry, *digit & carry));
        }
        PackedLayout { mines, digits, key: scramble(!mines) }
    }

    /// The number of a cell, or [`MINED`].
    fn shows(&self, cell: usize) -> usize {
        let digit = |place: usize| (self.digits[place] >> cell & 1) << place;
        let number = digit(0) | digit(1) | digit(2) | digit(3);
        (number | ((self.mines >> cell & 1) * MINED as u64)) as usize
    }
}

const MINED: usize = 15;

/// The guess that wins the most of `layouts`, and how many. `neighbours` has a mask for each cell.
/// The `favourites` are tried first, whatever the breadth. Past the budget it is the best of those
/// favourites that were searched. `None` if there is none, or if no cell can be both safe and a
/// mine.
pub fn best_guess(
    layouts: &[u64],
    neighbours: &[u64],
    breadth: Breadth,
    favourites: &[usize],
    budget: &mut Budget,
) -> Option<(usize, usize)> {
    let mut search = Search {
        layouts: layouts.iter().map(|&mines| PackedLayout::new(mines, neighbours)).collect(),
        breadth,
        sets: (0..layouts.len() as u32).collect(),
        guesses: Vec::new(),
        seen: Interner::default(),
        bounds: Vec::new(),
        budget,
    };
    let (set, mut best) = (0..layouts.len(), None);
    for &cell in favourites {
        let floor = best.map_or(0, |(_, wins)| wins);
        let Some(wins) = search.open(&set, cell, floor) else { return best };
        if wins > floor {
            best = Some((cell, wins));
        }
    }
    let Some((cell, wins)) = search.guess(set, best.map_or(0, |(_, wins)| wins), favourites) else {
        return best;
    };
    let any = layouts.iter().fold(0, |any, mines| any | mines);
    let all = layouts.iter().fold(!0, |all, mines| all & mines);
    // Where no guess tells anything, any of them wins one layout at best.
    Some((cell.or(best.map(|(cell, _)| cell)).or(bits(any & !all).next())?, wins))
}

struct Search<'a> {
    layouts: Vec<PackedLayout>,
    breadth: Breadth,
    /// A stack of sets of layouts, each of which is a range of this list.
    sets: Vec<u32>,
    /// A stack of lists of guesses: the promise, the most that it may win, and the cell.
    guesses: Vec<(usize, usize, usize)>,
    seen: Interner,
    /// For each set seen: the least and the most that it may win.
    bounds: Vec<(u32, u32)>,
    budget: &'a mut Budget,
}

/// Every search takes a `floor`, as in alpha-beta: a result above it is exact, and any other only
/// an upper bound. The recursion opens a cell every second call.
impl Search<'_> {
    fn wins(&mut self, set: Range<usize>, floor: usize) -> Option<usize> {
        if set.len() <= floor.max(1) {
            return Some(set.len());
        }
        self.budget.spend(set.len() + 4)?;
        let first = self.layouts[self.sets[set.start] as usize];
        let (mut any, mut varies, mut key) = (0, 0, 0u64);
        for layout in self.members(&set) {
            (any, key) = (any | layout.mines, key.wrapping_add(layout.key));
            varies |=
                (0..4).fold(0, |varies, place| varies | layout.digits[place] ^ first.digits[place]);
        }
        let free = bits(varies & !any).next();
        if set.len() == 2 {
            return Some(1 + usize::from(free.is_some()));
        }
        if let Some(cell) = free {
            return self.open(&set, cell, floor);
        }
        let entry = self.seen.intern(key.into());
        if entry == self.bounds.len() {
            self.bounds.push((1, set.len() as u32 - 1));
        }
        let (least, most) = self.bounds[entry];
        if least == most || most as usize <= floor {
            return Some(most as usize);
        }
        let (_, wins) = self.guess(set, floor, &[])?;
        self.bounds[entry] = (if wins > floor { wins as u32 } else { least }, wins as u32);
        Some(wins)
    }

    /// Tries the most promising guesses not yet `tried`, while one could still do better.
    fn guess(
        &mut self,
        set: Range<usize>,
        floor: usize,
        tried: &[usize],
    ) -> Option<(Option<usize>, usize)> {
        let start = self.guesses.len();
        self.list_guesses(&set, floor.max(1))?;
        let mut best = (None, floor.max(1));
        for index in start..self.guesses.len() {
            let (_, most, cell) = self.guesses[index];
            if most > best.1 && !tried.contains(&cell) {
                let wins = self.open(&set, cell, best.1)?;
                if wins > best.1 {
                    best = (Some(cell), wins);
                }
            }
        }
        self.guesses.truncate(start);
        Some(best)
    }

    /// Pushes the guesses to try, the most promising first.
    fn list_guesses(&mut self, set: &Range<usize>, floor: usize) -> Option<()> {
        self.budget.spend(3 * set.len() + 30)?;
        let (deaths, telling) = self.census(set);
        let (start, mut open, mut listed) = (self.guesses.len(), telling, 0u64);
        let mut least_promise = 0;
        while let Some(cell) = bits(open).min_by_key(|&cell| deaths[cell]) {
            let survivors = set.len() - deaths[cell] as usize;
            if survivors <= floor || 100 * survivors <= least_promise {
                break;
            }
            self.budget.spend(set.len() + 20)?;
            open &= !(1 << cell);
            let mut parts = [(0, 0u64); MINED + 1];
            for layout in self.members(set) {
                let (size, any) = &mut parts[layout.shows(cell)];
                (*size, *any) = (*size + 1, *any | layout.mines);
            }
            let (mut promise, mut most, mut also_safe) = (0, 0, !0);
            for &(size, any) in parts[..9].iter().filter(|part| part.0 > 0) {
                let freed = (telling & !any & !(1 << cell)).count_ones() as usize;
                promise += if size == 1 { 100 } else { size * PROMISE[freed.min(3)] };
                most += size - usize::from(size > 1 && freed == 0);
                also_safe &= !any;
            }
            // A cell that is safe whenever this one is could have been opened first at no cost.
            if also_safe & listed != 0 {
                continue;
            }
            listed |= 1 << cell;
            let rank = self.guesses[start..].iter().take_while(|other| other.0 >= promise).count();
            self.guesses.insert(start + rank, (promise, most, cell));
            self.guesses.truncate(start + self.breadth.guesses);
            least_promise = self.guesses[start].0 / 100 * self.breadth.margin;
            if let Some(last) = self.guesses.get(start + self.breadth.guesses - 1) {
                least_promise = least_promise.max(last.0 - 1);
            }
        }
        while self.guesses.len() > start + 1
            && self.guesses.pop_if(|last| last.0 <= least_promise).is_some()
        {}
        Some(())
    }

    /// In how many layouts each cell is a mine, and the cells that can show more than one number.
    fn census(&self, set: &Range<usize>) -> ([u32; MOST_CELLS], u64) {
        let (mut deaths, mut ones, mut zeros) = ([0; MOST_CELLS], [0; 4], [0; 4]);
        for chunk in self.sets[set.clone()].chunks(u8::MAX.into()) {
            // Byte `n` of word `k` counts for cell `8 n + k`.
            let mut counts = [0u64; 8];
            for &member in chunk {
                let PackedLayout { mines, digits, .. } = self.layouts[member as usize];
                for (shift, count) in counts.iter_mut().enumerate() {
                    *count += mines >> shift & 0x0101_0101_0101_0101;
                }
                for place in 0..4 {
                    ones[place] |= digits[place] & !mines;
                    zeros[place] |= !digits[place] & !mines;
                }
            }
            for (byte, deaths) in deaths.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                for (deaths, count) in deaths.iter_mut().zip(counts) {
                    *deaths += u32::from((count >> (8 * byte)) as u8);
                }
            }
        }
        (deaths, (0..4).fold(0, |telling, place| telling | ones[place] & zeros[place]))
    }

    /// The wins after opening `cell`: the sum over a set for each number that it can show.
    fn open(&mut self, set: &Range<usize>, cell: usize, floor: usize) -> Option<usize> {
        self.budget.spend(2 * set.len() + 10)?;
        let mut ends = [0; MINED + 1];
        self.members(set).for_each(|layout| ends[layout.shows(cell)] += 1);
        let mut most = set.len() - ends[MINED];
        let start = self.sets.len();
        let mut end = start;
        for slot in &mut ends {
            (*slot, end) = (end, end + *slot);
        }
        self.sets.resize(end, 0);
        for index in set.clone() {
            let member = self.sets[index];
            let end = &mut ends[self.layouts[member as usize].shows(cell)];
            self.sets[*end] = member;
            *end += 1;
        }
        let mut first = start;
        for &end in &ends[..9] {
            if end > first + 1 && most > floor {
                let others = most - (end - first);
                most = others + self.wins(first..end, floor.saturating_sub(others))?;
            }
            first = end;
        }
        self.sets.truncate(start);
        Some(most)
    }

    fn members(&self, set: &Range<usize>) -> impl Iterator<Item = &PackedLayout> {
        self.sets[set.clone()].iter().map(|&member| &self.layouts[member as usize])
    }
}
