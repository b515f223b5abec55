//! What takes a game's calls: something that can record them, or something much smaller.

use serde::Serialize;

use super::{Call, Recordable, Verb};
use crate::changes::{Changes, Moved};
use crate::error::{Result, needs_full_entry};
use crate::game::Game;
use crate::history::Direction;
use crate::save::{self, Format, Json};

/// A game as its caller holds it. Every change goes through here, so a recording can miss none.
pub trait Recorder: Clone {
    /// The game inside.
    type Game: Recordable;

    /// A game that keeps no recording.
    fn new(game: Self::Game) -> Self;

    /// Reads a save and replays it, so that it is checked as strictly as play is.
    fn load(saved: &(impl Json + ?Sized)) -> Result<Self>;

    /// The game's save, with the attempts and the clock's reading if it is recorded.
    fn saved(&self) -> impl Serialize;

    /// The game, to read.
    fn game(&self) -> &Self::Game;

    /// The game, for a change that is no step, such as laying its mines or a reset.
    fn off_the_record(&mut self) -> &mut Self::Game;

    /// Tries a move, an undo, a redo, a restart, a pause or its end.
    fn attempt(&mut self, call: Call) -> Result<Moved>;

    /// Starts a new game's recording. Steps that it was made with are attempts at time 0.
    fn record(&mut self) -> Result<()>;

    /// How many attempts are recorded. `None` if the game neither keeps a recording nor shows one.
    fn attempts(&self) -> Option<usize>;

    /// Starts any recording anew, once the game has begun another board or round.
    fn start_anew(&mut self);
}

/// A game for the rules alone, which cannot be recorded.
#[derive(Clone)]
pub struct Unrecorded<G>(G);

impl<G: Recordable> Recorder for Unrecorded<G> {
    type Game = G;

    fn new(game: G) -> Self {
        Unrecorded(game)
    }

    fn load(saved: &(impl Json + ?Sized)) -> Result<Self> {
        match save::read(saved)? {
            (game, false) => Ok(Unrecorded(game)),
            (_, true) => Err(Format::Save.unreadable(needs_full_entry("record"))),
        }
    }

    fn saved(&self) -> impl Serialize {
        Format::Save.around::<_, (), ()>(self.0.saved())
    }

    fn game(&self) -> &G {
        &self.0
    }

    fn off_the_record(&mut self) -> &mut G {
        &mut self.0
    }

    fn attempt(&mut self, call: Call) -> Result<Moved> {
        if call.0 == Verb::Restart {
            self.0.restart_unrecorded();
            return Ok(Ok(Changes::default()));
        }
        make_or_travel(&mut self.0, call, <G as Game>::travel)
    }

    fn record(&mut self) -> Result<()> {
        Err(needs_full_entry("record"))
    }

    fn attempts(&self) -> Option<usize> {
        None
    }

    fn start_anew(&mut self) {}
}

/// Tries a move, an undo or a redo.
pub(super) fn make_or_travel<G: Recordable>(
    game: &mut G,
    call: Call,
    travel: fn(&mut G, Direction, usize) -> Moved,
) -> Result<Moved> {
    let (verb, [steps, _]) = call;
    let steps = usize::try_from(steps).unwrap_or(usize::MAX);
    match verb {
        Verb::Undo => Ok(travel(game, Direction::Back, steps)),
        Verb::Redo => Ok(travel(game, Direction::Forward, steps)),
        _ => game.make(call),
    }
}
