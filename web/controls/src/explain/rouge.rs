//! ROUGE's explanation: the sum, which reference counted, and the words.

use sumlens_engine::metrics::rouge::{Combine, Comparison, Evidence, Gram, Score, Variant};
use sumlens_engine::{Answer, Metric};
use sumlens_formats::Document;
use sumlens_state::highlights::{GramLinks, Kind, run_link, shown_comparison};
use sumlens_state::wording::{percent, reference_name};
use yew::prelude::*;

use super::parts::{Item, chips, number};
use super::rouge_sum::Sum;
use crate::figures::{row_to_pick, table_head};

pub const FAILS: &str = "It sees wording, not meaning: a fair paraphrase scores low, and a summary that \
    says the opposite can score high. It was validated on averages over many news stories, so one document \
    tells little, and on meetings it did not follow human judges at all.";

pub fn working(
    variant: Variant,
    document: &Document,
    answer: &Answer,
    evidence: &Evidence,
    compared: &UseStateHandle<Option<usize>>,
) -> Html {
    let Some(shown) = shown_comparison(evidence, **compared) else { return Html::default() };
    let options = document.settings.rouge;
    let has_inner_punctuation = |text: &str| {
        let mut triples = text.chars().zip(text.chars().skip(1)).zip(text.chars().skip(2));
        triples.any(|((before, mark), after)| {
            "'’.,_".contains(mark) && before.is_alphanumeric() && after.is_alphanumeric()
        })
    };
    let splits_words = [document.candidate(), &document.references[shown.reference]]
        .iter()
        .any(|entry| has_inner_punctuation(&entry.text));
    let sum = Sum { splits_words, variant, options, answer, metric: Metric::Rouge(variant) };
    let name = reference_name(document, shown.reference);
    let several = evidence.references.len() > 1;
    let decides = shown.share == 1.0;
    html! { <>
        if !decides {
            {sum.combined(evidence, document)}
        }
        <h3>
            {"Against "}<bdi>{&name}</bdi>
            if several && decides {
                <small>{format!(" the one that it matches best, by {}, so this score is shown", deciding_figure(options.combine()))}</small>
            }
        </h3>
        {sum.single(shown, decides)}
        if several {
            {table(document, evidence, shown, compared.setter())}
        }
        {words(variant, shown)}
    </> }
}

fn deciding_figure(rule: Combine) -> &'static str {
    if rule == Combine::BestRecall { "recall" } else { "F" }
}

fn table(
    document: &Document,
    evidence: &Evidence,
    shown: &Comparison,
    compare: UseStateSetter<Option<usize>>,
) -> Html {
    let is_pooled = document.settings.rouge.combine() == Combine::Pooled;
    let row = |comparison: &Comparison| {
        let (reference, compare) = (comparison.reference, compare.clone());
        let is_shown = reference == shown.reference;
        let counts = match comparison.share {
            0.0 => "no".into(),
            share if share == 1.0 || is_pooled => "yes".into(),
            share => percent(share),
        };
        let Score { recall, precision, f, .. } = comparison.score;
        let cells = html! { <>{for [recall, precision, f].map(|it| html! { <td>{number(it)}</td> })}<td>{counts}</td></> };
        let choose = Callback::from(move |_| compare.set(Some(reference)));
        row_to_pick(reference_name(document, reference), is_shown, choose, cells)
    };
    html! {
        <table>
            {table_head(&["Compare with", "Recall", "Precision", "F", "Counts"])}
            <tbody>{for evidence.references.iter().map(row)}</tbody>
        </table>
    }
}

fn words(variant: Variant, shown: &Comparison) -> Html {
    let Some(grams) = &shown.grams else {
        return html! {
            <p class="aside">{"There are too many to list or highlight; the sum above counts them all."}</p>
        };
    };
    let links = GramLinks::new(shown);
    let list = |kind: Kind, count: fn(&Gram) -> usize| {
        let chip = |gram: &Gram| {
            Item::chip(
                links.of(gram),
                kind,
                &gram.text,
                (count(gram) > 1).then(|| format!("× {}", count(gram))),
            )
        };
        grams.iter().filter(|gram| count(gram) > 0).map(chip).collect::<Vec<_>>()
    };
    let in_order = matches!(variant, Variant::L | Variant::Lsum | Variant::W);
    let runs = shown
        .runs
        .iter()
        .enumerate()
        .map(|(number, run)| Item::chip(run_link(number), Kind::Match, &run.text, None));
    let (missed, extra) = if in_order {
        ("the rest of the reference", "the rest of the candidate")
    } else {
        ("in the reference, left unmatched", "only in the candidate")
    };
    html! { <>
        if in_order {
            {chips("Common subsequence", "in the reference's order", runs.collect())}
        } else {
            {chips("Matched", "in both", list(Kind::Match, |gram| gram.hits))}
        }
        {chips(
            "Clipped",
            "said more often than in the reference, so the repeats earn nothing",
            list(Kind::Repeat, Gram::clipped),
        )}
        {chips("Missed", missed, list(Kind::Missed, |gram| gram.reference.len().saturating_sub(gram.hits)))}
        {chips(
            "Extra",
            extra,
            list(Kind::Extra, |gram| gram.candidate.len().saturating_sub(gram.hits + gram.clipped())),
        )}
    </> }
}
