//! Picks a move: the best where that can be proven, else the sampler's favourite that is not
//! proven to lose.

use gridplay_core::rng::Rng;

use super::bits::Bits;
use super::prover::BitboardProver;
use super::sampler::Sampler;
use super::score_range::ScoreRange;

/// A budget cannot tell how long it will last, so it is shared out in rounds that double from this.
pub const FIRST_ROUND: u64 = 50_000;

/// The move to play in the position of `range`. `sound` has the safe moves, less any that are known
/// to worsen the outcome.
pub fn choose(
    prover: &mut BitboardProver,
    mut range: ScoreRange,
    sound: u128,
    rng: &mut Rng,
) -> u128 {
    let (geometry, position) = (prover.geometry, range.position);
    if range.is_exact() {
        return range.best;
    }
    if sound.count() == 1 {
        return sound;
    }
    let mut candidates = sound;
    let mut sampler = Sampler::new(geometry, position);
    let reply_to = |cell| ScoreRange::new(&geometry, position.after(&geometry, cell));
    let mut replies: Vec<ScoreRange> = sound.each().map(reply_to).collect();
    let index = |cell: u128| (sound & (cell - 1)).count() as usize;

    let mut round = FIRST_ROUND;
    while !range.is_decided() && !prover.budget.is_exhausted() {
        // The emptier the board, the less hope of a proof: at 64 cells sampling gets an equal share.
        sampler.run(rng, prover.budget, round / 4096 * position.empties.pow(2) as u64);
        while let Some(cell) = sampler.favourite(candidates) {
            let reply = &mut replies[index(cell)];
            prover.narrow(reply, ScoreRange::is_decided, round / 4);
            if reply.lower <= 0 {
                break;
            }
            candidates ^= cell;
        }
        prover.narrow(&mut range, ScoreRange::is_decided, round);
        round *= 2;
    }
    if range.lower < 0 && range.upper >= 0 || range.best & sound == 0 {
        return sampler.favourite(candidates).unwrap_or(range.best);
    }

    prover.narrow(&mut range, ScoreRange::is_exact, u64::MAX);
    // Of equally good moves, the favourite is the one that gives the opponent most ways to err.
    candidates = sound;
    while let Some(cell) = sampler.favourite(candidates).filter(|&cell| cell != range.best) {
        if prover.is_at_most(&mut replies[index(cell)], -range.lower) {
            return cell;
        }
        candidates ^= cell;
    }
    range.best
}
