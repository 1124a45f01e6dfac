//! Writes each language's stop list to its own file, so that a binary embeds only the lists it uses.

use std::{env, fs, io, path::PathBuf};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    for code in stop_words::available_languages() {
        let mut words = stop_words::get(code).to_vec();
        // Listed as the first half of "won't", but far more often the past of "win".
        words.retain(|&word| (*code, word) != ("en", "won"));
        fs::write(out.join(format!("stop-{code}.txt")), words.join("\n"))?;
    }
    Ok(())
}
