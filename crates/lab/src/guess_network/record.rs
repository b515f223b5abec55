//! A game with its side lines, and its form in a file.

use std::io::{self, Read, Write};

use gridplay_minesweeper_solver::internals::{FEATURES, Features};

/// The positions of one board in which a guess was due. Each comes after all that it leads to.
#[derive(Default)]
pub struct GameTree {
    pub(super) turns: Vec<Turn>,
}

/// The guesses that were played out from a position, the solver's own first.
pub struct Turn(pub Vec<Trial>);

pub struct Trial {
    pub branches: Vec<TrialOutcome>,
    /// The branch that came about and what followed, unless the cell was a mine.
    pub result: Option<(usize, Sequel)>,
}

/// An outcome of a guess.
pub struct TrialOutcome {
    pub chance: f32,
    /// With the credit for coin flips.
    pub worth: f32,
    pub features: Features,
}

#[derive(Clone, Copy)]
pub enum Sequel {
    Turn(usize),
    /// The chance of winning, which is known.
    Settled(f32),
}

const MINE: u8 = u8::MAX;

impl GameTree {
    /// Appends the game to a file.
    pub fn write(&self, file: &mut impl Write) -> io::Result<()> {
        let mut bytes = (self.turns.len() as u32).to_le_bytes().to_vec();
        for Turn(trials) in &self.turns {
            bytes.push(trials.len() as u8);
            for Trial { branches, result } in trials {
                // A turn is written as a negative number.
                let (shown, sequel) = match *result {
                    None => (MINE, 0.0),
                    Some((shown, Sequel::Settled(chance))) => (shown as u8, chance),
                    Some((shown, Sequel::Turn(turn))) => (shown as u8, -1.0 - turn as f32),
                };
                bytes.extend([branches.len() as u8, shown]);
                bytes.extend(sequel.to_le_bytes());
                for branch in branches {
                    bytes.extend([branch.chance, branch.worth].map(f32::to_le_bytes).concat());
                    bytes.extend(branch.features.map(|feature| feature as u8));
                }
            }
        }
        file.write_all(&bytes)
    }

    /// The next game of a file.
    pub fn read(file: &mut impl Read) -> io::Result<GameTree> {
        let turns = (0..u32::from_le_bytes(take(file)?)).map(|_| {
            let [trials] = take(file)?;
            (0..trials).map(|_| read_trial(file)).collect::<io::Result<_>>().map(Turn)
        });
        let turns: Vec<Turn> = turns.collect::<io::Result<_>>()?;
        if !turns.iter().enumerate().all(|(earlier, turn)| turn.is_sound(earlier)) {
            return Err(io::Error::other("a guess leads nowhere"));
        }
        Ok(GameTree { turns })
    }
}

impl Turn {
    /// Whether all that it refers to exists, after so many `earlier` turns.
    fn is_sound(&self, earlier: usize) -> bool {
        let is_sound = |Trial { branches, result }: &Trial| match *result {
            Some((_, Sequel::Turn(turn))) if turn >= earlier => false,
            _ => result.map_or(0, |(shown, _)| shown) < branches.len(),
        };
        !self.0.is_empty() && self.0.iter().all(is_sound)
    }
}

fn read_trial(file: &mut impl Read) -> io::Result<Trial> {
    let [count, shown] = take(file)?;
    let sequel = match f32::from_le_bytes(take(file)?) {
        chance @ 0.0.. => Sequel::Settled(chance),
        turn => Sequel::Turn((-1.0 - turn) as usize),
    };
    let mut branches = Vec::with_capacity(count.into());
    for _ in 0..count {
        let (chance, worth) = (f32::from_le_bytes(take(file)?), f32::from_le_bytes(take(file)?));
        let features = take::<FEATURES>(file)?.map(|byte| byte as i8);
        branches.push(TrialOutcome { chance, worth, features });
    }
    Ok(Trial { branches, result: (shown != MINE).then_some((shown.into(), sequel)) })
}

fn take<const N: usize>(file: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}
