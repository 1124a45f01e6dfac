//! `sumlens agree` and `sumlens collect`.

use assert_cmd::Command;
use serde_json::{Value, json};

const HAND_IN: &str = include_str!("../../course/tests/fixtures/hand-in-v1.json");

fn agree(table: &str) -> Value {
    let output =
        Command::cargo_bin("sumlens").unwrap().args(["agree", "-"]).write_stdin(table).output().unwrap();
    serde_json::from_slice::<Value>(&output.stdout).unwrap()["scores"].take()
}

#[test]
fn judges_agree_alike_however_the_table_is_typed() {
    // They agree on 3 of 4. By chance, (2 × 1 + 2 × 3) / 16 = 0.5.
    let words = agree("item,Ada,Bo\na,yes,yes\nb,yes,no\nc,no,no\nd,no,no\ne,yes,\n");
    assert_eq!(
        [&words["percent"], &words["kappa.cohen"], &words["alpha.ordinal"]],
        [&json!(0.75), &json!(0.5), &Value::Null]
    );
    assert_eq!(agree("Week 3\n\nItem;Ada;Bo\na;Yes;YES \nb;yes;no\n\nc;No;no\nd;no;no\ne;yes;\n"), words);
    let numbers = agree("item,Ada,Bo\na,1,1.0\nb,1,0\nc,0,0\nd,0,0\ne,1,NA\n");
    let [ordinal, nominal] =
        [&numbers["alpha.ordinal"], &words["alpha.nominal"]].map(|it| it.as_f64().unwrap());
    assert!((ordinal - nominal).abs() < 1e-12, "with two values the two distances are proportional");
}

#[test]
fn a_folder_is_collected_past_a_damaged_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in
        [("a.json", HAND_IN), ("b.json", &HAND_IN.replace("Ada", "Bo")), ("c.json", &HAND_IN[..99])]
    {
        std::fs::write(folder.path().join(name), content).unwrap();
    }
    let output = Command::cargo_bin("sumlens").unwrap().arg("collect").arg(folder.path()).output().unwrap();
    let [printed, said] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(printed.contains("Item\tAda\tBo") && printed.contains("Cafes opened\tno\tno"), "{printed}");
    assert!(said.contains("“c.json” is damaged") && output.status.code() == Some(1));
}
