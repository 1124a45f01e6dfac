//! JSON Lines, text files, and several files at once.

mod support;

use sumlens_tables::{Error, File, Options, Table, TextFiles, read};
use support::*;

fn together(named: &[(&str, &str)]) -> Result<Table, Error> {
    read(&files(named), &Options::default())
}

#[test]
fn json_keys_keep_their_order_and_bad_lines_their_text() {
    let text = "{\"z\": 1, \"a\": \n\n{\"z\": 2, \"a\": \"x\"}\n[1]\n{\"z\": 3, \"m\": true, \"a\": \"y\"}\n{\"z\": 4, \"z\": 5}\n";
    let table = open("a.jsonl", text);
    assert_eq!(table.columns, ["z", "m", "a", "unread line"]);
    assert_eq!(numbers(&table), [1, 3, 4, 5, 6]);
    assert_eq!(
        rows(&table),
        ["|||{\"z\": 1, \"a\": ", "2||x|", "|||[1]", "3|true|y|", "4|||{\"z\": 4, \"z\": 5}"]
    );
    let causes = [
        (1, "The line stops before its JSON is complete."),
        (4, "The line is not a JSON object."),
        (6, "The field “z” is given twice."),
    ];
    assert_eq!(faults(&table), causes);
}

#[test]
fn json_comes_in_several_layouts() {
    let layouts = [
        ("a.json", "[{\"id\": 1, \"text\": \"a\"}, {\"id\": 2, \"text\": \"b\"}]", [1, 1]),
        ("a.json", "[\n  {\"id\": 1,\n   \"text\": \"a\"},\n  {\"id\": 2, \"text\": \"b\"}\n]", [2, 4]),
        ("a.jsonl", "{\n\"id\": 1, \"text\": \"a\"\n}\n{\n\"id\": 2, \"text\": \"b\"\n}", [1, 4]),
        ("a.jsonl", "# run 3\r\n{\"id\": 1, \"text\": \"a\"},\r\n{\"text\": \"b\", \"id\": 2}\r\n", [2, 3]),
        ("-", "{\"id\": 1, \"text\": \"a\"}\n{\"id\": 2, \"text\": \"b\"}", [1, 2]),
    ];
    for (name, text, lines) in layouts {
        let table = open(name, text);
        assert_eq!(
            (rows(&table), numbers(&table)),
            (vec!["1|a".into(), "2|b".into()], lines.into()),
            "{text}"
        );
    }
}

#[test]
fn pythons_nan_is_an_empty_cell() {
    let table = open("a.jsonl", r#"{"text": "say \"NaN\" \\", "a": NaN, "b": -Infinity}"#);
    assert_eq!(rows(&table), [r#"say "NaN" \||"#]);
    assert_eq!(table.notes, ["NaN and Infinity are read as empty cells."]);
}

#[test]
fn an_array_of_strings_is_several_texts() {
    let table =
        open("a.jsonl", r#"{"a": ["One.", " ", "Two."], "b": [1], "c": "[sic] it", "d": " ", "e": []}"#);
    let texts: Vec<_> = table.rows[0].cells.iter().map(|cell| cell.texts().join("+")).collect();
    assert_eq!(texts, ["One.+Two.", "[1]", "[sic] it", "", ""]);
}

#[test]
fn aligned_files_are_columns_and_an_empty_line_is_a_row() {
    let table =
        together(&[("refs.txt", "One, a.\r\nTwo, b.\r\nThree, c."), ("bart.hypo", "Un.\n\nTrois.\n")])
            .unwrap();
    assert_eq!(table.columns, ["refs.txt", "bart.hypo"]);
    assert_eq!(rows(&table), ["One, a.|Un.", "Two, b.|", "Three, c.|Trois."]);
    assert_eq!(table.notes, ["Read line by line: each file is a column of 3 rows."]);
}

#[test]
fn unequal_files_are_refused_with_both_counts() {
    let error =
        together(&[("a.txt", &"One.\n".repeat(1200)), ("b.txt", &"Two.\n".repeat(1199))]).unwrap_err();
    assert!(error.to_string().starts_with("a.txt has 1,200 lines but b.txt has 1,199 lines."));
    assert!(matches!(
        together(&[("ref.txt", "One.\n"), ("out.txt", "One.\n\n")]),
        Err(Error::UnequalLengths { .. })
    ));
}

#[test]
fn a_set_of_essays_is_a_row_each() {
    let essays = [("Ann.txt", "One.\r\n\r\nTwo.\r\n"), ("Bo.TXT", "Three."), ("Cy.txt", "")];
    let table = together(&essays).unwrap();
    assert_eq!(table.columns, ["name", "text"]);
    assert_eq!(rows(&table), ["Ann|One.\n\nTwo.", "Bo|Three.", "Cy|"]);
    assert_eq!(table.notes, ["Read as one text in each file: 3 rows."]);
}

#[test]
fn a_file_that_cannot_be_read_is_a_bad_row_among_the_others() {
    let mut class =
        files(&[("Ann.pdf", "%PDF-1.7"), ("Bo.txt", "One."), ("Cy.txt", "Two."), ("Di.txt", "Three.")]);
    class.extend(files(&[("Ed.csv", "id,text\n1,Four.\n")]));
    class.push(File::new("Flo.txt", b"caf\xe9\ncr\xe8me\n".into()));
    class.push(File::unreadable("Gus.docx", "Gus.docx is locked."));
    let table = read(&class, &Options::default()).unwrap();
    assert_eq!(rows(&table), ["Ann|", "Bo|One.", "Cy|Two.", "Di|Three.", "Ed.csv|", "Flo|", "Gus|"]);
    let starts: Vec<_> = faults(&table).into_iter().map(|(row, fault)| (row, &fault[..16])).collect();
    assert_eq!(
        starts,
        [(1, "Ann.pdf is a PDF"), (5, "Ed.csv is a tabl"), (6, "Flo.txt is not i"), (7, "Gus.docx is lock")]
    );

    let stacked = together(&[("7A.csv", ""), ("7B.csv", "id,summary\n1,One.\n")]).unwrap();
    assert_eq!(rows(&stacked), ["7A.csv||", "7B.csv|1|One."]);
    assert_eq!(faults(&stacked), [(1, "7A.csv is empty.")]);
}

#[test]
fn a_column_that_cannot_be_read_is_refused() {
    let error = together(&[("refs.txt", "%PDF-1.7"), ("bart.hypo", "Un.\nDeux.\n")]).unwrap_err();
    assert!(error.to_string().starts_with("refs.txt is a PDF"));
}

#[test]
fn the_way_of_text_files_can_be_chosen() {
    let pair = files(&[("a.txt", "1\t2\n3\t4\n"), ("b.txt", "5\n6\n")]);
    let with = |way| rows(&read(&pair, &options(|it| it.text_files = way)).unwrap());
    assert_eq!(with(TextFiles::LineAligned), ["1\t2|5", "3\t4|6"]);
    assert_eq!(with(TextFiles::OneEach), ["a|1\t2\n3\t4", "b|5\n6"]);
}

#[test]
fn tables_are_stacked_by_the_names_of_their_columns() {
    let (csv, json) = ("id,summary\n1,One two.\n", "{\"Summary\": \"Three.\", \"id\": 1}\nnot json\n");
    let table = together(&[("out.csv", csv), ("b.jsonl", json), ("out.csv", csv)]).unwrap();
    assert_eq!(table.columns, ["file", "id", "summary", "unread line"]);
    assert_eq!(
        rows(&table),
        ["out.csv|1|One two.|", "b.jsonl|1|Three.|", "b.jsonl|||not json", "out.csv (2)|1|One two.|"]
    );
    assert_eq!(numbers(&table), [2, 1, 2, 2]);
}

#[test]
fn what_cannot_be_read_is_named() {
    let cases: [(&[(&str, &str)], &str); 5] = [
        (
            &[("a.csv", "id,text\n"), ("b.csv", "id,summary\n")],
            "a.csv has the columns “id”, “text”, but b.csv has “id”, “summary”.",
        ),
        (&[("a.csv", "id,text\n"), ("b.txt", "One.")], "a.csv is a table but b.txt is plain text."),
        (&[("a.csv", "%PDF-1.7")], "a.csv is a PDF"),
        (&[("a.csv", "\n \n")], "a.csv is empty."),
        (&[], "No file was given."),
    ];
    for (named, start) in cases {
        let message = together(named).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
