//! Which moves the hunt believes in: the network's appeal, corrected for forcing play and by what has
//! worked in this search. The numbers are tuned on puzzles and on positions from self-play.

use crate::move_list::MoveList;
use crate::patterns::{Shape, Threat};
use crate::position::PatternBoard;

/// What an attacking move gains by its threat.
const FOR_THREE: i32 = 100;
const FOR_OPEN_THREE: i32 = 480;
const FOR_FOUR: i32 = 250;
const FOR_FOUR_AND_MORE: i32 = 540;
const FOR_FORK: i32 = 600;

/// What it gains for each of these shapes that it reaches, along each line.
const FOR_STEP: i32 = 100;
const STEPS: [Shape; 3] = [Shape::Two, Shape::SplitTwo, Shape::Three];

/// What it gains if it builds on the attacker's last move, and if it last won after that move.
const FOR_BUILDING: i32 = 180;
const FOR_SEQUEL: i32 = 280;

/// What a cell gains each time that its wins double, those by fours, and its holds as a defence.
const FOR_WINS: i32 = 80;
const FOR_WINS_BY_FOURS: i32 = 70;
const FOR_HOLDS: i32 = 80;

/// What a defender's four loses, since most only put the loss off.
const FOR_DELAY: i32 = 300;

/// What has come of the moves on one cell.
#[derive(Clone, Copy, Default)]
struct Record {
    wins: u32,
    wins_by_fours: u32,
    holds: u32,
    /// The attacker's move that last won after this one.
    sequel: Option<usize>,
}

#[derive(Default)]
pub struct Instinct {
    records: Vec<Record>,
}

impl Instinct {
    /// Must come before its use on a board.
    pub fn fit(&mut self, position: &PatternBoard) {
        self.records.resize(position.rules().grid().area(), Record::default());
    }

    pub fn weigh_attacks(&self, position: &mut PatternBoard, has_fork: bool, moves: &mut MoveList) {
        position.weigh(moves);
        let last = position.recent_move(1);
        let sequel = last.and_then(|last| self.records[last].sequel);
        moves.add_appeal(|cell| {
            let threat = position.threat(cell, position.mover());
            let for_threat = match threat {
                Threat::DoubleThree | Threat::FourThree if has_fork => FOR_FORK,
                Threat::None | Threat::Two => 0,
                Threat::Three => FOR_THREE,
                Threat::OpenThree | Threat::DoubleThree => FOR_OPEN_THREE,
                Threat::Four => FOR_FOUR,
                _ => FOR_FOUR_AND_MORE,
            };
            let builds =
                threat >= Threat::Three && last.is_some_and(|it| position.are_in_line(it, cell));
            let record = &self.records[cell];
            let steps = |shape| STEPS.iter().filter(|&&step| shape >= step).count() as i32;
            for_threat
                + FOR_STEP
                    * position.shapes(cell, position.mover()).into_iter().map(steps).sum::<i32>()
                + FOR_BUILDING * i32::from(builds)
                + FOR_SEQUEL * i32::from(sequel == Some(cell))
                + FOR_WINS * doublings(record.wins)
                + FOR_WINS_BY_FOURS * doublings(record.wins_by_fours)
        });
    }

    pub fn weigh_defences(&self, position: &mut PatternBoard, moves: &mut MoveList) {
        position.weigh(moves);
        moves.add_appeal(|cell| {
            let is_four = position.threat(cell, position.mover()) >= Threat::Four;
            FOR_HOLDS * doublings(self.records[cell].holds) - FOR_DELAY * i32::from(is_four)
        });
    }

    pub fn note_win(&mut self, position: &PatternBoard, cell: usize) {
        count(&mut self.records[cell].wins);
        if let Some(last) = position.recent_move(1) {
            self.records[last].sequel = Some(cell);
        }
    }

    pub fn note_win_by_fours(&mut self, cell: usize) {
        count(&mut self.records[cell].wins_by_fours);
    }

    pub fn note_hold(&mut self, cell: usize) {
        count(&mut self.records[cell].holds);
    }
}

fn count(times: &mut u32) {
    *times = times.saturating_add(1);
}

fn doublings(times: u32) -> i32 {
    times.saturating_add(1).ilog2() as i32
}
