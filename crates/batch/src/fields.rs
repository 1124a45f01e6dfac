//! What can be shown, sorted and studied about each summary.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use sumlens_engine::{Key, Metric, Unit};
use sumlens_tables::Role;

use crate::Batch;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Field {
    /// As the user's editor numbers it.
    Row,
    /// One of the user's columns.
    Cell(usize),
    System,
    Writer,
    Summary,
    /// By its key, such as `rouge1.f`.
    Score(String),
    /// By the name that is left of a column's when its system's is taken away.
    Human(String),
    /// How many key ideas it has.
    Ideas,
    /// The share lifted from the source.
    Lifted,
    Grade,
    Suggestion,
    Remarks,
}

impl Field {
    pub fn is_lower_better(&self) -> bool {
        matches!(self, Self::Score(key) if Metric::is_lower_better(key))
    }

    /// Whether it runs from 0 to 1 and reads best as a percentage.
    pub fn is_share(&self) -> bool {
        *self == Self::Lifted || self.key().is_some_and(|(_, key)| key.unit == Unit::Share)
    }

    pub fn is_count(&self) -> bool {
        *self == Self::Ideas || self.key().is_some_and(|(_, key)| key.unit == Unit::Count)
    }

    fn key(&self) -> Option<(Metric, &'static Key)> {
        if let Self::Score(key) = self { Metric::of_key(key) } else { None }
    }
}

/// The heading of a score that stands for its metric where there is no room for all.
fn headline(key: &str) -> Option<String> {
    Metric::of_key(key).and_then(|(metric, key)| Some(metric.label(key.column?)))
}

impl Batch {
    /// In the order of the plan's metrics.
    pub(crate) fn keys(&self) -> Vec<&str> {
        let mut keys: Vec<&str> = self.scores.keys().collect();
        let prefixes: Vec<_> = self.items.plan().metrics().iter().map(|metric| metric.key("")).collect();
        keys.sort_by_key(|key| prefixes.iter().position(|prefix| key.starts_with(prefix)));
        keys
    }

    /// The numbers that the program worked out: all, or one or two of each metric.
    pub fn measures(&self, all: bool) -> Vec<Field> {
        // A class has a fairer figure for copying, and the others have no scale that a teacher knows.
        let is_aside = |key: &str| {
            self.is_class()
                && matches!(key, "shape.copied" | "js.bits" | "estimate.content" | "estimate.wording")
        };
        let keys = self.keys().into_iter().filter(|key| all || (headline(key).is_some() && !is_aside(key)));
        let of_class = [Field::Ideas, Field::Lifted].into_iter().filter(|_| self.is_class());
        of_class.chain(keys.map(|key| Field::Score(key.into()))).collect()
    }

    /// The numbers that people gave.
    pub fn judgements(&self) -> Vec<Field> {
        let grade = (0..self.count()).any(|item| self.has_grade(item)).then_some(Field::Grade);
        grade.into_iter().chain(self.items.ratings().iter().map(|it| Field::Human(it.name.clone()))).collect()
    }

    /// The [measures](Self::measures), then the [judgements](Self::judgements).
    pub fn figures(&self, all_measures: bool) -> Vec<Field> {
        [self.measures(all_measures), self.judgements()].concat()
    }

    /// A row with several systems' summaries cannot say which its grade is for.
    fn has_grade(&self, item: usize) -> bool {
        self.items.plan().columns(Role::Candidate).count() == 1 && self.is_graded(self.items.all()[item].row)
    }

    /// The columns of the table that is shown.
    pub fn fields(&self, all_measures: bool) -> Vec<Field> {
        let plan = self.items.plan();
        let cells =
            |roles: &'static [Role]| roles.iter().flat_map(|&role| plan.columns(role)).map(Field::Cell);
        let mut fields = vec![Field::Row];
        fields.extend(cells(&[Role::Name, Role::Document]));
        fields.extend((self.items.systems().len() > 1).then_some(Field::System));
        fields.extend((!self.items.writers().is_empty()).then_some(Field::Writer));
        fields.push(Field::Summary);
        if self.is_class() {
            fields.extend([Field::Grade, Field::Suggestion]);
        }
        fields.extend(self.measures(all_measures));
        fields.extend(self.judgements().into_iter().filter(|it| !self.is_class() || *it != Field::Grade));
        fields.push(Field::Remarks);
        fields.extend(cells(&[Role::Other]));
        fields
    }

    pub fn heading(&self, field: &Field) -> String {
        match field {
            Field::Row => "Row".into(),
            Field::Cell(column)
                if self.is_name(*column) && self.items.plan().column(Role::GivenName).is_some() =>
            {
                "Name".into()
            }
            Field::Cell(column) => self.items.table().columns.get(*column).cloned().unwrap_or_default(),
            Field::System => "System".into(),
            Field::Writer => "Reference".into(),
            Field::Summary => "Summary".into(),
            Field::Score(key) if key == "shape.copied" && self.is_class() => key.clone(),
            Field::Score(key) => headline(key).unwrap_or_else(|| match field.key() {
                Some((metric @ Metric::Rouge(_), key)) => metric.label(key.part),
                _ => key.clone(),
            }),
            Field::Human(name) => name.clone(),
            Field::Ideas => "Key ideas".into(),
            Field::Lifted => "Copied".into(),
            Field::Grade if self.is_class() => "Your grade".into(),
            Field::Grade => "Grade".into(),
            Field::Suggestion => "Suggested".into(),
            Field::Remarks => "Remarks".into(),
        }
    }

    fn is_name(&self, column: usize) -> bool {
        self.items.plan().roles.get(column) == Some(&Role::Name)
    }

    /// A letter grade counts as its place on the scale.
    pub fn number(&self, field: &Field, item: usize) -> Option<f64> {
        let (table, row, at) = (self.items.table(), self.items.row(item), self.items.all()[item]);
        match field {
            Field::Row => Some(row.number as f64),
            Field::Cell(column) => table.number(row.cells.get(*column)?),
            Field::Score(key) => self.scores.get(key, item),
            Field::Human(_) | Field::Grade if row.fault.is_some() => None,
            Field::Human(name) => {
                let rating = self.items.ratings().iter().find(|rating| rating.name == *name)?;
                table.number(&row.cells[*rating.columns.get(&at.column)?])
            }
            Field::Ideas => {
                let class = self.class.as_ref().filter(|class| class.review(item).is_some())?;
                let has = |&idea: &usize| matches!(class.has_idea(item, idea, &self.work), Some((true, _)));
                Some((0..class.ideas.len()).filter(has).count() as f64)
            }
            Field::Lifted => Some(self.class.as_ref()?.review(item)?.lifted),
            Field::Grade if self.has_grade(item) => match self.trained() {
                Some(trained) if self.work.grader.is_none() => {
                    trained.grader.scale().value(&self.grade(at.row)).ok()
                }
                // A grader that was opened may have learned another scale.
                opened => opened
                    .and_then(|it| it.grader.scale().value(&self.grade(at.row)).ok())
                    .or_else(|| table.number(&(*self.grade(at.row)).into())),
            },
            Field::Suggestion => self.suggestion(item).map(|it| it.value),
            _ => None,
        }
    }

    /// Empty for a field that is only a number.
    pub fn text(&self, field: &Field, item: usize) -> Cow<'_, str> {
        let at = self.items.all()[item];
        match field {
            Field::Cell(column) if self.is_name(*column) => self.items.person(item).into(),
            Field::Cell(column) => {
                self.items.row(item).cells.get(*column).map(|it| it.text()).unwrap_or_default()
            }
            Field::System => self.items.systems().get(at.system).map(Cow::from).unwrap_or_default(),
            Field::Writer => at.writer.map(|it| self.items.writers()[it].as_str().into()).unwrap_or_default(),
            Field::Summary => self.items.summary(item).text(),
            Field::Grade => self.grade(at.row),
            Field::Suggestion => self.suggestion(item).map(|it| it.grade.as_str().into()).unwrap_or_default(),
            Field::Remarks => match self.problem(item) {
                "" => self.warnings(item).join(", ").into(),
                problem => problem.into(),
            },
            _ => Cow::default(),
        }
    }
}
