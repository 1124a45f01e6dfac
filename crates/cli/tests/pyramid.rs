use assert_cmd::Command;
use serde_json::Value;

const HARBOUR: &str = include_str!("../../formats/tests/fixtures/harbour.pan");

/// The answer, or else the error.
fn pyramid(xml: &str, arguments: &[&str]) -> Result<Value, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("file"), xml).unwrap();
    std::fs::write(folder.path().join("mine.txt"), "Cafes stayed open.").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumlens"));
    let output = command.current_dir(&folder).args(["pyramid", "file"]).args(arguments).output().unwrap();
    match output.status.success() {
        true => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn an_annotation_is_scored_and_repairs_are_reported() {
    let answer = pyramid(&HARBOUR.replace("start=\"36\"", "start=\"30\""), &[]).unwrap();
    assert_eq!(answer["scores"]["pyramid.modified"], 1.0);
    assert!(answer["warnings"].as_array().unwrap().iter().any(|warning| warning["code"] == "repaired"));
}

#[test]
fn a_pyramid_alone_needs_a_candidate() {
    let alone = &HARBOUR[HARBOUR.find("<pyramid>").unwrap()..HARBOUR.find("<annotation>").unwrap()];
    assert!(pyramid(alone, &[]).unwrap_err().contains("--candidate"));
    // One unit of weight 1, over 3 + 2.
    assert_eq!(pyramid(alone, &["--candidate", "mine.txt"]).unwrap()["scores"]["pyramid.modified"], 0.2);
}

#[test]
fn a_malformed_file_is_named_with_its_line() {
    let error = pyramid(&HARBOUR.replace("<scu uid=\"2\"", "<scu"), &[]).unwrap_err();
    assert!(error.contains("file: Line 38:"), "{error}");
}
