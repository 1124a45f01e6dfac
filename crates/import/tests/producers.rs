//! One essay as real programs write it; `fixtures/producers/produce.py` runs them.

use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use sumlens_import::{Error, convert, open, read};

const ESSAY: &str = include_str!("fixtures/producers/essay.txt");
#[rustfmt::skip]
const DOCUMENTS: [&str; 8] = [
    "chromium.pdf", "libreoffice.pdf", "pdflatex.pdf", "xelatex.pdf", "groff.pdf", "libreoffice.docx", "libreoffice.odt",
    "libreoffice.rtf",
];
const TABLES: [&str; 4] = ["snappy-1.parquet", "zstd-1.parquet", "zstd-2.parquet", "gzip-2.parquet"];

fn fixture(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/fixtures/producers/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn every_producers_file_gives_the_essay_without_heads_page_numbers_or_hidden_text() {
    for name in DOCUMENTS {
        let text = read(name, &fixture(name)).unwrap().replace('’', "'");
        let expected = match name {
            // groff breaks this compound where it could also have broken "deepwater".
            "groff.pdf" => ESSAY.replace("deep-water", "deepwater"),
            "xelatex.pdf" => format!("{ESSAY}\n1 It dates from 1902."),
            _ => ESSAY.into(),
        };
        assert_eq!(text, expected.trim(), "{name}");
    }
}

#[test]
fn a_misnamed_file_is_known_by_its_content() {
    for (name, given) in
        [("chromium.pdf", "essay.txt"), ("libreoffice.rtf", "essay.doc"), ("libreoffice.docx", "essay")]
    {
        assert_eq!(read(given, &fixture(name)).as_deref(), Ok(ESSAY.trim()), "{name}");
    }
}

#[test]
fn a_page_that_cannot_be_read_is_named_and_the_others_are_kept() {
    let imported = open("a.pdf", &fixture("partly-scanned.pdf")).unwrap();
    assert!(imported.text.ends_with("resume on Monday."));
    assert!(imported.note("a.pdf").unwrap().starts_with("Page 3 of “a.pdf” could not be read"));
}

#[test]
fn parquet_keeps_its_columns_lists_and_gaps() {
    let expected = "{\"summary\":\"Café\\nshut\",\"references\":[\"a\",\"b\"],\"rating\":0.1}\n\
                    {\"summary\":null,\"references\":[],\"rating\":null}\n";
    for name in TABLES {
        assert_eq!(convert(name, &fixture(name)).unwrap().text, expected, "{name}");
        assert_eq!(read(name, &fixture(name)), Err(Error::Unsupported("a Parquet table")));
    }
}

fn cases() -> u32 {
    std::env::var("SUMLENS_FUZZ_CASES").map_or(200, |cases| cases.parse().unwrap())
}

proptest! {
    #![proptest_config(Config { cases: cases(), rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_gives_no_more_text_than_it_had(
        name in select([&DOCUMENTS[..], &TABLES].concat()),
        changes in prop::collection::vec(any::<(Index, u8)>(), 1..4),
        cut in prop::option::weighted(0.1, any::<Index>()),
    ) {
        let mut file = fixture(name);
        changes.into_iter().for_each(|(at, byte)| *at.get_mut(&mut file) = byte);
        file.truncate(cut.map_or(file.len(), |at| at.index(file.len())));
        prop_assert!(convert(name, &file).ok().is_none_or(|it| it.text.len() <= 2 * file.len()));
    }
}
