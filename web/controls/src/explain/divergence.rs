use sumlens_engine::Answer;
use sumlens_engine::metrics::divergence::{Evidence, WordShare};
use sumlens_state::quoting::shortened;
use sumlens_state::wording::{counted, decimals};
use yew::prelude::*;

use super::parts::{DIGITS, Item, ItemList, equation, number};
use crate::figures::figure;

pub const MEASURES: &str = "Compares how often the source and the candidate use each word, and needs no \
    reference. It is 0 when the proportions are the same and 1 when no word is shared.";
pub const FAILS: &str = "A longer candidate is nearly always closer, and so is a copied one; shuffling the \
    words changes nothing. Its high correlation with human judges is for ranking systems over many \
    documents, not for one summary.";

pub fn working(answer: &Answer, evidence: &Evidence) -> Html {
    let shares = |word: &WordShare| {
        (
            word.source.len() as f64 / evidence.source_total as f64,
            word.candidate.len() as f64 / evidence.candidate_total as f64,
        )
    };
    let widest = evidence.words.iter().map(shares).fold(0.0, |widest, (p, q)| p.max(q).max(widest));
    let rows = (0..).zip(&evidence.words).map(|(link, word)| {
        let (p, q) = shares(word);
        Item::new(link, "row word", row(evidence, word, [p / widest, q / widest]))
    });
    let shared = evidence
        .words
        .iter()
        .find(|word| !word.source.is_empty() && !word.candidate.is_empty() && word.bits > 0.0);
    let others = [
        ("nats", "In nats"),
        ("smoothed_nats", "Smoothed, in nats"),
        ("kl_source_candidate", "KL(source ‖ candidate)"),
        ("kl_candidate_source", "KL(candidate ‖ source)"),
    ];
    html! { <>
        {sum(evidence, answer.scores["js.bits"])}
        <h3>{"Each word's share"}<small>{" the largest first"}</small></h3>
        <p class="bar-key">
            <span class="in-source">{"source"}</span>
            <span class="in-candidate">{"candidate"}</span>
            <span>{"bits"}</span>
        </p>
        <ItemList label="Words" class="rows" page=12 items={rows.collect::<Vec<_>>()} />
        {for shared.or(evidence.words.first()).map(|word| by_hand(evidence, word, shares(word)))}
        <h3>{"Related figures"}</h3>
        <table>
            <tbody>
                for (part, name) in others {
                    <tr><th scope="row">{name}</th><td>{figure(answer, &format!("js.{part}"), DIGITS)}</td></tr>
                }
            </tbody>
        </table>
    </> }
}

/// A word that one text lacks adds exactly half its share of the other, so two of the three parts
/// are plain fractions.
fn sum(evidence: &Evidence, bits: f64) -> Html {
    let shared: Vec<_> =
        evidence.words.iter().filter(|word| !word.source.is_empty() && !word.candidate.is_empty()).collect();
    let in_both: f64 = shared.iter().fold(0.0, |sum, word| sum + word.bits);
    let alone = |total: usize, uses: fn(&WordShare) -> usize| {
        let count = total - shared.iter().map(|word| uses(word)).sum::<usize>();
        (html! { {format!("½ × {count} / {total} words")} }, count as f64 / total as f64 / 2.0)
    };
    let (missed, missed_bits) = alone(evidence.source_total, |word| word.source.len());
    let (extra, extra_bits) = alone(evidence.candidate_total, |word| word.candidate.len());
    let parts = [missed_bits, extra_bits, in_both].map(|part| decimals(part, DIGITS)).join(" + ");
    html! {
        <div class="sum">
            {equation("Source only", missed, number(missed_bits))}
            {equation("Candidate only", extra, number(extra_bits))}
            {equation("In both", html! {
                {format!("the shares of {}", counted(shared.len(), "word"))}
            }, number(in_both))}
            {equation("JS, in bits", html! { {parts} }, number(bits))}
        </div>
    }
}

fn row(evidence: &Evidence, word: &WordShare, [source, candidate]: [f64; 2]) -> Html {
    let width = |share: f64| format!("{:.1}%", 100.0 * share);
    html! { <>
        <bdi class="label">{shortened(&word.text)}</bdi>
        <svg height="18" aria-hidden="true">
            <rect class="in-source" x="0.5" y="1.5" height="6" width={width(source)} />
            <rect class="in-candidate" y="10" height="7" width={width(candidate)} />
        </svg>
        <small>
            <span>
                <span class="unseen">{" source "}</span>
                {format!("{}/{}", word.source.len(), evidence.source_total)}
            </span>
            <span>
                <span class="unseen">{" candidate "}</span>
                {format!("{}/{} ", word.candidate.len(), evidence.candidate_total)}
            </span>
        </small>
        <span>{decimals(word.bits, DIGITS)}</span>
    </> }
}

fn by_hand(evidence: &Evidence, word: &WordShare, (p, q): (f64, f64)) -> Html {
    let short = |value: f64| decimals(value, DIGITS);
    let line = |name: &str, working: String, result: f64| {
        equation(name, html! { {working} }, html! { {short(result)} })
    };
    html! { <>
        <h3>{"One share by hand"}<small>{" “"}<bdi>{shortened(&word.text)}</bdi>{"”"}</small></h3>
        <div class="sum">
            {line("p", format!("{} / {} in the source", word.source.len(), evidence.source_total), p)}
            {line("q", format!("{} / {} in the candidate", word.candidate.len(), evidence.candidate_total), q)}
            {line("m", "(p + q) / 2".into(), (p + q) / 2.0)}
            {line("Share", "½ p log₂(p/m) + ½ q log₂(q/m)".into(), word.bits)}
        </div>
    </> }
}
