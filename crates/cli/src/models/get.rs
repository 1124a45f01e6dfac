//! `sumlens model get`: fetches a model, and converts it if it is not used as published.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, ensure};
use clap::{Subcommand, ValueEnum};
use sumlens_meaning::{MANIFEST, ModelEntry, ModelFile, convert};
use sumlens_metrics::meaning::Entailment;
use tempfile::NamedTempFile;

use super::download::{fetch, is_whole};
use crate::messages::say;

#[derive(Subcommand)]
pub enum ModelCommand {
    /// Downloads a model from Hugging Face, or from HF_ENDPOINT, into SUMLENS_MODEL or the user's cache
    Get { name: Name },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Name {
    /// For --meaning: 24 MB
    Meaning,
    /// For --entailment small, with the above: 292 MB more to download, of which 53 MB stay
    Small,
    /// For --entailment large, likewise: 378 MB more, of which 145 MB stay
    Large,
}

impl ModelCommand {
    pub fn run(&self) -> anyhow::Result<()> {
        let Self::Get { name } = self;
        let folder = super::folder().context("there is no cache folder; set SUMLENS_MODEL")?;
        fetch_all(&MANIFEST.meaning, &MANIFEST.meaning.files, &folder)?;
        match name {
            Name::Meaning => {}
            Name::Small => get_converted(Entailment::Small, &folder)?,
            Name::Large => get_converted(Entailment::Large, &folder)?,
        }
        say!("sumlens: the model is in {}", folder.display());
        Ok(())
    }
}

fn fetch_all(model: &ModelEntry, files: &[ModelFile], folder: &Path) -> anyhow::Result<()> {
    files.iter().try_for_each(|file| {
        fetch(model, file, &folder.join(&file.path))
            .with_context(|| format!("cannot get {} into {}", file.path, folder.display()))
    })
}

/// The originals stay until every converted file is whole, so an interruption costs no download.
fn get_converted(size: Entailment, folder: &Path) -> anyhow::Result<()> {
    let (model, downloads) = (MANIFEST.entailment(size), folder.join(format!("{size}-download")));
    let is_there = |file: &ModelFile| File::open(folder.join(&file.path)).and_then(|it| is_whole(&it, file));
    if !model.files.iter().all(|file| is_there(file).unwrap_or(false)) {
        fetch_all(model, &model.originals, &downloads)?;
        say!("sumlens: quantising {}", model.repository);
        let originals = model.originals.iter().map(|file| fs::read(downloads.join(&file.path)));
        for (file, bytes) in model.files.iter().zip(convert(originals.collect::<Result<_, _>>()?)?) {
            let mut written = NamedTempFile::new_in(&downloads)?;
            written
                .write_all(&bytes)
                .with_context(|| format!("cannot write {} into {}", file.path, folder.display()))?;
            ensure!(
                is_whole(written.as_file(), file)?,
                "the converted {} lacks the pinned checksum",
                file.path
            );
            // A temporary file is private, and a web server may have to read this one.
            written
                .as_file()
                .set_permissions(fs::metadata(downloads.join(&model.originals[0].path))?.permissions())?;
            written.persist(folder.join(&file.path))?;
        }
    }
    _ = fs::remove_dir_all(downloads);
    Ok(())
}
