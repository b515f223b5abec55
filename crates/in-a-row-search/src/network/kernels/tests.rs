//! The kernels that this machine uses against the plain ones, over the whole range of their inputs.

use gridplay_core::rng::Rng;

use super::*;

fn random_features(rng: &mut Rng, mask: u8) -> Features {
    Features(std::array::from_fn(|_| (rng.bits() as u8 & mask) as i8))
}

#[test]
fn refreshing_gives_the_plain_features_and_totals() {
    let mut rng = Rng::new("test", "refresh");
    let codebook: Vec<_> = (0..20).map(|_| random_features(&mut rng, 255)).collect();
    let state = |index| CellState {
        lines: [0; 4].map(|_| rng.below(20) as u16),
        earlier: rng.below(index) as u32,
        ..CellState::default()
    };
    let states: Vec<_> = (1..200).map(state).collect();
    let mut tuned = (vec![random_features(&mut rng, 127); 200], [i16::MAX - 100; WIDTH]);
    let mut twin = tuned.clone();
    refresh(&codebook, &states, 3, &mut tuned.0, &mut tuned.1);
    plain::refresh(&codebook, &states, 3, &mut twin.0, &mut twin.1);
    assert_eq!(tuned, twin);
}

#[test]
fn a_layer_gives_the_plain_outputs() {
    let mut rng = Rng::new("test", "dense");
    for shift in 0..16 {
        let mut weight = || i16::from(rng.bits() as i8);
        let layer = Layer::<WIDTH> {
            biases: std::array::from_fn(|_| i32::from(weight()) * 512),
            pairs: (0..32).map(|_| Pairs(std::array::from_fn(|_| [weight(), weight()]))).collect(),
        };
        let inputs = [0; 64].map(|_| rng.bits() as i16 >> shift);
        for floor in [0, i16::MIN] {
            assert_eq!(dense(&layer, &inputs, floor), plain::dense(&layer, &inputs, floor));
        }
    }
}

#[test]
fn dot_products_are_the_plain_ones() {
    let mut rng = Rng::new("test", "dots");
    let mut features: Vec<_> = (0..12).map(|_| random_features(&mut rng, 127)).collect();
    features[0] = Features([127; WIDTH]);
    let chosen: Vec<u32> = (0..12).rev().collect();
    for taste in [random_features(&mut rng, 255), Features([-128; WIDTH])] {
        let (mut tuned, mut twin) = ([0; 12], [0; 12]);
        dots(&taste, &features, &chosen, &mut tuned);
        plain::dots(&taste, &features, &chosen, &mut twin);
        assert_eq!(tuned, twin);
    }
}
