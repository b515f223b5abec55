use serde::Deserialize;

use super::read;
use crate::rng::Rng;

#[derive(Debug, PartialEq, Deserialize)]
enum Colour {
    Black,
    White,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Inner {
    pair: [u32; 2],
    list: Vec<i64>,
    colour: Option<Colour>,
}

#[derive(Debug, PartialEq, Deserialize)]
struct Outer {
    text: String,
    flag: Option<bool>,
    inner: Inner,
}

const SAMPLE: &str = r#" {"text": "a\"\\\/\b\f\n\r\t\u00e9\ud83d\ude00 棋", "flag": false,
    "other": [[], {}, {"x": [null, true, "y", -2.5e+1]}, "z"],
    "inner": {"pair": [1, 4294967295], "list": [-7, 9223372036854775807], "colour": "White"}} "#;

#[test]
fn damaged_text_reads_as_serde_json_reads_it() {
    let pieces: Vec<char> = "{}[],:\"\\ \n\t-19eu.é棋n".chars().collect();
    let mut rng = Rng::new("json", "damage");
    let mut accepted = 0;
    for _ in 0..50_000 {
        let mut text: Vec<char> = SAMPLE.chars().collect();
        for _ in 0..rng.below(3) {
            let (at, piece) = (rng.below(text.len()), pieces[rng.below(pieces.len())]);
            match rng.below(3) {
                0 => text[at] = piece,
                1 => text.insert(at, piece),
                _ => drop(text.remove(at)),
            }
        }
        let text: String = text.into_iter().collect();
        // The oracle does not check the escapes of what it passes over, unless it builds it.
        let oracle = serde_json::from_str::<serde_json::Value>(&text)
            .and_then(|_| serde_json::from_str::<Outer>(&text));
        accepted += usize::from(oracle.is_ok());
        assert_eq!(read::<Outer>(&text).ok(), oracle.ok(), "{text}");
    }
    assert!((10_000..40_000).contains(&accepted), "{accepted}");
}

#[test]
fn a_fault_names_its_cause_and_place() {
    let fault = |text: &str| read::<Inner>(text).unwrap_err();
    assert_eq!(fault("{\n \"pair\": [1, -1]}"), "-1 is out of range at line 2 column 16");
    assert_eq!(fault("{\"pair\": [1, 2]}"), "missing field `list` at line 1 column 17");
    assert_eq!(
        fault("{\"list\": [1"),
        "it is cut short (EOF): expected a comma at line 1 column 12"
    );
    assert!(fault("{\"colour\": \"Red\"}").starts_with("found `Red`, expected Black or White"));
}

#[test]
fn deep_nesting_is_refused() {
    let text = format!("{{\"other\": {}", "[".repeat(1_000_000));
    assert!(read::<Outer>(&text).unwrap_err().contains("nested too deeply"));
}
