//! Writing and storing: what went in comes out.

mod support;

use std::sync::Arc;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sumlens_tables::{Cell, Dialect, Error, Format, Options, Table, guess_roles, latex, read_pasted, write};
use support::*;

const FORMATS: [Format; 4] = [Format::Csv, Format::Tsv, Format::Xlsx, Format::JsonLines];

fn written(table: &Table, format: Format) -> String {
    String::from_utf8(write(table, format).unwrap()).unwrap()
}

fn again(table: &Table, format: Format) -> Table {
    open_bytes(&format!("out.{}", format.extension()), write(table, format).unwrap()).unwrap()
}

#[test]
fn csv_keeps_its_dialect_and_its_cells() {
    let mut table = open("a.csv", "id;mark;text\n007;2,50;a, b\n12345678901234567890;-1,0;12e3\n");
    table.add_column("Mark", [0.25.into(), f64::NAN.into()]);
    let german = "\u{feff}id;mark;text;Mark (2)\r\n007;2,50;a, b;0,25\r\n12345678901234567890;-1,0;12e3;\r\n";
    assert_eq!(written(&table, Format::Csv), german);
    assert_eq!(rows(&again(&table, Format::Xlsx)), rows(&table));
    table.dialect = Dialect::PLAIN;
    let plain = "id,mark,text,Mark (2)\r\n007,2.50,\"a, b\",0.25\r\n12345678901234567890,-1.0,12e3,\r\n";
    assert_eq!(written(&table, Format::Csv), plain);
}

#[test]
fn formulas_stay_text_and_negative_numbers_stay_numbers() {
    let mut table = Table::new(["=name"]);
    for text in ["=1+1", "+1", "-1+2", "@a", " =b", "\tc", "'=d", "'tis", "-07"] {
        table.push([text.into()]);
    }
    table.push([(-1.5).into()]);
    let expected = "\u{feff}'=name|'=1+1|'+1|'-1+2|'@a|' =b|'\tc|''=d|'tis|-07|-1.5|";
    assert_eq!(written(&table, Format::Csv), expected.replace('|', "\r\n"));
}

#[test]
fn json_values_come_out_as_they_were_spelled() {
    let line = r#"{"z":"007","P":1.0,"p":12345678901234567890,"ok":true,"no":null,"e":"","refs":["a", "b"],"m":{"y":1e-05,"x":[]}}"#;
    let table = open("a.jsonl", line);
    assert_eq!(written(&table, Format::JsonLines), format!("{line}\n"));
    assert_eq!(again(&table, Format::Csv).rows[0].cells[6].texts(), ["a".into(), "b".into()]);
}

#[test]
fn a_text_too_long_for_excel_is_refused_not_cut() {
    let mut table = Table::new(["source"]);
    table.push(["é".repeat(32_767).into()]);
    assert_eq!(rows(&again(&table, Format::Xlsx)), rows(&table));
    table.push(["🦫".repeat(16_384).into()]);
    assert_eq!(
        write(&table, Format::Xlsx),
        Err(Error::CellTooLong { row: 3, column: "source".into(), length: 32_768 })
    );
}

#[test]
fn formats_are_found_by_name() {
    assert_eq!(
        ["a.b.CSV", "jsonl", "a.txt"].map(Format::of_name),
        [Some(Format::Csv), Some(Format::JsonLines), None]
    );
}

#[test]
fn latex_escapes_all_text() {
    let body = [vec!["[a]_1 & \\x".into(), "−0.5".into()], vec!["b\n50%".into()]];
    let expected = r"\begin{table}
  \centering
  \caption{Means \#1\textasciitilde{}}
  \begin{tabular}{lr}
    \toprule
    System & p \textless{} \$ \\
    \midrule
    {}[a]\_1 \& \textbackslash{}x & $-$0.5 \\
    b 50\% &  \\
    \bottomrule
  \end{tabular}
\end{table}
";
    assert_eq!(latex(&["System".into(), "p < $".into()], &body, "Means #1~"), expected);
}

/// pdfLaTeX sets this cell 105 points wide and 12 apart, so a line of 345 holds a name and two.
const MEAN: &str = "0.4000 [0.3000, 0.5000]";

fn means(systems: &[String], scores: usize) -> String {
    let header: Vec<_> = (0..=scores).map(|at| format!("H{at}")).collect();
    let row = |name: &String| [vec![name.clone()], vec![MEAN.into(); scores]].concat();
    latex(&header, &systems.iter().map(row).collect::<Vec<_>>(), "Means.")
}

#[test]
fn latex_columns_go_on_below_and_rows_in_another_float() {
    let wide = means(&["a".into()], 5);
    let headings: Vec<_> = wide.lines().map(str::trim).filter(|line| line.starts_with("H0")).collect();
    assert_eq!(headings, [r"H0 & H1 & H2 \\", r"H0 & H3 & H4 \\", r"H0 & H5 \\"]);
    assert_eq!((wide.matches(r"\begin{table}").count(), wide.matches(MEAN).count()), (1, 5));

    let tall = means(&(0..50).map(|at| format!("s{at}")).collect::<Vec<_>>(), 3);
    assert_eq!(tall.matches(MEAN).count(), 150);
    // A page at 12 points has 37 lines, of which a caption may take four.
    assert!(tall.split(r"\end{table}").all(|float| float.matches(r"\\").count() <= 33));
}

#[test]
fn a_long_name_is_wrapped_in_latex() {
    let table = means(&["outputs/bart_large_cnn.hypo".into()], 2);
    assert!(table.contains(r"{\raggedright outputs/\allowbreak{}bart\_\allowbreak{}large"), "{table}");
}

#[test]
fn the_first_stored_version_still_reads() {
    let stored = include_str!("fixtures/table-1.json");
    let table: Table = serde_json::from_str(stored).unwrap();
    let source = "A source that is long enough to be stored only once for both of these rows.";
    assert_eq!(rows(&table), [format!("{source}|2.50|2024-03-01|[\"a\"]"), format!("{source}|3.5|true|")]);
    assert_eq!(faults(&table), [(5, "Too short.")]);
    assert!(Arc::ptr_eq(&table.rows[0].cells[0].shared_text(), &table.rows[1].cells[0].shared_text()));
    assert_eq!(serde_json::to_value(&table).unwrap(), stored.parse::<serde_json::Value>().unwrap());
    for (sound, broken) in [("\"version\": 1", "\"version\": 2"), ("[1, 0, 0]", "[1, 9, 0]"), (", true", "")]
    {
        assert!(serde_json::from_str::<Table>(&stored.replace(sound, broken)).is_err(), "{broken}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::with_cases(150) })]

    #[test]
    fn every_export_reads_back(
        texts in prop::collection::vec(("([-=+@'\",;\t\r\n <&aé🦫\x01]|_x000D_){0,8}", -1e6..1e6), 1..6),
        is_german: bool,
    ) {
        let mut table = Table::new(["id", "summary", "score"]);
        if is_german {
            (table.dialect.separator, table.dialect.decimal_comma) = (';', true);
        }
        for (text, score) in texts {
            table.push(["007".into(), text.into(), Cell::Number(score)]);
        }
        for format in FORMATS {
            let again = again(&table, format);
            let cells = |table: &Table| table.rows.iter().map(|row| row.cells.clone()).collect::<Vec<_>>();
            prop_assert_eq!(cells(&again), cells(&table), "{:?}", format);
            prop_assert_eq!((&again.columns, faults(&again)), (&table.columns, vec![]));
        }
    }

    #[test]
    fn any_text_gives_whole_rows_and_loses_no_letter(text in "([\",;\t\r\n é1\u{feff}{}:]|name|Q){0,60}") {
        let tables = ["a.csv", "a.tsv", "a.jsonl", "a.txt"].map(|name| open_bytes(name, &*text));
        for table in tables.into_iter().chain([read_pasted(&text, &Options::default())]).flatten() {
            prop_assert!(table.rows.iter().all(|row| row.cells.len() == table.columns.len()));
            prop_assert_eq!(guess_roles(&table).len(), table.columns.len());
            let kept = [table.columns.clone(), rows(&table), table.notes.clone()].concat().concat();
            // A note quotes only the start of a long title.
            prop_assert!(kept.contains('…') || kept.matches('Q').count() >= text.matches('Q').count(), "{:?}", table);
        }
    }
}
