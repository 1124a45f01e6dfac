use sumlens_engine::Answer;
use sumlens_engine::metrics::extract::{Annotator, Extract};
use sumlens_formats::Document;
use sumlens_state::highlights::{Kind, heat};
use sumlens_state::quoting::Quoter;
use sumlens_state::wording::{counted, decimals, percent, reference_name};
use tiny_sort::stable::sort_by_key;
use yew::prelude::*;

use super::parts::{DIGITS, Item, ItemList, equation, f_equation, fraction, sentence_row, table};
use crate::figures::{figure, figure_as};

pub const MEASURES: &str = "Counts the source sentences that both the candidate and an annotator chose. \
    Precision is their share of the candidate's sentences, and recall their share of the annotator's. In the \
    weighted scores, a sentence counts once for each annotator who chose it.";
pub const FAILS: &str = "People choose different sentences, so recall depends on whom you ask. A short \
    sentence counts as much as a long one, and a sentence that says the same as the chosen one earns nothing.";

pub fn working(document: &Document, answer: &Answer, extract: &Extract) -> Html {
    let (annotators, size) = (&extract.annotators, extract.candidate.size());
    let result = |part: &str| figure(answer, &format!("extract.{part}"), DIGITS);
    let mean = |name, part, below: &dyn Fn(&Annotator) -> usize| {
        let terms: Vec<_> = annotators.iter().map(|it| format!("{}/{}", it.shared, below(it))).collect();
        equation(name, fraction(terms.join(" + "), counted(annotators.len(), "annotator")), result(part))
    };
    let earned = format!("weight {}", extract.earned());
    let most = format!("{} × {}", counted(annotators.len(), "annotator"), counted(size, "sentence"));
    let row = |it: &Annotator| {
        let cells = [
            format!("{} of {}", it.shared, it.choice.size()),
            decimals(it.precision, 2),
            decimals(it.recall, 2),
        ];
        (reference_name(document, it.reference), cells.into())
    };
    html! { <>
        <div class="sum">
            {mean("Precision", "precision", &|_| size)}
            {mean("Recall", "recall", &|annotator| annotator.choice.size())}
            {f_equation(extract.precision(), extract.recall(), result("f"))}
        </div>
        if annotators.len() > 1 {
            <h3>{"Each annotator alone"}</h3>
            {table(&["Against", "Shared", "Precision", "Recall"], annotators.iter().map(row).collect())}
            <p class="aside">
                {"Recall runs from "}{figure(answer, "extract.lowest_recall", 2)}{" to "}{figure(answer, "extract.highest_recall", 2)}
                {", by whom you ask. Two annotators share "}{figure_as(answer, "extract.overlap", percent)}{" of their sentences, on average."}
            </p>
            <h3>{"Weighted"}<small>{" by how many chose each sentence"}</small></h3>
            <div class="sum">
                {equation("Precision", fraction(&earned, most), result("weighted_precision"))}
                {equation("Recall", fraction(&earned, format!("{} in all", extract.total_weight())), result("weighted_recall"))}
                {f_equation(extract.weighted_precision(), extract.weighted_recall(), result("weighted_f"))}
            </div>
        }
        {sentences(document, extract, "Chosen", true)}
        if !extract.candidate.own.is_empty() {
            <p class="aside">{format!("The candidate also has {} that the source lacks, earning nothing.", counted(extract.candidate.own.len(), "sentence"))}</p>
        }
        {sentences(document, extract, "Missed", false)}
    </> }
}

fn sentences(document: &Document, extract: &Extract, title: &'static str, is_chosen: bool) -> Html {
    let (source, all) = (Quoter::new(&document.source), extract.annotators.len());
    let mut listed: Vec<_> = extract.sentences.iter().enumerate().collect();
    listed.retain(|&(at, sentence)| {
        extract.candidate.has(at) == is_chosen && (is_chosen || sentence.weight > 0)
    });
    sort_by_key(&mut listed, |(_, sentence)| std::cmp::Reverse(sentence.weight));
    let items: Vec<Item> = listed
        .into_iter()
        .map(|(at, sentence)| {
            let kind = if sentence.weight > 0 { heat(sentence.weight, all) } else { Kind::Extra };
            Item::new(
                at as u32,
                "row",
                sentence_row(kind, source.quote(sentence.place), format!("{} of {all}", sentence.weight)),
            )
        })
        .collect();
    html! {
        if !items.is_empty() {
            <h3>{title}<small>{" with how many annotators chose each"}</small></h3>
            <ItemList label={title} class="rows" page=15 {items} />
        }
    }
}
