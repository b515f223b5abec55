//! Describes the outcome of a guess to the [`network`](super::network).
//!
//! Each feature is scaled to lie mostly between −1 and 1, and is cut off there. A change to any of
//! them calls for new weights.

use super::chart::{Chart, Promise};
use super::coin_flip::{self, Flip};
use super::knowledge::State;
use super::lookahead::{Prospect, Shortlist};
use super::outcome::GuessOutcome;
use super::supposition::Premises;

/// How many features tell of the position, the guess and the outcome, in that order.
pub const OF_POSITION: usize = 16;
const OF_GUESS: usize = 14;
const OF_OUTCOME: usize = 34;
pub const FEATURES: usize = OF_POSITION + OF_GUESS + OF_OUTCOME;

/// In 127ths.
pub type Features = [i8; FEATURES];

/// How many freed cells and next guesses are looked at closely.
const MOST_FREED: usize = 6;
const NEXT_GUESSES: usize = 4;

/// A position in which a guess is due.
pub struct Scene<'a> {
    premises: &'a Premises<'a>,
    is_dead: &'a [bool],
    chart: Chart,
    frontier: Vec<u32>,
    /// Those on the frontier or beside a listed guess.
    flips: Vec<Flip>,
    doubt: Doubt,
    /// How many corners of the board are under no clue.
    corners: f32,
    position: [f32; OF_POSITION],
}

/// Measures of what is left to find out.
#[derive(Default)]
struct Doubt {
    /// The cells under a clue that are undecided, and those of them that are as likely mines as not.
    cells: f32,
    halves: f32,
    variance: f32,
    /// The number of coin flips to expect, and the chance of the likeliest.
    flips: f32,
    likeliest_flip: f32,
}

impl Doubt {
    fn new(chart: &Chart, risks: impl Iterator<Item = f32>, flips: &[Flip]) -> Doubt {
        let mut doubt = Doubt::default();
        for risk in risks {
            doubt.cells += f32::from((risk > 0.0) & (risk < 1.0));
            doubt.halves += f32::from(risk == 0.5);
            doubt.variance += risk * (1.0 - risk);
        }
        for flip in flips {
            let chance = flip.rough_chance(chart);
            doubt.flips += chance / flip.cells() as f32;
            doubt.likeliest_flip = doubt.likeliest_flip.max(chance);
        }
        doubt
    }
}

impl<'a> Scene<'a> {
    pub fn new(premises: &'a Premises, risks: &[f64], list: &'a Shortlist) -> Scene<'a> {
        let Premises { knowledge, regions, whole, .. } = *premises;
        let chart = Chart::new(premises, risks);
        let groups = regions.iter().flat_map(|region| &region.groups);
        let frontier: Vec<u32> = groups.flat_map(|group| &*group.cells).copied().collect();
        let mut watched = frontier.clone();
        for prospect in &list.prospects {
            let around = knowledge.undecided_around(prospect.cell);
            for &cell in around.iter().chain(&[prospect.cell as u32]) {
                if premises.is_interior(cell) && !watched[frontier.len()..].contains(&cell) {
                    watched.push(cell);
                }
            }
        }
        let mut flips = Vec::new();
        watched.iter().for_each(|&cell| flips.extend(coin_flip::at(knowledge, cell as usize)));
        let doubt = Doubt::new(&chart, frontier.iter().map(|&cell| chart.risk(cell)), &flips);

        let (mut corners, mut edges, mut least_risk) = (0.0, 0.0, 1.0);
        for cell in knowledge.cells(State::Undecided) {
            least_risk = risks[cell].min(least_risk);
            if premises.is_interior(cell as u32) {
                let neighbours = knowledge.neighbour_count(cell);
                corners += f32::from(neighbours <= 3);
                edges += f32::from(neighbours < 8);
            }
        }
        let (undecided, interior) = (knowledge.undecided() as f32, whole.interior.cells() as f32);
        let dead = frontier.iter().filter(|&&cell| list.is_dead[cell as usize]).count();
        let position = [
            share(undecided, 25.0),
            undecided / 480.0,
            share(interior, 8.0),
            share(knowledge.grid().area() as f32 - undecided, 8.0),
            share(whole.mines as f32, 10.0),
            5.0 * (whole.mines as f32 / undecided - 0.2),
            corners / 4.0,
            edges / 90.0,
            3.0 * least_risk as f32,
            2.0 * (list.prospects[0].score as f32 - 0.8),
            share(doubt.cells, 20.0),
            share(doubt.halves, 6.0),
            doubt.flips,
            doubt.likeliest_flip,
            regions.len() as f32 / 6.0,
            dead as f32 / 6.0,
        ];
        let is_dead = &list.is_dead;
        Scene { premises, is_dead, chart, frontier, flips, doubt, corners, position }
    }

    /// The features of each of a guess's outcomes.
    pub fn describe(&mut self, prospect: &Prospect) -> Vec<Features> {
        let guess = self.of_guess(prospect);
        let mut rows = Vec::with_capacity(prospect.outcomes.len());
        for outcome in &prospect.outcomes {
            let outcome = self.of_outcome(prospect, outcome);
            let mut row = [0; FEATURES];
            let values = [&self.position[..], &guess, &outcome].concat();
            row.iter_mut().zip(values).for_each(|(slot, value)| *slot = (127.0 * value) as i8);
            rows.push(row);
        }
        rows
    }

    fn of_guess(&self, prospect: &Prospect) -> [f32; OF_GUESS] {
        let Prospect { cell, safety, stake, .. } = *prospect;
        let knowledge = self.premises.knowledge;
        let (row, col) = knowledge.grid().coordinates(cell);
        let distances = self.frontier.iter().map(|&other| {
            let (other_row, other_col) = knowledge.grid().coordinates(other as usize);
            row.abs_diff(other_row).max(col.abs_diff(other_col))
        });
        let (mut progress, mut sameness) = (0.0, 0.0);
        for outcome in &prospect.outcomes {
            let chance = (outcome.chance / safety) as f32;
            progress += if outcome.freed > 0 { chance } else { 0.0 };
            sameness += chance * chance;
        }
        let promise = self.chart.promise(cell as u32);
        [
            3.0 * (1.0 - safety) as f32,
            8.0 * (1.0 - safety as f32 - self.position[8] / 3.0),
            8.0 * (stake / safety - 1.0) as f32,
            f32::from(self.premises.is_interior(cell as u32)),
            f32::from(knowledge.neighbour_count(cell) <= 3),
            f32::from(knowledge.neighbour_count(cell) < 8),
            knowledge.undecided_around(cell).len() as f32 / 8.0,
            knowledge.open_around(cell).count() as f32 / 4.0,
            share(distances.min().unwrap_or(0) as f32, 8.0),
            progress,
            sameness,
            promise.clears,
            promise.interior / 6.0,
            promise.clues / 6.0,
        ]
    }

    fn of_outcome(&mut self, prospect: &Prospect, outcome: &GuessOutcome) -> [f32; OF_OUTCOME] {
        let Scene { premises, is_dead, chart, flips, doubt: before, corners, .. } = self;
        let guessed = prospect.cell as u32;
        let interior_risk = chart.interior_risk();
        let takes_corner =
            premises.is_interior(guessed) && premises.knowledge.neighbour_count(prospect.cell) <= 3;
        let has_corner = *corners > f32::from(takes_corner);
        chart.after(guessed, outcome, |chart| {
            let doubt = Doubt::new(chart, outcome.risks.iter().map(|&(_, risk)| risk), flips);
            let mut freed = Freed::default();
            let (mut mines, mut change) = (0.0, 0.0);
            let mut safest = [(1.0, 0); NEXT_GUESSES];
            for &(cell, risk) in outcome.risks.iter().filter(|&&(cell, _)| cell != guessed) {
                mines += f32::from(risk == 1.0);
                change += f32::from(premises.is_interior(cell));
                if risk == 0.0 {
                    freed.add(chart, cell);
                } else if risk < safest[NEXT_GUESSES - 1].0 && !is_dead[cell as usize] {
                    let rank = safest.iter().take_while(|other| other.0 <= risk).count();
                    safest.copy_within(rank..NEXT_GUESSES - 1, rank + 1);
                    safest[rank] = (risk, cell);
                }
            }
            let outer = 1.0 - outcome.interior_risk;
            let corner =
                if has_corner { outer * (0.85 + 0.2 * outer * outer * outer) } else { 0.0 };
            let (mut best, mut best_safety, mut best_promise) = (0.0, 0.5, Promise::default());
            for (risk, cell) in safest.into_iter().filter(|&(risk, _)| risk < 1.0) {
                let promise = chart.promise(cell);
                let value = (1.0 - risk) * (0.85 + 0.1 * (promise.clears + promise.nearly_clears));
                if promise.clears > 0.0 && value > best {
                    (best, best_safety, best_promise) = (value, 1.0 - risk, promise);
                }
            }
            let is_stuck = f32::from(freed.telling == 0.0);
            let risk = |safety: f32| 3.0 * (1.0 - safety);
            [
                (outcome.chance / prospect.safety).sqrt() as f32,
                f32::from(outcome.number == 0),
                outcome.number as f32 / 5.0,
                4.0 * (outcome.worth() as f32 - 0.9),
                f32::from(outcome.freed == 0),
                is_stuck,
                f32::from(freed.telling == 1.0),
                share(freed.telling, 3.0),
                share(freed.cells - freed.telling, 2.0),
                1.0 - freed.stalls,
                1.0 - freed.nearly_stalls,
                freed.best.variance,
                freed.best.clues / 5.0,
                share(freed.interior, 6.0),
                share(mines, 3.0),
                change / 8.0,
                risk(outcome.safest[0] as f32),
                risk(outcome.safest[1] as f32),
                is_stuck * risk(outcome.safest[0] as f32),
                is_stuck * 2.0 * safest[NEXT_GUESSES - 1].0.min(0.5),
                is_stuck * risk(best.max(corner)),
                is_stuck * risk(best_safety),
                is_stuck * best_promise.clears,
                is_stuck * best_promise.nearly_clears,
                is_stuck * f32::from(corner > best),
                (1.0 - is_stuck) * freed.stalls * risk(best.max(corner)),
                20.0 * (outcome.interior_risk - interior_risk),
                (doubt.cells - before.cells) / 12.0,
                (doubt.halves - before.halves) / 6.0,
                (doubt.variance - before.variance) / 2.5,
                doubt.flips - before.flips,
                5.0 * (doubt.flips - before.flips),
                doubt.likeliest_flip,
                share(doubt.cells, 6.0),
            ]
        })
    }
}

/// The cells that an outcome proves safe.
struct Freed {
    cells: f32,
    /// Those whose numbers are not known already.
    telling: f32,
    /// The chance that none of them clears its neighbours, and that none nearly does.
    stalls: f32,
    nearly_stalls: f32,
    /// How many neighbours under no clue they have between them.
    interior: f32,
    best: Promise,
}

impl Default for Freed {
    fn default() -> Freed {
        let best = Promise::default();
        Freed { cells: 0.0, telling: 0.0, stalls: 1.0, nearly_stalls: 1.0, interior: 0.0, best }
    }
}

impl Freed {
    fn add(&mut self, chart: &Chart, cell: u32) {
        self.cells += 1.0;
        if self.telling >= MOST_FREED as f32 {
            self.telling += 1.0;
            return;
        }
        let promise = chart.promise(cell);
        self.telling += f32::from(promise.clears > 0.0);
        self.stalls *= 1.0 - promise.clears;
        self.nearly_stalls *= 1.0 - promise.nearly_clears;
        self.interior += promise.interior;
        if promise.clears > self.best.clears {
            self.best = promise;
        }
    }
}

/// Squeezes a count into 0 to 1, with `half` in the middle.
fn share(count: f32, half: f32) -> f32 {
    count / (count + half)
}
