//! The order in which a [`Tally`](super::tally::Tally) sweeps the cells under some clues.
//!
//! A clue is *live* from the first of its cells that the sweep meets to the last. The cost of a
//! tally grows exponentially with the clues live at once, so the sweep always finishes the live
//! clue that has the fewest cells to go.

use super::budget::Budget;
use super::clue::{Clue, Few};
use super::interner::Interner;

/// Cells under the very same clues. Only how many of them are mines matters, not which.
pub struct Group {
    pub cells: Few<u32>,
    pub terms: Few<Term>,
}

/// A group's part in one clue.
#[derive(Clone, Copy, Default)]
pub struct Term {
    pub clue: u16,
    /// Where a sweep's state keeps the four bits for the mines that the clue still misses.
    pub shift: u8,
    /// How many of the clue's cells come after this group.
    pub room: u8,
}

/// The groups in sweep order, or `None` past the budget or where over 32 clues would be live.
///
/// No cell may be under more than nine clues. The sweep starts at the last clue, which is at an
/// end of the frontier if they were gathered breadth first.
pub fn plan(clues: &[Clue], budget: &mut Budget) -> Option<Vec<Group>> {
    budget.spend(40 * clues.len())?;
    let mut unstarted = 0..u16::try_from(clues.len()).ok()?;
    let (members, mut covers) = incidence(clues);
    let mut room: Vec<u8> = clues.iter().map(|clue| clue.cells.len() as u8).collect();
    let mut shifts = vec![0; clues.len()];
    let mut free_slots = u32::MAX;
    let mut live: Vec<u16> = Vec::with_capacity(32);
    let mut groups = Vec::with_capacity(covers.len());
    loop {
        let left = |&clue: &u16| room[usize::from(clue)];
        let nearest = live.iter().copied().min_by_key(left);
        let Some(next) = nearest.or_else(|| unstarted.rfind(|clue| left(clue) > 0)) else {
            return Some(groups);
        };
        let next = usize::from(next);
        let mut cover = Few::default();
        let mut cells = Few::default();
        for (&member, &cell) in members[next].iter().zip(&*clues[next].cells) {
            let own = &mut covers[member as usize];
            if !own.is_empty() && (cells.is_empty() || *own == cover) {
                cover = std::mem::take(own);
                cells.push(cell);
            }
        }
        let mut terms = Few::default();
        let mut freed = 0;
        for &clue in cover.iter() {
            let index = usize::from(clue);
            if usize::from(room[index]) == clues[index].cells.len() {
                shifts[index] = 4 * free_slots.trailing_zeros() as u8;
                free_slots &= free_slots.checked_sub(1)?;
                live.push(clue);
            }
            room[index] -= cells.len() as u8;
            if room[index] == 0 {
                freed |= 1 << (shifts[index] / 4);
                live.retain(|&other| other != clue);
            }
            terms.push(Term { clue, shift: shifts[index], room: room[index] });
        }
        free_slots |= freed;
        groups.push(Group { cells, terms });
    }
}

/// Numbers the cells from 0. Gives the cells of each clue, and the clues over each cell.
fn incidence(clues: &[Clue]) -> (Vec<Few<u32>>, Vec<Few<u16>>) {
    let mut numbers = Interner::with_capacity(4 * clues.len());
    let mut covers: Vec<Few<u16>> = Vec::with_capacity(4 * clues.len());
    let mut members = vec![Few::default(); clues.len()];
    for (index, clue) in clues.iter().enumerate() {
        for &cell in clue.cells.iter() {
            let number = numbers.intern(cell.into());
            if number == covers.len() {
                covers.push(Few::default());
            }
            covers[number].push(index as u16);
            members[index].push(number as u32);
        }
    }
    (members, covers)
}
