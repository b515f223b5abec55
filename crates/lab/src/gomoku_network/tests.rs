use super::gradient::{Errors, Pass};
use super::*;

const EFFORT: Effort = Effort { games: 24, work: 5000 };

fn fresh_folder(name: &str) -> std::path::PathBuf {
    let folder = std::env::temp_dir().join(format!("gridplay-{name}-{}", std::process::id()));
    _ = fs::remove_dir_all(&folder);
    folder
}

#[test]
fn a_run_that_is_broken_off_resumes_to_the_same_weights() {
    let folder = fresh_folder("training");
    let whole = train(&folder, 2, EFFORT, &|_| {}).unwrap();
    let games = fs::read(folder.join("games-2.txt")).unwrap();
    fs::write(folder.join("games-2.txt"), &games[..games.len() / 2]).unwrap();
    fs::remove_file(folder.join("model-2.bin")).unwrap();

    assert_ne!(train(&folder, 1, EFFORT, &|_| {}).unwrap(), whole);
    assert_eq!(train(&folder, 2, EFFORT, &|_| {}).unwrap(), whole);
    assert_eq!(fs::read(folder.join("games-2.txt")).unwrap(), games);
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn damaged_games_and_too_few_give_no_model() {
    let folder = fresh_folder("refusals");
    fs::create_dir_all(&folder).unwrap();
    for (line, games, problem) in [
        ("renju 112 112", 2, "games-1.txt: line 2 is damaged"),
        ("renju 225", 2, "games-1.txt: line 2 is damaged"),
        ("renju 112:225:0", 2, "games-1.txt: line 2 is damaged"),
        ("renju 112:112:0", 2, "too few positions"),
        ("renju 112", 0, "must each be 1 or more"),
    ] {
        fs::write(folder.join("games-1.txt"), format!("exact 0\n{line}\n")).unwrap();
        let error = train(&folder, 1, Effort { games, ..EFFORT }, &|_| {}).unwrap_err();
        assert!(error.to_string().contains(problem), "{error}");
        assert!(!folder.join("model-1.bin").exists());
    }
    fs::remove_dir_all(folder).unwrap();
}

#[test]
fn the_network_in_floats_scores_as_the_one_in_integers_does() {
    let weights = model::in_floats(include_bytes!("../../../in-a-row-search/data/network.bin"));
    let (mut tables, mut rng) = (Tables::default(), Rng::new("test", "floats"));
    let mut compared = 0;
    for variant in [Variant::Freestyle, Variant::ExactFive, Variant::Renju] {
        let mut record = self_play::play(variant, 5000, &mut tables, &mut rng);
        while let Some(last) = record.moves.pop() {
            let mut board = variant.empty_board();
            record.moves.iter().for_each(|&(cell, _)| _ = board.place(cell));
            let unjudged = record.moves.iter().map(|&(cell, _)| (cell, None));
            let mut syllabus = Syllabus::default();
            syllabus.add(&Record { variant, moves: unjudged.chain([last]).collect() }).unwrap();
            let Some(lesson) = syllabus.lessons.last() else { continue };
            let odds = Pass::new(&syllabus, &weights).study(lesson, &mut Errors::default());
            let mut position = tables.catalogues.position(&board);
            position.consult_network();
            let (exact, rounded) = (odds * 200.0, position.evaluate() as f32);
            assert!((exact - rounded).abs() < 10.0 + exact.abs() / 10.0, "{exact} {rounded}");
            compared += 1;
        }
    }
    assert!(compared > 20);
}
