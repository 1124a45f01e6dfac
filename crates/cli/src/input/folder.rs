//! The files that a folder stands for.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use walkdir::{DirEntry, WalkDir};

/// What systems and Word leave in a folder, besides hidden files.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

pub struct Named {
    pub path: PathBuf,
    /// As it was typed or, in a folder, from there on.
    pub name: String,
}

/// Each path, with a folder's files in its place, in the order of their names. Those in `except` are not taken from one.
pub fn expand(paths: &[PathBuf], except: &[&Path]) -> anyhow::Result<Vec<Named>> {
    let is_litter = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() > 0 && (name.starts_with('.') || name.starts_with("~$") || LITTER.contains(&&*name))
    };
    let is_excepted =
        |path: &Path| except.iter().any(|it| same_file::is_same_file(it, path).unwrap_or(false));
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(Named { path: path.clone(), name: path.display().to_string() });
            continue;
        }
        let found_before = files.len();
        // With several folders, two files may differ only in theirs.
        let base = if paths.len() == 1 { path.as_path() } else { Path::new("") };
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(|it| !is_litter(it)) {
            let path =
                entry.with_context(|| format!("cannot read the folder {}", path.display()))?.into_path();
            if !path.is_dir() && !is_excepted(&path) {
                files.push(Named {
                    name: path.strip_prefix(base).unwrap_or(&path).display().to_string(),
                    path,
                });
            }
        }
        // Among others it may be a student's who handed nothing in, which is reported when it is read.
        if files.len() == found_before {
            ensure!(paths.len() > 1, "the folder {} has no files", path.display());
            files.push(Named { path: path.clone(), name: path.display().to_string() });
        }
    }
    Ok(files)
}
