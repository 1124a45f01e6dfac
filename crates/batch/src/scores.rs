//! Every item's answer, held by column.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::UndefinedCode;
use sumlens_engine::{Answer, Error, Evaluator, WarningCode};

use crate::Items;

const CLAIMS: &str = "support.score";

/// What an answer says besides its numbers.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remarks {
    /// Why scores are missing, or empty.
    pub problem: String,
    /// A few words each.
    pub warnings: Vec<String>,
    pub signature: String,
}

/// The answers for the first [`Scores::len`] items.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Scores {
    /// By key. NaN stands for an absent score, and never leaves this type.
    columns: BTreeMap<String, Vec<f64>>,
    /// Most items share theirs, so each is kept once, and numbered.
    remarks: Vec<Remarks>,
    numbers: BTreeMap<Remarks, u32>,
    remarks_of: Vec<u32>,
}

impl Items {
    /// The error is the cause of a row that cannot be scored.
    pub fn score(&self, item: usize, evaluator: &mut Evaluator) -> Result<Answer, String> {
        self.try_score(item, evaluator).unwrap_or_else(|| Err(Error::AwaitingModel.to_string()))
    }

    /// `None` while deferred models lack outputs for it.
    pub(crate) fn try_score(&self, item: usize, evaluator: &mut Evaluator) -> Option<Result<Answer, String>> {
        if let Some(fault) = &self.row(item).fault {
            return Some(Err(fault.clone()));
        }
        match evaluator.evaluate(&self.request(item)) {
            Err(Error::AwaitingModel) => None,
            outcome => Some(outcome.map_err(|error| error.to_string())),
        }
    }
}

impl Scores {
    pub fn len(&self) -> usize {
        self.remarks_of.len()
    }

    pub fn is_empty(&self) -> bool {
        self.remarks_of.is_empty()
    }

    /// Takes the next item's outcome.
    pub fn push(&mut self, outcome: Result<Answer, String>) {
        let item = self.len();
        let remarks = match outcome {
            Ok(mut answer) => {
                for (key, score) in std::mem::take(&mut answer.scores) {
                    let column = self.columns.entry(key).or_default();
                    column.resize(item, f64::NAN);
                    column.push(score);
                }
                Remarks::of(answer)
            }
            Err(problem) => Remarks { problem, ..Remarks::default() },
        };
        let number = self.numbers.entry(remarks).or_insert_with_key(|remarks| {
            self.remarks.push(remarks.clone());
            self.remarks.len() as u32 - 1
        });
        self.remarks_of.push(*number);
    }

    /// Those that any item has, in alphabetical order.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.columns.keys().map(String::as_str)
    }

    pub fn get(&self, key: &str, item: usize) -> Option<f64> {
        self.columns.get(key)?.get(item).copied().filter(|score| !score.is_nan())
    }

    /// `None` until the item is scored.
    pub fn remarks(&self, item: usize) -> Option<&Remarks> {
        self.remarks.get(*self.remarks_of.get(item)? as usize)
    }

    /// The signature of the whole. Rows may differ in their number of references, which is then `var`,
    /// and in whether their source is a transcript, which is then said.
    pub fn signature(&self) -> String {
        let mut all = self.remarks.iter().map(|it| &*it.signature).filter(|it| !it.is_empty());
        let fullest = all.clone().max_by_key(|it| it.matches('|').count()).unwrap_or_default();
        match fullest.split_once('|') {
            Some((references, rest)) if all.any(|it| it.split('|').next() != Some(references)) => {
                format!("refs:var|{rest}")
            }
            _ => fullest.into(),
        }
    }
}

impl Remarks {
    fn of(answer: Answer) -> Self {
        // A part that is undefined, such as the length ratio without references, is no fault of the row.
        // Support's names and numbers must not pass for a check of its claims, though.
        let claims = answer.undefined_codes.get(CLAIMS).copied();
        let is_fault =
            |key: &str| !key.contains('.') || (key == CLAIMS && claims != Some(UndefinedCode::NoEntailment));
        let mut by_reason = BTreeMap::<&str, Vec<&str>>::new();
        for (metric, reason) in answer.undefined.iter().filter(|(key, _)| is_fault(key)) {
            by_reason.entry(reason).or_default().push(metric);
        }
        let sentence =
            |(reason, metrics): (&&str, &Vec<&str>)| format!("No {}: {reason}.", metrics.join(", "));
        let is_empty = |it: &&sumlens_engine::Warning| it.cause == Some(UndefinedCode::NoCandidate);
        let problem = match answer.warnings.iter().find(is_empty) {
            Some(_) => "The summary has no words.".into(),
            None => by_reason.iter().map(sentence).collect::<Vec<_>>().join(" "),
        };
        let others = answer.warnings.iter().filter(|it| !is_empty(it));
        let mut warnings: Vec<_> = others.filter_map(|it| brief(it.code)).map(String::from).collect();
        warnings.dedup();
        warnings.extend(
            (claims == Some(UndefinedCode::NoEntailment)).then(|| "claims not checked (no model)".into()),
        );
        Self { problem, warnings, signature: answer.signature }
    }
}

/// Too few references is true of a whole batch, so it is not said of each row.
fn brief(code: WarningCode) -> Option<&'static str> {
    Some(match code {
        WarningCode::NoWords => "a text has no words",
        WarningCode::DroppedCharacters => "ROUGE dropped letters",
        WarningCode::Copied => "nearly all copied",
        WarningCode::Repeated => "repeats itself",
        WarningCode::TooLong => "long",
        WarningCode::TooShort => "short",
        WarningCode::OffTopic => "off topic",
        WarningCode::NotEnglish => "not English",
        WarningCode::NotInSource => "not from the source",
        WarningCode::Markup => "ROUGE counted markup as words",
        WarningCode::Markdown => "headings or list numbers counted (see “clean”)",
        WarningCode::Segmented => "split into words already (see “segmented”)",
        WarningCode::Unspoken => "speakers' names or times not scored",
        _ => return None,
    })
}
