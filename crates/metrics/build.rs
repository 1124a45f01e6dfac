//! Packs the word lists, since the page must download them.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const IRREGULAR_FORMS: &str = "data/wordnet-exceptions.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={IRREGULAR_FORMS}");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    write_stop_lists(&out)?;
    fs::write(out.join("irregular.txt"), front_coded(&fs::read_to_string(IRREGULAR_FORMS)?))
}

/// Writes a file for each language.
fn write_stop_lists(out: &Path) -> io::Result<()> {
    for code in stop_words::available_languages() {
        let mut words = stop_words::get(code).to_vec();
        // Listed as the first half of "won't", but far more often the past of "win".
        words.retain(|&word| (*code, word) != ("en", "won"));
        fs::write(out.join(format!("stop-{code}.txt")), words.join("\n"))?;
    }
    Ok(())
}

/// Writes each ASCII word as how many letters to take off the word before it ("0" for none, counting
/// on through ASCII), and what to add. Sorted forms and their bases then compress to half the size.
fn front_coded(list: &str) -> String {
    let (mut coded, mut previous) = (String::new(), "");
    for word in list.split_whitespace() {
        let shared = previous.bytes().zip(word.bytes()).take_while(|(a, b)| a == b).count();
        _ = writeln!(coded, "{}{}", char::from(b'0' + (previous.len() - shared) as u8), &word[shared..]);
        previous = word;
    }
    coded
}
