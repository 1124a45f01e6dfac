//! The fixtures come from `fixtures/make.py`.

use std::io::{Cursor, Write};

use sumlens_documents::{Error, read};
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
