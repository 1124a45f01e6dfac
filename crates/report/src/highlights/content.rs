//! Marks for the pyramid, DUC coverage, summary accuracy and JS divergence. Unless a function here says otherwise,
//! an item's link is its position in the evidence.

use sumlens_engine::Input;
use sumlens_engine::metrics::pyramid::coverage::Coverage;
use sumlens_engine::metrics::pyramid::{Contributor, UnitMatch};
use sumlens_engine::metrics::readability::Readability;
use sumlens_engine::metrics::text::Place;
use sumlens_engine::metrics::{accuracy, divergence, pyramid};
use sumlens_formats::Document;
use tiny_sort::stable::sort;

use super::{Kind, Legend, Link, Painter, entity_link, pointed};

/// Of the source's words that the candidate lacks, this many are marked.
const MISSING_WORDS_MARKED: usize = 10;

pub fn leftover_link(evidence: &pyramid::Evidence, leftover: usize) -> Link {
    evidence.leftovers[leftover].repeats.unwrap_or(evidence.units.len() + leftover) as Link
}

pub(super) fn pyramid(painter: &mut Painter, document: &Document, evidence: &pyramid::Evidence) -> Legend {
    for (unit, link) in evidence.units.iter().zip(0..) {
        let matched = if unit.by_meaning.is_some() { Kind::ByMeaning } else { Kind::Match };
        let unmatched = if unit.contradicted { Kind::Contradicted } else { Kind::Quiet };
        let (in_candidate, in_reference) =
            if unit.expressed { (matched, matched) } else { (unmatched, Kind::Missed) };
        painter.is_sure = unit.expressed && unit.standing == pyramid::Standing::Confirmed;
        painter.paint(Input::Candidate, &unit.parts, in_candidate, link);
        for contributor in &unit.contributors {
            painter.is_sure = is_confirmed(document, unit, contributor);
            for part in &contributor.parts {
                painter.paint(Input::Reference(part.reference), [&part.place], in_reference, link);
            }
        }
    }
    for (number, leftover) in evidence.leftovers.iter().enumerate() {
        let kind = if leftover.repeats.is_some() { Kind::Repeat } else { Kind::Extra };
        painter.is_sure = leftover.confirmed;
        painter.paint(Input::Candidate, &leftover.parts, kind, leftover_link(evidence, number));
    }
    let legend = &[
        (Kind::Contradicted, "says otherwise"),
        (Kind::ByMeaning, "by meaning"),
        (Kind::Match, "expressed"),
        (Kind::Missed, "not found"),
        (Kind::Extra, "matches no unit"),
        (Kind::Repeat, "said again"),
    ];
    let has_contradiction = evidence.units.iter().any(|unit| unit.contradicted);
    &legend[usize::from(!has_contradiction) + usize::from(!document.meaning && !has_contradiction)..]
}

pub(super) fn coverage(painter: &mut Painter, coverage: &pyramid::coverage::Coverage) -> Legend {
    for (clause, link) in coverage.clauses.iter().zip(0..) {
        let shade = Kind::Heat(clause.percent / pyramid::coverage::STEP);
        let (in_candidate, in_reference) =
            if clause.percent > 0 { (shade, shade) } else { (Kind::Quiet, Kind::Missed) };
        painter.is_sure = false;
        painter.paint(Input::Candidate, &clause.found, in_candidate, link);
        if clause.by_meaning && clause.percent > 0 {
            painter.paint(Input::Candidate, &clause.found, Kind::ByMeaning, link);
        } else if clause.contradicted && clause.percent == 0 {
            painter.paint(Input::Candidate, &clause.found, Kind::Contradicted, link);
        }
        painter.is_sure = clause.rating.is_some();
        painter.paint(Input::Reference(coverage.reference), [&clause.place], in_reference, link);
    }
    &[(Kind::Missed, "not expressed"), (Kind::Heat(1), "a little"), (Kind::Heat(5), "wholly")]
}

/// The shade of a word that `votes` of the annotators selected.
pub fn heat(votes: usize, annotators: usize) -> Kind {
    Kind::Heat((5 * votes).div_ceil(annotators.max(1)).min(5) as u8)
}

/// Lights every word of the source with that many votes.
pub fn relevance_link(votes: usize) -> Link {
    Link::MAX - votes as Link
}

pub(super) fn heat_map(painter: &mut Painter, evidence: &accuracy::Evidence) {
    for stretch in &evidence.relevance {
        painter.paint(
            Input::Source,
            [&stretch.place],
            heat(stretch.votes, evidence.annotators),
            relevance_link(stretch.votes),
        );
    }
}

pub(super) fn accuracy(painter: &mut Painter, evidence: &accuracy::Evidence) -> Legend {
    heat_map(painter, evidence);
    let mut taken: Vec<(Place, Link)> = Vec::new();
    for (passage, link) in evidence.candidate.iter().zip(0..) {
        if passage.misrecognised {
            painter.paint(Input::Candidate, [&passage.place], Kind::Misheard, link);
            painter.paint(Input::Source, &passage.source, Kind::Misheard, link);
            continue;
        }
        let Some(in_source) = passage.source else {
            painter.paint(Input::Candidate, [&passage.place], Kind::Extra, link);
            continue;
        };
        painter.paint(Input::Candidate, [&passage.place], heat(passage.votes, evidence.annotators), link);
        painter.paint(
            Input::Candidate,
            [&passage.place],
            if passage.repeated { Kind::Repeat } else { Kind::Taken },
            link,
        );
        painter.paint(Input::Source, [&in_source], Kind::Taken, link);
        taken.extend((!passage.repeated).then_some((in_source, link)));
    }
    sort(&mut taken);
    // A reference's passage lights its place in the source, and the candidate's words that lie there.
    let passages = evidence
        .references
        .iter()
        .flat_map(|selection| selection.passages.iter().map(|passage| (selection.reference, passage)));
    for ((reference, passage), own_link) in passages.zip(evidence.candidate.len() as Link..) {
        let Some(in_source) = passage.source else { continue };
        let (input, shade) = (Input::Reference(reference), heat(passage.votes, evidence.annotators));
        painter.paint(input, [&passage.place], shade, own_link);
        painter.paint(Input::Source, [&in_source], Kind::Quiet, own_link);
        let overlapping = taken[taken.partition_point(|(place, _)| place.1 <= in_source.0)..].iter();
        for &(_, link) in overlapping.take_while(|(place, _)| place.0 < in_source.1) {
            painter.paint(input, [&passage.place], shade, link);
        }
    }
    let legend = &[
        (Kind::Heat(1), "few chose it"),
        (Kind::Heat(5), "all chose it"),
        (Kind::Taken, "in the candidate"),
        (Kind::Extra, "not placed"),
        (Kind::Misheard, "misrecognised"),
    ];
    &legend[..legend.len() - usize::from(!evidence.candidate.iter().any(|passage| passage.misrecognised))]
}

pub(super) fn divergence(painter: &mut Painter, evidence: &divergence::Evidence) -> Legend {
    let mut missing = 0;
    for (word, link) in evidence.words.iter().zip(0..) {
        missing += usize::from(word.candidate.is_empty());
        let kind = match (word.source.is_empty(), word.candidate.is_empty()) {
            (true, _) => Kind::Extra,
            (_, true) if missing <= MISSING_WORDS_MARKED => Kind::Missed,
            (_, true) => Kind::Quiet,
            _ => Kind::Match,
        };
        painter.paint(Input::Source, &word.source, kind, link);
        painter.paint(Input::Candidate, &word.candidate, kind, link);
    }
    &[(Kind::Match, "in both"), (Kind::Missed, "most missed"), (Kind::Extra, "not in the source")]
}

pub(super) fn readability(painter: &mut Painter, evidence: &Readability) -> Legend {
    pointed(evidence).iter().for_each(|it| painter.paint(Input::Candidate, [&it.place], it.kind, it.link));
    for (at, entity) in evidence.grid.entities.iter().enumerate() {
        let kind = if entity.roles.len() > 1 { Kind::Heat(2) } else { Kind::Quiet };
        painter.paint(Input::Candidate, &entity.mentions, kind, entity_link(at));
    }
    &[
        (Kind::Fault, "mistake?"),
        (Kind::Repeat, "repeated"),
        (Kind::Missed, "unclear"),
        (Kind::Extra, "unconnected"),
        (Kind::Heat(2), "recurs"),
    ]
}

pub fn is_confirmed(document: &Document, unit: &UnitMatch, contributor: &Contributor) -> bool {
    let fixed = || document.corrections.units.iter().find(|it| Some(it.id) == unit.id && it.confirmed);
    let mention = || fixed()?.contributors.get(contributor.mention?);
    unit.confirmed || mention().is_some_and(|mention| !mention.guessed)
}

/// The coverage of the chosen reference.
pub fn chosen_coverage<'a>(document: &Document, all: &'a [Coverage]) -> Option<&'a Coverage> {
    all.iter().find(|coverage| Some(coverage.reference) == document.coverage_reference())
}
