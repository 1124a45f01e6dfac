//! One value of a table, held so that it can be written as it was read.

use std::borrow::Cow;
use std::sync::Arc;

use calamine::{ExcelDateTime, ExcelDateTimeType};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Cell {
    #[default]
    Empty,
    Text(Arc<str>),
    Number(f64),
    /// A number whose spelling an `f64` would lose, such as `2.50`, in JSON's notation.
    /// [`crate::Table::number`] gives the value of either kind.
    Numeral(Arc<str>),
    Bool(bool),
    /// Days as Excel counts them from 1900. Less than one is a time of day.
    Date(f64),
    /// An array or an object, as it was written.
    Json(Arc<str>),
    /// A spreadsheet error, or a formula with no result. It spoils its row only [if it is used](crate::Row::fault_in).
    Faulty(Arc<FaultyCell>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FaultyCell {
    /// The error or the formula.
    pub text: Arc<str>,
    /// As a sentence that names the cell.
    pub cause: String,
}

impl Cell {
    /// Numbers have a decimal point, and dates are as in `2024-03-01 14:30:00`.
    pub fn text(&self) -> Cow<'_, str> {
        match self {
            Self::Empty => "".into(),
            Self::Text(text) | Self::Numeral(text) | Self::Json(text) => Cow::Borrowed(text),
            Self::Faulty(faulty) => Cow::Borrowed(&faulty.text),
            Self::Number(value) => crate::number::spelled(*value).into(),
            Self::Bool(true) => "true".into(),
            Self::Bool(false) => "false".into(),
            Self::Date(days) => date_text(*days).into(),
        }
    }

    /// [`Self::text`] without a copy of a long text.
    pub fn shared_text(&self) -> Arc<str> {
        match self {
            Self::Text(text) | Self::Numeral(text) | Self::Json(text) => text.clone(),
            _ => self.text().into(),
        }
    }

    /// The strings of a list or of a model's output, as JSON or Python writes them. Blanks are left out.
    pub fn list(&self) -> Option<Vec<Arc<str>>> {
        let (Self::Text(text) | Self::Json(text)) = self else { return None };
        Some(
            crate::list::strings(text)?
                .into_iter()
                .filter(|text| !text.trim().is_empty())
                .map(Arc::from)
                .collect(),
        )
    }

    /// Each string of a [list](Self::list). Any other cell gives itself, unless it is blank.
    pub fn texts(&self) -> Vec<Arc<str>> {
        self.list().unwrap_or_else(|| Vec::from_iter((!self.is_blank()).then(|| self.shared_text())))
    }

    /// As one text to score: a [list](Self::list) gives a line for each of its strings.
    pub fn prose(&self) -> Arc<str> {
        self.list().map_or_else(|| self.shared_text(), |lines| lines.join("\n").into())
    }

    /// Why it has no value, as a sentence.
    pub fn fault(&self) -> Option<&str> {
        if let Self::Faulty(faulty) = self { Some(&faulty.cause) } else { None }
    }

    pub(crate) fn with_fault(&self, cause: String) -> Self {
        Self::Faulty(FaultyCell { text: self.shared_text(), cause }.into())
    }

    /// Empty, or only white space.
    pub fn is_blank(&self) -> bool {
        match self {
            Self::Empty => true,
            Self::Text(text) => text.trim_start().is_empty(),
            Self::Number(value) => !value.is_finite(),
            _ => false,
        }
    }
}

fn date_text(days: f64) -> String {
    const SECONDS_A_DAY: f64 = 86_400.0;
    // Half a millisecond keeps 14:30:00 from showing as 14:29:59.
    let moment = ExcelDateTime::new(days + 0.0005 / SECONDS_A_DAY, ExcelDateTimeType::DateTime, false);
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}:{second:02}"));
    match days {
        ..1.0 => time,
        _ if days.fract() == 0.0 => date,
        _ => format!("{date} {time}"),
    }
}

impl From<Arc<str>> for Cell {
    fn from(text: Arc<str>) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text.into()) }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

/// What is not finite is empty.
impl From<f64> for Cell {
    fn from(value: f64) -> Self {
        if value.is_finite() { Self::Number(value) } else { Self::Empty }
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}
