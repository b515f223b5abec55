//! Solves every position of eight pieces.

use gridplay_in_a_row_search::Budget;
use gridplay_in_a_row_search::internals::book::{PER_BYTE, roster};
use gridplay_in_a_row_search::internals::gravity::{
    Bitboard, BitboardProver, CONNECT_FOUR, Memory, ScoreRange,
};

const TABLE_BYTES: usize = if usize::BITS > 32 { (4u64 << 30) as usize } else { 1 << 30 };

/// Keeps the answers of a long run, so that another can go on from where it stopped.
pub trait AnswerJournal {
    /// The answer that was kept for a question, or else the one from `search`.
    fn answer(&mut self, question: u64, search: &mut dyn FnMut() -> bool) -> bool;
}

/// The book's outcomes.
pub fn generate_outcomes(journal: &mut dyn AnswerJournal) -> Vec<u8> {
    let (mut bytes, mut entries) = (Vec::new(), Vec::new());
    for occupied in roster::skylines() {
        let before = entries.len();
        for position in roster::positions(occupied) {
            let position = Bitboard::new(&CONNECT_FOUR, position.own.into(), occupied.into());
            entries.push((ScoreRange::new(&CONNECT_FOUR, position), 1));
        }
        bytes.push((entries.len() - before) as u8);
    }

    let (mut memory, mut budget) = (Memory::new(TABLE_BYTES), Budget::new(u64::MAX, &|| false));
    let mut prover = BitboardProver::new(CONNECT_FOUR, &mut memory, &mut budget);
    // The table keeps one bound for a position, so all get the same question before any gets the
    // next: whether it is no win, and then whether it is a loss.
    for ceiling in [0, -1] {
        for (range, outcome) in entries.iter_mut().filter(|(_, outcome)| *outcome == ceiling + 1) {
            let question = 2 * range.position.key(&CONNECT_FOUR) as u64 + u64::from(ceiling < 0);
            if journal.answer(question, &mut || prover.is_at_most(range, ceiling)) {
                *outcome = ceiling;
            }
        }
    }

    let pack = |entries: &[(ScoreRange, i32)]| {
        entries.iter().rev().fold(0, |byte, (_, outcome)| 3 * byte + (outcome + 1) as u8)
    };
    bytes.extend(entries.chunks(PER_BYTE).map(pack));
    bytes
}
