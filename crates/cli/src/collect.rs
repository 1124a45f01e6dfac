//! `sumlens collect`: the tables that Batch makes of a folder of hand-ins.

use std::io::Write;
use std::path::PathBuf;

use anyhow::anyhow;
use clap::Args;
use sumlens_course::{Collection, collect};
use sumlens_tables::{Dialect, Format};

use crate::messages::say;
use crate::output::TableOutput;
use crate::{Status, input, output};

#[derive(Args)]
pub struct Collect {
    /// A folder of hand-ins, or the files. Any that does not count is named, and makes the exit status 1
    #[arg(required = true)]
    folder: Vec<PathBuf>,
    /// Print one line of JSON instead of tab-separated tables
    #[arg(long)]
    json: bool,
    /// Also write the table of every student's work, as .csv, .tsv, .xlsx or .jsonl
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Collect {
    pub fn run(&self) -> anyhow::Result<Status> {
        let mut out = output::standard()?;
        let file = self.output.as_deref().map(|it| TableOutput::new(Some(it))).transpose()?;
        let files = input::read_files(&self.folder, self.output.as_deref().as_slice())?;
        let collection = collect(&files).map_err(|it| anyhow!(it))?;
        collection.passed_over.iter().for_each(|it| say!("sumlens: {it}"));
        file.map(|it| it.write(collection.tables[0].table())).transpose()?;
        match self.json {
            true => writeln!(out, "{}", serde_json::to_string(&collection)?)?,
            false => print(&collection, &mut out)?,
        }
        Ok(if collection.passed_over.is_empty() { Status::Done } else { Status::BadRows })
    }
}

fn print(collection: &Collection, out: &mut impl Write) -> anyhow::Result<()> {
    for sheet in &collection.tables {
        let mut table = sheet.table();
        table.dialect = Dialect::PLAIN;
        writeln!(
            out,
            "# {}\n{}",
            sheet.title,
            String::from_utf8(sumlens_tables::write(&table, Format::Tsv)?)?
        )?;
    }
    collection.agreement.iter().try_for_each(|it| Ok(writeln!(out, "{}: {}", it.name, it.working)?))
}
