//! Files for the user to keep.

use js_sys::Uint8Array;
use sumlens_services::worker::Attached;
use sumlens_tables::write;

use super::storage::Part;
use super::{BatchWorker, NamedBatch, report};
use crate::messages::{Export, Update};

pub fn send(name: String, bytes: &[u8]) {
    report(Update::Download(name, Attached(Uint8Array::from(bytes))));
}

impl BatchWorker {
    pub(super) fn download(&mut self, export: Export) -> Result<(), String> {
        let NamedBatch { batch, name } = self.held.as_ref().ok_or("There is no batch.")?;
        let is_running = self.progress(batch).is_some_and(|progress| !progress.is_paused);
        if is_running && !matches!(export, Export::Grader) {
            return Err("The work is not finished. Wait for it, or stop it to export what is done.".into());
        }
        let first = name.split(", ").next().unwrap_or_default();
        let stem = first.rsplit_once('.').map_or(first, |(stem, _)| stem);
        match export {
            Export::Table(format, layout) => {
                let bytes = write(&batch.export(layout), format).map_err(|error| error.to_string())?;
                send(format!("{stem}-scored.{}", format.extension()), &bytes);
                self.storage.exported = batch.work.clone();
                self.storage.mark(Part::Work);
                self.publish();
            }
            Export::Latex(ticked) => {
                let shown = batch.figures(self.look.all_measures);
                let chosen: Vec<_> = shown.iter().filter(|it| ticked.contains(it)).cloned().collect();
                let means = batch.means(if chosen.is_empty() { shown } else { chosen });
                let means = means.map_err(|error| format!("There is no table of means: {error}."))?;
                send(format!("{stem}-means.tex"), means.latex().as_bytes());
            }
            Export::Grader => {
                let trained = batch.trained().ok_or("There is no grader yet.")?;
                send(format!("{stem}.grader.json"), trained.grader.write().as_bytes());
            }
        }
        Ok(())
    }
}
