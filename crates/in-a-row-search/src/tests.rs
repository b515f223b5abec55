//! The network as a position consults it.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Fouls, Overline, Player, Rules};

use crate::move_list::MoveList;
use crate::patterns::CodebookEntry;
use crate::solvers::Catalogues;
use crate::{Budget, Level, Searcher};

pub fn variants(side: i64) -> [Rules; 3] {
    let rules = |overline| Rules::new(side, side, 5, false, overline).unwrap();
    let renju = rules(Overline::Wins).with_fouls(Fouls::Refuse).unwrap();
    [rules(Overline::Wins), rules(Overline::Ignored), renju]
}

/// Cells of a 15×15 board, within `width` of its middle, that can be played in turn.
fn random_moves(rules: Rules, count: usize, width: usize, rng: &mut Rng) -> Vec<usize> {
    let mut board = Board::new(rules, Player::One);
    while board.moves().len() < count {
        let [row, col] = [0; 2].map(|_| 7 - width + rng.below(2 * width + 1));
        if board.place(row * 15 + col).is_ok() && board.is_over() {
            board.take_back();
        }
    }
    board.moves().to_vec()
}

fn board_after(rules: Rules, moves: impl IntoIterator<Item = usize>) -> Board {
    let mut board = Board::new(rules, Player::One);
    moves.into_iter().for_each(|cell| board.place(cell).unwrap());
    board
}

fn score(catalogues: &mut Catalogues, board: &Board) -> i32 {
    let mut position = catalogues.position(board);
    position.consult_network();
    position.evaluate()
}

#[test]
fn catching_up_with_moves_and_undos_matches_a_fresh_set_up() {
    let mut rng = Rng::new("test", "catching up");
    for rules in variants(15) {
        let (mut followed, mut fresh) = (Catalogues::default(), Catalogues::default());
        let moves = random_moves(rules, 70, 7, &mut rng);
        let mut position = followed.position(&board_after(rules, []));
        position.consult_network();
        for (index, &cell) in moves.iter().enumerate() {
            position.play(moves[index + rng.below(moves.len() - index)]);
            if rng.below(2) == 0 {
                position.weigh(&mut MoveList::default());
            }
            position.undo();
            position.play(cell);
            if rng.below(3) > 0 {
                let board = board_after(rules, moves[..=index].iter().copied());
                assert_eq!(position.evaluate(), score(&mut fresh, &board), "{board:?}");
            }
        }
    }
}

#[test]
fn a_board_scores_the_same_when_turned_or_mirrored() {
    let mut rng = Rng::new("test", "symmetry");
    for rules in variants(15) {
        let mut catalogues = Catalogues::default();
        for count in [3, 20, 45] {
            let moves = random_moves(rules, count, 7, &mut rng);
            let images: [fn(usize) -> usize; 3] =
                [|cell| cell, |cell| cell % 15 * 15 + cell / 15, |cell| cell + 14 - cell % 15 * 2];
            let scores = images.map(|image| {
                score(&mut catalogues, &board_after(rules, moves.iter().map(|&it| image(it))))
            });
            assert_eq!(scores, [scores[0]; 3], "{moves:?}");
        }
    }
}

#[test]
fn far_from_the_edges_the_size_of_the_board_does_not_matter() {
    let moves = random_moves(variants(15)[0], 12, 2, &mut Rng::new("test", "sizes"));
    let scores = [23, 100].map(|side| {
        let centred = |&cell: &usize| (cell / 15 + side / 2 - 7) * side + cell % 15 + side / 2 - 7;
        let board = board_after(variants(side as i64)[0], moves.iter().map(centred));
        score(&mut Catalogues::default(), &board)
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn a_large_board_strewn_with_pieces_is_left_to_the_patterns() {
    for (pieces, is_judged) in [(20, true), (120, false), (320, false)] {
        let lone = (0..pieces).map(|index| (2 + index / 19 * 5) * 100 + 2 + index % 19 * 5);
        let mut catalogues = Catalogues::default();
        let mut position = catalogues.position(&board_after(variants(100)[0], lone));
        position.consult_network();
        assert_eq!(position.consults_network(), is_judged, "{pieces}");
    }
}

#[test]
fn the_codebook_has_room_for_every_line() {
    for rules in variants(15) {
        let mut catalogues = Catalogues::default();
        let catalogue = catalogues.for_board(&board_after(rules, []));
        // Each of the five cells on either side is empty, a side's, or off the board with all beyond.
        let arms = (0..4_u32.pow(5)).map(|arm| [0, 1, 2, 3, 4].map(|at| arm >> (2 * at) & 3));
        let arms: Vec<_> = arms.filter(|arm| arm.is_sorted_by_key(|&cell| cell == 3)).collect();
        for (below, above) in arms.iter().flat_map(|a| arms.iter().map(move |b| (a, b))) {
            let cells =
                [&[3][..], &[4, 3, 2, 1, 0].map(|at| below[at]), &[0], above, &[3]].concat();
            let mask = |side: u32| {
                cells.iter().fold(0, |mask, cell| mask << 1 | u128::from(cell >> side & 1))
            };
            catalogue.work_out(&[mask(0), mask(1)], 6);
        }
        let entries = catalogue.network.as_ref().unwrap().codebook.features.len();
        assert!((1000..usize::from(CodebookEntry::MAX)).contains(&entries), "{entries}");
    }
}

#[test]
fn with_the_network_level_5_beats_itself_without() {
    let mut rng = Rng::new("test", "strength");
    for rules in variants(15) {
        let mut searchers = [Searcher::default(), Searcher::default()];
        searchers[1].solvers.catalogues = Catalogues::new(Vec::new().into());
        let mut lead = 0;
        for _ in 0..15 {
            let opening = random_moves(rules, 4, 5, &mut rng);
            for network in [Player::One, Player::Two] {
                let mut board = board_after(rules, opening.iter().copied());
                while !board.is_over() && board.moves().len() < 80 {
                    let searcher = &mut searchers[usize::from(board.turn() != network)];
                    let budget = &mut Budget::new(100_000, &|| false);
                    let ply = searcher.best_move(&board, Level::STRONGEST, &mut rng, budget);
                    board.play(ply).unwrap();
                }
                lead += board.winner().map_or(0, |winner| if winner == network { 1 } else { -1 });
            }
        }
        assert!(lead >= 6, "{rules:?}: {lead}");
    }
}
