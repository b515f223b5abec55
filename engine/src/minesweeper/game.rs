//! A game of Minesweeper: the table, the secret under it, and the history.

use std::ops::Range;

use serde::Serialize;

use super::action::{Action, Verb};
use super::table::Table;
use super::{FirstClick, Layout, Options, Request, Status, View, generator, saved};
use crate::changes::{Changes, Moved};
use crate::error::{Code, Refusal, Result};
use crate::game::Game;
use crate::grid::{Grid, MAX_CELLS};
use crate::history::{Direction, History, Reversible};
use crate::rng::Rng;

/// Past this many steps no more flags are toggled. Every other move opens a cell, so the history
/// stays bounded and the game can still be finished.
const MAX_STEPS: usize = MAX_CELLS;

/// A game of Minesweeper. Its moves take a cell that [`Grid::cell`] has checked.
#[derive(Clone, Debug)]
pub struct Minesweeper {
    pub(super) table: Table,
    pub(super) history: History<Action>,
    /// `None` for a board that was given whole.
    pub(super) seed: Option<String>,
    /// `None` until the first reveal lays the mines.
    pub(super) layout: Option<Layout>,
    pub(super) start: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    mines: usize,
    mines_left: i64,
    status: Status,
    can_undo: bool,
    can_redo: bool,
}

impl Minesweeper {
    /// A game whose mines follow from the options, the seed and the first reveal.
    pub fn new(options: Options, seed: &str) -> Minesweeper {
        let layout = (options.first_click == FirstClick::Any)
            .then(|| Layout::random(options.grid, options.mines, &[], &mut mine_stream(seed)));
        Minesweeper::from_parts(options, Some(seed.to_owned()), layout, None)
    }

    /// A game on given mines.
    pub fn from_layout(layout: Layout, flood: bool) -> Minesweeper {
        let (grid, mines) = (layout.grid(), layout.mines());
        let options = Options { grid, mines, first_click: FirstClick::Any, flood, no_guess: false };
        Minesweeper::from_parts(options, None, Some(layout), None)
    }

    pub(super) fn from_parts(
        options: Options,
        seed: Option<String>,
        layout: Option<Layout>,
        start: Option<usize>,
    ) -> Minesweeper {
        Minesweeper { table: Table::new(options), history: History::new(), seed, layout, start }
    }

    /// The options in force.
    pub fn rules(&self) -> Options {
        self.table.options()
    }

    /// The board as its player sees it.
    pub fn view(&self) -> View<'_> {
        View { grid: self.grid(), mines: self.rules().mines, faces: self.table.faces() }
    }

    /// Where the game stands.
    pub fn status(&self) -> Status {
        self.table.status()
    }

    /// The secret that the mines follow from, unless they were given.
    pub fn seed(&self) -> Option<&str> {
        self.seed.as_deref()
    }

    /// The mines, once they are laid.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The first reveal, if the mines were laid around it. Undo and restart keep it.
    pub fn start(&self) -> Option<usize> {
        self.start
    }

    /// Opens a cell.
    pub fn reveal(&mut self, cell: usize) -> Moved {
        self.perform(Action::new(Verb::Reveal, cell))
    }

    /// Opens the unflagged neighbours of a number that has that many flags around it.
    pub fn chord(&mut self, cell: usize) -> Moved {
        self.perform(Action::new(Verb::Chord, cell))
    }

    /// Sets or removes a flag.
    pub fn toggle_flag(&mut self, cell: usize) -> Result<Moved> {
        self.check_room_for_flag()?;
        Ok(self.perform(Action::new(Verb::ToggleFlag, cell)))
    }

    pub(super) fn check_room_for_flag(&self) -> Result<()> {
        if self.history.played() < MAX_STEPS {
            return Ok(());
        }
        Err(Code::TooLarge.error(format!(
            "flags can be toggled in a game's first {MAX_STEPS} steps; undo, restart or reset it"
        )))
    }

    /// The same mines again, with no history.
    pub fn restart(&mut self) {
        self.table = Table::new(self.rules());
        self.history = History::new();
    }

    /// A new game from `seed`, or from one that follows from the last. Given mines stay.
    pub fn reset(&mut self, seed: Option<&str>) {
        let next = self.seed().map(|last| {
            let mut rng = Rng::new("next seed", last);
            format!("{:016x}{:016x}", rng.bits(), rng.bits())
        });
        match seed.or(next.as_deref()) {
            Some(seed) => *self = Minesweeper::new(self.rules(), seed),
            None => self.restart(),
        }
    }

    pub(super) fn lay_mines(&self, start: usize) -> Result<Layout, Refusal> {
        let options = self.rules();
        let mut rng = mine_stream(self.seed().unwrap_or_default());
        if options.no_guess {
            let mines = generator::no_guess(options.grid, options.mines, start, &mut rng);
            let layout = mines.and_then(|mines| {
                Layout::new(options.grid, mines.into_iter().map(|cell| cell as i64)).ok()
            });
            return layout.ok_or(Refusal::NoGuessFailed);
        }
        Ok(Layout::random(options.grid, options.mines, &options.kept_clear(start), &mut rng))
    }
}

fn mine_stream(seed: &str) -> Rng {
    Rng::new("mines", seed)
}

impl Reversible for Minesweeper {
    type Action = Action;

    fn history(&mut self) -> &mut History<Action> {
        &mut self.history
    }

    fn apply(&mut self, action: Action) -> Moved {
        let cell = action.cell();
        let targets = match action.verb() {
            Verb::ToggleFlag => return self.table.toggle_flag(cell),
            Verb::Reveal => self.table.reveal_targets(cell)?,
            Verb::Chord => self.table.chord_targets(cell)?,
        };
        let layout = match &self.layout {
            Some(layout) => layout,
            None => {
                let layout = self.lay_mines(cell)?;
                self.start = Some(cell);
                self.layout.insert(layout)
            }
        };
        Ok(self.table.open(layout, &targets))
    }

    fn revert(&mut self, _: Action) -> Changes {
        self.table.take_back()
    }

    fn look(&self, cell: usize) -> u8 {
        self.table.faces()[cell].code()
    }
}

impl Game for Minesweeper {
    const SYMBOLS: &[u8] = b"012345678HFMXW";

    fn grid(&self) -> Grid {
        self.rules().grid
    }

    fn looks(&self, cells: Range<usize>) -> impl Iterator<Item = u8> {
        self.table.faces()[cells].iter().map(|face| face.code())
    }

    fn options(&self) -> impl Serialize {
        Request::from(self.rules())
    }

    fn summary(&self) -> impl Serialize {
        let mines = self.rules().mines;
        Summary {
            mines,
            mines_left: mines as i64 - self.table.flags() as i64,
            status: self.status(),
            can_undo: self.history.played() > 0,
            can_redo: self.history.undone() > 0,
        }
    }

    fn travel(&mut self, direction: Direction, steps: usize) -> Moved {
        Reversible::travel(self, direction, steps)
    }

    fn save(&self) -> String {
        saved::write(self)
    }

    fn load(text: &str) -> Result<Minesweeper> {
        saved::read(text)
    }
}
