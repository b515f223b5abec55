use gridplay_core::rng::Rng;
use gridplay_minesweeper_solver::internals::{Features, WEIGHTS, correction};

use super::net::{Inputs, Net};
use super::record::{Sequel, Turn};
use super::*;

const SETTINGS: Settings =
    Settings { epochs: 2, rate: 0.008, decay: 0.02, trust: 0.4, contrast: 0.03 };

fn written(games: &[GameTree]) -> Vec<u8> {
    let mut bytes = Vec::new();
    games.iter().for_each(|game| game.write(&mut bytes).unwrap());
    bytes
}

#[test]
fn games_from_a_file_give_the_same_weights_in_the_shape_of_the_shipped_ones() {
    let games: Vec<GameTree> = (0..10).map(|number| play(number, WEIGHTS)).collect();
    let bytes = written(&games);
    let mut file = &bytes[..];
    let mut read: Vec<GameTree> =
        games.iter().map(|_| GameTree::read(&mut file).unwrap()).collect();
    let weights = |games: &[GameTree]| fit(games, &[], &SETTINGS).0;
    assert_eq!(weights(&read), weights(&games));
    // Only the results change, so only learning from them can tell.
    let trials = read.iter_mut().flat_map(|game| &mut game.turns).flat_map(|turn| &mut turn.0);
    trials.for_each(|trial| trial.result = trial.result.map(|it| (it.0, Sequel::Settled(0.0))));
    assert_ne!(weights(&read), weights(&games));
    assert_eq!(weights(&games).len(), WEIGHTS.len());
}

#[test]
fn a_damaged_game_is_refused() {
    let damages: [fn(&mut Turn); 4] = [
        |turn| turn.0.clear(),
        |turn| turn.0[0].branches.clear(),
        |turn| turn.0[0].result = Some((0, Sequel::Turn(0))),
        |turn| turn.0[0].result = Some((9, Sequel::Settled(1.0))),
    ];
    for damage in damages {
        let mut game = (0..).map(|it| play(it, &[])).find(|it| !it.turns.is_empty()).unwrap();
        damage(&mut game.turns[0]);
        assert!(GameTree::read(&mut &written(&[game])[..]).is_err());
    }
}

#[test]
fn the_solver_reads_from_exported_weights_what_the_network_in_floats_says() {
    let mut rng = Rng::new("test", "export");
    let (mut net, means): (_, Inputs) = (Net::new(&mut rng), std::array::from_fn(|_| 0.25));
    let mut draw = || -> (Features, Inputs) {
        let features: Features = std::array::from_fn(|_| rng.below(128) as i8);
        (features, features.map(|feature| f32::from(feature) / 127.0 - 0.25))
    };
    for _ in 0..50 {
        let (_, inputs) = draw();
        let (result, hidden) = net.forward(&inputs);
        net.backward(&inputs, &hidden, 1.0 - result);
        net.step(0.002, 0.0);
    }
    let weights = net.export(&means, 0.5);
    for _ in 0..20 {
        let (features, inputs) = draw();
        let (exact, rounded) =
            (0.5 * f64::from(net.forward(&inputs).0), correction(&weights, &features));
        assert!(exact > 0.1 && (rounded / exact - 1.0).abs() < 0.02, "{exact} {rounded}");
    }
}
