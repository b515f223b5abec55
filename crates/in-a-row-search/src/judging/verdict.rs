//! What a move's scores come to, by themselves and in the course of its game.

use serde::Serialize;

use super::evaluation::{NOISE, Score, WON};

/// The least that a move must give away for these verdicts, where that is only estimated.
const INACCURACY: Score = 100;
const BLUNDER: Score = 250;

/// With no more than this, estimates cannot tell a player's moves apart.
pub const HOPELESS: Score = NOISE;

/// A player who gives up with more than this was not beaten on the board.
const BEATEN: Score = 250;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No better move was found.
    Best,
    /// It gives little away, or keeps a proven outcome.
    Good,
    /// It gives some of the score away, or half of what was left.
    Inaccuracy,
    /// It gives much away, walks into a proven loss, or worsens a proven outcome.
    Blunder,
    /// The player was lost, whatever they played.
    Lost,
}

impl Verdict {
    /// For a move that scores `after`, where the best one scores `before`.
    pub fn of(before: Score, after: Score, is_best: bool, is_hastened: bool) -> Verdict {
        match before.saturating_sub(after) {
            // A quick loss is a fault while the slow one is not proven.
            _ if before == 0 || (before <= HOPELESS && !is_hastened) => Verdict::Lost,
            _ if is_best => Verdict::Best,
            BLUNDER.. => Verdict::Blunder,
            INACCURACY.. if after == 0 => Verdict::Blunder,
            INACCURACY.. => Verdict::Inaccuracy,
            given if given >= after => Verdict::Inaccuracy,
            _ => Verdict::Good,
        }
    }
}

/// A move that was played, for the player who made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct MoveReview {
    /// The move.
    pub cell: usize,
    /// Who made it.
    pub player: u8,
    /// The best move, which is the one played if none is better.
    pub best: usize,
    /// The score with the best move. A pass may be worth more.
    pub before: Score,
    /// The score with this move.
    pub after: Score,
    /// What the difference comes to.
    pub verdict: Verdict,
    /// Whether both scores are proven.
    pub proven: bool,
    /// Whether it is the one move after which the loser never recovered.
    pub decisive: bool,
    /// Whether the player was lost, and the best move holds out much longer.
    pub hastened: bool,
}

/// The plies of a defence that is much longer than a loss in `plies`: twice them, and at least
/// three turns more.
pub fn much_longer(plies: u32) -> u32 {
    plies + plies.max(6)
}

/// Marks the move that decided a game, and the small steps to it if they add up to a blunder.
pub fn explain_loss(moves: &mut [MoveReview], loser: u8) {
    let losers = |it: &MoveReview, score| if it.player == loser { score } else { WON - score };
    let Some(end) = moves.last().map(|last| losers(last, last.after)) else { return };
    let low = if end <= HOPELESS { HOPELESS } else { BEATEN };
    let is_open = |it: &MoveReview| losers(it, it.before).max(losers(it, it.after)) > low;
    let last_open = moves.iter().rposition(is_open);
    let Some(turning) = last_open.filter(|&at| losers(&moves[at], moves[at].after) <= low) else {
        return;
    };
    moves[turning].decisive = true;
    let is_step = |it: &MoveReview| {
        it.player == loser && it.verdict == Verdict::Good && it.after + NOISE < it.before
    };
    // What came before the loser's best chance had no part in the loss.
    let peak = (0..=turning).max_by_key(|&at| losers(&moves[at], moves[at].before));
    let moves = &mut moves[peak.unwrap_or(0)..=turning];
    let steps = moves.iter().filter(|it| is_step(it));
    let add_up = steps.map(|it| u32::from(it.before - it.after)).sum::<u32>() >= BLUNDER.into();
    for step in moves.iter_mut().filter(|it| is_step(it) && (add_up || it.decisive)) {
        step.verdict = Verdict::Inaccuracy;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Player 1's decisive move and inaccuracies, in a game that it lost with these scores at the
    /// start and after each move.
    fn explained(scores: &[Score]) -> (Option<usize>, Vec<usize>) {
        let review = |(index, pair): (usize, &[Score])| {
            let own = |score| if index % 2 == 0 { score } else { WON - score };
            let (before, after) = (own(pair[0]), own(pair[1]));
            MoveReview {
                cell: 0,
                player: 1 + index as u8 % 2,
                best: 0,
                before,
                after,
                verdict: Verdict::of(before, after, before == after, false),
                proven: false,
                decisive: false,
                hastened: false,
            }
        };
        let mut moves: Vec<_> = scores.windows(2).enumerate().map(review).collect();
        explain_loss(&mut moves, 1);
        let is_slip = |&at: &usize| at % 2 == 0 && moves[at].verdict == Verdict::Inaccuracy;
        (moves.iter().position(|it| it.decisive), (0..moves.len()).filter(is_slip).collect())
    }

    #[test]
    fn the_decisive_move_is_the_last_into_a_lost_position() {
        assert_eq!(explained(&[500, 0, 500, 20, 20, 0, 0]).0, Some(2));
        assert_eq!(explained(&[0, 0, 0]).0, None);
    }

    #[test]
    fn a_resignation_has_a_decisive_move_only_if_the_position_was_bad() {
        assert_eq!(explained(&[500, 100, 100, 100]).0, Some(0));
        assert_eq!(explained(&[500, 100, 400]).0, None);
        assert_eq!(explained(&[300, 240]), (Some(0), vec![0]));
    }

    #[test]
    fn small_steps_are_marked_once_they_add_up() {
        let slide = [500, 410, 410, 320, 320, 230, 230, 0];
        assert_eq!(explained(&slide), (Some(6), vec![0, 2, 4]));
        assert_eq!(explained(&slide[2..]), (Some(4), vec![]));
        assert_eq!(explained(&[500, 410, 410, 320, 320, 230, 900, 0]), (Some(6), vec![]));
    }
}
