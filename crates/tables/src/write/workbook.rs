//! A workbook of one sheet (ECMA-376, part 1). Texts are inline strings, which no spreadsheet runs as formulas.
//!
//! `rust_xlsxwriter` reads the clock for every workbook, which panics in WebAssembly without JavaScript.

use std::io::{self, BufWriter, Cursor, Write};

use quick_xml::escape::partial_escape;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::number::{MAX_DIGITS, is_digits};
use crate::read::column_letters;
use crate::{Cell, Error, Table, percent};

const SHEET_ROWS: usize = 1_048_576;
const SHEET_COLUMNS: usize = 16_384;
/// In UTF-16 units.
const MAX_TEXT_LENGTH: usize = 32_767;

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#;
const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPES: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/// Indices of styles. One with `n` decimal places is `TIME + n`.
const GENERAL: usize = 0;
const HEADER: usize = 1;
const TEXT: usize = 2;
const DATE: usize = 3;
const DATE_AND_TIME: usize = 4;
const TIME: usize = 5;
/// A percentage with `n` decimal places is `PERCENT + n`.
const PERCENT: usize = TIME + MAX_DIGITS + 1;
/// A percentage with more was computed, and is shown with two.
const MAX_PERCENT_PLACES: usize = 4;

pub(super) fn write(table: &Table) -> Result<Vec<u8>, Error> {
    check(table)?;
    package(table, &header(table)).map_err(Error::unwritable)
}

fn header(table: &Table) -> Vec<Cell> {
    table.columns.iter().map(|name| name.as_str().into()).collect()
}

pub(super) fn check(table: &Table) -> Result<(), Error> {
    if table.rows.len() >= SHEET_ROWS || table.columns.len() > SHEET_COLUMNS {
        return Err(Error::SheetTooLarge);
    }
    for (row, cells) in
        [(1, &header(table))].into_iter().chain(table.rows.iter().map(|row| (row.number, &row.cells)))
    {
        for (column, cell) in table.columns.iter().zip(cells) {
            if let Cell::Text(text) | Cell::Json(text) = cell
                && text.len() > MAX_TEXT_LENGTH
                && let length = text.encode_utf16().count()
                && length > MAX_TEXT_LENGTH
            {
                return Err(Error::CellTooLong { row, column: column.chars().take(80).collect(), length });
            }
        }
    }
    Ok(())
}

fn package(table: &Table, header: &[Cell]) -> zip::result::ZipResult<Vec<u8>> {
    let relations = |parts: &[(&str, &str)]| {
        let relation = |&(kind, target)| {
            format!(r#"<Relationship Id="{kind}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
        };
        let list: String = parts.iter().map(relation).collect();
        format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{list}</Relationships>"#)
    };
    let types = [("workbook", "sheet.main"), ("worksheets/sheet1", "worksheet"), ("styles", "styles")]
        .map(|(part, kind)| {
            format!(r#"<Override PartName="/xl/{part}.xml" ContentType="{TYPES}.{kind}+xml"/>"#)
        })
        .concat();
    let defaults = r#"<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>"#;
    let sheets = r#"<bookViews><workbookView/></bookViews><sheets><sheet name="Sumlens" sheetId="1" r:id="worksheet"/></sheets>"#;
    let parts = [
        (
            "[Content_Types].xml",
            format!(r#"<Types xmlns="{PACKAGE}/content-types">{defaults}{types}</Types>"#),
        ),
        ("_rels/.rels", relations(&[("officeDocument", "xl/workbook.xml")])),
        ("xl/workbook.xml", format!(r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}">{sheets}</workbook>"#)),
        (
            "xl/_rels/workbook.xml.rels",
            relations(&[("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")]),
        ),
        ("xl/styles.xml", styles()),
    ];
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::DEFAULT.compression_level(Some(3));
    for (name, xml) in parts {
        zip.start_file(name, options)?;
        write!(zip, "{DECLARATION}{xml}")?;
    }
    zip.start_file("xl/worksheets/sheet1.xml", options)?;
    sheet(BufWriter::with_capacity(1 << 16, &mut zip), table, header)?;
    Ok(zip.finish()?.into_inner())
}

fn styles() -> String {
    /// Lower ids are Excel's own.
    const FIRST_ID: usize = 164;
    const AS_TEXT: usize = 49;
    let dates = ["yyyy-mm-dd", "yyyy-mm-dd hh:mm:ss", "hh:mm:ss"].map(String::from);
    let decimals = (1..=MAX_DIGITS).map(|places| format!("0.{}", "0".repeat(places)));
    let percents =
        ["0".to_owned()].into_iter().chain(decimals.clone().take(MAX_PERCENT_PLACES)).map(|it| it + "%");
    let style = |format: usize, font: usize| {
        format!(
            r#"<xf numFmtId="{format}" fontId="{font}" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>"#
        )
    };
    let (mut formats, mut styles) = (Vec::new(), vec![style(0, 0), style(0, 1), style(AS_TEXT, 0)]);
    for (id, code) in (FIRST_ID..).zip(dates.into_iter().chain(decimals).chain(percents)) {
        formats.push(format!(r#"<numFmt numFmtId="{id}" formatCode="{code}"/>"#));
        styles.push(style(id, 0));
    }
    let list = |name: &str, items: &[String]| {
        format!(r#"<{name} count="{}">{}</{name}>"#, items.len(), items.concat())
    };
    let fonts = ["", "<b/>"].map(|bold| format!(r#"<font>{bold}<sz val="11"/><name val="Calibri"/></font>"#));
    let fills =
        ["none", "gray125"].map(|kind| format!(r#"<fill><patternFill patternType="{kind}"/></fill>"#));
    let lists = [
        list("numFmts", &formats),
        list("fonts", &fonts),
        list("fills", &fills),
        list("borders", &["<border><left/><right/><top/><bottom/><diagonal/></border>".into()]),
        list("cellStyleXfs", &[r#"<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>"#.into()]),
        list("cellXfs", &styles),
        list("cellStyles", &[r#"<cellStyle name="Normal" xfId="0" builtinId="0"/>"#.into()]),
    ];
    format!(r#"<styleSheet xmlns="{MAIN}">{}</styleSheet>"#, lists.concat())
}

fn sheet(mut out: impl Write, table: &Table, header: &[Cell]) -> io::Result<()> {
    let frozen = r#"<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>"#;
    write!(out, r#"{DECLARATION}<worksheet xmlns="{MAIN}">"#)?;
    write!(out, r#"<sheetViews><sheetView workbookViewId="0">{frozen}</sheetView></sheetViews>"#)?;
    let rows = || [header].into_iter().chain(table.rows.iter().map(|row| &*row.cells));
    if !header.is_empty() {
        write!(out, "<cols>")?;
        for column in 0..header.len() {
            let lengths = rows().take(100).filter_map(|cells| Some(cells.get(column)?.text().len()));
            let width = lengths.max().unwrap_or(0).clamp(8, 60) + 2;
            write!(out, r#"<col min="{0}" max="{0}" width="{width}" customWidth="1"/>"#, column + 1)?;
        }
        write!(out, "</cols>")?;
    }
    write!(out, "<sheetData>")?;
    let letters: Vec<String> = (0..header.len()).map(column_letters).collect();
    for (row, cells) in (1..).zip(rows()) {
        write!(out, r#"<row r="{row}">"#)?;
        for (column, cell) in letters.iter().zip(cells) {
            let text = cell.text();
            if text.is_empty() {
                continue;
            }
            write!(out, r#"<c r="{column}{row}" "#)?;
            // As a spreadsheet stores one that is typed, so that it can be averaged.
            if let Some((value, places)) =
                percent::fraction(&text, table.dialect.decimal_mark()).filter(|_| row > 1)
            {
                let places = if places > MAX_PERCENT_PLACES { 2 } else { places };
                write!(out, r#"s="{}"><v>{value}</v></c>"#, PERCENT + places)?;
                continue;
            }
            match cell {
                Cell::Bool(value) => write!(out, r#"t="b"><v>{}</v>"#, u8::from(*value)),
                Cell::Date(days) => write!(out, r#"s="{}"><v>{days}</v>"#, date_style(*days)),
                Cell::Number(_) => write!(out, "><v>{text}</v>"),
                Cell::Numeral(_)
                    if table.number(cell).is_some() && !is_digits(text.trim_start_matches('-')) =>
                {
                    write!(out, r#"s="{}"><v>{text}</v>"#, numeral_style(&text))
                }
                _ => {
                    // Formatted as text, it stays text when someone edits it. Old Excels show a long one as ####.
                    let style = if row == 1 {
                        HEADER
                    } else if text.len() <= 255 {
                        TEXT
                    } else {
                        GENERAL
                    };
                    let text = escaped(&text);
                    write!(out, r#"s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is>"#)
                }
            }?;
            write!(out, "</c>")?;
        }
        write!(out, "</row>")?;
    }
    write!(out, "</sheetData></worksheet>")?;
    out.flush()
}

fn date_style(days: f64) -> usize {
    match days {
        ..1.0 => TIME,
        _ if days.fract() == 0.0 => DATE,
        _ => DATE_AND_TIME,
    }
}

fn numeral_style(text: &str) -> usize {
    match text.split_once('.') {
        Some((_, places)) if is_digits(places) && places.len() <= MAX_DIGITS => TIME + places.len(),
        _ => GENERAL,
    }
}

/// What XML cannot hold is written as `_x000D_`, and so is the underscore of a text that looks like that.
fn escaped(text: &str) -> String {
    let is_code = |rest: &[u8]| matches!(rest, [b'_', b'x', _, _, _, _, b'_', ..] if rest[2..6].iter().all(u8::is_ascii_hexdigit));
    let mut coded = String::with_capacity(text.len());
    for (at, character) in text.char_indices() {
        match character {
            '\t' | '\n' => coded.push(character),
            '_' if is_code(&text.as_bytes()[at..]) => coded.push_str("_x005F_"),
            ..' ' | '\u{fffe}' | '\u{ffff}' => coded.push_str(&format!("_x{:04X}_", u32::from(character))),
            _ => coded.push(character),
        }
    }
    partial_escape(coded).into_owned()
}
