//! Guessing what the columns are for.

use sumlens_tables::Role::{self, *};
use sumlens_tables::{Cell, Table, guess_roles};

/// Of a table of four rows, in which each column is a name and a kind of content.
fn roles(columns: &[(&str, &str)]) -> Vec<Role> {
    let mut table = Table::new(columns.iter().map(|(name, _)| *name));
    for row in 0..4 {
        table.push(columns.iter().map(|&(_, kind)| match kind {
            "short" => format!("The dams hold back {row} floods.").into(),
            "long" => format!("The river rose {row} times that year. ").repeat(8).into(),
            "label" => format!("item{row}").into(),
            "pair" => format!("item{}", row % 2).into(),
            "count" => Cell::from(row as f64),
            "number" => Cell::from([3.0, 1.5, 4.0, 2.0][row]),
            "letter" => ["A", "B+", "", "C"][row].into(),
            _ => Cell::Empty,
        }));
    }
    guess_roles(&table)
}

#[test]
fn of_a_class() {
    let class = [
        ("Student name", "label"),
        ("Class", "letter"),
        ("Summary (50 words)", "short"),
        ("Notes", ""),
        ("Mark", ""),
    ];
    assert_eq!(roles(&class), [Name, Other, Candidate, Other, Grade]);
    let export = [
        ("id", "count"),
        ("summary", "short"),
        ("grade", "letter"),
        ("predicted", "letter"),
        ("Feedback", "long"),
    ];
    assert_eq!(roles(&export), [Name, Candidate, Grade, Other, Other]);
    let form = [
        ("Email", "label"),
        ("Write a summary of the article", "short"),
        ("Model answer", "short"),
        ("Score", "number"),
    ];
    assert_eq!(roles(&form), [Other, Candidate, Reference, Grade]);
    assert_eq!(roles(&[("name", "label"), ("text", "short")]), [Name, Candidate]);
    assert_eq!(
        roles(&[("Schüler", "label"), ("Zusammenfassung", "short"), ("Note", "number")]),
        [Name, Candidate, Grade]
    );
}

#[test]
fn of_a_column_for_each_system() {
    let files = [
        ("data/test.source", "long"),
        ("refs.txt", "short"),
        ("ref2", "short"),
        ("bart.hypo", "short"),
        ("pegasus.txt", "short"),
    ];
    assert_eq!(roles(&files), [Source, Reference, Reference, Candidate, Candidate]);
    let wide = [
        ("doc_id", "count"),
        ("prompt", "short"),
        ("article", "long"),
        ("system_a", "short"),
        ("systemB", "short"),
    ];
    assert_eq!(roles(&wide), [Document, Other, Source, Candidate, Candidate]);
    assert_eq!(
        roles(&[("document", "long"), ("summary", "short"), ("prediction", "short")]),
        [Source, Reference, Candidate]
    );
}

#[test]
fn of_a_row_for_each_document_and_system() {
    let long = [
        ("document", "pair"),
        ("system", "pair"),
        ("writer", "pair"),
        ("reference", "short"),
        ("summary", "short"),
    ];
    assert_eq!(roles(&long), [Document, System, Writer, Reference, Candidate]);
    let stacked = [
        ("file", "pair"),
        ("id", "pair"),
        ("text", "long"),
        ("decoded", "short"),
        ("coherence", "number"),
        ("score", "number"),
        ("rouge1", "number"),
    ];
    assert_eq!(roles(&stacked), [System, Document, Source, Candidate, Human, Human, Other]);
}

#[test]
fn from_content_alone() {
    assert_eq!(
        roles(&[("", "label"), ("", "long"), ("", "short"), ("", "letter")]),
        [Name, Source, Candidate, Grade]
    );
    assert_eq!(roles(&[("", "count"), ("", "short"), ("", "number")]), [Name, Candidate, Grade]);
    assert_eq!(roles(&[("x", "number"), ("y", "number")]), [Other, Other]);
}
