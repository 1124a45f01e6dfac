//! Prints the text that is read from documents.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use sumlens_engine::limits::MAX_FILE_BYTES;

use crate::{input, output};

#[derive(Args)]
pub struct TextCommand {
    /// A Word, OpenDocument, RTF, PDF, Markdown, HTML or plain text file. Several, or a folder, are joined as a source is
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl TextCommand {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut out = output::standard()?.lock();
        Ok(writeln!(out, "{}", input::read_joined(&self.files, MAX_FILE_BYTES)?.trim_end())?)
    }
}
