//! Scores the first moves, and finds the lines to play from them.

use std::collections::{BTreeMap, BTreeSet};

use gridplay_in_a_row_search::Budget;
use gridplay_in_a_row_search::internals::book::{EXACT_PIECES, MAX_PIECES, NO_ENTRY, SCORE_OFFSET};
use gridplay_in_a_row_search::internals::gravity::{
    Bitboard, BitboardProver, Bits, CONNECT_FOUR, Geometry, Memory, ScoreRange,
};

const GEOMETRY: &Geometry = &CONNECT_FOUR;
/// A position whose outcome takes less work than this is left to the search in play.
const EASY: u64 = Budget::DEFAULT_WORK / 50;
/// The second player's strategy stops here: it has no win to guarantee, and it branches more.
const MAX_DEFENCE_PIECES: usize = 7;

/// The book's lines. `progress` gets each line of columns as it is settled.
///
/// It has the exact score of every early position, and from there one move for the book's side
/// against every reply, for either side, until the outcome is easy to prove.
pub fn generate_lines(progress: &mut dyn FnMut(&[u8])) -> Vec<u8> {
    let (mut memory, mut budget) = (Memory::new(1 << 30), Budget::new(u64::MAX, &|| false));
    let mut author = Author {
        prover: BitboardProver::new(CONNECT_FOUR, &mut memory, &mut budget),
        scratch: Memory::default(),
        ranges: BTreeMap::new(),
        followed: BTreeSet::new(),
        records: BTreeMap::new(),
        progress,
    };
    let start = Bitboard::start(GEOMETRY);
    author.score(&[], start);
    author.follow(&[], start);
    for (line, _, next) in successors(&[], start) {
        author.follow(&line, next);
    }
    // Lines sort in depth-first order.
    let step = |line: &[u8]| pack(line.len(), line.last().copied().unwrap_or(0).into());
    author.records.iter().flat_map(|(line, &entry)| [step(line), entry]).collect()
}

struct Author<'a, 'b> {
    /// One table serves the whole book, as neighbouring positions share most of their proofs.
    prover: BitboardProver<'a, 'b>,
    /// For the searches that must start from nothing, as they do in play.
    scratch: Memory,
    /// The positions with an entry, by symmetric key.
    ranges: BTreeMap<u128, ScoreRange>,
    followed: BTreeSet<u128>,
    records: BTreeMap<Vec<u8>, u8>,
    progress: &'a mut dyn FnMut(&[u8]),
}

impl Author<'_, '_> {
    /// Records the exact scores of a position and of all early positions after it.
    fn score(&mut self, line: &[u8], position: Bitboard) -> i32 {
        if let Some(range) = self.ranges.get(&position.symmetric_key(GEOMETRY)) {
            return range.lower;
        }
        let mut range = ScoreRange::new(GEOMETRY, position);
        if line.len() < EXACT_PIECES {
            for (line, cell, next) in successors(line, position) {
                let score = -self.score(&line, next);
                if score > range.lower {
                    (range.lower, range.best) = (score, cell);
                }
            }
            range.upper = range.lower;
        }
        self.prover.narrow(&mut range, ScoreRange::is_exact, u64::MAX);
        self.record(line, range, range.lower);
        range.lower
    }

    /// Records a strategy for the player to move.
    fn follow(&mut self, line: &[u8], position: Bitboard) {
        let key = position.symmetric_key(GEOMETRY);
        let past_defence = line.len() % 2 == 1 && line.len() > MAX_DEFENCE_PIECES;
        if past_defence || !self.followed.insert(key) {
            return;
        }
        let cell = match self.ranges.get(&key).copied() {
            Some(range) if range.position.key(GEOMETRY) == position.key(GEOMETRY) => range.best,
            Some(range) => GEOMETRY.mirror(range.best),
            None if self.is_easy(position) => return,
            None => self.decide(line, position),
        };
        for (line, _, next) in successors(&extended(line, cell), position.after(GEOMETRY, cell)) {
            self.follow(&line, next);
        }
    }

    fn is_easy(&mut self, position: Bitboard) -> bool {
        let (mut range, mut budget) =
            (ScoreRange::new(GEOMETRY, position), Budget::new(EASY, &|| false));
        let mut prover = BitboardProver::new(CONNECT_FOUR, &mut self.scratch, &mut budget);
        prover.narrow(&mut range, ScoreRange::is_decided, u64::MAX);
        range.is_decided()
    }

    /// Records the outcome, and returns a move that keeps it, or that holds out longest in a loss.
    fn decide(&mut self, line: &[u8], position: Bitboard) -> u128 {
        let mut range = ScoreRange::new(GEOMETRY, position);
        self.prover.narrow(&mut range, ScoreRange::is_decided, u64::MAX);
        if range.upper < 0 {
            self.prover.narrow(&mut range, ScoreRange::is_exact, u64::MAX);
        }
        self.record(line, range, range.lower.signum());
        range.best
    }

    fn record(&mut self, line: &[u8], range: ScoreRange, score: i32) {
        assert!(line.len() <= MAX_PIECES && (1..32).contains(&(score + SCORE_OFFSET)));
        for pieces in 0..line.len() {
            self.records.entry(line[..pieces].to_vec()).or_insert(NO_ENTRY);
        }
        let entry = pack((score + SCORE_OFFSET) as usize, GEOMETRY.col(range.best));
        self.records.insert(line.to_vec(), entry);
        self.ranges.insert(range.position.symmetric_key(GEOMETRY), range);
        (self.progress)(line);
    }
}

/// The line, the move and the position for each move that does not lose at once.
fn successors(line: &[u8], position: Bitboard) -> Vec<(Vec<u8>, u128, Bitboard)> {
    let successor = |cell| (extended(line, cell), cell, position.after(GEOMETRY, cell));
    position.safe_moves(GEOMETRY).each().map(successor).collect()
}

fn extended(line: &[u8], cell: u128) -> Vec<u8> {
    [line, &[GEOMETRY.col(cell) as u8]].concat()
}

fn pack(number: usize, col: u32) -> u8 {
    (number as u8) << 3 | col as u8
}
