//! Marks for ROUGE and BLEU.

use sumlens_engine::Input;
use sumlens_engine::metrics::bleu::Bleu;
use sumlens_engine::metrics::rouge::{Comparison, Evidence, Gram};
use tiny_sort::stable::sort;

use super::{Kind, Legend, Link, NO_LINK, Painter};

/// The reference that the user chose, or else the first of those that counted most.
pub fn shown_comparison(evidence: &Evidence, chosen: Option<usize>) -> Option<&Comparison> {
    let counted = || evidence.references.iter().min_by(|a, b| b.share.total_cmp(&a.share));
    evidence.references.iter().find(|comparison| Some(comparison.reference) == chosen).or_else(counted)
}

/// Gives a gram the same link in every reference. A sorted list, since collecting a map links the standard sort.
pub struct GramLinks<'a>(Vec<(&'a str, Link)>);

impl<'a> GramLinks<'a> {
    pub fn new(shown: &'a Comparison) -> Self {
        let mut links: Vec<_> =
            shown.grams.iter().flatten().map(|gram| gram.text.as_str()).zip(0..).collect();
        sort(&mut links);
        Self(links)
    }

    pub fn of(&self, gram: &Gram) -> Link {
        self.0.binary_search_by_key(&&*gram.text, |it| it.0).map_or(NO_LINK, |at| self.0[at].1)
    }
}

/// Numbered from the top, clear of the grams.
pub fn run_link(run: usize) -> Link {
    Link::MAX - 1 - run as Link
}

pub fn bleu_link(order: usize, hit: usize) -> Link {
    (hit * 4 + order) as Link
}

/// The shown reference and the candidate are marked in full; the other references show their matches.
pub(super) fn rouge(painter: &mut Painter, evidence: &Evidence, chosen: Option<usize>) -> Legend {
    let Some(shown) = shown_comparison(evidence, chosen) else { return &[] };
    let links = GramLinks::new(shown);
    let in_order = !shown.runs.is_empty();
    for comparison in evidence.references.iter().filter(|comparison| comparison.reference != shown.reference)
    {
        for gram in comparison.grams.iter().flatten() {
            let matched = gram.reference.iter().take(gram.hits).flatten();
            painter.paint(Input::Reference(comparison.reference), matched, Kind::Match, links.of(gram));
        }
    }
    let reference = Input::Reference(shown.reference);
    for gram in shown.grams.iter().flatten() {
        let clipped = gram.clipped() > 0;
        let sides = [
            (Input::Candidate, &gram.candidate, if clipped { Kind::Repeat } else { Kind::Extra }),
            (reference, &gram.reference, Kind::Missed),
        ];
        for (input, occurrences, unmatched) in sides {
            for (number, occurrence) in occurrences.iter().enumerate() {
                painter.paint(
                    input,
                    occurrence,
                    if number < gram.hits { Kind::Match } else { unmatched },
                    links.of(gram),
                );
            }
        }
    }
    for (number, run) in shown.runs.iter().enumerate() {
        painter.paint(Input::Candidate, &run.candidate, Kind::Match, run_link(number));
        painter.paint(reference, &run.reference, Kind::Match, run_link(number));
    }
    if in_order {
        &[
            (Kind::Match, "in the subsequence"),
            (Kind::Missed, "missed"),
            (Kind::Extra, "extra"),
            (Kind::Repeat, "repeated too often"),
        ]
    } else {
        &[
            (Kind::Match, "matched"),
            (Kind::Missed, "missed"),
            (Kind::Extra, "extra"),
            (Kind::Repeat, "repeated too often"),
        ]
    }
}

pub(super) fn bleu(painter: &mut Painter, bleu: &Bleu) -> Legend {
    for (order, hits) in bleu.orders.iter().enumerate() {
        for (number, hit) in hits.matches.iter().enumerate() {
            let (kind, link) = (Kind::Heat(order as u8 + 2), bleu_link(order, number));
            painter.paint(Input::Candidate, [&hit.candidate], kind, link);
            painter.paint(Input::Reference(hit.reference), [&hit.place], kind, link);
        }
    }
    &[
        (Kind::Heat(2), "matched word"),
        (Kind::Heat(3), "bigram"),
        (Kind::Heat(4), "trigram"),
        (Kind::Heat(5), "4-gram"),
    ]
}
