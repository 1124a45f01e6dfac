//! ROUGE's arithmetic, written out so that it can be redone by hand.

use sumlens_engine::metrics::rouge::{Combine, Comparison, Evidence, Overlap, Profile, Score, Variant};
use sumlens_engine::{Answer, Metric, RougeOptions};
use sumlens_formats::Document;
use sumlens_state::wording::{counted, decimals, reference_name};
use tiny_sort::stable::sort_by;
use yew::prelude::*;

use super::parts::{DIGITS, equation, fraction, number};
use super::variants::unit;
use crate::figures::figure;

pub struct Sum<'a> {
    pub variant: Variant,
    pub metric: Metric,
    pub options: RougeOptions,
    pub answer: &'a Answer,
    /// Whether the texts have more tokens than the word counts beside the boxes.
    pub splits_words: bool,
}

impl Sum<'_> {
    /// The sum against one reference. If that reference `decides`, its figures are the answer's.
    pub fn single(&self, comparison: &Comparison, decides: bool) -> Html {
        let Comparison { overlap, score, .. } = *comparison;
        let result = |part: &str, value: f64| if decides { self.figure(part) } else { number(value) };
        html! {
            <div class="sum">
                if self.variant == Variant::W && comparison.grams.is_some() {
                    {equation("Weight", html! { {run_weights(comparison)} }, number(overlap.hits))}
                }
                {equation(
                    "Recall",
                    self.share(overlap.hits, overlap.reference, "reference"),
                    result("recall", score.recall),
                )}
                {equation(
                    "Precision",
                    self.share(overlap.hits, overlap.candidate, "candidate"),
                    result("precision", score.precision),
                )}
                {equation("F", self.harmonic_mean(score.precision, score.recall), number(score.f))}
                {self.footnote()}
            </div>
        }
    }

    /// How the references' figures became the answer's.
    pub fn combined(&self, evidence: &Evidence, document: &Document) -> Html {
        let all = &evidence.references;
        let score = |part: &str| self.answer.scores.get(&self.metric.key(part)).copied().unwrap_or_default();
        let (title, [recall, precision, f]) = match self.options.combine() {
            Combine::Pooled => {
                let added = |part: fn(&Overlap) -> f64| {
                    all.iter().map(|one| self.amount(part(&one.overlap))).collect::<Vec<_>>().join(" + ")
                };
                let over = |whole| self.rooted(fraction(added(|overlap| overlap.hits), added(whole)));
                let f = self.harmonic_mean(score("precision"), score("recall"));
                (
                    "All references pooled",
                    [over(|overlap| overlap.reference), over(|overlap| overlap.candidate), f],
                )
            }
            rule @ (Combine::Mean | Combine::Jackknife) => {
                let title = if rule == Combine::Mean {
                    "The mean over the references"
                } else {
                    "The mean of the best, leaving each out in turn"
                };
                (title, [mean(all, |s| s.recall), mean(all, |s| s.precision), mean(all, |s| s.f)])
            }
            _ => {
                let counted = all
                    .iter()
                    .find(|one| one.share == 1.0)
                    .map(|one| reference_name(document, one.reference));
                return html! {
                    <p class="aside">
                        {"The score comes from "}<bdi>{counted}</bdi>{"; the sum below does not count."}
                    </p>
                };
            }
        };
        html! { <>
            <h3>{title}</h3>
            <div class="sum">
                {equation("Recall", recall, self.figure("recall"))}
                {equation("Precision", precision, self.figure("precision"))}
                {equation("F", f, number(score("f")))}
            </div>
        </> }
    }

    fn figure(&self, part: &str) -> Html {
        figure(self.answer, &self.metric.key(part), DIGITS)
    }

    fn amount(&self, value: f64) -> String {
        decimals(value, if self.variant == Variant::W { DIGITS } else { 0 })
    }

    fn share(&self, hits: f64, whole: f64, text: &str) -> Html {
        match self.variant {
            Variant::W => {
                self.rooted(fraction(self.amount(hits), format!("{} for the {text}", self.amount(whole))))
            }
            _ => fraction(
                format!("{} matched", self.amount(hits)),
                format!("{} in the {text}", counted(whole as usize, &self.unit())),
            ),
        }
    }

    fn unit(&self) -> String {
        Some(unit(self.variant)).filter(|it| it != "word" || !self.splits_words).unwrap_or("token".into())
    }

    /// ROUGE-W undoes its weighting after dividing.
    fn rooted(&self, ratio: Html) -> Html {
        if self.variant == Variant::W {
            html! { <>{"("}{ratio}{")"}<sup>{"1/1.2"}</sup></> }
        } else {
            ratio
        }
    }

    fn harmonic_mean(&self, precision: f64, recall: f64) -> Html {
        let (p, r, alpha) = (decimals(precision, DIGITS), decimals(recall, DIGITS), self.options.alpha);
        if precision == 0.0 {
            html! { {"nothing matched"} }
        } else if alpha == 0.5 {
            fraction(format!("2 × {p} × {r}"), format!("{p} + {r}"))
        } else {
            fraction(format!("{p} × {r}"), format!("(1 − {alpha}) × {p} + {alpha} × {r}"))
        }
    }

    /// Why the totals are not what a reader would count.
    fn footnote(&self) -> Html {
        let is_perl = self.options.profile == Profile::Perl;
        let notes = [
            (
                self.variant == Variant::L && is_perl,
                "ROUGE-1.5.5 has no such score: for what it calls ROUGE-L, choose Lsum.",
            ),
            (
                self.splits_words,
                "ROUGE counts tokens, so its totals are a little above the boxes' word counts: “don’t”, “town’s” and \
                 “3.5” are each one word but two tokens.",
            ),
            (self.variant == Variant::W && !is_perl, "A whole text weighs f(its length)."),
            (
                self.variant == Variant::W && is_perl,
                "The candidate weighs f(its length). ROUGE-1.5.5 weighs the reference twice, as f(the sum \
                 of f(each line's length)), and reads runs off the reference alone.",
            ),
            (
                matches!(self.variant, Variant::Su(_)) && is_perl,
                "ROUGE-1.5.5 leaves each text's last word out of the single words.",
            ),
            (self.options.remove_stopwords, "Stop words are not counted."),
            (
                self.options.word_limit.or(self.options.byte_limit).is_some(),
                "Only the start of each text is counted, up to the limit.",
            ),
        ];
        notes.into_iter().filter(|note| note.0).map(|note| html! { <p class="aside">{note.1}</p> }).collect()
    }
}

/// "f(3) + 2 × f(1)".
fn run_weights(comparison: &Comparison) -> String {
    let mut lengths: Vec<usize> = comparison.runs.iter().map(|run| run.reference.len()).collect();
    sort_by(&mut lengths, |a, b| b.cmp(a));
    let term = |equal: &[usize]| {
        if equal.len() == 1 {
            format!("f({})", equal[0])
        } else {
            format!("{} × f({})", equal.len(), equal[0])
        }
    };
    if lengths.is_empty() {
        "no runs".into()
    } else {
        lengths.chunk_by(|a, b| a == b).map(term).collect::<Vec<_>>().join(" + ")
    }
}

/// Each reference's figure, as often as it counted, over the number of references.
fn mean(all: &[Comparison], part: fn(&Score) -> f64) -> Html {
    let term =
        |one: &Comparison| match ((one.share * all.len() as f64).round(), decimals(part(&one.score), DIGITS))
        {
            (1.0, value) => value,
            (times, value) => format!("{times} × {value}"),
        };
    fraction(
        all.iter().filter(|one| one.share > 0.0).map(term).collect::<Vec<_>>().join(" + "),
        all.len().to_string(),
    )
}
