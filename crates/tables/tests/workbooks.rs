//! Workbooks: one made by openpyxl, and others written here as XML.

mod support;

use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use sumlens_tables::{Error, File, Format, Role, Table, guess_roles, read, write};
use support::*;
use zip::write::SimpleFileOptions;

const CLASS: &[u8] = include_bytes!("../../../tests/fixtures/class.xlsx");

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Each sheet is its name, its cells and what follows them. Styles 1 to 8 are a date, a time, `000`, `0.00`, `0%`,
/// `0.00%`, `0.0 %` in blue, and `0"%"`.
fn workbook(sheets: &[(&str, &str, &str)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut parts, mut list, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (name, cells, after)) in (1..).zip(sheets) {
        let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData>{after}</worksheet>");
        parts.push((format!("xl/worksheets/{id}.xml"), sheet));
        list += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="s{id}"/>"#);
        links +=
            &format!(r#"<Relationship Id="s{id}" Type="{KINDS}/worksheet" Target="worksheets/{id}.xml"/>"#);
    }
    let root = format!(r#"<Relationship Id="w" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    let styles = [0, 14, 21, 164, 2, 9, 10, 165, 166].map(|id| format!(r#"<xf numFmtId="{id}"/>"#)).concat();
    let codes = (164..).zip(["000", r"[Blue]0.0\ %", "0&quot;%&quot;"]);
    let codes: String =
        codes.map(|(id, code)| format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#)).collect();
    let others = [
        ("_rels/.rels", format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>")),
        (
            "xl/styles.xml",
            format!("<styleSheet><numFmts>{codes}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"),
        ),
    ];
    parts.extend(others.map(|(name, xml)| (name.into(), xml)));
    zipped(&parts)
}

fn texts(cells: &[(&str, &str)]) -> String {
    cells
        .iter()
        .map(|(at, text)| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#))
        .collect()
}

#[test]
fn reads_a_teachers_workbook() {
    let table = open_bytes("class.xlsx", CLASS).unwrap();
    assert_eq!(table.columns, ["Student", "Class", "Summary", "Grade"]);
    assert_eq!(guess_roles(&table), [Role::Name, Role::Other, Role::Candidate, Role::Grade]);
    assert_eq!(numbers(&table), (4..=15).chain(18..=29).collect::<Vec<_>>());
    assert_eq!(faults(&table), [(20, "Cell C20 holds the spreadsheet error #REF!.")]);
    assert_eq!(table.rows[2].cells[2].text().lines().count(), 3);
    assert!(rows(&table)[4].starts_with("Elif|7A|=beavers + dams"));
    assert_eq!(rows(&table)[6], "Gus|7A||");
    assert!(table.notes[0].contains("Year 7 reading"));
}

#[test]
fn values_stay_as_the_sheet_shows_them_through_an_export() {
    // 1 March 2024 is 45,352 days after 30 December 1899, and 14:30 is 0.604166… of a day.
    let values = [
        (1, "45352"),
        (1, "45352.604166666664"),
        (2, "0.604166666666666"),
        (3, "7"),
        (4, "2.5"),
        (4, "0.125"),
    ];
    let cells = (1..)
        .zip(values)
        .map(|(row, (style, value))| format!(r#"<c r="A{row}" s="{style}"><v>{value}</v></c>"#));
    let cells = cells.collect::<String>() + r#"<c r="A7" t="b"><v>1</v></c>"#;
    let table = open_bytes("a.xlsx", workbook(&[("S", &cells, "")])).unwrap();
    assert_eq!(
        rows(&table),
        ["2024-03-01", "2024-03-01 14:30:00", "14:30:00", "007", "2.50", "0.125", "true"]
    );
    let again = open_bytes("b.xlsx", write(&table, Format::Xlsx).unwrap()).unwrap();
    assert!(again.rows.iter().map(|row| &row.cells).eq(table.rows.iter().map(|row| &row.cells)));
}

#[test]
fn a_percentage_reads_as_the_sheet_shows_it_and_is_stored_again_as_a_fraction() {
    let values = [
        (5, "0.6"),
        (5, "0.57"),
        (5, "0.625"),
        (6, "1"),
        (7, "-0.05"),
        (5, "0.66666666666666663"),
        (8, "60"),
    ];
    let cells = (1..)
        .zip(values)
        .map(|(row, (style, value))| format!(r#"<c r="A{row}" s="{style}"><v>{value}</v></c>"#));
    let mut table = open_bytes("a.xlsx", workbook(&[("S", &cells.collect::<String>(), "")])).unwrap();
    table.push(["70%".into()]);
    assert_eq!(rows(&table), ["60%", "57%", "62.5%", "100.00%", "-5.0%", "66.6666666666667%", "60", "70%"]);
    assert_eq!([0, 7].map(|row| table.number(&table.rows[row].cells[0])), [Some(60.0), Some(70.0)]);
    assert!(String::from_utf8(write(&table, Format::Csv).unwrap()).unwrap().contains("\n-5.0%"));

    let (bytes, mut sheet) = (write(&table, Format::Xlsx).unwrap(), String::new());
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes.clone())).unwrap();
    zip.by_name("xl/worksheets/sheet1.xml").unwrap().read_to_string(&mut sheet).unwrap();
    for value in ["0.6", "0.57", "0.625", "1", "-0.05", "0.7"] {
        assert!(sheet.contains(&format!("<v>{value}</v>")), "{value}");
    }
    assert_eq!(rows(&open_bytes("b.xlsx", bytes).unwrap()), rows(&table));
}

#[test]
fn a_faulty_cell_spoils_its_row_only_in_a_column_that_is_needed() {
    let error = |at: &str| format!(r#"<c r="{at}" t="e"><v>#DIV/0!</v></c>"#);
    let cells = texts(&[("A1", "Name"), ("B1", "Summary"), ("C1", "Grade"), ("D1", "Attendance")])
        + &texts(&[
            ("A2", "Ann"),
            ("B2", "Dams."),
            ("A3", "Bo"),
            ("B3", "Ponds."),
            ("A4", "Cy"),
            ("A5", "Average"),
        ])
        + &["D2", "C3", "B4", "C5"].map(error).concat()
        + r#"<c r="D3"><f>1/2</f><v/></c>"#;
    let table = open_bytes("a.xlsx", workbook(&[("S", &cells, "")])).unwrap();
    let (of_summary, of_total) =
        ((4, "Cell B4 holds the spreadsheet error #DIV/0!."), (5, "The row sums up the others."));
    assert_eq!(faults(&table), [of_summary, of_total]);
    assert!(
        table.notes[0].starts_with("Cell D2 holds") && table.notes[0].contains("3 cells"),
        "{:?}",
        table.notes
    );

    let stored = serde_json::to_value(&table).unwrap();
    assert_eq!((&stored["version"], &stored["rows"][0][1][3]), (&1.into(), &"#DIV/0!".into()));
    let reopened: Table = serde_json::from_value(stored).unwrap();
    assert_eq!(reopened, table);
    let other = Arc::new(reopened).with_roles(&[Role::Name, Role::Other, Role::Candidate, Role::Other]);
    assert_eq!(faults(&other), [(3, "Cell C3 holds the spreadsheet error #DIV/0!."), of_total]);
}

#[test]
fn a_sheet_that_is_past_a_limit_is_not_passed_over_in_silence() {
    let cover = texts(&[("A1", "Read the text first.")]);
    let class = texts(&[("A1", "Name"), ("A2", "Ann"), ("A3", "Bo")]);
    let file = [File::new("a.xlsx", workbook(&[("Cover", &cover, ""), ("7B", &class, "")]))];
    let notes = read(&file, &options(|it| it.most_rows = Some(1))).unwrap().notes;
    assert_eq!(notes[1], "The sheet “7B” was passed over: a.xlsx has more than the limit of 1 row.");
}

#[test]
fn passes_over_empty_sheets_and_covers_unless_asked() {
    let (cover, class) = (
        texts(&[("A1", "Read the text first.")]),
        texts(&[("B2", "Name"), ("C2", "Text"), ("B3", "Ann"), ("C3", "Dams.")]),
    );
    let file =
        [File::new("a.xlsx", workbook(&[("Empty", "", ""), ("Cover", &cover, ""), ("7B", &class, "")]))];
    let with = |sheet: Option<&str>| read(&file, &options(|it| it.sheet = sheet.map(Into::into)));
    let table = with(None).unwrap();
    assert_eq!((rows(&table), table.sheet.as_deref()), (vec!["Ann|Dams.".into()], Some("7B")));
    assert_eq!(table.sheets, ["Empty", "Cover", "7B"]);
    assert_eq!(rows(&with(Some("cover")).unwrap()), ["Read the text first."]);
    assert_eq!(with(Some("Empty")).unwrap_err().to_string(), "The sheet “Empty” of a.xlsx is empty.");
    assert_eq!(
        with(Some("7C")).unwrap_err().to_string(),
        "a.xlsx has no sheet “7C”. It has “Empty”, “Cover”, “7B”."
    );
}

#[test]
fn a_cell_merged_down_belongs_to_each_row_and_a_formula_without_result_is_kept() {
    let cells = texts(&[("A1", "Source"), ("B1", "Summary"), ("A2", "Long."), ("B2", "One.")])
        + r#"<c r="B3"><f>dams help</f><v/></c>"#;
    let merged = r#"<mergeCells><mergeCell ref="A2:A1048576"/></mergeCells>"#;
    let table = open_bytes("a.xlsx", workbook(&[("S", &cells, merged)])).unwrap();
    assert_eq!(rows(&table), ["Long.|One.", "Long.|=dams help"]);
    assert!(
        matches!(faults(&table)[..], [(3, fault)] if fault.starts_with("Cell B3 has a formula with no result."))
    );
}

#[test]
fn a_cell_in_the_far_corner_adds_one_row_and_one_column() {
    let cells = texts(&[("A1", "Name"), ("B1", "Text"), ("A2", "Ann"), ("B2", "Dams."), ("XFD1048576", "x")]);
    let table = open_bytes("a.xlsx", workbook(&[("S", &cells, "")])).unwrap();
    assert_eq!(rows(&table), ["Ann|Dams.|", "||x"]);
    assert_eq!(numbers(&table), [2, 1_048_576]);
}

#[test]
fn an_archive_that_would_unpack_past_the_limit_is_refused() {
    let mut bytes = workbook(&[("S", "", "")]);
    let entry = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bytes[entry + 24..entry + 28].copy_from_slice(&200_000_001u32.to_le_bytes());
    assert_eq!(open_bytes("a.xlsx", bytes), Err(Error::UnpacksTooLarge { file: "a.xlsx".into() }));
}

#[test]
fn other_containers_are_named() {
    let holding = |part: &str| zipped(&[(part.into(), String::new())]);
    let cases = [
        (holding("word/document.xml"), "a is a Word document"),
        (holding("content.xml"), "a is an OpenDocument file"),
        (holding("Ann.txt"), "a is an archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".into(), "a is in an old Office format"),
        // The class, encrypted by msoffcrypto-tool with the password "beaver".
        (include_bytes!("fixtures/encrypted.xlsx").into(), "a is protected by a password."),
        (CLASS[..CLASS.len() / 2].into(), "a is damaged"),
    ];
    for (bytes, start) in cases {
        let message = open_bytes("a", bytes).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
}
