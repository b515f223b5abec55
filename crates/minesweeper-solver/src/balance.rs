//! Ties the regions together through the total mine count.
//!
//! The mines that the regions do not hold lie in the *interior*, the undecided cells under no clue.
//! So a layout of one region weighs as much as the ways to lay all other regions and the interior.

use std::ops::Range;

use super::budget::Budget;
use super::tally::{Tally, risk};
use super::wide::Wide;

/// The ways to lay the interior, up to a common factor.
#[derive(Clone)]
pub struct Interior {
    cells: usize,
    /// The mines of the regions and the interior together.
    mines: usize,
    /// The number of mines in the regions that `ways` starts at.
    first: usize,
    ways: Vec<Wide>,
}

impl Interior {
    /// Covers every number of mines in the regions that is within `taken`.
    pub fn new(cells: usize, mines: usize, taken: Range<usize>) -> Interior {
        let first = taken.start;
        let mut binomial = Wide::ONE;
        let ways = taken.map(|taken| match mines.checked_sub(taken) {
            Some(left) if left <= cells => {
                let ways = binomial;
                binomial = binomial * Wide::from(left as f64 / (cells - left + 1) as f64);
                ways
            }
            _ => Wide::ZERO,
        });
        Interior { cells, mines, first, ways: ways.collect() }
    }

    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Gives one cell up to a region, keeping the common factor: C(n − 1, k) = C(n, k) (n − k) / n.
    pub fn shrink(&mut self) {
        for (taken, ways) in (self.first..).zip(&mut self.ways) {
            let safe = (self.cells + taken).saturating_sub(self.mines);
            *ways = *ways * Wide::from(safe as f64 / self.cells as f64);
        }
        self.cells -= 1;
    }
}

/// The fewest mines that some regions can hold together, up to one past the most.
pub fn mine_range(tallies: &[&Tally]) -> Range<usize> {
    let fewest = tallies.iter().map(|tally| tally.fewest()).sum();
    fewest..fewest + 1 + tallies.iter().map(|tally| tally.counts().len() - 1).sum::<usize>()
}

/// Regions, each of which has a layout, weighed together with an interior.
pub struct Balance<'a> {
    tallies: &'a [&'a Tally],
    /// The ways to lay the interior, by the mines in the regions from their fewest up.
    outside: &'a [Wide],
    /// The weight of all layouts, in the interior's scale. Zero if the mine count rules them out.
    pub total: Wide,
    pub interior_risk: f64,
}

impl<'a> Balance<'a> {
    /// `None` past the budget.
    pub fn new(tallies: &'a [&Tally], interior: &'a Interior, budget: &mut Budget) -> Option<Self> {
        let range = mine_range(tallies);
        budget.spend(range.len().saturating_mul(range.len()).saturating_add(20 * tallies.len()))?;
        let outside = &interior.ways[range.start - interior.first..range.end - interior.first];
        let (mut total, mut mine, mut safe) = (Wide::ZERO, Wide::ZERO, Wide::ZERO);
        for ((taken, &ways), count) in range.zip(outside).zip(product(tallies)) {
            if !ways.is_zero() {
                let (weight, left) = (ways * count, interior.mines - taken);
                total += weight;
                mine += weight * Wide::from(left as f64);
                safe += weight * Wide::from((interior.cells - left) as f64);
            }
        }
        let interior_risk = risk(mine.over(total), safe.over(total));
        Some(Balance { tallies, outside, total, interior_risk })
    }

    /// The risk of each group of each region. The total must not be zero.
    pub fn risks(&self) -> Vec<Vec<f64>> {
        let mut risks = Vec::with_capacity(self.tallies.len());
        descend(self.tallies, self.outside, &mut risks);
        risks
    }
}

/// Halves the regions, folding each half into what lies outside the other, down to single ones.
fn descend(tallies: &[&Tally], outside: &[Wide], risks: &mut Vec<Vec<f64>>) {
    match tallies {
        [] => {}
        [tally] => risks.push(weighed_risks(tally, outside)),
        _ => {
            let (left, right) = tallies.split_at(tallies.len() / 2);
            for (half, other) in [(left, right), (right, left)] {
                let other = product(other);
                let folded: Vec<Wide> =
                    outside.windows(other.len()).map(|w| dot(w, &other)).collect();
                descend(half, &folded, risks);
            }
        }
    }
}

/// The risks of a region's groups, given a weight for each number of mines that it can hold.
pub fn weighed_risks(tally: &Tally, weights: &[Wide]) -> Vec<f64> {
    let mut total = Wide::ZERO;
    for (&weight, &count) in weights.iter().zip(tally.counts()) {
        total += weight * Wide::from(count);
    }
    // A weight on a number of mines that no layout has could be too large for an `f64`.
    let share = |(weight, &count): (&Wide, _)| if count > 0.0 { weight.over(total) } else { 0.0 };
    tally.risks(&weights.iter().zip(tally.counts()).map(share).collect::<Vec<_>>())
}

/// The layouts of some regions together, by their mines from the fewest up: a convolution.
fn product(tallies: &[&Tally]) -> Vec<Wide> {
    match tallies {
        [] => vec![Wide::ONE],
        [tally] => tally.counts().iter().map(|&count| count.into()).collect(),
        _ => {
            let (left, right) = tallies.split_at(tallies.len() / 2);
            let (left, right) = (product(left), product(right));
            let mut sums = vec![Wide::ZERO; left.len() + right.len() - 1];
            for (start, &a) in left.iter().enumerate() {
                sums[start..].iter_mut().zip(&right).for_each(|(sum, &b)| *sum += a * b);
            }
            sums
        }
    }
}

fn dot(left: &[Wide], right: &[Wide]) -> Wide {
    let mut sum = Wide::ZERO;
    left.iter().zip(right).for_each(|(&a, &b)| sum += a * b);
    sum
}
