//! Plays a board, and at each guess its likeliest rivals too.

use std::collections::HashMap;

use gridplay_core::grid::Grid;
use gridplay_core::rng::Rng;
use gridplay_minesweeper_solver::internals::{
    ANSWER_STEPS, Breadth, Budget, Features, Knowledge, Listing, Premises, Prospect, Scene,
    Shortlist, State, Survey, Walker, deduce_by_counting, outcomes, rating, safest, scramble,
    shortlist, unavoidable,
};

use super::record::{GameTree, Sequel, Trial, TrialOutcome, Turn};

/// Rows, columns and mines, taken in turn.
const BOARDS: [(i64, i64, usize); 10] = {
    let expert = (16, 30, 99);
    [expert, expert, expert, expert, (16, 16, 40), expert, expert, expert, expert, (9, 9, 10)]
};

/// How many guesses are played out from a position of the main line.
const TRIALS: usize = 4;

/// A line ends, with the chance that a search gives, once it has so few layouts.
const SETTLED_LAYOUTS: usize = 1000;

/// The game with this number, guessing by `weights`.
pub fn play(number: usize, weights: &[u8]) -> GameTree {
    let mut rng = Rng::new("tuning", &number.to_string());
    let (rows, cols, mines) = BOARDS[number % BOARDS.len()];
    let grid = Grid::new(rows, cols).expect("the boards are valid");
    let opens = rng.below(2) == 0;
    let first = if opens { (grid.cols() + 1) * if cols > 16 { 3 } else { 2 } } else { 0 };
    let is_kept = |cell| cell == first || opens && grid.neighbours(first).any(|near| near == cell);
    let mut free: Vec<usize> = (0..grid.area()).filter(|&cell| !is_kept(cell)).collect();
    let (mut is_mine, mut numbers) = (vec![false; grid.area()], vec![0; grid.area()]);
    for _ in 0..mines {
        let cell = free.swap_remove(rng.below(free.len()));
        is_mine[cell] = true;
        grid.neighbours(cell).for_each(|near| numbers[near] += 1);
    }
    let knowledge = Knowledge::blank(grid);
    let (walker, game, met) = (Walker::new(&knowledge), GameTree::default(), HashMap::new());
    let mut table = Table { mines, is_mine, numbers, weights, rng, walker, game, met };
    table.open(knowledge, first, true);
    table.game
}

struct Table<'a> {
    mines: usize,
    is_mine: Vec<bool>,
    numbers: Vec<u8>,
    weights: &'a [u8],
    rng: Rng,
    walker: Walker,
    game: GameTree,
    /// By a hash of the open cells. Lines often meet again.
    met: HashMap<u64, Sequel>,
}

impl Table<'_> {
    /// Opens a safe cell and plays on to the end.
    fn open(&mut self, mut knowledge: Knowledge, cell: usize, is_main: bool) -> Sequel {
        knowledge.open(cell, self.numbers[cell]);
        let mut keys = Vec::new();
        let sequel = loop {
            while let Some(cell) = knowledge.next_safe() {
                knowledge.open(cell, self.numbers[cell]);
            }
            let undecided = knowledge.undecided();
            if undecided == 0 {
                break Sequel::Settled(1.0);
            }
            let open = knowledge.cells(State::Open);
            let key = open.fold(0, |key, cell| key ^ scramble(cell as u64 + 1));
            if let Some(&sequel) = self.met.get(&key) {
                break sequel;
            }
            keys.push(key);
            let budget = &mut Budget::new(ANSWER_STEPS);
            deduce_by_counting(&mut knowledge, &mut self.walker, budget);
            if knowledge.undecided() == undecided {
                let survey = Survey::new(&knowledge, Some(self.mines), budget).expect("mines fit");
                if !survey.teach(&mut knowledge) {
                    break self.turn(&knowledge, &survey, is_main).expect("the boards are small");
                }
            }
        };
        self.met.extend(keys.into_iter().map(|key| (key, sequel)));
        sequel
    }

    /// `None` past the bound on work.
    fn turn(&mut self, knowledge: &Knowledge, survey: &Survey, is_main: bool) -> Option<Sequel> {
        let premises = Premises::new(knowledge, &survey.regions, survey.whole.as_ref()?);
        let budget = &mut Budget::new(usize::MAX);
        if let Some(listing) = Listing::of_board(&premises, SETTLED_LAYOUTS, budget) {
            let (_, chance) = listing.solve(Breadth::NARROW, &[], budget)?;
            return Some(Sequel::Settled(chance as f32));
        }
        let list = options(&premises, &survey.risks, budget)?;
        let mut scene = Scene::new(&premises, &survey.risks, &list);
        let rate = |prospect| {
            let features = scene.describe(prospect);
            (rating(self.weights, prospect, &features), prospect, features)
        };
        let mut rated: Vec<_> = list.prospects.iter().map(rate).collect();
        rated.sort_by(|a, b| b.0.total_cmp(&a.0));
        if rated.len() > TRIALS {
            // The last two trials go to any of the rest.
            for place in TRIALS - 2..TRIALS {
                let other = place + self.rng.below(rated.len() - place);
                rated.swap(place, other);
            }
        }
        rated.truncate(if is_main { TRIALS } else { 1 });
        let trials = rated.into_iter().enumerate().map(|(rank, (_, prospect, features))| {
            self.trial(knowledge, prospect, features, is_main && rank == 0)
        });
        let turn = Turn(trials.collect());
        self.game.turns.push(turn);
        Some(Sequel::Turn(self.game.turns.len() - 1))
    }

    fn trial(
        &mut self,
        knowledge: &Knowledge,
        prospect: &Prospect,
        features: Vec<Features>,
        is_main: bool,
    ) -> Trial {
        let Prospect { cell, safety, stake, ref outcomes, .. } = *prospect;
        let branches = outcomes.iter().zip(features).map(|(outcome, features)| TrialOutcome {
            chance: outcome.chance as f32,
            worth: (outcome.worth() * stake / safety) as f32,
            features,
        });
        let around = knowledge.undecided_around(cell);
        let number = around.iter().filter(|&&near| self.is_mine[near as usize]).count();
        let shown = outcomes.iter().position(|outcome| outcome.number == number);
        let shown = shown.filter(|_| !self.is_mine[cell]);
        let result = shown.map(|shown| (shown, self.open(knowledge.clone(), cell, is_main)));
        Trial { branches: branches.collect(), result }
    }
}

/// The guesses that the solver would choose from, with their outcomes even where it has no choice.
fn options(premises: &Premises, risks: &[f64], budget: &mut Budget) -> Option<Shortlist> {
    let safest = safest(premises.knowledge, risks)?;
    let only = |cell: usize| vec![Prospect::new(cell, risks[cell], 0.0)];
    let mut list = match unavoidable(premises, budget) {
        Some(cell) => Shortlist { prospects: only(cell), is_dead: vec![false; risks.len()] },
        None => shortlist(premises, risks, risks[safest], budget)?,
    };
    if list.prospects.first().is_none_or(|prospect| prospect.outcomes.is_empty()) {
        list.prospects = only(list.prospects.first().map_or(safest, |prospect| prospect.cell));
        let prospect = &mut list.prospects[0];
        prospect.outcomes = outcomes(premises, prospect.cell, &list.is_dead, f64::MAX, budget)?;
        prospect.score = prospect.outcomes.iter().map(|next| next.chance * next.worth()).sum();
    }
    Some(list)
}
