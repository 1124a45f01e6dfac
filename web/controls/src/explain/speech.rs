//! The word error rate, and Galley's pyramid of words.

use sumlens_engine::Answer;
use sumlens_engine::metrics::accuracy::WordPyramid;
use sumlens_engine::metrics::recognition::{Counts, Evidence, Mistake};
use sumlens_formats::Document;
use sumlens_state::highlights::Kind;
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::wording::counted;
use yew::prelude::*;

use super::accuracy::tally_equations;
use super::parts::{DIGITS, Item, chips, equation, fraction, table};
use crate::figures::figure;

pub const RECOGNITION_MEASURES: &str = "Compares a speech recogniser's transcript with the true one, which is \
    the source. A word of the candidate that the recogniser got wrong earns nothing in summary accuracy, and \
    still counts in its length. The candidate may quote either transcript.";
pub const RECOGNITION_FAILS: &str = "Every error costs the same, whether it is a lost “um” or a wrong amount \
    of money, and “4,000” for “four thousand” is an error too.";
pub const PYRAMID_MEASURES: &str = "Galley's pyramid for meetings, whose units are words. A word weighs the \
    number of annotators who took it from that utterance, and earns nothing from any other utterance.";
pub const PYRAMID_FAILS: &str = "It is made for extracts. Rewording earns nothing, nor does the same point \
    taken from another utterance. In meetings, Galley found, that seldom matters.";

pub fn recognition(document: &Document, answer: &Answer, evidence: &Evidence) -> Html {
    let Counts { words, substitutions, deletions, insertions, .. } = evidence.counts;
    let errors = format!("{substitutions} replaced + {deletions} missed + {insertions} added");
    let (said, heard) = (Quoter::new(&document.source), Quoter::new(&document.recognised));
    let item = |(mistake, link): (&Mistake, _)| {
        let (words, remark) =
            match (mistake.heard.map(|it| heard.quote(it)), mistake.said.map(|it| said.quote(it))) {
                (Some(heard), Some(said)) => (heard, format!("for “{}”", shortened(said))),
                (Some(heard), None) => (heard, "added".into()),
                (None, said) => (said.unwrap_or_default(), "missed".into()),
            };
        Item::chip(link, Kind::Misheard, words, Some(remark))
    };
    html! { <>
        <div class="sum">
            {equation("Rate", fraction(errors, format!("{} said", counted(words, "word"))), figure(answer, "recognition.word_error_rate", DIGITS))}
        </div>
        if answer.scores.contains_key("summary_accuracy.without_errors") {
            <p>
                {"Summary accuracy is "}<strong>{figure(answer, "summary_accuracy.score", 2)}</strong>{" with these errors, and would be "}
                <strong>{figure(answer, "summary_accuracy.without_errors", 2)}</strong>{" without them."}
            </p>
        }
        {chips("Errors", "as the recogniser wrote them", evidence.mistakes.iter().zip(0..).map(item).collect())}
    </> }
}

pub fn word_pyramid(answer: &Answer, pyramid: &WordPyramid) -> Html {
    let is_same = answer.scores.get("summary_accuracy.score") == Some(&pyramid.score);
    let tiers = pyramid.tiers.iter().map(|tier| {
        let taken = pyramid.earned.iter().find(|it| it.votes == tier.votes).map_or(0, |it| it.words);
        (counted(tier.votes, "annotator"), vec![tier.words.to_string(), taken.to_string()])
    });
    html! { <>
        <div class="sum">
            {tally_equations("Pyramid", &pyramid.earned, &pyramid.best, figure(answer, "word_pyramid.score", DIGITS))}
            <p class="aside">{"Each term is words × votes; “Best” takes as many of the heaviest words as the candidate has."}</p>
        </div>
        {table(&["Taken by", "Words", "In the candidate"], tiers.collect())}
        <h3>{"Beside summary accuracy"}</h3>
        <p>
            {"Nenkova's survey notes that the two were invented apart and are almost equivalent. Here summary accuracy is "}
            if is_same { {"exactly the same. "} } else { {figure(answer, "summary_accuracy.score", DIGITS)}{". "} }
            {"They part only where an utterance has a word twice, and people took different copies."}
        </p>
    </> }
}
