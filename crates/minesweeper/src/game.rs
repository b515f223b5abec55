//! A game of Minesweeper: the field, the secret under it, and the history.

use std::marker::PhantomData;
use std::ops::Range;

use serde::Serialize;

use super::action::{Action, Verb};
use super::field::Field;
use super::{
    Face, FirstClick, Generator, Layout, NoGenerator, Options, Place, Request, Status, View,
    laying, saved,
};
use gridplay_core::changes::{Changes, Moved};
use gridplay_core::error::{Refusal, Result};
use gridplay_core::game::Game;
use gridplay_core::grid::Grid;
use gridplay_core::history::{Direction, History, Reversible, Step};
use gridplay_core::rng::Rng;

/// A game of Minesweeper. Its moves take a cell that [`Grid::cell`] has checked.
#[derive(Clone, Debug)]
pub struct Minesweeper<G = NoGenerator> {
    pub(super) field: Field,
    pub(super) history: History<Action>,
    /// `None` for a board that was given whole.
    pub(super) seed: Option<String>,
    /// Whether the caller chose the seed, so that the boards after this one follow from it.
    pub(super) is_seed_given: bool,
    /// `None` until the first reveal lays the mines.
    pub(super) layout: Option<Layout>,
    pub(super) start: Option<usize>,
    /// The first clicks for which the search has found no no-guess board.
    pub(super) barren: Vec<usize>,
    /// Set while a replay shows the time before the mines were laid.
    pub(super) hides_start: bool,
    /// Set between the attempt `liftFlag` and the reveal that it announces.
    pub(super) lifts_flag: bool,
    generator: PhantomData<G>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    mines: usize,
    mines_left: i64,
    status: &'static str,
    start_cell: Option<Place>,
    can_undo: bool,
    can_redo: bool,
}

impl<G: Generator> Minesweeper<G> {
    /// A game whose mines follow from the options, the seed and the first reveal. It fails only
    /// where `start` asks for a no-guess board and none is found.
    pub fn new(options: Options, seed: &str) -> Result<Self> {
        G::check(options)?;
        let mut game = Minesweeper::from_parts(options, Some(seed.to_owned()), None, None);
        game.is_seed_given = true;
        if options.first_click == FirstClick::Any {
            game.layout = Some(laying::at_random(options, seed, &[]));
        } else if let Some(start) = options.start {
            game.lay_mines(start).map_err(|_| laying::no_guess_failed())?;
        }
        Ok(game)
    }

    /// As [`Minesweeper::new`], with a seed that was drawn at random. It decides this board alone,
    /// so a player who learns it knows nothing of the next.
    pub fn at_random(options: Options, drawn: &str) -> Result<Self> {
        Ok(Minesweeper { is_seed_given: false, ..Minesweeper::new(options, drawn)? })
    }

    /// A game on given mines. Of the `rules`, only `flood`, `win` and `flags` count.
    pub fn from_layout(layout: Layout, rules: &Request) -> Self {
        let options = Options {
            grid: layout.grid(),
            mines: layout.mines(),
            first_click: FirstClick::Any,
            flood: rules.flood.unwrap_or(true),
            no_guess: false,
            win: rules.win.unwrap_or_default(),
            flags: rules.flags.unwrap_or_default(),
            start: None,
        };
        Minesweeper::from_parts(options, None, Some(layout), None)
    }

    pub(super) fn from_parts(
        options: Options,
        seed: Option<String>,
        layout: Option<Layout>,
        start: Option<usize>,
    ) -> Self {
        Minesweeper {
            field: Field::new(options),
            history: History::default(),
            seed,
            is_seed_given: false,
            layout,
            start,
            barren: Vec::new(),
            hides_start: false,
            lifts_flag: false,
            generator: PhantomData,
        }
    }

    /// The options in force.
    pub fn rules(&self) -> Options {
        self.field.options()
    }

    /// The board as its player sees it.
    pub fn view(&self) -> View<'_> {
        View { grid: self.grid(), mines: self.rules().mines, faces: self.field.faces() }
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.field.status()
    }

    /// Whether every safe cell is open.
    pub fn is_cleared(&self) -> bool {
        self.field.is_cleared()
    }

    /// Whether a flag keeps the cell from being revealed.
    pub fn is_protected(&self, cell: usize) -> bool {
        self.field.is_protected(cell)
    }

    /// The secret that the mines follow from, unless they were given.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// Whether a reset with no seed needs one that is drawn at random.
    pub fn draws_seeds(&self) -> bool {
        self.seed.is_some() && !self.is_seed_given
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The cell that the mines were laid around, if any. Undo and restart keep it.
    pub fn start(&self) -> Option<usize> {
        self.start
    }

    /// The cell that any reveal opens while the mines are laid and nothing is open, as it is the
    /// only one for which `firstClick` and `noGuess` hold.
    pub(super) fn pending_start(&self) -> Option<usize> {
        self.start.filter(|_| self.status() == Status::Ready)
    }

    /// Opens this very cell.
    pub fn reveal(&mut self, cell: usize) -> Moved {
        self.perform(Action::new(Verb::Reveal, cell))
    }

    /// Opens the unflagged neighbours of a number that has that many flags around it.
    pub fn chord(&mut self, cell: usize) -> Moved {
        self.perform(Action::new(Verb::Chord, cell))
    }

    /// The same mines again, with no history.
    pub fn restart(&mut self) {
        self.field = Field::new(self.rules());
        self.history = History::default();
    }

    /// A new game from `seed`. Without one, given mines stay, a given seed leads to the next, and
    /// any other gives way to the one that was `drawn` at random.
    pub fn reset(&mut self, seed: Option<&str>, drawn: &str) -> Result<()> {
        match (seed, self.seed()) {
            (Some(seed), _) => *self = Minesweeper::new(self.rules(), seed)?,
            (None, _) if self.draws_seeds() => *self = Minesweeper::at_random(self.rules(), drawn)?,
            (None, Some(last)) => {
                let mut rng = Rng::new("next seed", last);
                let next = [rng.bits(), rng.bits()]
                    .into_iter()
                    .flat_map(|bits| (0..16).rev().map(move |at| (bits >> (4 * at)) as usize));
                let next = saved::hexadecimal(next);
                *self = Minesweeper::new(self.rules(), &next)?;
            }
            (None, None) => self.restart(),
        }
        Ok(())
    }
}

impl<G: Generator> Reversible for Minesweeper<G> {
    type Action = Action;

    fn history(&mut self) -> &mut History<Action> {
        &mut self.history
    }

    fn apply(&mut self, action: Action) -> Moved {
        let cell = action.cell();
        let targets = match action.verb() {
            Verb::Reveal if self.pending_start() == Some(cell) => {
                self.field.lift_flag(cell);
                vec![cell]
            }
            Verb::Reveal => self.field.reveal_targets(cell)?,
            Verb::Chord => self.field.chord_targets(cell, false)?,
            Verb::ToggleFlag => return self.field.toggle(cell, Face::FLAGGED),
            Verb::ToggleQuestion => return self.field.toggle(cell, Face::QUESTIONED),
            Verb::FlagChord => {
                let mines = self.field.chord_targets(cell, true)?;
                return Ok(self.field.mark(&mines, Face::FLAGGED));
            }
        };
        self.lay_mines(cell)?;
        let layout = self.layout.as_ref().ok_or(Refusal::NoGuessFailed)?;
        Ok(self.field.open(layout, &targets))
    }

    fn revert(&mut self, _: Action) -> Changes {
        self.field.take_back()
    }

    fn look(&self, cell: usize) -> u8 {
        self.field.faces()[cell].code()
    }
}

impl<G: Generator> Game for Minesweeper<G> {
    const SYMBOLS: &[u8] = Face::LETTERS;

    fn grid(&self) -> Grid {
        self.rules().grid
    }

    fn looks(&self, cells: Range<usize>) -> impl Iterator<Item = u8> {
        self.field.faces()[cells].iter().map(|face| face.code())
    }

    fn options(&self) -> impl Serialize {
        Request::from(self.rules())
    }

    fn summary(&self) -> impl Serialize {
        let mines = self.rules().mines;
        Summary {
            mines,
            mines_left: mines as i64 - self.field.flags() as i64,
            status: match self.status() {
                Status::Ready => "ready",
                Status::Playing => "playing",
                Status::Won => "won",
                Status::Lost => "lost",
            },
            start_cell: self
                .start
                .filter(|_| !self.hides_start)
                .map(|cell| Place::of(self.grid(), cell)),
            can_undo: self.history.played() > 0,
            can_redo: self.history.undone() > 0,
        }
    }

    fn steps(&self) -> usize {
        self.history.actions().len()
    }

    fn played(&self) -> usize {
        self.history.played()
    }

    /// A step's kind is the number of its verb.
    fn log(&self) -> impl Iterator<Item = Step> {
        self.history.actions().iter().map(|step| Step::new(step.verb() as u8, 0, Some(step.cell())))
    }

    fn travel(&mut self, direction: Direction, steps: usize) -> Moved {
        Reversible::travel(self, direction, steps)
    }
}
