//! Every layout that the first-click rule allows is equally likely.

use std::collections::HashMap;

use gridplay_minesweeper::{FirstClick, Minesweeper, Request};

#[test]
fn every_allowed_layout_is_equally_likely() {
    // Three mines on 3 × 4 leave 12, 11 or 6 cells to choose from.
    for (first_click, layouts) in
        [(FirstClick::Any, 220), (FirstClick::Safe, 165), (FirstClick::Opening, 20)]
    {
        let (rows, cols, mines, first_click) = (Some(3), Some(4), Some(3), Some(first_click));
        let options =
            Request { rows, cols, mines, first_click, ..Request::default() }.check().unwrap();
        let mut counts = HashMap::new();
        for seed in 0..layouts * 200 {
            let mut game: Minesweeper = Minesweeper::new(options, &seed.to_string()).unwrap();
            game.reveal(1).unwrap();
            *counts.entry(game.layout().unwrap().values().to_vec()).or_insert(0.0) += 1.0;
        }
        assert_eq!(counts.len(), layouts);
        // Pearson's statistic, within four standard deviations of its mean.
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum();
        let freedom = (layouts - 1) as f64;
        assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
    }
}
