//! Marks for the measures of extracts and speech, and for marking the source.

use sumlens_engine::Input;
use sumlens_engine::metrics::extract::utility::Utility;
use sumlens_engine::metrics::extract::{Choice, Extract};
use sumlens_engine::metrics::network::{Network, Sentence};
use sumlens_engine::metrics::{accuracy, recognition};

use super::content::heat_map;
use super::{Kind, Legend, Link, NO_LINK, Painter, heat};

/// The first link of a selection being made, clear of those that the explanation uses meanwhile.
const MARKING_LINKS: Link = 1 << 30;

/// A sentence's link is its number.
fn choice(painter: &mut Painter, input: Input, choice: &Choice, kind: impl Fn(usize) -> Kind) {
    for chosen in &choice.sentences {
        painter.paint(input, &chosen.places, kind(chosen.sentence), chosen.sentence as Link);
    }
    painter.paint(input, &choice.own, Kind::Extra, NO_LINK);
}

pub(super) fn extract(painter: &mut Painter, extract: &Extract) -> Legend {
    let shade = |at: usize| heat(extract.sentences[at].weight, extract.annotators.len());
    for (at, sentence) in extract.sentences.iter().enumerate() {
        let kinds =
            [(sentence.weight > 0).then(|| shade(at)), extract.candidate.has(at).then_some(Kind::Taken)];
        kinds
            .into_iter()
            .flatten()
            .for_each(|kind| painter.paint(Input::Source, [&sentence.place], kind, at as Link));
    }
    choice(painter, Input::Candidate, &extract.candidate, shade);
    choice(painter, Input::Candidate, &extract.candidate, |_| Kind::Taken);
    for annotator in &extract.annotators {
        let input = Input::Reference(annotator.reference);
        choice(painter, input, &annotator.choice, shade);
        choice(painter, input, &annotator.choice, |at| {
            if extract.candidate.has(at) { Kind::Taken } else { Kind::Missed }
        });
    }
    &[
        (Kind::Heat(1), "few chose it"),
        (Kind::Heat(5), "all chose it"),
        (Kind::Taken, "in the candidate"),
        (Kind::Missed, "missed"),
    ]
}

pub(super) fn utility(painter: &mut Painter, utility: &Utility) -> Legend {
    let mut votes = vec![0; utility.sentences.len()];
    utility.judges.iter().flat_map(|judge| &judge.favourites).for_each(|&at| votes[at] += 1);
    for (at, place) in utility.sentences.iter().enumerate() {
        let kind = if utility.candidate.has(at) { Kind::Taken } else { Kind::Quiet };
        painter.paint(Input::Source, [place], kind, at as Link);
        if votes[at] > 0 {
            painter.paint(Input::Source, [place], heat(votes[at], utility.judges.len()), at as Link);
        }
    }
    choice(painter, Input::Candidate, &utility.candidate, |_| Kind::Taken);
    &[
        (Kind::Heat(1), "among one judge’s best"),
        (Kind::Heat(5), "among everyone’s"),
        (Kind::Taken, "in the candidate"),
    ]
}

/// The links of one sentence's network.
#[derive(Clone, Copy)]
pub struct NetworkLinks<'a> {
    pub sentence: &'a Sentence,
    first: usize,
}

impl<'a> NetworkLinks<'a> {
    pub fn all(network: &'a Network) -> impl Iterator<Item = Self> {
        network.sentences.iter().scan(0, |next, sentence| {
            let first = std::mem::replace(next, *next + 1 + sentence.nodes.len() + sentence.steps.len());
            Some(Self { sentence, first })
        })
    }

    pub fn node(self, node: usize) -> Link {
        (self.first + node) as Link
    }

    pub fn step(self, step: usize) -> Link {
        self.node(self.sentence.steps[step].node.unwrap_or(1 + self.sentence.nodes.len() + step))
    }
}

pub(super) fn network(painter: &mut Painter, network: &Network) -> Legend {
    for links in NetworkLinks::all(network) {
        for (place, node) in links.sentence.nodes.iter().zip(1..) {
            painter.paint(Input::Source, [place], Kind::Heat(1), links.node(node));
        }
        for (at, step) in links.sentence.steps.iter().enumerate() {
            let (in_source, in_candidate) =
                if step.agrees { (Kind::Match, Kind::Match) } else { (Kind::Missed, Kind::Extra) };
            painter.paint(
                Input::Source,
                step.node.map(|node| &links.sentence.nodes[node - 1]),
                in_source,
                links.step(at),
            );
            painter.paint(Input::Candidate, &step.word, in_candidate, links.step(at));
        }
    }
    &[
        (Kind::Heat(1), "someone kept it"),
        (Kind::Match, "on the path"),
        (Kind::Missed, "lacking"),
        (Kind::Extra, "not on the path"),
    ]
}

/// A mistake's link is its position in the evidence.
pub(super) fn recognition(
    painter: &mut Painter,
    evidence: &recognition::Evidence,
    accuracy: Option<&accuracy::Evidence>,
) -> Legend {
    for (mistake, link) in evidence.mistakes.iter().zip(0..) {
        painter.paint(Input::Source, &mistake.said, Kind::Misheard, link);
        painter.paint(Input::Recognised, &mistake.heard, Kind::Misheard, link);
    }
    let said: Vec<_> =
        evidence.mistakes.iter().zip(0..).filter_map(|(it, link)| Some((it.said?, link))).collect();
    for passage in accuracy.iter().flat_map(|it| &it.candidate).filter(|passage| passage.misrecognised) {
        let mistake =
            passage.source.and_then(|place| said.get(said.partition_point(|(it, _)| it.1 <= place.0)));
        painter.paint(Input::Candidate, [&passage.place], Kind::Misheard, mistake.map_or(NO_LINK, |it| it.1));
    }
    &[(Kind::Misheard, "misrecognised")]
}

/// The heat map, with a line under the selection that is being made.
pub(super) fn marking(painter: &mut Painter, evidence: &accuracy::Evidence, input: Input) -> Legend {
    heat_map(painter, evidence);
    let own =
        evidence.references.iter().find(|it| Input::Reference(it.reference) == input).map(|it| &it.passages);
    let passages = own.or((input == Input::Candidate).then_some(&evidence.candidate));
    for (passage, link) in passages.into_iter().flatten().zip(MARKING_LINKS..) {
        painter.paint(Input::Source, &passage.source, Kind::Taken, link);
        painter.paint(
            input,
            [&passage.place],
            if passage.source.is_some() { Kind::Taken } else { Kind::Extra },
            link,
        );
    }
    &[(Kind::Heat(1), "few chose it"), (Kind::Heat(5), "all chose it"), (Kind::Taken, "marked")]
}
