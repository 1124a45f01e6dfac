use sumlens_engine::Answer;
use sumlens_engine::metrics::network::{Errors, Network, Person, Sentence};
use sumlens_formats::Document;
use sumlens_state::highlights::{Kind, NetworkLinks};
use sumlens_state::quoting::Quoter;
use sumlens_state::wording::{counted, decimals, reference_name};
use tiny_sort::stable::sort_by;
use yew::prelude::*;

use super::parts::{DIGITS, Item, chips, equation, fraction, number, table};
use crate::figures::figure;

pub const MEASURES: &str = "Summarization accuracy, for sentences that were shortened by leaving words out. \
    The references are merged into a network, and any path through it counts as right, even one that nobody \
    wrote. The candidate is compared with the nearest path.";
pub const FAILS: &str = "When very little is kept, around a tenth, nearly any string of kept words finds a \
    path. “Best single” is the remedy. A path need not be grammatical, and any rewording is an error.";

pub fn working(document: &Document, answer: &Answer, network: &Network) -> Html {
    let result = |part: &str| figure(answer, &format!("word_network.{part}"), DIGITS);
    let people = network.people.len();
    let mut used: Vec<usize> = network.path().map(|edge| edge.people).collect();
    sort_by(&mut used, |a, b| b.cmp(a));
    let factors = used.chunk_by(|a, b| a == b).map(|equal| html! { <>{format!("({}/{people})", equal[0])}<sup>{format!("{}/{}", equal.len(), used.len())}</sup></> });
    let best = network.people.iter().find(|person| person.errors.accuracy() == network.best_single());
    let row = |person: &Person| {
        let Errors { length, substitutions, insertions, deletions, .. } = person.errors;
        let mut cells =
            [length, substitutions, insertions, deletions].map(|count| count.to_string()).to_vec();
        cells.push(decimals(person.errors.accuracy(), 2));
        (reference_name(document, person.reference), cells)
    };
    html! { <>
        <div class="sum">
            {equation("Accuracy", ratio(network.errors), result("score"))}
            {equation("Support", html! { <span class="product">{for factors}</span> }, number(network.support))}
            {equation("Weighted", html! { {format!("{} × {}", decimals(network.score(), DIGITS), decimals(network.support, DIGITS))} }, result("weighted"))}
            {for best.map(|person| equation("Best single", ratio(person.errors), result("best_single")))}
            <p class="aside">
                {"From the path's words come off substitutions (S), insertions (I) and deletions (D). Support is the \
                  geometric mean, over the path's links, of the share of people who used each."}
            </p>
        </div>
        {chips("Errors", "against the nearest path", errors(document, network))}
        <h3>{"Each person alone"}</h3>
        {table(&["Against", "Words", "S", "I", "D", "Score"], network.people.iter().map(row).collect())}
    </> }
}

fn ratio(Errors { length, substitutions, insertions, deletions, .. }: Errors) -> Html {
    fraction(
        format!("{length} − {substitutions} S − {insertions} I − {deletions} D"),
        counted(length, "word"),
    )
}

fn errors(document: &Document, network: &Network) -> Vec<Item> {
    let source = Quoter::new(&document.source);
    let candidate = Quoter::new(&document.candidate().text);
    let mut items = Vec::new();
    for links in NetworkLinks::all(network) {
        let Sentence { nodes, steps, .. } = links.sentence;
        for (at, step) in steps.iter().enumerate().filter(|(_, step)| !step.agrees) {
            let wanted = step.node.map(|node| source.quote(nodes[node - 1]));
            let (kind, word, remark) = match (step.word.map(|place| candidate.quote(place)), wanted) {
                (Some(word), Some(wanted)) => (Kind::Extra, word, format!("for “{wanted}”")),
                (Some(word), None) => (Kind::Extra, word, "inserted".into()),
                (None, wanted) => (Kind::Missed, wanted.unwrap_or_default(), "deleted".into()),
            };
            items.push(Item::chip(links.step(at), kind, word, Some(remark)));
        }
    }
    items
}
