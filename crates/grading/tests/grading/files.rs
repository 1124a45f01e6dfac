use serde_json::{Value, json};
use sumlens_grading::{FileError, Grader, Method, Summary, train};
use sumlens_metrics::analysis::Analysis;

use crate::class::{SOURCE, counted, probes, source};

const DEFAULT: &str = include_str!("../fixtures/default-v1.json");
const PAPER: &str = include_str!("../fixtures/paper-v1.json");

fn analysed(mut summaries: Vec<Summary>) -> Vec<Summary> {
    summaries.iter_mut().for_each(|it| it.analysis = Some(Analysis::default()));
    summaries
}

fn grader(method: Method, summaries: Vec<Summary>) -> Grader {
    train(method, &source(), &analysed(summaries), None, &mut |_| ()).unwrap().grader
}

/// Every string in a file, without the names of its fields.
fn strings(value: &Value) -> String {
    match value {
        Value::String(text) => format!("{text} "),
        Value::Array(items) => items.iter().map(strings).collect(),
        Value::Object(fields) => fields.values().map(strings).collect(),
        _ => String::new(),
    }
}

/// Both were trained on `counted(24)`, whose teacher gives a mark for each point made.
#[test]
fn files_of_version_1_still_grade() {
    for (file, method, slack) in [(DEFAULT, Method::Default, 0.0), (PAPER, Method::Paper, 1.0)] {
        let grader = Grader::read(file).unwrap();
        assert_eq!(Grader::method_in(file), Some(grader.method()));
        assert_eq!((grader.method(), &**grader.source(), grader.report().graded), (method, SOURCE, 24));
        for (suggestion, points) in grader.suggest(&analysed(probes())).into_iter().zip([1.0, 3.0, 6.0]) {
            assert!((suggestion.unwrap().value - points).abs() <= slack, "{method:?}");
        }
    }
}

/// Guards the meaning of the names in a file. By hand, "Hungry geese graze, too." has 4 tokens, 25
/// characters with a space after each word, 1 sentence and 1 comma.
#[test]
fn a_file_is_a_weighted_sum_and_nothing_else() {
    let mut file: Value = serde_json::from_str(DEFAULT).unwrap();
    file["grader"]["scale"]["numbers"]["step"] = json!(0.001);
    file["grader"]["model"]["default"] = json!({
        "features": [["constant", 1.0], ["length", 0.2], ["sentences", 0.5], ["tokens", 1.0], ["commas", -1.0]],
        "words": [["geese", 0.25], ["sheep", 2.0]],
        "passages": [0.0],
        "rounding": {"range": [1.0, 6.0], "cuts": [], "doubtful_range": [1.0, 6.0]},
    });
    let grader = Grader::read(&file.to_string()).unwrap();
    // 1 + 0.2 √25 + 0.5 √1 + ln 5 − ln 2 + 0.25
    let suggestions = grader.suggest(&[Summary::new("Hungry geese graze, too.".into(), None)]);
    assert_eq!(suggestions[0].as_ref().unwrap().grade, "3.666");
}

#[test]
fn a_file_holds_no_students_word_and_grades_as_before() {
    for method in [Method::Default, Method::Paper] {
        let mut summaries = counted(12);
        summaries.iter_mut().for_each(|it| it.text = format!("{} Quokka.", it.text).into());
        let grader = grader(method, summaries.clone());
        let file = grader.write();
        assert_eq!(
            Grader::read(&file).unwrap().suggest(&analysed(probes())),
            grader.suggest(&analysed(probes()))
        );

        let mut file: Value = serde_json::from_str(&file).unwrap();
        file["grader"]["report"]["verdict"].take();
        let words = |text: &str| -> Vec<_> {
            text.to_lowercase().split(|it: char| !it.is_alphabetic()).map(String::from).collect()
        };
        let (in_file, in_source) = (words(&strings(&file)), words(SOURCE));
        assert!(in_file.iter().filter(|it| *it == "fish").count() > 1, "the source's words are weighed");
        for word in summaries.iter().flat_map(|it| words(&it.text)) {
            assert!(in_source.contains(&word) || !in_file.contains(&word), "{method:?}: {word}");
        }
    }
}

#[test]
fn other_files_are_told_apart() {
    let error = |json: &str| Grader::read(json).unwrap_err();
    assert_eq!(error("summary,grade"), FileError::Foreign);
    assert_eq!(
        error(r#"{"format": "sumlens-document", "version": 2}"#),
        FileError::OtherKind("document".into())
    );
    assert_eq!(error(r#"{"format": "sumlens-grader", "version": 2, "grader": 0}"#), FileError::Newer(2));
    assert!(matches!(error(&DEFAULT[..DEFAULT.len() / 2]), FileError::Damaged(_)));
    assert!(Grader::read(&format!("\u{feff}{DEFAULT}\r\n")).is_ok());
}

#[test]
fn damage_is_refused() {
    for (file, path, value) in [
        (DEFAULT, "/source", json!("")),
        (DEFAULT, "/worst", json!(9)),
        (DEFAULT, "/scale/numbers/step", json!(0)),
        (DEFAULT, "/scale/numbers/range", json!([6, 1])),
        (DEFAULT, "/scale", json!({"letters": []})),
        (DEFAULT, "/report/confusion/0", json!([])),
        (DEFAULT, "/report/method/exact", json!(2)),
        (DEFAULT, "/model/default/features/0/0", json!("charm")),
        (DEFAULT, "/model/default/features/0/1", json!(1e300)),
        (DEFAULT, "/model/default/words/0/0", json!("quokka")),
        (DEFAULT, "/model/default/words/0/1", Value::Null),
        (DEFAULT, "/model/default/passages", json!([])),
        (DEFAULT, "/model/default/rounding/range", json!([6, 1])),
        (PAPER, "/model/paper/bag", json!([])),
    ] {
        let mut file: Value = serde_json::from_str(file).unwrap();
        *file["grader"].pointer_mut(path).expect(path) = value;
        assert!(matches!(Grader::read(&file.to_string()), Err(FileError::Damaged(_))), "{path}");
    }
}
