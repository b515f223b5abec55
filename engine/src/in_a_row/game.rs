//! A match: rounds on a board, with resigning, a history and a score.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Board, Options, Player, Request, saved};
use crate::changes::{Changes, Moved};
use crate::error::{Code, Refusal, Result};
use crate::game::Game;
use crate::grid::Grid;
use crate::history::{Direction, History, Reversible};

/// A step in the history of a round.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Place(usize),
    Resign(Player),
}

/// The results of the rounds before the one on the board.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    wins: [u32; 2],
    draws: u32,
}

/// A game in which a line of pieces wins.
#[derive(Clone, Debug)]
pub struct InARow {
    pub(super) options: Options,
    pub(super) starter: Player,
    pub(super) score: Score,
    pub(super) history: History<Action>,
    board: Board,
    resigned: Option<Player>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary<'a> {
    turn: u8,
    move_count: usize,
    last_move: Option<usize>,
    status: &'static str,
    end_reason: Option<&'static str>,
    winner: Option<u8>,
    winning_cells: &'a [usize],
    score: Score,
    can_undo: bool,
    can_redo: bool,
}

impl InARow {
    /// An empty board and no score.
    pub fn new(options: Options) -> InARow {
        InARow::round(options, options.first_player, Score::default())
    }

    pub(super) fn round(options: Options, starter: Player, score: Score) -> InARow {
        let board = Board::new(options.rules, starter);
        InARow { options, starter, score, history: History::new(), board, resigned: None }
    }

    /// The position, which knows nothing of resigning.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.resigned.is_some() || self.board.is_over()
    }

    /// Who has won the round.
    pub fn winner(&self) -> Option<Player> {
        self.resigned.map(Player::other).or(self.board.winner())
    }

    /// The cells that may be played.
    pub fn legal_moves(&self) -> Vec<usize> {
        if self.is_over() { Vec::new() } else { self.board.legal_moves() }
    }

    /// Puts the next piece on a cell that [`Grid::cell`] has checked.
    pub fn play(&mut self, cell: usize) -> Moved {
        self.perform(Action::Place(cell))
    }

    /// Drops the next piece into a column.
    pub fn drop_into(&mut self, col: i64) -> Result<Moved> {
        if !self.options.rules.gravity() {
            let message = "drop needs a board with gravity; on this one, call play(row, col)";
            return Err(Code::InvalidArgument.error(message));
        }
        Ok(match self.board.landing(self.grid().column(col)?) {
            Some(cell) => self.play(cell),
            None if self.is_over() => Err(Refusal::GameOver),
            None => Err(Refusal::ColumnFull),
        })
    }

    /// Gives up the round, in or out of turn.
    pub fn resign(&mut self, player: Player) -> Moved {
        self.perform(Action::Resign(player))
    }

    /// Scores the round if it has ended, and starts another, by default with the same starter.
    pub fn next_round(&mut self, starter: Option<Player>) {
        let mut score = self.score;
        if self.is_over() {
            let count = match self.winner() {
                Some(winner) => &mut score.wins[winner as usize - 1],
                None => &mut score.draws,
            };
            *count = count.saturating_add(1);
        }
        *self = InARow::round(self.options, starter.unwrap_or(self.starter), score);
    }

    /// Starts over from the options.
    pub fn reset(&mut self) {
        *self = InARow::new(self.options);
    }
}

impl Reversible for InARow {
    type Action = Action;

    fn history(&mut self) -> &mut History<Action> {
        &mut self.history
    }

    fn apply(&mut self, action: Action) -> Moved {
        match action {
            _ if self.is_over() => Err(Refusal::GameOver),
            Action::Place(cell) => self.board.place(cell).map(|()| [cell].into_iter().collect()),
            Action::Resign(player) => {
                self.resigned = Some(player);
                Ok(Changes::default())
            }
        }
    }

    fn revert(&mut self, action: Action) -> Changes {
        self.resigned = None;
        match action {
            Action::Place(_) => self.board.take_back().into_iter().collect(),
            Action::Resign(_) => Changes::default(),
        }
    }

    fn look(&self, cell: usize) -> u8 {
        self.board.cells()[cell].map_or(0, |player| player as u8)
    }
}

impl Game for InARow {
    const SYMBOLS: &[u8] = b".XO";

    fn grid(&self) -> Grid {
        self.options.rules.grid()
    }

    fn looks(&self, cells: Range<usize>) -> impl Iterator<Item = u8> {
        cells.map(|cell| self.look(cell))
    }

    fn options(&self) -> impl Serialize {
        Request::from(self.options)
    }

    fn summary(&self) -> impl Serialize {
        let (status, end_reason) = match self.winner() {
            Some(_) if self.resigned.is_some() => ("won", Some("resigned")),
            Some(_) => ("won", Some("line")),
            None if self.is_over() => ("draw", Some("full")),
            None => ("playing", None),
        };
        Summary {
            turn: self.board.turn() as u8,
            move_count: self.board.moves().len(),
            last_move: self.board.moves().last().copied(),
            status,
            end_reason,
            winner: self.winner().map(|player| player as u8),
            winning_cells: self.board.winning_cells(),
            score: self.score,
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

    fn load(text: &str) -> Result<InARow> {
        saved::read(text)
    }
}
