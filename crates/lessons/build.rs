//! Lists the files in `lessons/`, so that adding one needs no code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut paths: Vec<_> =
        fs::read_dir("lessons")?.map(|it| it?.path().canonicalize()).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
    paths.sort();
    let entry =
        |path: &Path| format!("({:?}, include_str!({path:?})),", path.file_stem().unwrap_or_default());
    let list: String = paths.iter().map(|path| entry(path)).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("files.rs"), format!("&[{list}]"))
}
