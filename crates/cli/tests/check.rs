//! `sumlens check`.

use std::io::BufRead;

use assert_cmd::Command;
use serde_json::{Value, json};

const SOURCE: &str = "The drug is effective against cancer. Patients took it for a year, and most of them went back to \
    work. Doctors in Leeds ran the study, which cost 12 million pounds.";

/// The exit status and the answers.
fn check(requests: &[Value]) -> (i32, Vec<Value>) {
    let lines: String = requests.iter().map(|it| format!("{it}\n")).collect();
    let output = Command::cargo_bin("sumlens").unwrap().arg("check").write_stdin(lines).output().unwrap();
    let answers = output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    (output.status.code().unwrap(), answers.collect())
}

fn all<'a>(list: &'a Value, field: &str) -> Vec<&'a str> {
    list.as_array().unwrap().iter().map(|it| it[field].as_str().unwrap()).collect()
}

#[test]
fn ideas_keep_their_order_and_a_bad_line_spoils_no_other() {
    let units =
        json!([{"label": "The study was expensive"}, {"label": "The drug works on cancer", "weight": 3}]);
    let (status, answers) = check(&[
        json!({"candidate": "x", "question": 7}),
        json!({"id": "a", "source": SOURCE, "candidate": "The drug works", "units": units, "meaning": null}),
    ]);
    assert_eq!((status, &answers[0]["line"], &answers[1]["id"]), (1, &json!(1), &json!("a")));
    assert!(answers[0]["error"].as_str().unwrap().starts_with("question:"));
    assert_eq!(all(&answers[1]["ideas"], "state"), ["missing", "found"]);
    assert_eq!((all(&answers[1]["steps"], "kind"), &answers[1]["ready"]), (vec!["too_short"], &json!(false)));
}

#[test]
#[ignore = "needs the model: ./x model"]
fn a_contradicted_sentence_is_the_first_step_and_earns_no_idea() {
    let (_, answers) = check(&[json!({
        "source": SOURCE,
        "candidate": "The drug is not effective against cancer. A majority of the people treated returned to their jobs.",
        "units": [{"label": "The drug is effective against cancer"}, {"label": "Most patients went back to work"}],
        "entailment": "small",
    })]);
    let first = &answers[0]["steps"][0];
    assert_eq!((&first["kind"], &answers[0]["praise"]), (&json!("contradicted"), &json!("")));
    assert!(
        first["message"].as_str().unwrap().contains("source says “The drug is effective against cancer”")
    );
    assert_eq!(all(&answers[0]["ideas"], "state"), ["missing", "found"]);
}

#[test]
#[ignore = "needs the model: ./x model"]
fn an_idea_whose_words_the_model_doubts_is_asked_about() {
    let candidate = "only the doctors in leeds stayed at work but the patients had a year of treatment and then they \
        went back to work";
    let units = json!([{"label": "Doctors in Leeds ran the study"}, {"label": "The study was expensive"}]);
    let (_, answers) =
        check(&[json!({"source": SOURCE, "candidate": candidate, "units": units, "entailment": "small"})]);
    assert_eq!(all(&answers[0]["ideas"], "state"), ["unsure", "missing"]);
}
