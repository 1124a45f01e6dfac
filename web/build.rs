//! Stamps the page and its worker with a hash of their sources. Trunk does not hash a worker's file
//! names, so without it a cached worker could answer a newer page.

use std::error::Error;
use std::hash::{DefaultHasher, Hasher};

fn main() -> Result<(), Box<dyn Error>> {
    let mut hasher = DefaultHasher::new();
    for root in ["src", "../crates/metrics/src", "../crates/engine/src", "../Cargo.lock"] {
        println!("cargo::rerun-if-changed={root}");
        for entry in walkdir::WalkDir::new(root).sort_by_file_name() {
            let entry = entry?;
            if entry.file_type().is_file() {
                hasher.write(&std::fs::read(entry.path())?);
            }
        }
    }
    println!("cargo::rustc-env=SUMLENS_BUILD={:x}", hasher.finish());
    Ok(())
}
