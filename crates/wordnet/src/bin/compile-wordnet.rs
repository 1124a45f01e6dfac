//! Builds the asset; `scripts/tools.sh` runs it.

use std::error::Error;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Err(error) = run(&arguments) else { return ExitCode::SUCCESS };
    eprintln!("compile-wordnet: {error}");
    ExitCode::FAILURE
}

#[cfg(not(target_arch = "wasm32"))]
fn run(arguments: &[String]) -> Result<(), Box<dyn Error>> {
    let [folder, exceptions, asset] = arguments else {
        return Err("expected DICT_FOLDER EXCEPTIONS_FILE OUTPUT_FILE".into());
    };
    let exceptions = std::fs::read_to_string(exceptions).map_err(|error| format!("{exceptions}: {error}"))?;
    let bytes = sumlens_wordnet::compile(folder.as_ref(), &exceptions)?;
    sumlens_wordnet::WordNet::from_bytes(&bytes)?;
    Ok(std::fs::write(asset, bytes).map_err(|error| format!("{asset}: {error}"))?)
}

#[cfg(target_arch = "wasm32")]
fn run(_: &[String]) -> Result<(), Box<dyn Error>> {
    Err("this needs a file system".into())
}
