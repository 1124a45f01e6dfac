//! The teacher's scale: which grades there are, in what order, and how they are spelled.

mod letters;
mod numbers;
mod written;

use serde::{Deserialize, Serialize};

use crate::Error;
use numbers::Numbers;
use written::{Written, folded, quoted};

const MAX_LISTED: usize = 200;
const MAX_LABEL_LENGTH: usize = 60;
/// Enough for F to A+.
const MAX_BANDS: usize = 13;

/// Read from the grades given, or from a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Scale(Kind);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Numbers(Numbers),
    /// The lowest first.
    Letters(Vec<String>),
    Listed(Vec<String>),
}

/// Runs of grades of equal width, as few as a confusion matrix can show.
pub(crate) struct Bands {
    pub labels: Vec<String>,
    /// In steps.
    width: f64,
    first: f64,
    step: f64,
}

impl Bands {
    pub fn index(&self, value: f64) -> usize {
        let band = ((value / self.step).round() / self.width).floor();
        ((band - self.first) as usize).min(self.labels.len() - 1)
    }
}

impl Scale {
    /// `order` is a list from lowest to highest or a range of numbers. Without it, the scale is of the kind
    /// that most of `grades` are, and runs from the lowest of them to the highest.
    pub fn read(grades: &[&str], order: Option<&str>) -> Result<Self, Error> {
        let written: Vec<Written> = grades.iter().map(|grade| Written::new(grade)).collect();
        let numbers: Vec<_> = written.iter().filter_map(Written::number).collect();
        if let Some(order) = order.map(str::trim).filter(|order| !order.is_empty()) {
            return match written::range(order) {
                Some(ends) if ends[0].value == ends[1].value => Err(Error::BadOrder("has one grade".into())),
                Some(ends) => Ok(Self(Kind::Numbers(Numbers::between(ends, &numbers)))),
                None => listed(order).map(|labels| Self(Kind::Listed(labels))),
            };
        }
        let letters: Vec<_> = written.iter().filter_map(Written::letter).collect();
        let unknown: Vec<_> = grades
            .iter()
            .zip(&written)
            .filter(|(_, it)| matches!(it, Written::Unknown))
            .map(|it| *it.0)
            .collect();
        // A few words among the grades are remarks, and are skipped. Many are a scale of named grades.
        if 2 * unknown.len() > numbers.len().max(letters.len()) && numbers.len() < 2 * crate::MIN_GRADES {
            let mut examples = Vec::new();
            for grade in unknown.into_iter().map(quoted) {
                if examples.len() < 3 && !examples.contains(&grade) {
                    examples.push(grade);
                }
            }
            if examples.len() > 1 || numbers.len() + letters.len() == 0 {
                return Err(Error::UnreadableScale(examples.join(", ")));
            }
        }
        Ok(Self(match letters.len() > numbers.len() {
            true => Kind::Letters(letters::ordered_grades(&letters)),
            false => Kind::Numbers(Numbers::of(&numbers)),
        }))
    }

    /// A grade's number: its own, or its place from 1 among letters or in a list. If it does not fit the
    /// scale, the cause as a sentence.
    pub fn value(&self, grade: &str) -> Result<f64, String> {
        let value = match &self.0 {
            Kind::Numbers(numbers) => Written::new(grade).number().and_then(|it| numbers.value(it)),
            Kind::Letters(labels) | Kind::Listed(labels) => {
                let wanted = folded(grade);
                labels.iter().position(|label| folded(label) == wanted).map(|at| at as f64 + 1.0)
            }
        };
        let [lowest, highest] = self.range();
        value.ok_or_else(|| match lowest < highest {
            true => format!("{} is not a grade on the scale {self}.", quoted(grade)),
            false => format!("{} is not a grade like the others.", quoted(grade)),
        })
    }

    /// The grade nearest to `value`.
    pub fn spell(&self, value: f64) -> String {
        let value = self.nearest(value);
        match &self.0 {
            Kind::Numbers(numbers) => numbers.spell(value),
            Kind::Letters(labels) | Kind::Listed(labels) => {
                labels.get((value - 1.0) as usize).cloned().unwrap_or_default()
            }
        }
    }

    /// The values of the lowest grade and the highest.
    pub fn range(&self) -> [f64; 2] {
        match &self.0 {
            Kind::Numbers(numbers) => numbers.range,
            Kind::Letters(labels) | Kind::Listed(labels) => [1.0, labels.len() as f64],
        }
    }

    /// The distance between neighbouring grades.
    pub fn step(&self) -> f64 {
        if let Kind::Numbers(numbers) = &self.0 { numbers.step } else { 1.0 }
    }

    pub(crate) fn nearest(&self, value: f64) -> f64 {
        let [lowest, highest] = self.range();
        numbers::rounded(value.max(lowest).min(highest), self.step())
    }

    pub(crate) fn unit(&self) -> &'static str {
        match &self.0 {
            Kind::Numbers(numbers) => numbers.unit(),
            Kind::Letters(_) => "letter steps",
            Kind::Listed(_) => "steps",
        }
    }

    /// Whether its ends were stated, and not merely the furthest that the teacher has gone.
    pub(crate) fn is_stated(&self) -> bool {
        matches!(&self.0, Kind::Listed(_) | Kind::Numbers(Numbers { is_stated: true, .. }))
    }

    /// In some countries 1 is the best grade, and a list may have been given best first.
    pub(crate) fn may_run_backwards(&self) -> bool {
        match &self.0 {
            Kind::Numbers(numbers) => numbers.is_bare(),
            Kind::Letters(_) => false,
            Kind::Listed(_) => true,
        }
    }

    pub(crate) fn bands(&self) -> Bands {
        let step = self.step();
        let [lowest, highest] = self.range().map(|end| (end / step).round());
        let count = |width: f64| (highest / width).floor() - (lowest / width).floor() + 1.0;
        let mut widths = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * libm::exp10(f64::from(power))));
        let width = widths.find(|&width| count(width) <= MAX_BANDS as f64).unwrap_or(1.0);
        let first = (lowest / width).floor();
        let label = |band: usize| {
            let start = (first + band as f64) * width;
            let [from, to] = [start, start + width - 1.0].map(|steps| self.spell(steps * step));
            if from == to { from } else { format!("{from} to {to}") }
        };
        Bands { labels: (0..count(width) as usize).map(label).collect(), width, first, step }
    }

    pub(crate) fn is_sound(&self) -> bool {
        match &self.0 {
            Kind::Numbers(numbers) => numbers.is_sound(),
            Kind::Letters(labels) | Kind::Listed(labels) => {
                (2..=MAX_LISTED).contains(&labels.len()) && labels.iter().all(|label| fits(label))
            }
        }
    }
}

/// As in "from 1 to 9".
impl std::fmt::Display for Scale {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [lowest, highest] = self.range().map(|end| self.spell(end));
        write!(formatter, "from {lowest} to {highest}")
    }
}

fn fits(label: &str) -> bool {
    (1..=MAX_LABEL_LENGTH).contains(&label.chars().count())
}

fn listed(order: &str) -> Result<Vec<String>, Error> {
    // The comma is tried after other separators, so that grades with a decimal comma can be listed.
    let separator = ['\n', ';', '<', ','].into_iter().find(|&it| order.contains(it)).unwrap_or(' ');
    let labels: Vec<_> = order.split(separator).map(str::trim).filter(|it| !it.is_empty()).collect();
    let is_repeat = |&at: &usize| labels[..at].iter().any(|earlier| folded(earlier) == folded(labels[at]));
    let fault = if labels.len() < 2 {
        "has fewer than two grades".into()
    } else if labels.len() > MAX_LISTED {
        format!("has more than {MAX_LISTED} grades")
    } else if !labels.iter().all(|label| fits(label)) {
        format!("has a grade of more than {MAX_LABEL_LENGTH} characters")
    } else if let Some(at) = (0..labels.len()).find(is_repeat) {
        format!("has {} twice", quoted(labels[at]))
    } else {
        return Ok(labels.into_iter().map(String::from).collect());
    };
    Err(Error::BadOrder(fault))
}
