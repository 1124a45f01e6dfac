//! What may be concluded from paired tests, in words.

use serde::{Deserialize, Serialize};

use crate::SIGNIFICANCE;
use crate::error::Error;
use crate::paired::{Paired, paired};
use crate::pairs::{Pair, System, pair};
use crate::tails::critical_t;
use crate::warning::{ENOUGH_DOCUMENTS, Warning, WarningCode};
use crate::wording::{counted, figure, p_value_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    pub paired: Paired,
    /// How many documents lack a score from one system or both.
    pub left_out: usize,
    /// How many pairs `adjusted_p` is corrected for.
    pub pairs: usize,
    /// What the conclusion rests on; see [`Pair::p`]. Needs two documents.
    pub adjusted_p: Option<f64>,
    pub conclusion: String,
    pub warnings: Vec<Warning>,
}

/// Compares the systems at places `a` and `b`, in either order, on the score called `measure`. `pairs` is
/// from [`all_pairs`](crate::all_pairs); if it lacks this pair, nothing is corrected.
pub fn compare(
    systems: &[System],
    pairs: &[Pair],
    a: usize,
    b: usize,
    measure: &str,
    lower_is_better: bool,
    seed: u64,
) -> Result<Comparison, Error> {
    let (first, second) =
        systems.get(a).zip(systems.get(b)).filter(|_| a != b).ok_or(Error::NotTwoSystems)?;
    let (x, y) = first.shared_with(second);
    let paired = paired(&x, &y, seed)
        .ok_or_else(|| Error::NoSharedDocuments(first.name.clone(), second.name.clone()))?;
    let (adjusted_p, pairs) = match pairs.iter().find(|it| [(a, b), (b, a)].contains(&(it.a, it.b))) {
        Some(found) => (found.adjusted_p, tested(pairs).count().max(1)),
        None => (pair(systems, a, b, seed).p, 1),
    };
    let documents = paired.difference.count;
    let left_out = first.scores.len().max(second.scores.len()) - documents;
    let finding =
        Finding { names: [&first.name, &second.name], measure, lower_is_better, pairs, paired: &paired };
    let conclusion = finding.conclusion(adjusted_p);
    let warnings = [few_documents(documents), disagreement(&paired), missing(left_out)];
    let warnings = warnings.into_iter().flatten().collect();
    Ok(Comparison { paired, left_out, pairs, adjusted_p, conclusion, warnings })
}

/// What may be concluded from all the pairs together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Overview {
    pub conclusion: String,
    pub warnings: Vec<Warning>,
}

pub fn overview(systems: &[System], pairs: &[Pair], measure: &str) -> Overview {
    let found = tested(pairs).filter(|pair| pair.adjusted_p.is_some_and(|p| p < SIGNIFICANCE)).count();
    let conclusion = match tested(pairs).count() {
        0 => "No two systems have scores for two of the same documents, so nothing can be concluded.".into(),
        count => format!(
            "A difference in {measure} was found for {found} of {} (paired t-tests, p < {SIGNIFICANCE} after \
             Holm's correction). Where none was found the systems may still differ, and a better score \
             does not by itself mean better summaries.",
            counted(count, "pair")
        ),
    };
    let places = systems.iter().map(|system| system.scores.len()).max().unwrap_or(0);
    let fewest = pairs.iter().map(|pair| pair.documents).min();
    let uneven = fewest.filter(|&fewest| fewest < places).map(|fewest| {
        let message = format!(
            "Each pair is compared on the documents that both systems have, as few as {fewest} of {places}."
        );
        Warning::new(WarningCode::LeftOut, message)
    });
    Overview { conclusion, warnings: fewest.and_then(few_documents).into_iter().chain(uneven).collect() }
}

fn tested(pairs: &[Pair]) -> impl Iterator<Item = &Pair> {
    pairs.iter().filter(|pair| pair.p.is_some())
}

struct Finding<'a> {
    names: [&'a str; 2],
    measure: &'a str,
    lower_is_better: bool,
    pairs: usize,
    paired: &'a Paired,
}

impl Finding<'_> {
    fn conclusion(&self, adjusted_p: Option<f64>) -> String {
        let Self { names: [a, b], measure, lower_is_better, pairs, paired } = *self;
        let Some((p, (low, high))) = adjusted_p.zip(paired.difference.interval) else {
            return format!("One document cannot show whether {a} and {b} differ in {measure}.");
        };
        let (documents, difference) = (paired.difference.count, paired.difference.mean);
        if paired.ties == documents {
            return format!(
                "{a} and {b} score the same on {measure} for all {documents} documents. That does not show \
                 that their summaries are equally good."
            );
        }
        // The bootstrap's interval is narrower for few documents, and could contradict the test beside it.
        let error = paired.t.map(|t| (difference / t.statistic).abs()).filter(|error| error.is_normal());
        let reach = error.map(|error| error * critical_t(SIGNIFICANCE, documents - 1));
        let (low, high) = reach.map_or((low, high), |reach| (difference - reach, difference + reach));
        let name = if paired.t.is_some() { "paired t-test" } else { "permutation test" };
        let corrected =
            if pairs > 1 { format!(" after correcting for {pairs} pairs") } else { String::new() };
        let test = format!("{name}, {}{corrected}", p_value_text(p));
        if p >= SIGNIFICANCE {
            let uncorrected = if pairs > 1 { ", uncorrected," } else { "" };
            return format!(
                "No difference in {measure} was established between {a} and {b} over {documents} documents \
                 ({test}). That does not show that they are equal: the 95% interval{uncorrected} for {a} minus \
                 {b} runs from {} to {}.",
                figure(low),
                figure(high)
            );
        }
        let (ahead, behind) = if (difference < 0.0) == lower_is_better { (a, b) } else { (b, a) };
        let (low, high) = if difference < 0.0 { (-high, -low) } else { (low, high) };
        let way = if lower_is_better { "lower" } else { "higher" };
        format!(
            "{ahead} scores {way} than {behind} on {measure}, by {} on average over {documents} documents \
             (95% interval {} to {}; {test}). Chance is an unlikely explanation, but a {way} score does not by \
             itself mean better summaries, and other kinds of document may give another result.",
            figure(difference.abs()),
            figure(low),
            figure(high)
        )
    }
}

fn few_documents(documents: usize) -> Option<Warning> {
    (documents < ENOUGH_DOCUMENTS).then(|| {
        let message = format!(
            "A comparison rests on {}. With fewer than {ENOUGH_DOCUMENTS}, real differences are easily missed \
             and intervals come out too narrow.",
            counted(documents, "document")
        );
        Warning::new(WarningCode::FewDocuments, message)
    })
}

fn missing(left_out: usize) -> Option<Warning> {
    (left_out > 0).then(|| {
        let message = format!(
            "The tests leave out {} without a score from both systems. If a system failed on the hard ones, \
             that flatters it.",
            counted(left_out, "document")
        );
        Warning::new(WarningCode::LeftOut, message)
    })
}

fn disagreement(paired: &Paired) -> Option<Warning> {
    let tests = [("t-test", paired.t), ("Wilcoxon", paired.wilcoxon), ("permutation", paired.permutation)];
    let tests: Vec<(&str, f64)> =
        tests.into_iter().filter_map(|(name, test)| Some((name, test?.p))).collect();
    let found = tests.iter().filter(|(_, p)| *p < SIGNIFICANCE).count();
    let lead = paired.a_higher as f64 - paired.b_higher as f64;
    let message = if found == 0 {
        return None;
    } else if found < tests.len() {
        let each: Vec<String> =
            tests.iter().map(|(name, p)| format!("{name} {}", p_value_text(*p))).collect();
        format!(
            "The tests disagree ({}). The evidence is borderline, or a few large differences sway the mean; \
             report all of them.",
            each.join(", ")
        )
    } else if lead * paired.difference.mean < 0.0 {
        "The system with the higher mean is lower on more documents than it is higher: large differences on \
         the rest decide the mean."
            .into()
    } else {
        return None;
    };
    Some(Warning::new(WarningCode::TestsDisagree, message))
}
