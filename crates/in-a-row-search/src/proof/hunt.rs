//! Proves deep wins at five in a row, by depth-first proof-number search that the network guides.
//!
//! Each position has a *cost*, a guess at how hard its win is to prove: that of the attacker's
//! cheapest move, or the sum over the defender's. The search goes where the cost is least, and comes
//! back once that passes a limit. Guesses only steer it. A cost of 0 is a proof, in which every
//! defence has been answered. It never shows that there is no win.

use gridplay_in_a_row::Ply;

use super::fours::{Fours, Win};
use super::instinct::Instinct;
use crate::Budget;
use crate::move_list::MoveList;
use crate::opponent::has_winning_fork;
use crate::position::{PatternBoard, Tension};
use crate::transpositions::Transpositions;

/// The longest line of play that is followed, apart from fours at its end.
const MAX_PLIES: usize = 100;

/// Sets the two attackers' entries apart from each other, and from the table's others.
const ATTACKER_KEY: u64 = 0xa54f_f53a_5f1d_36f1;

/// The cost of an attack that is given up. All other costs are below it.
const HOPELESS: i32 = 1 << 29;

/// The cost of a move that has not been tried.
const UNTRIED: i32 = 64;

/// A turn of the attacker's costs more the further its score falls short of a winning one: so many
/// 256ths for each point.
const SHORTFALL_COST: i32 = 190;
const WINNING_SCORE: i32 = 520;
const MOST_SHORTFALL: i32 = 1300;

/// What an untried attack costs if its appeal is 256 behind the best. It grows as the square.
const LAG_COST: i32 = 46;

/// The 16ths of that which remain once the move is tried, and speaks for itself.
const LASTING_LAG: i32 = 6;

/// For every 200 empty cells, the cost of answering all of them after a move that threatens to win by
/// fours, and after one that does not.
const THREAT_COST: i32 = 150;
const QUIET_COST: i32 = 11000;

/// So many defences are weighed against each other, if they are within this appeal of the best.
const MOST_DEFENCES: usize = 15;
const DEFENCE_LAG: i32 = 750;

/// In 16ths, how far a move's cost may pass the next one's before the search changes over.
const PATIENCE: i32 = 4;

/// The work for a win by fours from each new position.
const FOURS_WORK: u64 = 3000;

/// What is known of the attack from a position.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub cost: i32,
    /// Once it is proven: at most how many plies the win takes, and the next move, if that is known.
    pub plies: u8,
    pub cell: Option<usize>,
}

impl Prospect {
    fn open(cost: i32) -> Prospect {
        Prospect { cost, plies: 0, cell: None }
    }

    fn won(Win { cell, plies }: Win) -> Prospect {
        Prospect { cost: 0, plies, cell: Some(cell) }
    }

    /// The same for the position before a ply.
    fn before(self, cell: Ply) -> Prospect {
        Prospect { cost: self.cost, plies: self.plies.saturating_add(1), cell }
    }
}

/// A ply that is being considered.
#[derive(Clone, Copy)]
struct Branch {
    ply: Ply,
    /// What it costs the attacker to choose it, and what it is taken to cost beyond until it is tried.
    toll: i32,
    guess: i32,
    /// `None` until it is tried.
    prospect: Option<Prospect>,
}

impl Branch {
    fn cost(&self) -> i32 {
        match self.prospect.map_or(self.guess, |prospect| prospect.cost) {
            cost @ (0 | HOPELESS) => cost,
            cost => (cost + self.toll).min(HOPELESS - 1),
        }
    }
}

/// The plies from one position: those that wait their turn, and those that are being considered.
#[derive(Default)]
struct Node {
    waiting: MoveList,
    branches: Vec<Branch>,
}

/// The search for one side's win. What it has learnt is in the table, so it can be resumed.
#[derive(Default)]
pub struct Hunt {
    instinct: Instinct,
    spare_nodes: Vec<Node>,
}

/// What every step of a hunt needs.
pub struct Ground<'a, 'b, 'c> {
    pub attacker: usize,
    pub position: &'a mut PatternBoard<'b>,
    pub table: &'a mut Transpositions,
    pub budget: &'a mut Budget<'c>,
}

impl Ground<'_, '_, '_> {
    fn key(&self, ply: Ply) -> u64 {
        self.position.key_after(ply) ^ (ATTACKER_KEY << self.position.colour(self.attacker))
    }

    fn recall(&mut self, ply: Ply) -> Option<Prospect> {
        self.budget.spend(6);
        let [_, high, low, plies] = self.table.get(self.key(ply))?;
        let cost = i32::from(high) << 16 | i32::from(low);
        Some(Prospect { cost, plies: plies as u8, cell: None })
    }

    fn remember(&mut self, ply: Ply, Prospect { cost, plies, .. }: Prospect, work: u64) {
        let entry = [work.ilog2() as u16, (cost >> 16) as u16, cost as u16, plies.into()];
        self.table.set(self.key(ply), entry);
    }
}

impl Hunt {
    /// Searches the position, or the one after a move that does not win at once, until the attack is
    /// proven or given up, or the budget ends.
    pub fn run(&mut self, on: &mut Ground, after: Option<usize>) -> Prospect {
        self.instinct.fit(on.position);
        match after {
            Some(_) => self.follow(on, after, HOPELESS - 2),
            None => self.search(on, HOPELESS - 2, true),
        }
    }

    /// The prospect after a ply, which is searched unless it is known to be proven or over the limit.
    fn follow(&mut self, on: &mut Ground, ply: Ply, limit: i32) -> Prospect {
        let known = on.recall(ply);
        if let Some(known) = known.filter(|known| known.cost == 0 || known.cost > limit) {
            return known;
        }
        let start = on.budget.spent();
        on.budget.spend(on.position.move_work());
        on.position.play_ply(ply);
        let found = self.search(on, limit, known.is_none());
        on.position.undo_ply(ply);
        if found.cost == 0 || !on.budget.is_exhausted() {
            on.remember(ply, found, on.budget.spent() - start);
        }
        found
    }

    /// Goes on until the cost is 0 or over the limit, or the budget ends.
    fn search(&mut self, on: &mut Ground, limit: i32, is_new: bool) -> Prospect {
        let attacks = on.position.mover() == on.attacker;
        let is_calm = match on.position.tension() {
            Tension::Wins(cell, plies) if attacks => return Prospect::won(Win { cell, plies }),
            Tension::Lost(cell) if !attacks => return Prospect::won(Win { cell, plies: 2 }),
            Tension::Wins(..) | Tension::Lost(_) => return Prospect::open(HOPELESS),
            _ if on.position.ply() >= MAX_PLIES || on.position.empty_cells() == 0 => {
                return Prospect::open(HOPELESS);
            }
            Tension::Block(cell) => return self.follow(on, Some(cell), limit).before(Some(cell)),
            tension => tension == Tension::Calm,
        };
        if attacks && is_new {
            // Against Black any four may win, if its block is a foul.
            let mut fours = Fours::new(on.table, on.position.is_black(on.attacker ^ 1));
            let win = on.budget.portion(FOURS_WORK, |it| fours.attack(on.position, it));
            if let Some(win) = win {
                self.instinct.note_win_by_fours(win.cell);
                return Prospect::won(win);
            }
        }
        let mut node = self.spare_nodes.pop().unwrap_or_default();
        node.waiting.clear();
        node.branches.clear();
        let found = match attacks {
            true => self.attack(on, &mut node, is_calm, limit),
            false => self.defend(on, &mut node, is_calm, limit),
        };
        self.spare_nodes.push(node);
        found
    }

    fn attack(&mut self, on: &mut Ground, node: &mut Node, is_calm: bool, limit: i32) -> Prospect {
        let Node { waiting, branches } = node;
        // The network has not learnt the positions that a fork wins.
        let (mut toll, has_fork) = (1, has_winning_fork(on.position));
        if !has_fork {
            on.budget.spend(on.position.judging_work());
            let shortfall = (WINNING_SCORE - on.position.evaluate()).clamp(0, MOST_SHORTFALL);
            toll += shortfall * SHORTFALL_COST / 256;
        }
        if toll + UNTRIED > limit {
            return Prospect::open(toll + UNTRIED);
        }
        if is_calm {
            on.position.list_promising(waiting)
        } else {
            on.position.list_defences(waiting)
        }
        self.instinct.weigh_attacks(on.position, has_fork, waiting);
        on.budget.spend(50 + waiting.len() as u64);
        let [top, _] = waiting.top_appeals();
        loop {
            on.budget.spend(2 + branches.len() as u64 / 4);
            let (mut cheapest, mut second, mut index) = (HOPELESS, HOPELESS, 0);
            for (at, cost) in branches.iter().map(Branch::cost).enumerate() {
                second = second.min(cost.max(cheapest));
                if cost < cheapest {
                    (cheapest, index) = (cost, at);
                }
            }
            if cheapest == 0
                && let Branch { ply: Some(cell), prospect: Some(win), .. } = branches[index]
            {
                self.instinct.note_win(on.position, cell);
                return win.before(Some(cell));
            }
            // The last branch stands for the moves that wait, so it must be untried and not chosen.
            let needs_more = branches.last().is_none_or(|last| last.prospect.is_some())
                || (index + 1 == branches.len() && cheapest <= limit);
            if needs_more && let Some((cell, appeal)) = waiting.next_with_appeal() {
                if !on.position.is_foul(cell, on.attacker) {
                    let lag = (top - appeal).clamp(0, 3000);
                    let doubt = lag * lag / 256 * LAG_COST / 256;
                    let lasting = doubt * LASTING_LAG / 16;
                    let (toll, guess) = (toll + lasting, UNTRIED + doubt - lasting);
                    let prospect = on.recall(Some(cell));
                    branches.push(Branch { ply: Some(cell), toll, guess, prospect });
                }
                continue;
            }
            if cheapest > limit || on.budget.is_exhausted() {
                return Prospect::open(cheapest);
            }
            let branch = &mut branches[index];
            let limit = limit.min(second + second / 16 * PATIENCE) - branch.toll;
            branch.prospect = Some(self.follow(on, branch.ply, limit));
        }
    }

    fn defend(&mut self, on: &mut Ground, node: &mut Node, is_calm: bool, limit: i32) -> Prospect {
        let Node { waiting, branches } = node;
        let mut toll = 0;
        if is_calm {
            // A pass shows whether there is a threat.
            let cost = if self.follow(on, None, 0).cost == 0 { THREAT_COST } else { QUIET_COST };
            toll = 1 + cost * on.position.empty_cells() as i32 / 200;
            if toll > limit {
                return Prospect::open(toll);
            }
            on.position.list_legal(waiting);
        } else {
            on.position.list_defences(waiting);
        }
        self.instinct.weigh_defences(on.position, waiting);
        on.budget.spend(50 + waiting.len() as u64);
        let [top, _] = waiting.top_appeals();
        let moves = std::iter::from_fn(|| waiting.next_with_appeal());
        // A piece can hurt its owner, by making a foul of a point or by lifting one.
        let pass = (is_calm && on.position.rules().has_fouls()).then_some((None, i32::MAX));
        let mut plies =
            moves.map(|(cell, appeal)| (Some(cell), top - appeal)).chain(pass).peekable();
        // Under a threat, the moves that are not listed lose in 4 plies.
        let mut won = Prospect { cost: 0, plies: 4, cell: None };
        loop {
            for lost in branches.extract_if(.., |branch| branch.cost() == 0) {
                won.plies = won.plies.max(lost.prospect.map_or(0, |it| it.before(None).plies));
            }
            let hardest = (0..branches.len()).rev().max_by_key(|&index| branches[index].cost());
            let most = hardest.map_or(0, |index| branches[index].cost());
            let add = |sum: i32, branch: &Branch| (sum + branch.cost()).min(HOPELESS - 1);
            let cost = branches.iter().fold(toll, add).max(most);
            if cost > limit || on.budget.is_exhausted() {
                hardest.and_then(|it| branches[it].ply).inspect(|&it| self.instinct.note_hold(it));
                return Prospect::open(cost.max(1));
            }
            // The unlikely defences are only tried once the likely ones are answered.
            let is_due = |&(_, lag): &(Ply, i32)| {
                branches.is_empty() || (lag < DEFENCE_LAG && branches.len() < MOST_DEFENCES)
            };
            match (plies.next_if(is_due), hardest) {
                (Some((Some(cell), _)), _) if on.position.is_foul(cell, on.attacker ^ 1) => {}
                (Some((ply, _)), _) => {
                    won.cell = won.cell.or(ply);
                    let prospect = Some(self.follow(on, ply, 0));
                    branches.push(Branch { ply, toll: 0, guess: 0, prospect });
                }
                (None, Some(index)) => {
                    let branch = &mut branches[index];
                    branch.prospect = Some(self.follow(on, branch.ply, limit - (cost - most)));
                }
                (None, None) => return won,
            }
        }
    }
}
