//! Turns the chosen score's evidence into marks on the texts. Nothing here searches a text.

mod content;
mod contrast;
mod extracts;
mod meaning;
mod overlap;
mod readability;
mod support;

use std::sync::Arc;

use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Evidence, Input, Metric};
use sumlens_formats::Document;

pub use content::{chosen_coverage, heat, is_confirmed, leftover_link, relevance_link};
pub use contrast::contrast;
pub use extracts::NetworkLinks;
pub use meaning::similarity_kind;
pub use overlap::{GramLinks, bleu_link, run_link, shown_comparison};
pub use readability::{Pointed, entity_link, pointed};
pub use support::{SupportLinks, finding_kind};

use crate::Shared;
use crate::names::headline;

/// Ties highlights and rows of the explanation that light up together.
pub type Link = u32;
/// For a mark that has no partners.
pub const NO_LINK: Link = Link::MAX;

/// How a mark is drawn. Where marks overlap, the last kind in this list shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// A shade from 1 to 5, which also shows beneath any other kind.
    Heat(u8),
    /// Unseen until it is lit.
    Quiet,
    Extra,
    Missed,
    Repeat,
    /// A match by meaning.
    ByMeaning,
    Match,
    Contradicted,
    /// A line under the heat map.
    Taken,
    /// Copied from the source, with quotation marks or without.
    Quoted,
    Lifted,
    /// Of spelling, grammar or fact.
    Fault,
    /// A speech recogniser got it wrong.
    Misheard,
    /// A transcript's times and names.
    Unspoken,
}

impl Kind {
    pub fn class(self) -> &'static str {
        match self {
            Self::Heat(shade) => {
                ["heat-0", "heat-1", "heat-2", "heat-3", "heat-4", "heat-5"][usize::from(shade)]
            }
            Self::Quiet => "quiet",
            Self::Extra => "extra",
            Self::Missed => "missed",
            Self::Repeat => "repeat",
            Self::ByMeaning => "meant",
            Self::Match => "match",
            Self::Contradicted => "contradicted",
            Self::Taken => "taken",
            Self::Quoted => "quoted",
            Self::Lifted => "lifted",
            Self::Fault => "fault",
            Self::Misheard => "misheard",
            Self::Unspoken => "unspoken",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub place: Place,
    pub kind: Kind,
    pub link: Link,
    /// A person confirmed it.
    pub is_sure: bool,
}

/// Marks, with the text as it was when it was scored.
#[derive(Default)]
pub struct Marked {
    pub text: Arc<str>,
    pub marks: Vec<Mark>,
}

#[derive(Default)]
pub struct Highlights {
    boxes: Vec<(Input, Shared<Marked>)>,
    pub legend: &'static [(Kind, &'static str)],
}

impl Highlights {
    pub fn of(&self, input: Input) -> Option<Shared<Marked>> {
        self.boxes
            .iter()
            .find(|(owner, marked)| *owner == input && !marked.marks.is_empty())
            .map(|(_, marked)| marked.clone())
    }
}

type Legend = &'static [(Kind, &'static str)];

#[derive(Default)]
pub struct Painter {
    source: Vec<Mark>,
    recognised: Vec<Mark>,
    candidate: Vec<Mark>,
    references: Vec<Vec<Mark>>,
    /// Whether what is painted next is confirmed.
    is_sure: bool,
}

impl Painter {
    /// `reference` is the one that the user chose to compare with, if any.
    pub fn of_score(
        document: &Document,
        evidence: Option<&Evidence>,
        card: Metric,
        reference: Option<usize>,
        marking: Option<Input>,
    ) -> (Self, Legend) {
        let mut painter =
            Painter { references: vec![Vec::new(); document.references.len()], ..Painter::default() };
        let legend = evidence.and_then(|evidence| {
            if let Some(transcript) = &evidence.transcript {
                painter.paint(Input::Source, &transcript.unspoken, Kind::Unspoken, NO_LINK);
            }
            if let Some(markup) = &evidence.markup {
                let references =
                    markup.references.iter().enumerate().map(|(at, places)| (Input::Reference(at), places));
                for (input, places) in
                    references.chain([(Input::Source, &markup.source), (Input::Candidate, &markup.candidate)])
                {
                    painter.paint(input, places, Kind::Unspoken, NO_LINK);
                }
            }
            if let Some(input) = marking {
                return Some(extracts::marking(&mut painter, evidence.summary_accuracy.as_ref()?, input));
            }
            Some(match headline(card, document).metric {
                Metric::Pyramid => content::pyramid(&mut painter, document, evidence.pyramid.as_ref()?),
                Metric::SummaryAccuracy | Metric::WordPyramid => {
                    content::accuracy(&mut painter, evidence.summary_accuracy.as_ref()?)
                }
                Metric::Js => content::divergence(&mut painter, evidence.js.as_ref()?),
                Metric::Bleu => overlap::bleu(&mut painter, evidence.bleu.as_ref()?),
                Metric::Rouge(variant) => {
                    overlap::rouge(&mut painter, evidence.rouge.get(&variant.to_string())?, reference)
                }
                Metric::Coverage => {
                    content::coverage(&mut painter, chosen_coverage(document, evidence.coverage.as_ref()?)?)
                }
                Metric::Readability => content::readability(&mut painter, evidence.readability.as_ref()?),
                Metric::Semantic => meaning::semantic(&mut painter, evidence.semantic.as_ref()?),
                Metric::ClosestPassage => meaning::closest(&mut painter, evidence.closest_passage.as_ref()?),
                Metric::Support => support::support(&mut painter, evidence.support.as_ref()?),
                Metric::Extract => extracts::extract(&mut painter, evidence.extract.as_ref()?),
                Metric::RelativeUtility => {
                    extracts::utility(&mut painter, evidence.relative_utility.as_ref()?)
                }
                Metric::WordNetwork => extracts::network(&mut painter, evidence.word_network.as_ref()?),
                Metric::Recognition => extracts::recognition(
                    &mut painter,
                    evidence.recognition.as_ref()?,
                    evidence.summary_accuracy.as_ref(),
                ),
                _ => return None,
            })
        });
        (painter, legend.unwrap_or_default())
    }

    pub fn finish(self, document: &Document, legend: Legend) -> Highlights {
        let references = document.references.iter().zip(self.references).enumerate();
        let boxes = references
            .map(|(position, (entry, marks))| (Input::Reference(position), &entry.text, marks))
            .chain([
                (Input::Source, &document.source, self.source),
                (Input::Recognised, &document.recognised, self.recognised),
                (Input::Candidate, &document.candidate().text, self.candidate),
            ]);
        Highlights {
            boxes: boxes
                .map(|(input, text, marks)| (input, Marked { text: text.clone(), marks }.into()))
                .collect(),
            legend,
        }
    }

    pub fn paint<'a>(
        &mut self,
        input: Input,
        places: impl IntoIterator<Item = &'a Place>,
        kind: Kind,
        link: Link,
    ) {
        let marks = match input {
            Input::Source => &mut self.source,
            Input::Recognised => &mut self.recognised,
            Input::Reference(position) => &mut self.references[position],
            Input::Candidate => &mut self.candidate,
        };
        marks.extend(places.into_iter().map(|&place| Mark { place, kind, link, is_sure: self.is_sure }));
    }
}
