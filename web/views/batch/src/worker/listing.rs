//! The overview, and the part of the table that is in view.

use sumlens_batch::{Batch, Field};
use sumlens_statistics::histogram;

use super::{BatchWorker, NamedBatch, report};
use crate::messages::{Column, Detail, Line, Lines, Listing, Overview, STRETCH, Update};

const BINS_IN_HEADING: usize = 14;
const CHARACTERS_IN_CELL: usize = 160;
/// How much of a reference the panel of one summary shows.
const CHARACTERS_IN_PANEL: usize = 600;
const REFERENCES_IN_PANEL: usize = 2;
const CLASSMATES_IN_PANEL: usize = 12;
const SUBMISSIONS_IN_PANEL: usize = 20;
/// A column is as wide as these first rows need, so that it keeps its width under any filter.
const ROWS_MEASURED: usize = 1_000;

/// The listed rows and columns. Typing a grade does not sort them again, so the row being graded stays put.
#[derive(Default)]
pub struct Selection {
    pub fields: Vec<Field>,
    items: Vec<usize>,
    stretch: usize,
}

pub fn clipped(text: &str) -> String {
    clipped_to(text, CHARACTERS_IN_CELL)
}

fn clipped_to(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}

impl BatchWorker {
    pub(super) fn overview(&self) -> Option<Overview> {
        let NamedBatch { batch, name } = self.held.as_ref()?;
        let headed =
            |fields: Vec<Field>| fields.into_iter().map(|it| (it.clone(), batch.heading(&it))).collect();
        let mut reviews = batch.class.iter().flat_map(|class| class.reviews.iter().flatten());
        Some(Overview {
            name: name.clone(),
            is_class: batch.is_class(),
            by_meaning: batch.items.plan().is_by_meaning(),
            by_entailment: batch.items.plan().entailment.is_some(),
            rows: batch.items.table().rows.len(),
            summaries: batch.count(),
            unexported: self.unexported(),
            problems: (0..batch.count()).filter(|&item| !batch.problem(item).is_empty()).count(),
            resubmitters: (0..batch.count())
                .filter(|row| batch.submissions(*row).first() == Some(row))
                .count(),
            systems: batch
                .items
                .systems()
                .iter()
                .take(sumlens_statistics::MAX_SYSTEMS + 1)
                .cloned()
                .collect(),
            ideas: batch.class.as_ref().map(|class| class.ideas.clone()).unwrap_or_default(),
            measures: headed(batch.measures(self.look.all_measures)),
            judgements: headed(batch.judgements()),
            signature: batch.scores.signature(),
            notes: batch.items.notes(),
            progress: self.progress(batch),
            lacks_language: reviews.any(|review| !review.is_analysed),
            grader: batch.is_class().then(|| self.training.describe(batch)),
        })
    }

    /// Where the remarks are what the user asked to see, they stand beside the summary.
    pub(super) fn fields(&self) -> Vec<Field> {
        let mut fields = self.batch().map(|batch| batch.fields(self.look.all_measures)).unwrap_or_default();
        let place = |field: Field| fields.iter().position(|it| *it == field);
        if let Some((summary, remarks)) = place(Field::Summary).zip(place(Field::Remarks))
            && self.look.is_about_remarks()
        {
            fields[summary + 1..=remarks].rotate_right(1);
        }
        fields
    }

    pub(super) fn select(&mut self) {
        self.selection.fields = self.fields();
        self.selection.items = self.batch().map(|batch| batch.select(&self.look.query)).unwrap_or_default();
    }

    pub(super) fn scroll_to(&mut self, stretch: usize) {
        self.selection.stretch = stretch;
        self.publish_lines();
    }

    pub(super) fn publish_listing(&self) {
        let (Some(batch), Selection { fields, items, .. }) = (self.batch(), &self.selection) else { return };
        let column = |field: &Field| {
            let has_spread =
                matches!(field, Field::Score(_) | Field::Human(_) | Field::Ideas | Field::Lifted);
            let counted = items.iter().filter(|&&item| !batch.is_superseded(item));
            let numbers = || counted.filter_map(|&item| batch.number(field, item)).collect::<Vec<_>>();
            let spread = has_spread.then(|| histogram(&numbers(), BINS_IN_HEADING));
            let is_label = matches!(field, Field::Cell(_) | Field::System | Field::Writer);
            let lengths = (0..if is_label { batch.count().min(ROWS_MEASURED) } else { 0 })
                .map(|item| batch.text(field, item).chars().take(CHARACTERS_IN_CELL).count());
            Column {
                field: field.clone(),
                heading: batch.heading(field),
                spread,
                characters: lengths.max().unwrap_or(0),
            }
        };
        report(Update::Listing(
            Listing { columns: fields.iter().map(column).collect(), found: items.len() }.into(),
        ));
        self.publish_lines();
        self.publish_detail();
    }

    fn publish_lines(&self) {
        let (Some(batch), Selection { fields, items, stretch }) = (self.batch(), &self.selection) else {
            return;
        };
        let first = (*stretch).min(items.len() / STRETCH).saturating_sub(1) * STRETCH;
        let line = |&item: &usize| Line {
            item,
            name: batch.label(item),
            has_problem: !batch.problem(item).is_empty(),
            is_superseded: batch.is_superseded(item),
            cells: fields.iter().map(|it| (clipped(&batch.text(it, item)), batch.number(it, item))).collect(),
        };
        report(Update::Lines(
            Lines { first, all: items[first..].iter().take(3 * STRETCH).map(line).collect() }.into(),
        ));
    }

    pub(super) fn publish_detail(&self) {
        let chosen = self.batch().zip(self.look.chosen).filter(|(batch, item)| *item < batch.count());
        report(Update::Detail(chosen.map(|(batch, item)| detail(batch, item).into())));
    }
}

fn detail(batch: &Batch, item: usize) -> Detail {
    /// Longer than any summary that is read whole in a panel.
    const CHARACTERS_IN_SUMMARY: usize = 20_000;
    let (class, references) = (batch.class.as_ref(), batch.items.request(item).references);
    let ideas = class
        .into_iter()
        .flat_map(|it| (0..it.ideas.len()).filter_map(|idea| it.has_idea(item, idea, &batch.work)));
    let mut others = batch.classmates(item).map(|(other, _)| other);
    let closest: Vec<_> = others.by_ref().take(CLASSMATES_IN_PANEL).collect();
    let submissions = batch.submissions(item);
    let latest = submissions.len().saturating_sub(SUBMISSIONS_IN_PANEL);
    let is_listed = |&(at, &row): &(usize, &usize)| at >= latest || row == item || !batch.is_superseded(row);
    let rival = |at: usize| {
        (batch.items.name(at), clipped_to(&batch.items.summary(at).prose(), CHARACTERS_IN_SUMMARY))
    };
    Detail {
        item,
        name: batch.items.name(item),
        row_number: batch.items.row(item).number,
        summary: clipped_to(&batch.items.summary(item).text(), CHARACTERS_IN_SUMMARY).into(),
        problem: batch.problem(item).into(),
        warnings: batch.warnings(item),
        references: references
            .iter()
            .take(REFERENCES_IN_PANEL)
            .map(|it| clipped_to(it, CHARACTERS_IN_PANEL))
            .collect(),
        grade: batch.text(&Field::Grade, item).into(),
        passed_over: batch.passed_over(item).map(String::from),
        suggestion: batch.suggestion(item).cloned(),
        ideas: ideas.collect(),
        first_draft: (batch.items.table().column(sumlens_course::FIRST_DRAFT))
            .map(|column| clipped_to(&batch.items.row(item).cells[column].text(), CHARACTERS_IN_SUMMARY))
            .filter(|it| !it.is_empty()),
        rivals: (
            batch.items.rivals(item).into_iter().map(rival).collect(),
            batch.items.plan().settings.language,
        ),
        wordings_offered: (0..class.map_or(0, |it| it.ideas.len()))
            .map(|idea| batch.wordings_offered(item, idea))
            .collect(),
        lifts: class.and_then(|it| it.review(item)).map(|review| review.lifts.clone()).unwrap_or_default(),
        classmates: closest.iter().map(|&other| (other, batch.label(other))).collect(),
        shared: batch.shared_wording(item, closest),
        larger_group: others.next().and(batch.copy_group(item)),
        submissions: (submissions.iter().enumerate().filter(is_listed))
            .map(|(_, &row)| (row, batch.items.row(row).number, batch.time(row)))
            .collect(),
        counted: batch.counted(item),
        is_namesake: batch.work.namesakes.contains(&item),
    }
}
