//! CSV, TSV and pasted cells, as people save them.

mod support;

use std::sync::Arc;

use sumlens_tables::{Error, Header, Options, read, read_pasted};
use support::*;

#[test]
fn untidy_files_read_like_the_tidy_one() {
    let spellings = [
        "Student,Summary,Grade\nAnn,\"Dams, then ponds.\",3.5\nBo,Fewer floods.,2\n",
        "Student;Summary;Grade\r\nAnn;Dams, then ponds.;3,5\r\nBo;Fewer floods.;2",
        "Student\tSummary\tGrade\rAnn\tDams, then ponds.\t3,5\rBo\tFewer floods.\t2\r",
        "\u{feff}sep=|\nStudent|Summary|Grade\nAnn|Dams, then ponds.|3.5\nBo|Fewer floods.|2\n",
        "Student, Summary, Grade\nAnn, \"Dams, then ponds.\", 3.5\nBo, Fewer floods., 2\n",
        "Class 7B, May\n\nStudent;Summary;Grade\n\nAnn;Dams, then ponds.;3,5\n;;\nBo;Fewer floods.;2\n\n",
        "Summaries;;\nTeacher;Ms Okafor;\nYear;7;\nStudent;Summary;Grade\nAnn;Dams, then ponds.;3,5\nBo;Fewer floods.;2",
        ",Student,,Summary,Grade,\n,Ann,,\"Dams, then ponds.\",3.5,\n,Bo,,Fewer floods.,\"2\",,,\n",
        "```csv\nStudent,Summary,Grade\nAnn,\"Dams, then ponds.\",\"3,5\"\nBo,Fewer floods.,2\n```\n",
    ];
    for text in spellings {
        let table = open("class.csv", text);
        assert_eq!(table.columns, ["Student", "Summary", "Grade"], "{text}");
        assert_eq!(rows(&table), ["Ann|Dams, then ponds.|3.5", "Bo|Fewer floods.|2"], "{text}");
        assert_eq!(faults(&table), [], "{text}");
    }
}

#[test]
fn finds_the_header_or_its_absence() {
    let cases: [(&str, &[&str], usize); 13] = [
        ("Kind;Inhalt\nAnn;Die Biber bauen viele Dämme im Tal.\n", &["Kind", "Inhalt"], 1),
        ("A,B\n0.1,0.2\n0.3,0.4\n", &["A", "B"], 2),
        ("doc,system_a,system_b\nd1,0.1,0.2\nd2,0.3,0.4\n", &["doc", "system_a", "system_b"], 2),
        (",summary\n0,The dams hold water.\n1,Frogs came back.\n", &["Column 1", "summary"], 2),
        (
            "Timestamp,What is the text about?\n1/2/2026 9:00,It is about beavers.\n",
            &["Timestamp", "What is the text about?"],
            1,
        ),
        ("Class 7B\n\nSummary\nDams, ponds, frogs.\nNo summary\n", &["Summary"], 2),
        ("Mark\n3,5\n4,25\n", &["Mark"], 2),
        ("id,text,text,\n1,a b,c d,late\n", &["id", "text", "text (2)", "Column 4"], 1),
        ("Ann;The dams hold water.;3,5\nBo;Frogs came back.;2,5\n", &["Column 1", "Column 2", "Column 3"], 2),
        ("Ann,,\nBo,Frogs came back.,B\nCy,Dams hold water.,C\n", &["Column 1", "Column 2", "Column 3"], 3),
        ("doc1,system_a,0.5\ndoc1,system_b,0.7\n", &["Column 1", "Column 2", "Column 3"], 2),
        ("First dams, then ponds.\nFloods fell, frogs came.\nNo summary\n", &["Column 1"], 3),
        ("Student,Summary\n", &["Student", "Summary"], 0),
    ];
    for (text, columns, count) in cases {
        let table = open("a.csv", text);
        assert_eq!(table.columns, columns, "{text}");
        assert_eq!((table.rows.len(), faults(&table)), (count, vec![]), "{text}");
    }
}

#[test]
fn rows_are_numbered_as_in_a_spreadsheet_and_titles_are_noted() {
    let table = open("a.csv", "Class 7B\r\n\r\nname,summary\r\nAnn,\"One.\n\nTwo.\"\r\n\r\nBo,Three.\r\n");
    assert_eq!(numbers(&table), [4, 6]);
    assert_eq!(rows(&table)[0], "Ann|One.\n\nTwo.");
    assert_eq!(table.notes, ["Row 1 stands above the table and was passed over: “Class 7B”."]);
}

#[test]
fn bad_rows_are_kept_with_their_cause() {
    let text = "name,summary,grade\nAnn,Dams, then ponds.,3\nBo,Short\nCy,\"Never closed,2\nDi,\"Fine, this.\",4\n\
                name,summary,grade\nEd,\"Say \"no\", twice.\",1\nFay,\"Dams\" help,5\nAverage,,3\n";
    let table = open("a.csv", text);
    let expected = [
        "Ann|Dams| then ponds.,3",
        "Bo|Short|",
        "Cy|\"Never closed|2",
        "Di|Fine, this.|4",
        "name|summary|grade",
        "Ed|Say \"no\", twice.|1",
        "Fay|\"Dams\" help|5",
        "Average||3",
    ];
    assert_eq!(rows(&table), expected);
    let causes =
        [(2, "has 4 cells"), (3, "has 2 cells"), (4, "never closed"), (6, "repeats"), (9, "sums up")];
    assert_eq!(faults(&table).len(), causes.len());
    for ((row, fault), (number, cause)) in faults(&table).into_iter().zip(causes) {
        assert!(row == number && fault.contains(cause), "{row}: {fault}");
    }
}

#[test]
fn quotation_marks_in_unquoted_tsv_swallow_no_rows() {
    let table = open(
        "a.tsv",
        "id\tsummary\n1\t\"We won, he said\n2\tNothing here\n3\tShe said no\"\n4\t\"Go\" it read\n",
    );
    assert_eq!(
        rows(&table),
        ["1|\"We won, he said", "2|Nothing here", "3|She said no\"", "4|\"Go\" it read"]
    );
    assert_eq!(faults(&table), []);
}

#[test]
fn reads_excels_unicode_text() {
    let text = "\u{feff}Student\tSummary\r\nChloé\tDämme.\r\n";
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(rows(&open_bytes("a.txt", bytes).unwrap()), ["Chloé|Dämme."]);
}

#[test]
fn a_bad_byte_spoils_its_row_and_a_legacy_encoding_is_refused() {
    let table = open_bytes("a.csv", b"name,summary\nChlo\xe9,Dams.\nBo,Ponds.\n").unwrap();
    assert_eq!(rows(&table), ["Chlo\u{fffd}|Dams.", "Bo|Ponds."]);
    assert!(matches!(faults(&table)[..], [(2, fault)] if fault.contains("UTF-8")));
    let error = open_bytes("a.csv", b"name,summary\nChlo\xe9,Dams.\nBo,D\xe4mme.\n").unwrap_err();
    assert_eq!(error, Error::Encoding { file: "a.csv".into(), line: 2 });
}

#[test]
fn numbers_follow_the_tables_decimal_mark() {
    let values = |text: &str| {
        let table = open("a.csv", text);
        (table.rows.iter().map(|row| table.number(&row.cells[1])).collect::<Vec<_>>(), table.notes)
    };
    let (found, notes) =
        values("id;mark\na;1,234\nb;2,5\nc;1.234\nd;1.234,5\ne;−3\nf;85 %\ng;３\nh;NaN\ni;1e999\nj;1.2.3\n");
    let expected =
        [Some(1.234), Some(2.5), None, Some(1234.5), Some(-3.0), Some(85.0), Some(3.0), None, None, None];
    assert_eq!(found, expected);
    assert!(notes[0].contains("“1.234” could mean two numbers"));
    assert_eq!(values("id,mark\na,1.234\nb,\"1,234\"\nc, .5\n").0, [Some(1.234), None, Some(0.5)]);
}

#[test]
fn options_overrule_the_guesses() {
    let file = files(&[("a.csv", "name,summary\n\n1:2\n3:4\n")]);
    let with = |header| read(&file, &options(|it| (it.header, it.separator) = (header, Some(':'))));
    assert_eq!(with(Header::Row(3)).unwrap().columns, ["1", "2"]);
    assert_eq!(with(Header::None).unwrap().rows.len(), 3);
    assert_eq!(with(Header::Row(2)), Err(Error::NoHeaderRow { file: "a.csv".into(), row: 2 }));
    assert_eq!(read(&file, &options(|it| it.separator = Some('§'))), Err(Error::Separator('§')));
}

#[test]
fn reads_pasted_cells() {
    let pasted = |text| rows(&read_pasted(text, &Options::default()).unwrap());
    assert_eq!(
        pasted("Name\tSummary\tGrade\r\nAnn\t\"One.\nTwo.\"\tB\r\nBo\t\"No\" he said"),
        ["Ann|One.\nTwo.|B", "Bo|\"No\" he said|"]
    );
    assert_eq!(pasted("Dams,then ponds came.\n\"Floods,\nfrogs.\"\nMud,then clean water.\n").len(), 3);
    assert_eq!(pasted("name,summary\nAnn,Dams hold water.\n"), ["Ann|Dams hold water."]);
}

#[test]
fn a_repeated_source_is_held_once() {
    let source = "The river rose. ".repeat(10);
    let table = open("a.csv", &format!("source,summary\n{source},One.\n{source},Two.\n"));
    assert!(Arc::ptr_eq(&table.rows[0].cells[0].shared_text(), &table.rows[1].cells[0].shared_text()));
}

#[test]
fn limits_are_exact_and_can_be_lifted() {
    let file = files(&[("a.csv", &format!("Title\nid,mark\n{}", "a,1\n".repeat(50)))]);
    let with = |limit| read(&file, &options(|it| it.most_rows = limit)).map(|table| table.rows.len());
    assert_eq!((with(Some(50)), with(None)), (Ok(50), Ok(50)));
    assert_eq!(with(Some(49)).unwrap_err().to_string(), "a.csv has more than the limit of 49 rows.");
    let large = open_bytes("a.csv", vec![0; 100_000_001]).unwrap_err();
    assert_eq!(large.to_string(), "a.csv is larger than the limit of 100 MB.");
    for wide in ["1,".repeat(2001), ",".repeat(1_000_001)] {
        assert_eq!(
            open_bytes("a.csv", format!("{wide}\n{wide}")),
            Err(Error::TooManyColumns { file: "a.csv".into() })
        );
    }
}
