//! Opens what the user names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sumlens_engine::limits::MB;
use sumlens_tables::limits::MAX_FILE_BYTES;
use sumlens_tables::{Error, Options, Table};

use crate::messages::say;
use crate::output::check_input;

/// Ten times what the page holds: 25 systems on 10,000 documents are already past that.
const MAX_ROWS: usize = 2_000_000;

/// A file, or standard input for `None` and "-", as UTF-8. A byte-order mark is honoured and removed;
/// without one the bytes pass unchanged, to be checked by whoever reads them.
pub fn open(path: Option<&Path>) -> anyhow::Result<impl Read + Send + use<>> {
    let path = path.filter(|&path| path != "-");
    check_input(path)?;
    let bytes: Box<dyn Read + Send> = match path {
        Some(path) => Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?),
        None => Box::new(io::stdin()),
    };
    Ok(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
}

pub fn read_text(path: &Path, most_bytes: usize) -> anyhow::Result<String> {
    let mut bytes = Vec::new();
    open(Some(path))?
        .take(most_bytes as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", path.display()))?;
    if bytes.len() > most_bytes {
        bail!("{} is larger than the limit of {} MB", path.display(), most_bytes / MB);
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.with_context(|| format!("{} is not plain UTF-8 text; save it as that", path.display()))
}

/// One table from the files, of which "-" is standard input. What the reader guessed goes to standard error.
pub fn read_table(paths: &[PathBuf]) -> anyhow::Result<Table> {
    let files = paths.iter().map(|path| read_file(path)).collect::<anyhow::Result<Vec<_>>>()?;
    let mut options = Options::default();
    options.most_rows = Some(MAX_ROWS);
    let table = sumlens_tables::read(&files, &options)?;
    for note in &table.notes {
        say!("sumlens: {note}");
    }
    Ok(table)
}

/// A name that leads nowhere is a mistake in the command. A file that is there but unreadable may be one of a class.
fn read_file(path: &Path) -> anyhow::Result<sumlens_tables::File> {
    let path = Some(path).filter(|&path| path != "-");
    check_input(path)?;
    // Without the extension, a table with unusual headings would be taken for lines of text.
    let name = path.map_or("stdin.csv".into(), |path| path.display().to_string());
    path.map(Path::symlink_metadata).transpose().with_context(|| format!("cannot open {name}"))?;
    let cause = match read_bytes(path) {
        Ok(bytes) => return Ok(sumlens_tables::File::new(name, bytes)),
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Error::TooLarge { file: name.clone() }.to_string()
        }
        Err(error) => format!("{name} cannot be read: {error}."),
    };
    Ok(sumlens_tables::File::unreadable(name, cause))
}

fn read_bytes(path: Option<&Path>) -> io::Result<Vec<u8>> {
    let (most, mut bytes) = (MAX_FILE_BYTES as u64, Vec::new());
    // A pipe has no size to check; one byte too many makes the table's reader refuse it.
    match path {
        Some(path) if path.metadata()?.len() > most => return Err(io::ErrorKind::FileTooLarge.into()),
        Some(path) => File::open(path)?.take(most + 1).read_to_end(&mut bytes)?,
        None => io::stdin().take(most + 1).read_to_end(&mut bytes)?,
    };
    Ok(bytes)
}

pub fn column(table: &Table, name: &str) -> anyhow::Result<usize> {
    let columns = || table.columns.join("”, “");
    table
        .column(name)
        .with_context(|| format!("there is no column “{name}”; the columns are “{}”", columns()))
}
