//! Times one job of `ms_toollib`, printing the milliseconds of each call and whether it succeeded.
//!
//! `adjust MINES RUNS` and `reject MINES RUNS` lay 16×30 no-guess boards from a click at (3, 3).
//! `probabilities MINES` reads a position a line, its rows separated by spaces.

use ms_toollib::{cal_probability_enum, laymine_solvable, laymine_solvable_adjust, mark_board};
use std::hint::black_box;
use std::time::Instant;

const HIDDEN: i32 = 10;

fn time(call: impl FnOnce() -> bool) {
    let start = Instant::now();
    let succeeded = call();
    println!("{} {succeeded}", start.elapsed().as_secs_f64() * 1e3);
}

fn read_position(line: &str) -> Vec<Vec<i32>> {
    let cell = |face: char| face.to_digit(10).map_or(HIDDEN, |number| number as i32);
    line.split(' ').map(|row| row.chars().map(cell).collect()).collect()
}

fn main() {
    let args: Vec<String> = std::env::args().collect();
    let number = |index: usize| args[index].parse::<usize>().expect("a whole number");
    let mines = number(2);
    match args[1].as_str() {
        "adjust" => (0..number(3))
            .for_each(|_| time(|| black_box(laymine_solvable_adjust(16, 30, mines, 3, 3)).1)),
        "reject" => (0..number(3))
            .for_each(|_| time(|| black_box(laymine_solvable(16, 30, mines, 3, 3, 100_000)).1)),
        "probabilities" => {
            for line in std::io::stdin().lines() {
                let mut board = read_position(&line.expect("a line of text"));
                time(|| {
                    mark_board(&mut board, false).is_ok()
                        && black_box(cal_probability_enum(&board, mines as f64)).is_ok()
                });
            }
        }
        job => panic!("unknown job {job}"),
    }
}
