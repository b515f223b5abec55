//! Picks a move: the best where that can be proven, else the sampler's favourite that is not
//! proven to lose.

use super::bits::Bits;
use super::proof::Proof;
use super::prover::Prover;
use super::sampler::Sampler;
use gridplay_core::rng::Rng;

/// A budget cannot tell how long it will last, so it is shared out in rounds that double from this.
pub const FIRST_ROUND: u64 = 50_000;

/// The move to play in the position of `proof`. `sound` has the safe moves, less any that are known
/// to worsen the outcome.
pub fn choose(prover: &mut Prover, mut proof: Proof, sound: u128, rng: &mut Rng) -> u128 {
    let (shape, position) = (prover.shape, proof.position);
    if proof.is_exact() {
        return proof.best;
    }
    if sound.count() == 1 {
        return sound;
    }
    let mut candidates = sound;
    let mut sampler = Sampler::new(shape, position);
    let reply_to = |cell| Proof::new(&shape, position.after(&shape, cell));
    let mut replies: Vec<Proof> = sound.each().map(reply_to).collect();
    let index = |cell: u128| (sound & (cell - 1)).count() as usize;

    let mut round = FIRST_ROUND;
    while !proof.is_decided() && !prover.budget.is_exhausted() {
        // The emptier the board, the less hope of a proof: at 64 cells sampling gets an equal share.
        sampler.run(rng, prover.budget, round / 4096 * position.empties.pow(2) as u64);
        while let Some(cell) = sampler.favourite(candidates) {
            let reply = &mut replies[index(cell)];
            prover.narrow(reply, Proof::is_decided, round / 4);
            if reply.lower <= 0 {
                break;
            }
            candidates ^= cell;
        }
        prover.narrow(&mut proof, Proof::is_decided, round);
        round *= 2;
    }
    if proof.lower < 0 && proof.upper >= 0 || proof.best & sound == 0 {
        return sampler.favourite(candidates).unwrap_or(proof.best);
    }

    prover.narrow(&mut proof, Proof::is_exact, u64::MAX);
    // Of equally good moves, the favourite is the one that gives the opponent most ways to err.
    candidates = sound;
    while let Some(cell) = sampler.favourite(candidates).filter(|&cell| cell != proof.best) {
        if prover.is_at_most(&mut replies[index(cell)], -proof.lower) {
            return cell;
        }
        candidates ^= cell;
    }
    proof.best
}
