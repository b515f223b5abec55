//! The files that a searcher can be handed.

use gridplay_core::rng::Rng;
use gridplay_in_a_row::{Board, Overline, Player, Rules};
use gridplay_in_a_row_search::{Budget, Data, Level, Searcher};

const BOOK: &[u8] = include_bytes!("../../data/book.bin");
const NETWORK: &[u8] = include_bytes!("../../data/network.bin");

#[test]
fn rules_name_the_file_that_their_searches_read() {
    let name = |rows, cols, win_length, gravity, overline| {
        let rules = Rules::new(rows, cols, win_length, gravity, overline).unwrap();
        Data::for_rules(rules).map(Data::name)
    };
    assert_eq!(name(6, 7, 4, true, Overline::Wins), Some("book"));
    assert_eq!(name(6, 7, 4, true, Overline::Ignored), None);
    assert_eq!(name(6, 7, 4, false, Overline::Wins), None);
    assert_eq!(name(7, 6, 4, true, Overline::Wins), None);
    assert_eq!(name(6, 7, 5, true, Overline::Wins), None);
    assert_eq!(name(15, 15, 5, false, Overline::Ignored), Some("network"));
}

#[test]
fn data_of_another_length_is_refused() {
    for file in [BOOK, NETWORK] {
        assert!(Searcher::default().take_data(file).is_ok());
        assert!(Searcher::default().take_data(&file[1..]).is_err());
        assert!(Searcher::default().take_data(&[file, &[0]].concat()).is_err());
    }
    assert!(Searcher::default().take_data(&[]).is_err());
}

#[test]
fn the_book_that_is_handed_in_is_the_one_that_is_read() {
    let board = Board::new(Rules::new(6, 7, 4, true, Overline::Wins).unwrap(), Player::One);
    let opening_column = |book: &[u8]| {
        let mut searcher = Searcher::default();
        searcher.take_data(book).unwrap();
        let (rng, budget) = (&mut Rng::new("", ""), &mut Budget::new(0, &|| false));
        searcher.best_move(&board, Level::STRONGEST, rng, budget).unwrap() % 7
    };
    assert_eq!(opening_column(BOOK), 3);
    assert_ne!(opening_column(&with_first_column(BOOK)), 3);
}

/// The book, but with the first column as the best on the empty board, whose entry opens the lines.
fn with_first_column(book: &[u8]) -> Vec<u8> {
    let mut book = book.to_vec();
    book[17_083 + 1] &= !7;
    book
}
