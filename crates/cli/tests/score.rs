use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};

const SUMLENS: &str = env!("CARGO_BIN_EXE_sumlens");
const REQUEST: &str =
    r#"{"candidate": "the cat", "references": ["the cat sat down"], "metrics": ["rouge1"]}"#;

/// The exit status and the answers.
fn stream(input: impl Into<Vec<u8>>) -> (i32, Vec<Value>) {
    let output = Command::new(SUMLENS).arg("score").write_stdin(input).output().unwrap();
    (
        output.status.code().unwrap(),
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect(),
    )
}

/// Runs in a folder that holds the files; returns what was printed, or else the error.
fn with_files(files: &[(&str, &[u8])], arguments: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let output = Command::new(SUMLENS).current_dir(&folder).arg("score").args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn answers_keep_their_order_across_threads() {
    let line = |id: usize| {
        format!("{}\n", json!({"id": id, "candidate": "a ".repeat(id % 50), "metrics": ["shape"]}))
    };
    let (status, answers) = stream((0..3000).map(line).collect::<String>());
    assert_eq!((status, answers.len()), (0, 3000));
    assert!(
        answers
            .iter()
            .enumerate()
            .all(|(id, answer)| answer["id"] == id && answer["scores"]["shape.words"] == (id % 50) as f64)
    );
}

#[test]
fn a_bad_line_is_answered_in_its_place() {
    let (status, answers) = stream(
        [REQUEST.as_bytes(), b"\n\nnonsense\n{\"candidate\": \"caf\xe9\"}\n", REQUEST.as_bytes()].concat(),
    );
    assert_eq!((status, answers.len()), (1, 4));
    assert_eq!((&answers[1]["line"], &answers[2]["line"]), (&json!(3), &json!(4)));
    assert!(answers[2]["error"].as_str().unwrap().contains("UTF-8"));
    assert_eq!(answers[3]["scores"]["rouge1.recall"], 0.5);
}

#[test]
fn files_saved_on_windows_give_the_same_answers() {
    let windows = format!("\u{feff}{REQUEST}\r\n\r\n");
    assert_eq!(stream(windows.clone()), stream(REQUEST));
    assert_eq!(
        stream(windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
        stream(REQUEST)
    );
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut child = std::process::Command::new(SUMLENS)
        .arg("score")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..3 {
        writeln!(child.stdin.as_mut().unwrap(), "{REQUEST}").unwrap();
        assert!(answers.next().unwrap().unwrap().contains("\"rouge1.recall\":0.5"));
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn plain_files_give_a_table_with_reasons_and_a_signature() {
    let files: [(_, &[u8]); 3] =
        [("a.txt", b"the cat"), ("b.txt", b"cats sat"), ("ref.txt", b"the cat sat down")];
    let table = with_files(
        &files,
        &["--candidate", "a.txt", "b.txt", "--reference", "ref.txt", "--metrics", "rouge1,js", "--stem"],
    )
    .unwrap();
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines[..2], ["score                a.txt     b.txt", "rouge1.f           0.66667   0.66667"]);
    assert!(table.contains("a.txt: js needs a source text.") && table.contains("|stem:yes|"));
}

#[test]
fn a_transcript_is_scored_with_its_ratings_and_its_recognised_form() {
    let files: [(_, &[u8]); 5] = [
        (
            "talk.vtt",
            b"WEBVTT\n\n00:01.000 --> 00:02.000\nRain fell.\n\n00:02.000 --> 00:03.000\nIt rained.\n",
        ),
        ("heard.txt", b"rain fell it reigned"),
        ("good.csv", b"Sentence;Ana\r\n1;7,5\r\n2;2,5\r\n"),
        ("bad.csv", b"1,12\n"),
        ("mine.txt", b"Rain fell. It rained."),
    ];
    let rated = |table| {
        let flags = ["--recognised", "heard.txt", "--utilities", table, "--substitutes", "1,2", "--json"];
        with_files(&files, &[&["-s", "talk.vtt", "-c", "mine.txt"][..], &flags].concat())
    };
    let scores = &serde_json::from_str::<Value>(&rated("good.csv").unwrap()).unwrap()["scores"];
    assert_eq!([&scores["relative_utility.system"], &scores["recognition.word_error_rate"]], [0.75, 0.25]);
    assert!(rated("bad.csv").unwrap_err().contains("bad.csv: Row 1, column 2"));
}

#[test]
fn perl_flags_choose_the_settings_and_the_variants() {
    let files: [(_, &[u8]); 2] = [("a", b"a"), ("r", b"a b c d e f")];
    let answer: Value = serde_json::from_str(
        &with_files(&files, &["-c", "a", "-r", "r", "--settings", "-n 1 -x", "--json"]).unwrap(),
    )
    .unwrap();
    assert_eq!(
        answer["scores"],
        json!({"rouge1.precision": 1.0, "rouge1.recall": 0.16667, "rouge1.f": 0.28572})
    );
}

#[test]
fn a_file_that_cannot_be_scored_is_named() {
    let long = "a ".repeat(20_001);
    let files: [(_, &[u8]); 3] = [("ok", b"a"), ("latin1", b"caf\xe9"), ("long", long.as_bytes())];
    for (file, cause) in [
        ("missing", "cannot open missing"),
        ("latin1", "latin1 is not plain UTF-8"),
        ("long", "long: Reference 1 has 20,001 words"),
    ] {
        let message = with_files(&files, &["-c", "ok", "-r", file]).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
    assert!(with_files(&files, &["-r", "ok"]).unwrap_err().contains("--candidate"));
}

#[test]
fn without_a_model_only_the_lines_that_need_one_fail() {
    let (empty, by_meaning) = (tempfile::tempdir().unwrap(), r#"{"candidate": "a", "meaning": true}"#);
    let mut command = Command::new(SUMLENS);
    command.arg("score").env("SUMLENS_MODEL", empty.path()).write_stdin(format!("{by_meaning}\n{REQUEST}\n"));
    let output = command.output().unwrap();
    let lines: Vec<_> = output.stdout.lines().map(Result::unwrap).collect();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        lines[0].contains("model_quantized.onnx is missing")
            && lines[0].contains("sumlens model get meaning")
    );
    assert!(lines[1].contains(r#""rouge1.recall":0.5"#));
}

#[test]
#[ignore = "needs the model: ./x model"]
fn files_are_matched_by_meaning_with_the_real_model() {
    let files: [(&str, &[u8]); 2] =
        [("r", b"The king bought a large ship."), ("c", b"The monarch purchased a big vessel.")];
    let table = with_files(&files, &["-r", "r", "-c", "c", "--meaning"]).unwrap();
    let value = |key| table.lines().find_map(|line| line.strip_prefix(key)).map(str::trim);
    assert_eq!(value("pyramid.recall"), Some("1.00000"));
    assert!(value("semantic.f").is_some() && table.contains("|meaning:all-MiniLM-L6-v2"));
}

#[test]
#[ignore = "needs the model: ./x model"]
fn files_are_checked_against_their_source_with_the_real_model() {
    let files: [(&str, &[u8]); 2] = [
        ("s", b"The council approved the plan. It will cost 12 million."),
        ("c", b"The council did not give the plan its backing. It will cost 40 million."),
    ];
    let table = with_files(&files, &["-s", "s", "-c", "c", "--entailment", "small"]).unwrap();
    let flagged = "may say otherwise: The council did not give the plan its backing.\n  Nearest passage: The council approved";
    assert!(table.contains(flagged) && table.contains("Not in the source: 40 million"), "{table}");
    assert!(table.contains("|entailment:nli-deberta-v3-xsmall"));
}

#[test]
#[ignore = "needs the model: ./x model"]
fn a_released_model_folder_serves_meaning_and_names_what_entailment_lacks() {
    let (model, folder) = (std::env::var("SUMLENS_MODEL").unwrap(), tempfile::tempdir().unwrap());
    for file in ["onnx/model_quantized.onnx", "tokenizer.json"] {
        std::fs::copy(format!("{model}/{file}"), folder.path().join(file.trim_start_matches("onnx/")))
            .unwrap();
    }
    let denial = r#""references": ["The council approved the plan."], "candidate": "The council did not give the plan its backing.""#;
    let lines = format!("{{{denial}, \"entailment\": \"small\"}}\n{{{denial}, \"meaning\": true}}\n");
    let output = Command::new(SUMLENS)
        .arg("score")
        .env("SUMLENS_MODEL", folder.path())
        .write_stdin(lines)
        .output()
        .unwrap();
    let lines: Vec<_> = output.stdout.lines().map(Result::unwrap).collect();
    assert!(
        lines[0].contains("small-layers.safetensors is missing")
            && lines[0].contains("sumlens model get small")
    );
    assert!(lines[1].contains(r#""pyramid.recall":0.0"#), "{}", lines[1]);
}
