use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::pyramid::{Corrections, GivenUnit, Judgements};
use sumlens_engine::metrics::rouge::Variant;
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_engine::{Error, Input, Metric, Request, Settings};

/// Everything on the page. Cloning is cheap, since texts are shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// A remark shown above the scores, such as what to notice in an example.
    #[serde(default)]
    pub note: String,
    pub source: Arc<str>,
    pub references: Vec<Entry>,
    pub candidates: Vec<Entry>,
    /// A person's changes to the pyramid, which serves every candidate.
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Arc<Corrections>,
    /// Key ideas. While any has words, they stand in for the pyramid of the references.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ideas: Vec<GivenUnit>,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub view: View,
}

impl Document {
    /// The request for one candidate, with the default metrics.
    pub fn request(&self, candidate: usize) -> Request {
        let candidate = &self.candidates[candidate];
        let mut request = Request::new(candidate.text.clone());
        request.source = Some(self.source.clone());
        request.references = self.references.iter().map(|entry| entry.text.clone()).collect();
        request.set_settings(self.settings);
        request.units =
            self.uses_ideas().then(|| self.ideas.iter().filter(|it| is_written(it)).cloned().collect());
        request.corrections = Some(self.corrections.clone());
        request.judgements = Some(candidate.judgements.clone());
        request
    }

    pub fn uses_ideas(&self) -> bool {
        self.ideas.iter().any(is_written)
    }

    /// Whether a person has decided anything about the units or any candidate.
    pub fn is_corrected(&self) -> bool {
        !self.corrections.is_empty() || self.candidates.iter().any(|entry| !entry.judgements.is_empty())
    }

    /// The reference that DUC coverage uses: the chosen one or, if that is blank, the first that is not.
    pub fn coverage_reference(&self) -> Option<usize> {
        let mut positions = std::iter::once(self.view.reference).chain(0..self.references.len());
        positions.find(|&at| self.references.get(at).is_some_and(|entry| !entry.text.trim().is_empty()))
    }

    /// Changes a text, and moves the corrections with their words. The candidate is the chosen one.
    pub fn set_text(&mut self, input: Input, text: Arc<str>) {
        match input {
            Input::Source => self.source = text,
            Input::Reference(position) => {
                let Some(entry) = self.references.get_mut(position) else { return };
                let old = std::mem::replace(&mut entry.text, text.clone());
                // Those whose reference was removed wait for their words to turn up in another.
                let mut anchors: Vec<_> = self
                    .anchors_in_references()
                    .filter(|it| it.reference.is_none_or(|at| at == position))
                    .collect();
                Anchor::follow(anchors.iter_mut().map(|anchor| &mut **anchor), &old, &text);
                for found in anchors.into_iter().filter(|anchor| anchor.place.0 < anchor.place.1) {
                    found.reference = Some(position);
                }
            }
            Input::Candidate => {
                let entry = &mut self.candidates[self.view.candidate];
                let old = std::mem::replace(&mut entry.text, text);
                let judgements = Arc::make_mut(&mut entry.judgements);
                Anchor::follow(judgements.anchors_mut(), &old, &entry.text);
                judgements.complete &= old == entry.text;
            }
        }
    }

    /// The corrections that pointed into it stay, as lost.
    pub fn remove_reference(&mut self, position: usize) {
        self.references.remove(position);
        let shifted = |at: usize| at - usize::from(at > position);
        for anchor in self.anchors_in_references() {
            if anchor.reference.take_if(|at| *at == position).is_some() {
                anchor.place = Place(0, 0);
            }
            anchor.reference = anchor.reference.map(shifted);
        }
        self.view.reference = shifted(self.view.reference).min(self.references.len().saturating_sub(1));
    }

    fn anchors_in_references(&mut self) -> impl Iterator<Item = &mut Anchor> {
        let ratings =
            self.candidates.iter_mut().flat_map(|it| &mut Arc::make_mut(&mut it.judgements).ratings);
        Arc::make_mut(&mut self.corrections).anchors_mut().chain(ratings.map(|rating| &mut rating.clause))
    }

    /// Refuses a text of too many bytes. The autosave keeps such a text, but a file or link that held
    /// one could freeze the tab that opened it.
    pub fn check_sizes(&self) -> Result<(), Error> {
        Input::Source.check_bytes(self.source.len())?;
        for (position, entry) in self.references.iter().enumerate() {
            Input::Reference(position).check_bytes(entry.text.len())?;
        }
        self.candidates.iter().try_for_each(|entry| Input::Candidate.check_bytes(entry.text.len()))
    }
}

fn is_written(idea: &GivenUnit) -> bool {
    !idea.label.trim().is_empty()
}

/// A reference or a candidate.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// Empty unless the user gave one.
    #[serde(default)]
    pub name: String,
    pub text: Arc<str>,
    /// What a person decided about a candidate.
    #[serde(default, skip_serializing_if = "Judgements::is_empty")]
    pub judgements: Arc<Judgements>,
}

impl Entry {
    /// Line ends become LF.
    pub fn new(name: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), text: with_line_feeds(text.into()), judgements: Arc::default() }
    }
}

/// A textarea turns CRLF and CR into LF, so a document does too: positions in both then agree.
pub(crate) fn with_line_feeds(text: Arc<str>) -> Arc<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// What is being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    pub lens: Lens,
    /// What the first card shows: a ROUGE variant, or BLEU.
    pub overlap: Metric,
    /// The candidate in the box, from 0.
    pub candidate: usize,
    /// The reference that DUC coverage uses, from 0.
    pub reference: usize,
    pub highlights: bool,
}

/// The card that decides what is highlighted and explained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lens {
    #[default]
    Overlap,
    Pyramid,
    SummaryAccuracy,
    Js,
    Coverage,
}

impl Default for View {
    fn default() -> Self {
        Self {
            lens: Lens::default(),
            overlap: Metric::Rouge(Variant::N(1)),
            candidate: 0,
            reference: 0,
            highlights: true,
        }
    }
}

impl Default for Document {
    /// Empty boxes: a source, one reference and one candidate.
    fn default() -> Self {
        Self {
            note: String::new(),
            source: Arc::default(),
            references: vec![Entry::default()],
            candidates: vec![Entry::default()],
            corrections: Arc::default(),
            ideas: Vec::new(),
            settings: Settings::default(),
            view: View::default(),
        }
    }
}
