use assert_cmd::Command;
use serde_json::{Value, json};

/// The differences are 1, 2 and 3.
const WIDE: &str = "old,new,other\n1,2,1\n2,4,3\n3,6,2\n";

const LONG: &str = "system,document,writer,js.bits,rating
lead,storm,Ann,1,4
lead,storm,Bo,3,4
lead,flood,Ann,3,2
lead,flood,Bo,5,2
graph,storm,Ann,2,3
graph,storm,Bo,4,3
graph,flood,Ann,6,5
graph,flood,Bo,8,5
";

/// The answer, or else the error.
fn compare(table: &str, arguments: &str) -> Result<Value, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumlens"));
    let output =
        command.args(["compare", "-"]).args(arguments.split(' ')).write_stdin(table).output().unwrap();
    match output.status.code() {
        Some(0) => Ok(serde_json::from_slice(&output.stdout).unwrap()),
        Some(2) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!(found.as_f64().is_some_and(|it| (it - expected).abs() < 1e-9), "{found}, not {expected}");
}

fn has_warning(answer: &Value, code: &str) -> bool {
    answer["warnings"].as_array().unwrap().iter().any(|warning| warning["code"] == code)
}

/// On two degrees of freedom, p = 1 − t / √(t² + 2); here t² is 12.
fn p_of_wide() -> f64 {
    1.0 - (12.0_f64 / 14.0).sqrt()
}

#[test]
fn two_columns_get_every_test() {
    let answer = compare(WIDE, "--columns new old --seed 9").unwrap();
    let expected =
        [("t.p", p_of_wide()), ("wilcoxon.p", 0.25), ("permutation.p", 0.25), ("difference.mean", 2.0)];
    for (key, value) in expected.into_iter().chain(["pearson", "spearman", "kendall"].map(|key| (key, 1.0))) {
        assert_near(&answer["scores"][key], value);
    }
    assert_eq!(
        answer["systems"][0],
        json!({"name": "new", "count": 3, "mean": 4.0, "low": 2.0, "high": 6.0})
    );
    assert!(answer["conclusion"].as_str().unwrap().starts_with("No difference"));
    assert!(answer["signature"].as_str().unwrap().contains("|seed:9|sumlens:"));
    assert!(has_warning(&answer, "few_documents"));
}

#[test]
fn a_spreadsheets_export_gives_the_same_answer() {
    let export = "\u{feff}Results;\r\n\r\nold;new\r\n1,0;2,0\r\n;\r\n2,0;4,0\r\n3,0;6,0\r\n";
    assert_eq!(compare(export, "--columns OLD new").unwrap(), compare(WIDE, "--columns old new").unwrap());
}

#[test]
fn what_cannot_be_computed_has_a_reason() {
    let answer = compare("a,b\n1,1\n1,1\n", "--columns a b").unwrap();
    for name in ["t", "wilcoxon", "pearson"] {
        assert!(answer["undefined"][name].is_string(), "{answer}");
    }
    assert_eq!((answer["scores"].get("t.p"), &answer["scores"]["permutation.p"]), (None, &json!(1.0)));
}

#[test]
fn more_columns_give_corrected_pairs() {
    let answer = compare(WIDE, "--columns old new other").unwrap();
    assert_eq!(answer["pairs"].as_array().unwrap().len(), 3);
    assert_near(&answer["pairs"][0]["adjusted_p"], 3.0 * p_of_wide());
    assert!(answer["undefined"]["t"].as_str().unwrap().contains("--pair"));
    let chosen = compare(WIDE, "--columns old new other --pair new old").unwrap();
    assert_near(&chosen["scores"]["adjusted_p"], 3.0 * p_of_wide());
    assert_near(&chosen["scores"]["difference.mean"], 2.0);
}

#[test]
fn rows_without_a_number_are_listed() {
    let answer = compare(&format!("{WIDE}4,,1\nn/a,5,1\n1e200,5,1\n"), "--columns old new").unwrap();
    assert_near(&answer["scores"]["t.p"], p_of_wide());
    assert_eq!(answer["skipped"][0], json!({"row": 5, "column": "new", "reason": "The cell is empty."}));
    assert_eq!(answer["skipped"][1]["reason"], "“n/a” cannot be read as a number.");
    assert_eq!((&answer["skipped"][2]["row"], &answer["scores"]["left_out"]), (&json!(7), &json!(3.0)));
    assert!(has_warning(&answer, "skipped_rows"));
}

#[test]
fn totals_at_the_foot_are_not_documents() {
    let table = "title,old,new\nFire,1,2\nStorm,2,4\nFlood,3,6\nTotal,6,12\nMean,2,4\n";
    let answer = compare(table, "--columns old new").unwrap();
    assert_near(&answer["scores"]["t.p"], p_of_wide());
    assert_eq!(answer["skipped"][0]["row"], 5);
}

#[test]
fn a_long_table_gets_tests_correlations_and_anova() {
    let answer = compare(LONG, "--score js.bits --human rating").unwrap();
    // With the writers averaged the differences are −1 and −3, so t is −2.
    assert_near(&answer["scores"]["t.statistic"], -2.0);
    assert!(has_warning(&answer, "averaged"));
    // The storm gives −1 and the flood 1.
    assert_near(&answer["scores"]["by_summary.pearson"], 0.0);
    assert_near(&answer["scores"]["by_system.kendall"], 1.0);
    assert_eq!(answer["systems"][1]["judged"], json!({"score": 5.0, "human": 4.0}));
    // The eight scores differ by ±1, ±1.5 and ±1 for the three factors, and ±0.5 is left.
    for (effect, squares) in [8.0, 18.0, 8.0].into_iter().enumerate() {
        assert_near(&answer["anova"]["effects"][effect]["f"], squares / (2.0 / 4.0));
    }
    let renamed = LONG.replacen("system,document,writer", "model,id,author", 1);
    let flags = "--score js.bits --human rating --system model --document id --writer author";
    assert_eq!(compare(&renamed, flags).unwrap()["anova"], answer["anova"]);
}

#[test]
fn lower_is_ahead_for_divergence_or_on_request() {
    let rows: String = (0..9).map(|at| format!("near,{at},1,1\nfar,{at},{0},{0}\n", 3 + at % 2)).collect();
    let conclusion = |arguments| {
        compare(&format!("system,document,js.bits,errors\n{rows}"), arguments).unwrap()["conclusion"]
            .to_string()
    };
    assert!(conclusion("--score js.bits").contains("near scores lower than far on js.bits"));
    let key = "recognition.word_error_rate";
    let by_errors =
        compare(&format!("system,document,{key},other\n{rows}"), &format!("--score {key}")).unwrap();
    assert!(by_errors["conclusion"].to_string().contains("near scores lower than far"));
    assert!(conclusion("--score errors").contains("far scores higher than near"));
    assert!(conclusion("--score errors --lower-is-better").contains("near scores lower than far"));
}

#[test]
fn a_class_gets_a_mean_and_a_pooled_correlation() {
    let class = "document,system,score,grade\n1,,1,2\n1,,2,1\n1,,3,3\n";
    let answer = compare(class, "--score score --human grade").unwrap();
    assert_near(&answer["scores"]["pooled.pearson"], 0.5);
    assert_eq!(answer["systems"][0]["count"], 3);
    assert!(["by_system", "t", "anova"].iter().all(|key| answer["undefined"][key].is_string()), "{answer}");
}

#[test]
fn mistakes_are_explained() {
    let mistakes = [
        (WIDE, "--columns old newer", "“old”, “new”, “other”"),
        (WIDE, "--columns old Old", "named twice"),
        (WIDE, "--columns old", "2 values required"),
        ("system,score\n", "--score score", "no rows"),
        (WIDE, "--seed 1", "--columns"),
        (LONG, "--score writer", "holds no numbers. Row 2: “Ann”"),
        (LONG, "--score rating --pair lead tree", "the systems are “lead”, “graph”"),
        ("system,score\na,1\nb,2\n", "--score score", "--document"),
        ("a,b\n1,\n,2\n", "--columns a b", "no document has a score from both a and b"),
    ];
    for (table, arguments, expected) in mistakes {
        let error = compare(table, arguments).unwrap_err();
        assert!(error.contains(expected), "{arguments}: {error}");
    }
}

/// The exit status, and each verdict's reason.
fn gate(table: &str, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sumlens"));
    let output =
        command.args(["compare", "-"]).args(arguments.split(' ')).write_stdin(table).output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    let reasons = answer["gate"].as_array().into_iter().flatten().map(|it| it["reason"].as_str().unwrap());
    (output.status.code().unwrap(), reasons.collect())
}

/// `new` loses 4, 5 and 6, so t = (5 − tolerance) · √3. On two degrees of freedom it is significant from 4.303.
const LOSS: &str = "old,new,same\n10,6,10\n20,15,20\n30,24,30\n";

#[test]
fn the_gate_rejects_a_loss_that_is_significantly_beyond_the_tolerance() {
    let against = |more: &str| gate(LOSS, &format!("--columns old new --baseline old{more}"));
    let (status, reason) = against("");
    assert_eq!(
        (status, &*reason),
        (3, "It is 5.00 worse than old over 3 documents, and the loss is significant (p = 0.013).")
    );
    assert_eq!([" --tolerance 2.5", " --tolerance 2.6", " --tolerance 5"].map(|it| against(it).0), [3, 0, 0]);
    assert_eq!(against(" --lower-is-better").0, 0);
    // With a second system to judge, Holm doubles the p of 0.049.
    assert_eq!(gate(LOSS, "--columns old new same --baseline old --tolerance 2.5").0, 0);
}

#[test]
fn the_floor_holds_for_the_mean_of_every_system_but_the_baseline() {
    let status = |arguments| gate(LOSS, arguments).0;
    assert_eq!(["--score new --floor 15", "--score new --floor 15.01"].map(status), [0, 3]);
    assert_eq!(
        ["--columns old new --floor 18", "--columns old new --floor 18 --baseline new"].map(status),
        [3, 0]
    );
    // Its means are 3 and 5, and lower is better.
    assert_eq!(["--score js.bits --floor 5", "--score js.bits --floor 4"].map(|it| gate(LONG, it).0), [0, 3]);
}

#[test]
fn the_gate_does_not_pass_what_it_cannot_test() {
    let with_gaps = |gaps: usize| format!("old,new\n{}{}", "1,1\n".repeat(10), "1,\n".repeat(gaps));
    assert_eq!([1, 10].map(|gaps| gate(&with_gaps(gaps), "--columns old new --baseline old").0), [0, 3]);
    assert_eq!(gate("old,new\n1,1\n2,\n", "--columns old new --baseline old").0, 2);
    for wrong in ["--score old --baseline old", "--columns old new --tolerance 1", "--score old --floor nan"]
    {
        assert_eq!(gate(LOSS, wrong).0, 2, "{wrong}");
    }
}

#[test]
fn a_markdown_summary_keeps_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("summary.md");
    let arguments = format!("--columns old @a|b --baseline old --markdown {}", file.display());
    assert_eq!(gate(&LOSS.replace("new", "@a|b"), &arguments).0, 3);
    let summary = std::fs::read_to_string(file).unwrap();
    assert!(summary.starts_with("### Sumlens: the gate is failed"), "{summary}");
    assert!(summary.contains("| \\@a\\|b | 3 | 15.0000 |"), "{summary}");
}
