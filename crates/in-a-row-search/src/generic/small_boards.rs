//! An estimate for ultimate tic-tac-toe, from each player's chance of each small board. It takes
//! the place of playouts. Its figures come from self-play.

use std::sync::LazyLock;

use gridplay_in_a_row::{Board, Player, place_of, small_of};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// Each piece that a win still needs leaves this much of its chance.
const DELAY: f32 = 0.9;
/// What a choice of boards multiplies a player's prospects by.
const FREE_TEMPO: f32 = 2.12;
/// How much counts already of the best move in the one board that is to be played.
const NEXT_MOVE: f32 = 0.4;

/// What a piece of player 1 adds to a small board's number, by its place.
const UNITS: [usize; 9] = [6561, 2187, 729, 243, 81, 27, 9, 3, 1];

/// The chances of player 1 and of player 2. Only a board that is won has one of 1.
type Chances = [f32; 2];

/// By a small board's pieces, as a number in base 3.
static CHANCES: LazyLock<Vec<Chances>> = LazyLock::new(|| {
    let mut table = vec![[0.0; 2]; 3_usize.pow(9)];
    // One more piece makes a greater number.
    for number in (0..table.len()).rev() {
        table[number] = chances_in(number, &table);
    }
    table
});

/// Either player is as likely to move next, and favours the moves that gain most.
fn chances_in(number: usize, table: &[Chances]) -> Chances {
    let pieces = UNITS.map(|unit| number / unit % 3);
    let has_won = |player| LINES.iter().any(|line| line.iter().all(|&at| pieces[at] == player));
    if has_won(1) || has_won(2) {
        return [1, 2].map(|player| f32::from(has_won(player)));
    }
    let mut chances = [0.0; 2];
    for side in 0..2 {
        let empty = (0..9).filter(|&place| pieces[place] == 0);
        let nexts = empty.map(|place| table[number + (side + 1) * UNITS[place]]);
        let square = |value: f32| value * value;
        let weight = |next: Chances| square(square(1.7 + next[side] - next[1 - side]));
        let total: f32 = nexts.clone().map(weight).sum();
        for next in nexts {
            let share = DELAY / 2.0 * weight(next) / total;
            chances = [0, 1].map(|at| chances[at] + share * next[at]);
        }
    }
    chances
}

fn numbers_on(board: &Board) -> [usize; 9] {
    let mut numbers = [0; 9];
    let digit = |piece: Option<Player>| piece.map_or(0, |player| player as usize);
    for (row, cells) in board.cells().as_chunks::<9>().0.iter().enumerate() {
        for (number, &[a, b, c]) in numbers[row / 3 * 3..].iter_mut().zip(cells.as_chunks().0) {
            *number = 27 * *number + 9 * digit(a) + 3 * digit(b) + digit(c);
        }
    }
    numbers
}

/// Whether a player has two small boards of a line that is open, without which no move wins.
pub fn may_win(board: &Board, player: Player) -> bool {
    let chances = numbers_on(board).map(|number| CHANCES[number][player as usize - 1]);
    LINES.iter().map(|line| line.map(|small| chances[small])).any(|line| {
        !line.contains(&0.0) && line.iter().filter(|&&chance| chance == 1.0).count() == 2
    })
}

/// The points that the player to move can expect. `moves` are the legal ones, board by board.
pub fn estimate(board: &Board, moves: &[usize]) -> f32 {
    let (numbers, table, mover) = (numbers_on(board), &*CHANCES, board.turn() as usize);
    let mut chances = numbers.map(|number| table[number]);
    let small = |&cell: &usize| small_of(cell);
    let only = moves.first().map(small).filter(|&first| Some(first) == moves.last().map(small));
    if let Some(only) = only {
        let after = |&cell: &usize| table[numbers[only] + mover * UNITS[place_of(cell)]];
        let gain = |next: Chances| next[mover - 1] - next[2 - mover];
        let better = |best, next| if gain(next) > gain(best) { next } else { best };
        let best = moves.iter().map(after).reduce(better).unwrap_or(chances[only]);
        for (chance, next) in chances[only].iter_mut().zip(best) {
            *chance += NEXT_MOVE * (next - *chance);
        }
    }
    let tempo = if only.is_some() { 1.0 } else { FREE_TEMPO };
    let [own, other] = [board.turn(), board.turn().other()].map(|player| {
        let chance = |small: usize| chances[small][player as usize - 1];
        LINES.iter().map(|&[a, b, c]| chance(a) * chance(b) * chance(c)).sum::<f32>()
    });
    let lead = 3.8 * (tempo * own - other) / (0.16 + tempo * own + other);
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}
