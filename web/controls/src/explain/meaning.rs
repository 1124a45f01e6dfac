//! The explanations of the scores that need the model.

use sumlens_engine::Answer;
use sumlens_engine::metrics::meaning::closest::{CLOSE, Closest, Sentence};
use sumlens_engine::metrics::meaning::semantic::{Pairing, Semantic};
use sumlens_formats::Document;
use sumlens_state::highlights::{Kind, Link, similarity_kind};
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::wording::{counted, decimals, reference_name};
use tiny_sort::stable::sort_by;
use yew::prelude::*;

use super::parts::{DIGITS, Item, ItemList, chips, equation, f_equation, fraction, number, sentence_row};
use crate::figures::figure;

pub const SEMANTIC_MEASURES: &str = "Pairs each word with the other text's word that is most like it in meaning, and \
    averages their likeness, a cosine from 0 to 1. It works as BERTScore does, but with another model, so it is not \
    comparable with published BERTScore figures.";
pub const SEMANTIC_FAILS: &str = "Opposites, other numbers and jumbled words are all alike to the model. Unrelated \
    texts do not score 0, and the model knows English only.";
pub const CLOSEST_MEASURES: &str = "For each sentence of the candidate, the passage of the source that is closest in \
    meaning. It shows where to look; it does not say that a sentence is true.";
pub const CLOSEST_FAILS: &str = "A false sentence is close to the passage that it gets wrong. A true one that draws on \
    the whole source may be close to no passage. The model knows English only.";

pub fn semantic(document: &Document, answer: &Answer, evidence: &Semantic) -> Html {
    let Semantic { reference, candidate_tokens, reference_tokens, .. } = evidence;
    let ours = (Quoter::new(&document.candidate().text), &candidate_tokens[..]);
    let theirs = (Quoter::new(&document.references[*reference].text), &reference_tokens[..]);
    let mean = |name: &str, key: &str, tokens: &[Pairing], whose: &str| {
        let sum = decimals(tokens.iter().map(|it| it.similarity).sum(), 2);
        let working = fraction(
            format!("{sum}, the cosines' sum"),
            format!("{} of the {whose}", counted(tokens.len(), "token")),
        );
        equation(name, working, figure(answer, key, DIGITS))
    };
    let name = reference_name(document, *reference);
    html! { <>
        if document.references.len() > 1 { <p class="aside">{"Against "}<bdi>{&name}</bdi>{", which gives the best F."}</p> }
        <div class="sum">
            {mean("Precision", "semantic.precision", candidate_tokens, "candidate")}
            {mean("Recall", "semantic.recall", reference_tokens, "reference")}
            {f_equation(evidence.precision, evidence.recall, number(evidence.f))}
        </div>
        {chips("In the candidate", "words paired with another word, the most alike first", pairs(&ours, &theirs, Kind::Extra, 0))}
        {chips("In the reference", "likewise", pairs(&theirs, &ours, Kind::Missed, candidate_tokens.len()))}
    </> }
}

type Side<'a> = (Quoter<'a>, &'a [Pairing]);

fn pairs(
    (quoter, tokens): &Side,
    (other_quoter, others): &Side,
    unpaired: Kind,
    first_link: usize,
) -> Vec<Item> {
    let words =
        |token: &Pairing| (quoter.quote(token.place), other_quoter.quote(others[token.nearest].place));
    let mut differing: Vec<_> = tokens.iter().zip(first_link as Link..).collect();
    differing.retain(|(token, _)| !words(token).0.eq_ignore_ascii_case(words(token).1));
    sort_by(&mut differing, |a, b| b.0.similarity.total_cmp(&a.0.similarity));
    let chip = |(token, link): (&Pairing, Link)| {
        let ((word, nearest), kind) = (words(token), similarity_kind(token.similarity, unpaired));
        Item::chip(
            link,
            kind,
            word,
            Some(format!("{} {}", shortened(nearest), decimals(token.similarity, 2))),
        )
    };
    differing.into_iter().map(chip).collect()
}

pub fn closest(document: &Document, answer: &Answer, evidence: &Closest) -> Html {
    let (ours, theirs) = (Quoter::new(&document.candidate().text), Quoter::new(&document.source));
    let row = |(sentence, link): (&Sentence, Link)| {
        let (kind, who) = match sentence.is_close {
            true => (Kind::ByMeaning, "Source"),
            false => (Kind::Missed, "Nothing in the source is close. Nearest:"),
        };
        let content = html! { <>
            {sentence_row(kind, ours.quote(sentence.place), decimals(sentence.similarity, 2))}
            <span class="quote"><bdi class="who">{who}</bdi>{" "}<bdi>{shortened(theirs.quote(sentence.passage))}</bdi></span>
        </> };
        Item::new(link, "row", content)
    };
    let all = counted(evidence.sentences.len(), "sentence");
    let close = evidence.sentences.iter().filter(|it| it.is_close).count();
    let sum = decimals(evidence.sentences.iter().map(|it| it.similarity).sum(), 2);
    html! { <>
        <div class="sum">
            {equation("Closeness", fraction(format!("{sum}, the cosines' sum"), all.clone()), number(evidence.similarity()))}
            {equation("Share close", fraction(format!("{close} with {CLOSE} or more"), all), figure(answer, "closest_passage.close", DIGITS))}
        </div>
        <h3>{"Sentences"}<small>{" each with its closest passage"}</small></h3>
        <ItemList label="Sentences" class="rows" page=25 items={evidence.sentences.iter().zip(0..).map(row).collect::<Vec<_>>()} />
    </> }
}
