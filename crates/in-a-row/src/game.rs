//! A match: rounds on a board, with giving up and agreed draws, a history and a score.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Added, Board, Details, Ending, Move, Opening, Options, Player};
use super::{Request, SetUp, Threes};
use gridplay_core::changes::{Changes, Moved};
use gridplay_core::error::{Code, Refusal, Result};
use gridplay_core::game::Game;
use gridplay_core::grid::Grid;
use gridplay_core::history::{Direction, History, Reversible, Step};

/// A step in the history of a round.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    /// Who was to move before it.
    pub turn: Player,
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug)]
pub enum Deed {
    Play(Move),
    Settle(Settlement),
}

/// How a round ends away from the board.
#[derive(Clone, Copy, Debug)]
pub enum Settlement {
    Conceded(Player, Concession),
    AgreedDraw,
}

/// How a player loses a round away from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concession {
    /// By choice.
    Resigned,
    /// By running out of time.
    Timeout,
    /// By leaving.
    Abandoned,
}

/// The results of rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    wins: [u32; 2],
    draws: u32,
}

impl Score {
    /// With one more round, which was a draw if it has no winner.
    pub fn with(mut self, winner: Option<Player>) -> Score {
        let count = match winner {
            Some(winner) => &mut self.wins[winner as usize - 1],
            None => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// A game in which a line of pieces wins.
#[derive(Clone, Debug)]
pub struct InARow {
    pub(super) options: Options,
    pub(super) set_up: Option<SetUp>,
    /// Who was the starter when the round began, and who was to move.
    pub(super) opener: Player,
    pub(super) first_turn: Player,
    pub(super) score: Score,
    pub(super) history: History<Action>,
    board: Board,
    settlement: Option<Settlement>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Summary {
    turn: u8,
    starter: u8,
    move_count: usize,
    last_move: Option<usize>,
    passed: bool,
    status: &'static str,
    end_reason: Option<&'static str>,
    winner: Option<u8>,
    /// Those that have ended the round. Where a line loses, they are the loser's.
    lines: Vec<Vec<usize>>,
    score: Score,
    can_undo: bool,
    can_redo: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<Added>,
}

impl InARow {
    /// An empty board and no score.
    pub fn new(options: Options) -> InARow {
        let Options { first_player, .. } = options;
        InARow::round(options, None, [first_player; 2], Score::default())
    }

    /// A game whose rounds start from a set-up that was checked under these options.
    pub fn from_set_up(options: Options, set_up: SetUp) -> InARow {
        let opening = [options.first_player, set_up.turn];
        InARow::round(options, Some(set_up), opening, Score::default())
    }

    pub(super) fn round(
        options: Options,
        set_up: Option<SetUp>,
        [opener, first_turn]: [Player; 2],
        score: Score,
    ) -> InARow {
        let (cells, details) = match &set_up {
            Some(set_up) => (&set_up.cells[..], set_up.details),
            None => (&[][..], Details::default()),
        };
        let board = Board::begin(options.rules, opener, cells, first_turn, details);
        let history = History::default();
        InARow { options, set_up, opener, first_turn, score, history, board, settlement: None }
    }

    /// Who opened the round, whatever was swapped since.
    pub fn opener(&self) -> Player {
        self.opener
    }

    /// The position, which knows nothing of resigning, forfeits or agreed draws.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        self.settlement.is_some() || self.board.is_over()
    }

    /// Who has won the round.
    pub fn winner(&self) -> Option<Player> {
        match self.settlement {
            Some(Settlement::Conceded(loser, _)) => Some(loser.other()),
            Some(Settlement::AgreedDraw) => None,
            None => self.board.winner(),
        }
    }

    /// The points that would be fouls for Black and the names of those, whoever is to move, while the round goes on.
    pub fn forbidden_moves(&self) -> Vec<(usize, &'static str)> {
        let Some(black) = self.board.black().filter(|_| !self.is_over()) else { return Vec::new() };
        let foul = |cell| Some((cell, self.board.foul(cell, black)?.name()));
        (0..self.grid().area()).filter_map(foul).collect()
    }

    /// The cells that may be played.
    pub fn legal_moves(&self) -> Vec<usize> {
        if self.is_over() { Vec::new() } else { self.board.legal_moves() }
    }

    /// A move that makes a line at once, if the player to move has one.
    pub fn winning_move(&self) -> Option<usize> {
        let wins = |&cell: &usize| self.board.makes_line(cell, self.board.turn());
        self.legal_moves().into_iter().find(wins)
    }

    /// Puts the next piece on a cell that [`Grid::cell`] has checked.
    pub fn play(&mut self, cell: usize) -> Moved {
        self.take(Deed::Play(Some(cell).into()))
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

    /// Gives the turn to the other player.
    pub fn pass(&mut self) -> Result<Moved> {
        if !self.options.rules.allows_pass() {
            return Err(Code::InvalidArgument.error("pass needs a game with fouls, such as renju"));
        }
        Ok(self.take(Deed::Play(Move::Pass)))
    }

    /// Makes a choice of the opening: [`Move::Swap`] or [`Move::Defer`].
    pub fn choose(&mut self, choice: Move) -> Result<Moved> {
        if self.options.rules.opening != Opening::Swap2 {
            return Err(Code::InvalidArgument.error("swap and defer need opening 'swap2'"));
        }
        Ok(self.take(Deed::Play(choice)))
    }

    /// Gives up the round, in or out of turn.
    pub fn resign(&mut self, player: Player) -> Moved {
        self.concede(player, Concession::Resigned)
    }

    /// Ends the round as a loss for `player`, in or out of turn.
    pub fn concede(&mut self, player: Player, concession: Concession) -> Moved {
        self.take(Deed::Settle(Settlement::Conceded(player, concession)))
    }

    /// Ends the round as a draw, whoever is to move.
    pub fn agree_draw(&mut self) -> Moved {
        self.take(Deed::Settle(Settlement::AgreedDraw))
    }

    /// Scores the round if it has ended, and starts another. It opens as this one did, unless
    /// `starter` is the other player, who then also moves first.
    pub fn next_round(&mut self, starter: Option<Player>) {
        if self.is_over() {
            self.score = self.score.with(self.winner());
        }
        match starter.filter(|&starter| starter != self.opener) {
            Some(starter) => self.begin([starter; 2], self.score),
            None => self.restart(),
        }
    }

    /// Starts this round again, and scores nothing.
    pub fn restart(&mut self) {
        self.begin([self.opener, self.first_turn], self.score);
    }

    /// Starts over from the options and the set-up.
    pub fn reset(&mut self) {
        let starter = self.options.first_player;
        let first_turn = self.set_up.as_ref().map_or(starter, |set_up| set_up.turn);
        self.begin([starter, first_turn], Score::default());
    }

    /// Goes back to before the first step. Unlike a restart it keeps [`Threes::Old`], under which
    /// a recording or a room's log may go on.
    pub(super) fn go_to_beginning(&mut self) {
        let opening = [self.opener, self.first_turn];
        *self = InARow::round(self.options, self.set_up.take(), opening, self.score);
    }

    fn begin(&mut self, opening: [Player; 2], score: Score) {
        self.options.rules.0.threes = Threes::Rif;
        *self = InARow::round(self.options, self.set_up.take(), opening, score);
    }

    fn take(&mut self, deed: Deed) -> Moved {
        self.perform(Action { turn: self.board.turn(), deed })
    }

    /// The cells that this action has changed, if it is the last.
    fn changed_by(&self, action: Action) -> Changes {
        let mut changes = Changes::default();
        match action.deed {
            Deed::Play(Move::Place(cell)) => {
                changes.push(cell.into());
                self.board.removed().inspect(|&cell| changes.push(cell));
            }
            Deed::Play(Move::Swap | Move::Defer) => {
                self.board.moves().iter().for_each(|&cell| changes.push(cell));
            }
            _ => {}
        }
        changes
    }

    fn status_name(&self) -> &'static str {
        match self.winner() {
            Some(_) => "won",
            None if self.is_over() => "draw",
            None => "playing",
        }
    }

    fn end_reason(&self) -> Option<&'static str> {
        Some(match self.settlement {
            Some(Settlement::Conceded(_, Concession::Resigned)) => "resigned",
            Some(Settlement::Conceded(_, Concession::Timeout)) => "timeout",
            Some(Settlement::Conceded(_, Concession::Abandoned)) => "abandoned",
            Some(Settlement::AgreedDraw) => "agreed",
            None => match self.board.ending()? {
                Ending::Line(_) => "line",
                Ending::Foul => "foul",
                Ending::Full => "full",
                Ending::Passed => "passed",
                Ending::Repeated => "repeated",
            },
        })
    }
}

impl Reversible for InARow {
    type Action = Action;

    fn history(&mut self) -> &mut History<Action> {
        &mut self.history
    }

    fn apply(&mut self, action: Action) -> Moved {
        match action.deed {
            _ if self.is_over() => return Err(Refusal::GameOver),
            Deed::Play(made) => self.board.play(made)?,
            Deed::Settle(settlement) => self.settlement = Some(settlement),
        }
        Ok(self.changed_by(action))
    }

    fn revert(&mut self, action: Action) -> Changes {
        let changes = self.changed_by(action);
        if self.settlement.take().is_none() {
            self.board.take_back();
        }
        changes
    }

    /// Only cells that were played can differ, and the board is small enough to copy.
    fn net_changes(&mut self, direction: Direction, steps: usize) -> Changes {
        let (mut before, mut changes) = (self.board.cells().to_vec(), Changes::default());
        _ = self.travel_unseen(direction, steps);
        for action in self.history.actions() {
            if let Deed::Play(Move::Place(cell)) = action.deed {
                let now = self.board.cells()[usize::from(cell)];
                if std::mem::replace(&mut before[usize::from(cell)], now) != now {
                    changes.push(cell.into());
                }
            }
        }
        changes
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
        Summary {
            turn: self.board.turn() as u8,
            starter: self.board.starter() as u8,
            move_count: self.board.moves().len(),
            last_move: self.board.moves().last().copied(),
            passed: self.board.passed(),
            status: self.status_name(),
            end_reason: self.end_reason(),
            winner: self.winner().map(|player| player as u8),
            lines: match self.board.ending() {
                Some(Ending::Line(player)) => self.board.lines_of(player),
                _ => Vec::new(),
            },
            score: self.score,
            can_undo: self.history.played() > 0,
            can_redo: self.history.undone() > 0,
            added: (!self.options.rules.is_plain()).then(|| self.board.added(!self.is_over())),
        }
    }

    fn steps(&self) -> usize {
        self.history.actions().len()
    }

    fn played(&self) -> usize {
        self.history.played()
    }

    /// The kinds are a piece, a pass, a resignation, a forfeit, an agreed draw, a swap and a deferral.
    fn log(&self) -> impl Iterator<Item = Step> {
        self.history.actions().iter().map(|&Action { turn, deed }| match deed {
            Deed::Play(made) => {
                let kind = match made {
                    Move::Place(_) => 0,
                    Move::Pass => 1,
                    Move::Swap => 5,
                    Move::Defer => 6,
                };
                Step::new(kind, turn as u8, made.cell())
            }
            Deed::Settle(Settlement::Conceded(player, concession)) => {
                Step::new(2 + u8::from(concession != Concession::Resigned), player as u8, None)
            }
            Deed::Settle(Settlement::AgreedDraw) => Step::new(4, 0, None),
        })
    }

    fn travel(&mut self, direction: Direction, steps: usize) -> Moved {
        Reversible::travel(self, direction, steps)
    }
}
