use sumlens_engine::Answer;
use sumlens_formats::export::{Format, write};

fn table(format: Format, name: &str) -> String {
    let mut full = Answer::default();
    full.signature = "refs:1|combine:best_f".into();
    let empty = full.clone();
    full.scores = [("rouge1.f".into(), 1.0 / 3.0), ("shape.words".into(), 12.0)].into();
    write(format, &[(name.into(), &full), ("Empty".into(), &empty)], "rouge1".parse().unwrap())
}

#[test]
fn markdown_keeps_a_name_from_becoming_markup() {
    let expected = "| Score | a\\|b \\<i\\> \\*c\\* | Empty |\n|:--|--:|--:|\n| ROUGE-1 F | 0.3333 | – |\n| Words | 12 | – |\n\n\
                    Signature: `refs:1|combine:best_f`\n";
    assert_eq!(table(Format::Markdown, "a|b\n<i> *c*"), expected);
}

#[test]
fn latex_keeps_a_name_from_becoming_a_command() {
    let latex = table(Format::Latex, "50% & \\input{x}_");
    assert!(latex.starts_with("% Signature: refs:1|combine:best_f\n\\begin{tabular}{lrr}\n"));
    assert!(latex.contains(r"Score & 50\% \& \textbackslash{}input\{x\}\_ & Empty \\"));
    assert!(latex.contains(r"ROUGE-1 F & 0.3333 & -- \\"));
}

#[test]
fn latex_sets_many_candidates_in_several_tables() {
    let mut answer = Answer::default();
    answer.scores = [("rouge1.f".into(), 0.5)].into();
    let rows: Vec<_> = (1..=6).map(|at| (format!("Candidate {at}"), &answer)).collect();
    let latex = write(Format::Latex, &rows, "rouge1".parse().unwrap());
    assert!(latex.contains(r"Score & Candidate 1 & Candidate 2 & Candidate 3 \\"), "{latex}");
    assert!(latex.contains(r"Score & Candidate 4 & Candidate 5 & Candidate 6 \\"), "{latex}");
}

#[test]
fn csv_keeps_a_name_from_becoming_a_formula_and_rounds_nothing() {
    let expected = "candidate,rouge1.f,shape.words,signature\n\"'=SUM(1,2)\",0.3333333333333333,12,refs:1|combine:best_f\n\
                    Empty,,,refs:1|combine:best_f\n";
    assert_eq!(table(Format::Csv, "=SUM(1,2)"), expected);
}

#[test]
fn a_csv_reader_gets_every_name_back() {
    for name in ["plain", "a,b", "say \"so\"", "\"", "two\nlines", "old\rend", " é ", ""] {
        let table = table(Format::Csv, name);
        let records: Vec<_> =
            csv::Reader::from_reader(table.as_bytes()).records().map(Result::unwrap).collect();
        assert_eq!((records.len(), &records[0][0], &records[0][2]), (2, name, "12"));
    }
}

#[test]
fn json_holds_answers() {
    let answers: Vec<Answer> = serde_json::from_str(&table(Format::Json, "Mine")).unwrap();
    assert_eq!((answers[0].id.clone(), answers[0].scores["rouge1.f"]), (Some("Mine".into()), 1.0 / 3.0));
    assert_eq!(answers[1].signature, "refs:1|combine:best_f");
}
