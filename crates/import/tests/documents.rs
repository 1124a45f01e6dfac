//! The fixtures come from `fixtures/make.py`.

use std::io::{Cursor, Write};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use sumlens_import::{Error, read};
use zip::write::SimpleFileOptions;

const TEXT: &str = "Storm news\n\nStorms closed the harbour & the café. Ferries will resume on Monday.";
const PDF: &[u8] = include_bytes!("fixtures/storm.pdf");

fn docx(body: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file("word/document.xml", SimpleFileOptions::default()).unwrap();
    write!(archive, "<w:document><w:body>{body}</w:body></w:document>").unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn every_kind_of_file_gives_the_same_text() {
    let markdown = "---\nauthor: A\n---\n# Storm news\r\n\r\nStorms *closed* the [harbour](http://a.example) &amp;\nthe café. Ferries will resume on Monday.";
    let html = "<title>No</title><style>.on { display: none } .on.now { display: block } .x, p.off { display: none } @media print { .on { display: none } }</style><nav>Home</nav><script>no()</script><h1 class=on>Storm news</h1><p>Storms clo<b>sed</b> the\n harbour &amp; the caf&eacute;.<sup><a href=#n>1</a></sup> Ferries will resume on Monday.<p hidden>No<p class=off>No<p style='DISPLAY: none'>No</p><button>No</button>";
    let files = [
        ("a.md", markdown.as_bytes()),
        ("a.HTML", html.as_bytes()),
        ("a.docx", include_bytes!("fixtures/storm.docx")),
        ("a.b.pdf", PDF),
        ("restricted.pdf", include_bytes!("fixtures/restricted.pdf")),
    ];
    for (name, bytes) in files {
        assert_eq!(read(name, bytes).as_deref(), Ok(TEXT), "{name}");
    }
}

#[test]
fn tracked_changes_are_accepted_and_nothing_is_read_twice() {
    let body = "<w:p><w:r><w:t>A</w:t><w:tab/><w:delText>gone</w:delText><w:t>b&#233;</w:t><w:noBreakHyphen/><w:t>c</w:t></w:r>\
        <w:moveFrom><w:t>moved</w:t></w:moveFrom><mc:Fallback><w:p><w:t>again</w:t></w:p></mc:Fallback></w:p>";
    assert_eq!(read("a.docx", &docx(body)).as_deref(), Ok("A bé-c"));
}

#[test]
fn word_keeps_line_ends_and_puts_a_text_box_after_its_sentence() {
    let run = |text: &str| format!("<w:r><w:t>{text}</w:t></w:r>");
    let body = format!(
        "<w:p>{}<w:r><w:br/><w:drawing><w:p>{}</w:p></w:drawing></w:r><w:del><w:r><w:br/></w:r></w:del>{}</w:p>\
         <w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>{}</w:p><w:p><w:r><w:rPr><w:vanish w:val=\"0\"/></w:rPr><w:t>ed</w:t></w:r></w:p>",
        run("One"),
        run("Box"),
        run("two"),
        run("Join"),
    );
    assert_eq!(read("a.docx", &docx(&body)).as_deref(), Ok("One\ntwo\n\nBox\n\nJoined"));
}

#[test]
fn rtf_is_read_in_its_code_pages() {
    let rtf = r"{\rtf1\ansi\ansicpg1252{\fonttbl\f0\fswiss Helvetica;\f1\fcharset204 Arial;\f2\fcharset128 Mincho;}{\*\expandedcolortbl;;}
\f0 Caf\'e9 \{a\}\
\f1 \'e4\'e0 \f2\'93\'fa\f0\line \uc0\u-10179 \u-8704 \uc1\u8212?{\v no}{\field{\*\fldinst no}{\fldrslt link}}{\footnote no}{\shp{\*\shpinst{\sp no}{\shptxt Box\par}}}s}";
    assert_eq!(read("a.rtf", rtf.as_bytes()).as_deref(), Ok("Café {a}\n\nда 日\n😀—links\n\nBox"));
}

#[test]
fn markdown_has_front_matter_only_at_its_top_and_no_footnote_marks() {
    for (markdown, text) in [
        ("---\nIt rained today.\n\n---\nLater.", "It rained today.\n\nLater."),
        ("---\n# Storm\n- It rained.\n---\nLater.", "Storm\n\nIt rained.\n\nLater."),
        ("A[^1].\n\n---\nkey: B\n\n---\n\n[^1]: Note.", "A.\n\nkey: B\n\nNote."),
    ] {
        assert_eq!(read("a.md", markdown.as_bytes()).as_deref(), Ok(text));
    }
}

#[test]
fn a_transcript_in_json_is_its_speech() {
    for json in [r#"[{"text": "Hi.", "p": NaN}]"#, r#"{"text": "Hi."}"#, r#"{"chunks": [{"text": "Hi."}]}"#] {
        assert_eq!(read("a.json", json.as_bytes()).as_deref(), Ok("Hi.\n"));
    }
    let json = br#"{"segments": [{"start": 0, "text": " Hi.", "speaker": "SPEAKER_00"}, {"text": " Bye."}]}"#;
    assert_eq!(read("a.json", json).as_deref(), Ok("SPEAKER_00: Hi.\nUNKNOWN: Bye.\n"));
}

#[test]
fn a_file_without_text_says_why() {
    let mut bomb = docx("");
    // The size that the archive's directory states.
    let entry = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&200_000_001_u32.to_le_bytes());
    let files: [(&str, &[u8], Error); 13] = [
        ("a.pdf", include_bytes!("fixtures/scan.pdf"), Error::Scanned),
        ("a.pdf", include_bytes!("fixtures/encrypted.pdf"), Error::Encrypted),
        ("a.pdf", &PDF[..PDF.len() / 3], Error::Damaged),
        ("a.docx", b"\xD0\xCF\x11\xE0", Error::Locked),
        ("a.docx", b"plain words", Error::Damaged),
        ("a.docx", &docx("<w:p/>"), Error::Empty),
        ("a.docx", &bomb, Error::TooLarge),
        ("a.txt", b"\xff\xd8\xff\xe0", Error::Unsupported("a picture")),
        ("a.html", &b"<div>".repeat(600), Error::TooDeep),
        ("a.json", b"{\"a\": 1}", Error::Unsupported("JSON that is no transcript")),
        ("a.pages", b"PK\x03\x04", Error::Unsupported("an Apple Pages document")),
        ("a.rtf", b"{\\rtf1 cut short", Error::Damaged),
        ("a.html", b"caf\xe9", Error::Encoding),
    ];
    for (name, bytes, error) in files {
        assert_eq!(read(name, bytes), Err(error));
    }
}

/// Scraps of markup in any order, so that tags are left open, closed twice and nested wrongly.
fn soup(scraps: &'static str) -> impl Strategy<Value = String> {
    let scrap = select(scraps.split('|').collect::<Vec<_>>());
    prop::collection::vec(scrap, 0..24).prop_map(|scraps| scraps.concat())
}

fn is_tidy(text: &str) -> bool {
    !text.contains("\n\n\n")
        && text.split('\n').all(|it| it == it.split_whitespace().collect::<Vec<_>>().join(" "))
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_markup_gives_tidy_text_or_none(
        name in select(&["a.md", "a.html"]),
        markup in soup("<p>|</p>|<nav>|</nav>|<b hidden>|</b>|<table>|<td>|<svg>|<!--|-->|&#0;|&am|é|word| |\n|---\n|```|*|[|](|\u{a0}"),
    ) {
        let text = read(name, markup.as_bytes());
        prop_assert!(text == Err(Error::Empty) || text.is_ok_and(|text| is_tidy(&text)));
    }

    #[test]
    fn any_rtf_is_read_to_its_end(body in soup("{a}|{\\*\\x b}|{\\v c}|\\par |\\'e9|\\u-1 |\\u55357?|\\uc9 |\\bin2 }}|\\f99999999999 |\\ansicpg932 |\\\\|é| |\n")) {
        let text = read("a.rtf", format!("{{\\rtf1{{{body}}}\\par end}}").as_bytes());
        prop_assert!(text.is_ok_and(|text| is_tidy(&text) && text.ends_with("end")));
    }

    #[test]
    fn a_word_file_is_read_to_its_end_or_refused(
        body in soup("<w:p><w:t>é</w:t></w:p>|<w:p/>|<w:t/>|<w:br/>|<mc:Fallback/>|<w:t>&#x110000;</w:t>|<w:t>&amp;</w:t>|a| |<![CDATA[<]]>"),
        stray in select(&["", "", "<w:t>", "</w:p>", "<w:moveFrom>", "</mc:Fallback>", "&", "<"]),
    ) {
        let text = read("a.docx", &docx(&format!("{body}{stray}{body}<w:p><w:t>end</w:t></w:p>")));
        prop_assert!(text == Err(Error::Damaged) || text.is_ok_and(|text| is_tidy(&text) && text.ends_with("end")));
    }

    #[test]
    fn a_damaged_archive_never_gives_other_text(at: Index, byte: u8) {
        let mut file = docx("<w:p><w:t>Storms closed the harbour.</w:t></w:p>");
        *at.get_mut(&mut file) = byte;
        prop_assert!(read("a.docx", &file).ok().is_none_or(|text| text == "Storms closed the harbour."));
    }
}
