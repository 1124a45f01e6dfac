use std::fs;
use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn sumlens(folder: &TempDir, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sumlens"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn rows(folder: &TempDir, name: &str) -> Vec<Value> {
    let lines = fs::read_to_string(folder.path().join(name)).unwrap();
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn two_systems_files_are_scored_and_then_compared() {
    let folder = folder(&[
        ("refs.txt", "a b c d\ne f g h\ni j k l\n"),
        ("system_a.txt", "a b\ne f g\ni j k l\n"),
        ("system_b.txt", "a\ne\ni\n"),
    ]);
    let scored = sumlens(
        &folder,
        "batch refs.txt system_a.txt system_b.txt --long -m rouge1 -o long.csv --latex m.tex",
    );
    assert!(scored.status.success(), "{scored:?}");
    let compared =
        sumlens(&folder, "compare long.csv --score rouge1.recall --system system --document document");
    let answer: Value = serde_json::from_slice(&compared.stdout).unwrap();
    // All three differences are positive, as are 2 of the 8 choices of signs.
    assert_eq!(answer["scores"]["permutation.p"], 0.25);
    // Its F is 2 / (4 + 1) each time.
    assert!(fs::read_to_string(folder.path().join("m.tex")).unwrap().contains("0.4000 [0.4000, 0.4000]"));
    let choosing = "batch refs.txt system_a.txt system_b.txt -m rouge1 --latex m.tex --latex-scores";
    assert!(sumlens(&folder, &format!("{choosing} rouge1.recall,rouge1.precision")).status.success());
    let chosen = fs::read_to_string(folder.path().join("m.tex")).unwrap();
    assert!(chosen.contains("0.2500 [0.2500, 0.2500] & 1.0000 [1.0000, 1.0000] \\\\"), "{chosen}");
    assert_eq!(sumlens(&folder, &format!("{choosing} rouge2.f")).status.code(), Some(2));
}

#[test]
fn rows_keep_their_order_across_threads() {
    let lines: String =
        (0..1500).map(|at| format!("{at},a b c d,{}\n", &"a b c d"[..1 + 2 * (at % 4)])).collect();
    let folder = folder(&[("in.csv", &format!("id,reference,candidate\n{lines}"))]);
    assert!(sumlens(&folder, "batch in.csv -m rouge1 -o out.jsonl").status.success());
    let recalls: Vec<_> =
        rows(&folder, "out.jsonl").iter().map(|row| row["rouge1.recall"].as_f64()).collect();
    assert_eq!(recalls, (0..1500).map(|at| Some(f64::from(1 + at % 4) / 4.0)).collect::<Vec<_>>());
}

#[test]
fn a_bad_row_is_listed_and_stays() {
    let lines =
        "{\"gold\": \"a b\", \"mine\": \"a\"}\n{\"gold\": oops\n{\"gold\": \"a b\", \"mine\": \"b a\"}\n";
    let folder = folder(&[("in.jsonl", lines)]);
    let output =
        sumlens(&folder, "batch in.jsonl --column gold=reference --column MINE=Candidate -o out.jsonl");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("sumlens: row 2: "));
    let rows = rows(&folder, "out.jsonl");
    assert_eq!(
        rows.iter().map(|row| row["rouge1.recall"].as_f64()).collect::<Vec<_>>(),
        [Some(0.5), None, Some(1.0)]
    );
    assert!(rows[1].to_string().contains("oops") && rows[1]["problem"].is_string());
}

#[test]
fn a_class_gets_its_key_ideas() {
    let folder = folder(&[
        ("source.txt", "Bees carry pollen between flowers. Farmers rent hives every spring."),
        ("ideas.txt", "- Bees carry pollen\n- Farmers rent hives\n"),
        (
            "class.csv",
            "student,summary\nOne,Pollen is carried about by bees.\nTwo,I like honey on my toast.\n",
        ),
    ]);
    let output = sumlens(&folder, "batch class.csv -s source.txt --ideas ideas.txt -o out.jsonl");
    assert!(
        String::from_utf8_lossy(&output.stderr).contains("missed by 2 of 2: Farmers rent hives"),
        "{output:?}"
    );
    let found: Vec<_> =
        rows(&folder, "out.jsonl").iter().map(|row| row["idea 1: Bees carry pollen"].clone()).collect();
    assert_eq!(found, ["found", "not found"]);
}

#[test]
fn an_unreadable_hand_in_is_a_bad_row() {
    let folder = folder(&[("r.txt", "a b c d"), ("Ann.txt", "a b"), ("Bo.pdf", "%PDF-1.7"), ("Di.txt", "a")]);
    fs::create_dir(folder.path().join("Cy")).unwrap();
    let output = sumlens(&folder, "batch Ann.txt Bo.pdf Cy Di.txt -r r.txt -m rouge1 -o out.jsonl");
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(said.contains("row 2: Bo.pdf is damaged") && said.contains("row 3: Cy cannot be read"), "{said}");
    let recalls: Vec<_> =
        rows(&folder, "out.jsonl").iter().map(|row| row["rouge1.recall"].as_f64()).collect();
    assert_eq!((output.status.code(), recalls), (Some(1), vec![Some(0.5), None, None, Some(0.25)]));
}

#[test]
fn a_class_past_its_limit_is_told_so() {
    let class = format!("summary\n{}", "Bees fly.\n".repeat(20_001));
    let folder = folder(&[("class.csv", &class), ("source.txt", "Bees fly far.")]);
    let run = |flag: &str| {
        let output = sumlens(&folder, &format!("batch class.csv -s source.txt -m shape -o out.csv{flag}"));
        (output.status.code(), String::from_utf8_lossy(&output.stderr).contains("20,000"))
    };
    assert_eq!(["", " --class"].map(run), [(Some(0), true), (Some(2), true)]);
}

#[test]
fn an_error_cell_spoils_its_row_only_under_a_role_that_needs_it() {
    let folder = folder(&[("r.txt", "Beavers build dams.")]);
    fs::write(folder.path().join("class.xlsx"), include_bytes!("../../../tests/fixtures/class.xlsx"))
        .unwrap();
    let problem = |roles: &str| {
        sumlens(&folder, &format!("batch class.xlsx -r r.txt -m rouge1 -o out.jsonl{roles}"));
        rows(&folder, "out.jsonl").into_iter().find(|row| row["Summary"] == "#REF!").unwrap()["problem"]
            .clone()
    };
    assert_eq!(problem(""), "Cell C20 holds the spreadsheet error #REF!.");
    assert_eq!(problem(" --column Summary=other --column Class=candidate"), Value::Null);
}

#[test]
fn meaning_without_the_model_is_an_error() {
    let folder = folder(&[("t.csv", "reference,candidate\na b,a\n")]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumlens"));
    command.current_dir(&folder).env("SUMLENS_MODEL", folder.path()).args(["batch", "t.csv", "--meaning"]);
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &b""[..]));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot match by meaning"));
}

#[test]
#[ignore = "needs the model: ./x model"]
fn entailment_adds_support_and_its_absence_is_said() {
    let folder = folder(&[(
        "t.csv",
        "source,candidate\nFood prices rose sharply last year.,Food prices fell last year.\nRents and other prices rose in the spring.,Prices went up.\n",
    )]);
    assert!(
        sumlens(&folder, "batch t.csv --column source=source --entailment small -o out.jsonl")
            .status
            .success()
    );
    let contradicted: Vec<_> =
        rows(&folder, "out.jsonl").iter().map(|row| row["support.contradicted"].as_f64()).collect();
    assert_eq!(contradicted, [Some(1.0), Some(0.0)]);
    assert!(
        String::from_utf8(sumlens(&folder, "batch t.csv --column source=source -m support").stdout)
            .unwrap()
            .contains("claims not checked")
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs the model: ./x model"]
fn a_stopped_run_by_meaning_goes_on_and_ends_as_an_unbroken_one() {
    let class =
        "name,summary\nAda,The monarch purchased a big vessel.\nBo,It rained all day.\nCy,Nobody came.\n";
    let folder = folder(&[
        ("class.csv", class),
        ("source.txt", "The king bought a large ship. It rained all day."),
        ("ideas.txt", "The king bought a large ship"),
    ]);
    let command = "batch class.csv -s source.txt --ideas ideas.txt --meaning -m closest_passage -o out.jsonl";
    let [output, checkpoint] = ["out.jsonl", "out.jsonl.checkpoint"].map(|name| folder.path().join(name));
    assert!(sumlens(&folder, command).status.success() && !checkpoint.exists());
    let unbroken = fs::read(&output).unwrap();
    let found: Vec<_> = rows(&folder, "out.jsonl").iter().map(|row| row["key ideas"].as_f64()).collect();
    assert_eq!(found, [Some(1.0), Some(0.0), Some(0.0)]);

    // A run that fails at its very end leaves every step: a heading, three scores and three reviews.
    assert_eq!(sumlens(&folder, &format!("{command} --latex /dev/full")).status.code(), Some(2));
    let steps = fs::read_to_string(&checkpoint).unwrap();
    let ends: Vec<_> = steps.match_indices('\n').map(|(at, _)| at).collect();
    assert_eq!(ends.len(), 7);
    for (length, scored) in [(ends[2], 1), (ends[5] - 9, 3)] {
        fs::write(&checkpoint, &steps[..length]).unwrap();
        fs::remove_file(&output).unwrap();
        let resumed = String::from_utf8(sumlens(&folder, command).stderr).unwrap();
        assert!(resumed.contains(&format!("resuming with {scored} of 3")), "{resumed}");
        assert_eq!(fs::read(&output).unwrap(), unbroken);
    }
    fs::write(&checkpoint, steps).unwrap();
    fs::write(folder.path().join("ideas.txt"), "Nobody came").unwrap();
    assert!(String::from_utf8_lossy(&sumlens(&folder, command).stderr).contains("starts afresh"));
    assert_eq!(rows(&folder, "out.jsonl")[0]["key ideas"].as_f64(), Some(0.0));
}
