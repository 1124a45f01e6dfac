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
    let html = "<title>No</title><nav>Home</nav><script>no()</script><h1>Storm news</h1><p>Storms clo<b>sed</b> the\n harbour &amp; the caf&eacute;.<br>Ferries will resume on Monday.<p hidden>No";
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
fn a_file_without_text_says_why() {
    let mut bomb = docx("");
    // The size that the archive's directory states.
    let entry = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 24..entry + 28].copy_from_slice(&200_000_001_u32.to_le_bytes());
    let files: [(&str, &[u8], Error); 8] = [
        ("a.pdf", include_bytes!("fixtures/scan.pdf"), Error::Scanned),
        ("a.pdf", include_bytes!("fixtures/encrypted.pdf"), Error::Encrypted),
        ("a.pdf", &PDF[..PDF.len() / 3], Error::Damaged),
        ("a.docx", b"\xD0\xCF\x11\xE0", Error::Locked),
        ("a.docx", b"plain words", Error::Damaged),
        ("a.docx", &docx("<w:p/>"), Error::Empty),
        ("a.docx", &bomb, Error::TooLarge),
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
    text.split("\n\n").all(|it| !it.is_empty() && it == it.split_whitespace().collect::<Vec<_>>().join(" "))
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
