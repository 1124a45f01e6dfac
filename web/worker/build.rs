//! Names this state of the sources, so that a page can tell a full module of another release.

use std::hash::{DefaultHasher, Hasher};
use std::{fs, io};

const SOURCES: [&str; 8] = [
    "../meaning.js",
    "../worker/src",
    "../src",
    "../styles",
    "../batch/src",
    "../language/src",
    "../parts/src",
    "../../crates",
];

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    for folder in SOURCES {
        println!("cargo::rerun-if-changed={folder}");
        for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.write(&fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=SUMLENS_BUILD={:016x}", hasher.finish());
    Ok(())
}
