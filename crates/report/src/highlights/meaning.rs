//! Marks for the scores that need the model.

use sumlens_engine::Input;
use sumlens_engine::metrics::meaning::closest::Closest;
use sumlens_engine::metrics::meaning::semantic::Semantic;

use super::{Kind, Legend, Link, Painter};

/// The least cosine of each shade.
const SHADES: [f64; 5] = [0.3, 0.45, 0.6, 0.75, 0.9];

/// How a token is drawn. `unpaired` is for one that nothing is like.
pub fn similarity_kind(similarity: f64, unpaired: Kind) -> Kind {
    match SHADES.iter().filter(|&&least| similarity >= least).count() {
        0 => unpaired,
        shade => Kind::Heat(shade as u8),
    }
}

/// A token's link is its position, the reference's counted on from the candidate's.
pub(super) fn semantic(painter: &mut Painter, evidence: &Semantic) -> Legend {
    let ours = (Input::Candidate, &evidence.candidate_tokens, Kind::Extra);
    let theirs = (Input::Reference(evidence.reference), &evidence.reference_tokens, Kind::Missed);
    let mut links = 0..Link::MAX;
    for ((input, tokens, unpaired), (other_input, others, _)) in [(ours, theirs), (theirs, ours)] {
        for (token, link) in tokens.iter().zip(&mut links) {
            painter.paint(input, [&token.place], similarity_kind(token.similarity, unpaired), link);
            if token.similarity >= SHADES[0] {
                painter.paint(other_input, [&others[token.nearest].place], Kind::Heat(0), link);
            }
        }
    }
    &[
        (Kind::Heat(5), "nearly the same"),
        (Kind::Heat(1), "a little alike"),
        (Kind::Extra, "added"),
        (Kind::Missed, "missed"),
    ]
}

pub(super) fn closest(painter: &mut Painter, evidence: &Closest) -> Legend {
    for (sentence, link) in evidence.sentences.iter().zip(0..) {
        let (ours, theirs) =
            if sentence.is_close { (Kind::ByMeaning, Kind::ByMeaning) } else { (Kind::Missed, Kind::Quiet) };
        painter.paint(Input::Candidate, [&sentence.place], ours, link);
        painter.paint(Input::Source, [&sentence.passage], theirs, link);
    }
    &[(Kind::ByMeaning, "close in meaning"), (Kind::Missed, "nothing close")]
}
