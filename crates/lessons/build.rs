//! Lists the files in `lessons/`, so that adding one needs no code.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    let mut paths: Vec<_> = fs::read_dir("lessons")?.map(|it| Ok(it?.path())).collect::<io::Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "json"));
    paths.sort();
    // The list holds no path of this checkout, since another may share the target folder.
    let entry = |path: &Path| {
        let content = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {path:?}))"#);
        format!("({:?}, {content}),", path.file_stem().unwrap_or_default())
    };
    let list: String = paths.iter().map(|path| entry(path)).collect();
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("files.rs"), format!("&[{list}]"))
}
