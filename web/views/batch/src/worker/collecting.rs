//! Takes in hand-ins. Summaries become a class, and other work a set of tables, which is not stored since the files are.

use sumlens_batch::Plan;
use sumlens_course::{Collection, as_references, collect};
use sumlens_formats::{Document, Entry, link, saved};
use sumlens_tables::{File, Format, Role, write};

use super::{BatchWorker, download, report};
use crate::messages::Update;

/// The files that were dropped since the collection was last closed, and what they come to.
pub type Collected = (Vec<File>, Collection);

impl BatchWorker {
    /// `plan` is that of any preview.
    pub(super) fn collect(&mut self, mut files: Vec<File>, plan: Option<Plan>) -> Result<(), String> {
        let earlier = self.collected.iter().flat_map(|it| &it.0).filter(|it| !files.contains(it));
        files.extend(earlier.cloned().collect::<Vec<_>>());
        let collection = collect(&files)?;
        if collection.task.exercise.is_none() {
            return self.join_class(&collection, plan);
        }
        report(Update::Collection(Some((collection.clone().into(), !collection.texts.is_empty()))));
        self.collected = Some((files, collection));
        Ok(())
    }

    pub(super) fn close_collection(&mut self) {
        self.collected = None;
        report(Update::Collection(None));
    }

    fn join_class(&mut self, collection: &Collection, plan: Option<Plan>) -> Result<(), String> {
        let (task, is_first) = (&collection.task, self.draft.is_none());
        if plan.as_ref().is_some_and(|it| it.has_source() && it.source.trim() != task.source.trim()) {
            return Err("These hand-ins are for another source than this class's.".into());
        }
        let table = write(&collection.tables[0].table(), Format::Csv).map_err(|it| it.to_string())?;
        let mut file = File::new("hand-ins.csv", table);
        let passed_over = collection.passed_over.join(" ");
        file.note = Some(passed_over.clone()).filter(|it| !it.is_empty());
        let (mut draft, known) = self.shown(plan).with_files(vec![file])?;
        if is_first {
            let mut plan = Plan::default();
            (plan.roles, plan.is_class) = (vec![Role::Name, Role::Candidate, Role::Other], true);
            (plan.source, plan.ideas) = (task.source.clone(), task.ideas.clone());
            draft = draft.edited(plan);
        }
        self.close_collection();
        self.show_joined(draft, known);
        if !is_first && !passed_over.is_empty() {
            super::fail(passed_over);
        }
        Ok(())
    }

    pub(super) fn open_as_references(&self) -> Result<(), String> {
        let (document, told) = match (&self.collected, self.batch()) {
            (Some((_, collection)), _) => as_references(&collection.task, collection.texts.clone()),
            (None, batch) => {
                let (batch, mut task) = (batch.ok_or("There is no class.")?, Document::default());
                (task.source, task.settings) =
                    (batch.items.shared_source().clone(), batch.items.plan().settings);
                let entry = |row| Entry::new(batch.items.name(row), batch.items.summary(row).prose());
                as_references(&task, batch.reviewed().map(entry))
            }
        };
        document.check_sizes().map_err(|it| it.to_string())?;
        report(Update::Visit(link::PLAYGROUND.into(), saved::write(&document), told));
        Ok(())
    }

    pub(super) fn export_sheet(&self, position: usize) -> Result<(), String> {
        let sheet = self
            .collected
            .as_ref()
            .and_then(|it| it.1.tables.get(position))
            .ok_or("There is no such table.")?;
        let bytes = write(&sheet.table(), Format::Csv).map_err(|it| it.to_string())?;
        download::send(format!("{}.csv", sheet.title), &bytes);
        Ok(())
    }
}
