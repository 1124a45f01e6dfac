use sumlens_engine::metrics::bleu::{Bleu, Order};
use sumlens_formats::Document;
use sumlens_state::highlights::{Kind, bleu_link};
use sumlens_state::quoting::Quoter;
use sumlens_state::wording::decimals;
use yew::prelude::*;

use super::parts::{DIGITS, Item, chips, equation, fraction, number};

pub const MEASURES: &str = "ROUGE's opposite, from machine translation: it asks how much of the candidate \
    is in any reference, and punishes shortness instead of measuring recall.";
pub const FAILS: &str = "It never checks what was left out, which is what matters most in a summary. On \
    one short text few 4-grams match, so the smoothing decides much of the score.";

const NAMES: [&str; 4] = ["Words", "Bigrams", "Trigrams", "4-grams"];

pub fn working(document: &Document, bleu: &Bleu) -> Html {
    let precision = |(order, name): (&Order, &str)| {
        let matched = match order.hits {
            0 if order.precision > 0.0 => {
                format!("0 matched, smoothed to {}", decimals(order.precision * order.total as f64, DIGITS))
            }
            hits => format!("{hits} matched"),
        };
        equation(
            name,
            fraction(matched, format!("{} in the candidate", order.total)),
            number(order.precision),
        )
    };
    let (ours, theirs) = (bleu.candidate_length, bleu.reference_length);
    let brevity = if ours >= theirs {
        html! { {format!("no penalty, as {ours} ≥ {theirs} words")} }
    } else {
        html! { <>{"e"}<sup>{format!("1 − {theirs}/{ours}")}</sup></> }
    };
    let product: Vec<_> = bleu.orders.iter().map(|order| decimals(order.precision, DIGITS)).collect();
    let mean = html! {
        <>
            {format!("{} × ({})", decimals(bleu.brevity_penalty, DIGITS), product.join(" × "))}
            <sup>{format!("1/{}", product.len())}</sup>
        </>
    };
    let candidate = Quoter::new(&document.candidate().text);
    let matches = bleu.orders.iter().enumerate().rev().map(|(n, order)| {
        let chip = |(hit, found): (usize, &sumlens_engine::metrics::bleu::Match)| {
            Item::chip(bleu_link(n, hit), Kind::Heat(n as u8 + 2), candidate.quote(found.candidate), None)
        };
        chips(NAMES[n], "found in a reference", order.matches.iter().enumerate().map(chip).collect())
    });
    html! { <>
        <div class="sum">
            {for bleu.orders.iter().zip(NAMES).map(precision)}
            {equation("Brevity", brevity, number(bleu.brevity_penalty))}
            {equation("BLEU", if product.is_empty() { html! {
                {"no words"}
            } } else { mean }, number(bleu.score))}
            <p class="aside">
                {format!(
                    "The reference nearest in length has {theirs} words. Given the same tokens, sacreBLEU \
                     prints {}.",
                    decimals(100.0 * bleu.score, 1),
                )}
            </p>
        </div>
        {for matches}
    </> }
}
