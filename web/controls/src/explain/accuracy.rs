use sumlens_engine::Answer;
use sumlens_engine::metrics::accuracy::{Evidence, MIN_ALIGNED, Passage, Tally};
use sumlens_formats::Document;
use sumlens_state::highlights::{Kind, heat, relevance_link};
use sumlens_state::quoting::Quoter;
use sumlens_state::wording::{counted, percent};
use yew::prelude::*;

use super::parts::{Item, ItemList, equation, fraction, number, sentence_row};
use crate::figures::{figure, figure_as};

pub const MEASURES: &str = "Despite its name, this does not check facts: a summary with a wrong number can \
    score high. Each word of the source gets a vote from every reference that took it. The \
    candidate earns the votes of the words it took, out of the most that so many words could earn. Where a \
    word came from is estimated, unless you mark it in the source.";
pub const FAILS: &str = "It is made for extracts, such as lines picked from a transcript. A good \
    paraphrase finds no place in the source and earns nothing, and references in their own words leave few \
    votes to earn.";

/// Whether enough of the candidate and of the references was found in the source for the score to mean much.
pub fn suits_extract_measure(answer: &Answer) -> bool {
    let evidence = answer.evidence.as_ref().and_then(|evidence| evidence.summary_accuracy.as_ref());
    let candidate = answer.scores.get("summary_accuracy.aligned");
    evidence
        .zip(candidate)
        .is_none_or(|(evidence, &candidate)| candidate.min(references_aligned(evidence)) >= MIN_ALIGNED)
}

fn references_aligned(evidence: &Evidence) -> f64 {
    evidence.references.iter().map(|selection| selection.aligned).sum::<f64>()
        / evidence.references.len() as f64
}

pub fn tally_equations(name: &str, earned: &[Tally], best: &[Tally], result: Html) -> Html {
    let votes = |tallies: &[Tally]| tallies.iter().map(|tally| tally.words * tally.votes).sum::<usize>();
    let line = |name: &str, tallies: &[Tally]| {
        let terms: Vec<_> =
            tallies.iter().map(|tally| format!("{} × {}", tally.words, tally.votes)).collect();
        equation(name, html! { {terms.join(" + ")} }, html! { {votes(tallies)} })
    };
    let ratio =
        fraction(format!("{} earned", counted(votes(earned), "vote")), format!("{} at best", votes(best)));
    html! { <>{line("Earned", earned)}{line("Best", best)}{equation(name, ratio, result)}</> }
}

pub fn working(document: &Document, answer: &Answer, evidence: &Evidence) -> Option<Html> {
    let score = *answer.scores.get("summary_accuracy.score")?;
    let words: usize = evidence.earned.iter().map(|tally| tally.words).sum();
    let candidate = Quoter::new(&document.candidate().text);
    let passages: Vec<_> = (0..)
        .zip(&evidence.candidate)
        .map(|(link, passage)| Item::new(link, "row", row(evidence, passage, &candidate)))
        .collect();
    Some(html! { <>
        <div class="sum">
            {tally_equations("Accuracy", &evidence.earned, &evidence.best, number(score))}
            <p class="aside">
                {format!(
                    "Each term is words × votes; “Best” takes the source's {} with most votes. ",
                    counted(words, "word"),
                )}
                {figure_as(answer, "summary_accuracy.aligned", percent)}
                {format!(
                    " of the candidate's words found a place in the source, and {} of the references'.",
                    percent(references_aligned(evidence)),
                )}
                if answer.scores.contains_key("summary_accuracy.without_errors") {
                    {" Misrecognised words earn nothing; without those errors the score would be "}
                    {figure(answer, "summary_accuracy.without_errors", 2)}{"."}
                }
            </p>
        </div>
        <h3>{"The heat map"}<small>{" a word's relevance is its share of the votes"}</small></h3>
        <ItemList label="Levels of relevance" class="chips" page=50 items={levels(evidence)} />
        <h3>{"The candidate"}<small>{" passage by passage"}</small></h3>
        <ItemList label="Passages" class="rows" page=30 items={passages} />
    </> })
}

fn levels(evidence: &Evidence) -> Vec<Item> {
    let used = (1..=evidence.annotators)
        .rev()
        .filter(|&votes| evidence.relevance.iter().any(|stretch| stretch.votes == votes));
    used.map(|votes| {
        Item::chip(
            relevance_link(votes),
            heat(votes, evidence.annotators),
            &format!("{votes} of {}", evidence.annotators),
            None,
        )
    })
    .collect()
}

fn row(evidence: &Evidence, passage: &Passage, candidate: &Quoter) -> Html {
    let (kind, earns) = match passage {
        Passage { misrecognised: true, .. } => (Kind::Misheard, "misrecognised".into()),
        Passage { source: None, .. } => (Kind::Extra, "not placed".into()),
        Passage { repeated: true, .. } => (Kind::Repeat, "counted already".into()),
        Passage { words, votes, .. } => {
            (heat(*votes, evidence.annotators), format!("{words} × {}", counted(*votes, "vote")))
        }
    };
    sentence_row(kind, candidate.quote(passage.place), earns)
}
