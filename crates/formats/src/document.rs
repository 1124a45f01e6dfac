use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::pyramid::{Corrections, GivenUnit, Judgements};
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_engine::{Error, Input, Request, Settings};
use sumlens_feedback::Assignment;

use crate::exercise::Exercise;
use crate::grid::Grid;
use crate::{Review, Steps, View};

/// Everything on the page. Cloning is cheap, since texts are shared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Document {
    /// A remark shown above the scores, such as what to notice in an example.
    #[serde(default)]
    pub note: String,
    pub source: Arc<str>,
    /// The source is ordinary text even if it looks like a transcript.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub plain_source: bool,
    /// A speech recogniser's transcript of the source.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub recognised: Arc<str>,
    #[serde(default, skip_serializing_if = "Grid::is_empty")]
    pub grid: Arc<Grid>,
    pub references: Vec<Entry>,
    pub candidates: Vec<Entry>,
    /// A person's changes to the pyramid, which serves every candidate.
    #[serde(default, skip_serializing_if = "Corrections::is_empty")]
    pub corrections: Arc<Corrections>,
    /// Key ideas. While any has words, they stand in for the pyramid of the references.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ideas: Vec<GivenUnit>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assignment: Assignment,
    /// What the assignment asks for, if not a summary.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exercise: Option<Arc<Exercise>>,
    /// The file of a grader that a teacher trained, or nothing.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub grader: Arc<str>,
    /// `None` while their panel is closed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub steps: Option<Steps>,
    /// Whether to match by meaning, once the model is there. [`Self::requests`] and [`Self::task`] leave that to
    /// whoever has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub meaning: bool,
    #[serde(default)]
    pub settings: Settings,
    #[serde(default)]
    pub view: View,
}

impl Document {
    /// The request for one candidate, with the default metrics.
    pub fn request(&self, candidate: usize) -> Request {
        self.requests().nth(candidate).expect("there is such a candidate")
    }

    /// The request for each candidate.
    pub fn requests(&self) -> impl Iterator<Item = Request> {
        let mut shared = Request::default();
        (shared.source, shared.plain_source) = (Some(self.source.clone()), self.plain_source);
        shared.recognised = Some(self.recognised.clone()).filter(|text| !text.is_empty());
        shared.references = self.references.iter().map(|entry| entry.text.clone()).collect();
        shared.marks.references = self.references.iter().map(|entry| entry.marks.clone()).collect();
        shared.set_settings(self.settings);
        shared.units = self.uses_ideas().then(|| self.written_ideas().cloned().collect());
        shared.corrections = Some(self.corrections.clone());
        if !self.grid.is_empty() {
            let rows = self.grid.by_sentence(&self.source_text());
            shared.utilities =
                Some(self.grid.utilities(&rows).into_iter().map(|(_, ratings)| ratings).collect());
            shared.substitutes = self.grid.substitutes(&rows);
        }
        self.candidates.iter().map(move |candidate| {
            let mut request = shared.clone();
            (request.candidate, request.marks.candidate) = (candidate.text.clone(), candidate.marks.clone());
            request.judgements = Some(candidate.judgements.clone());
            request
        })
    }

    /// The chosen candidate.
    pub fn candidate(&self) -> &Entry {
        &self.candidates[self.view.candidate]
    }

    /// A reference, or the chosen candidate.
    pub fn entry_mut(&mut self, input: Input) -> Option<&mut Entry> {
        match input {
            Input::Source | Input::Recognised => None,
            Input::Reference(position) => self.references.get_mut(position),
            Input::Candidate => self.candidates.get_mut(self.view.candidate),
        }
    }

    pub fn uses_ideas(&self) -> bool {
        self.written_ideas().next().is_some()
    }

    pub(crate) fn written_ideas(&self) -> impl Iterator<Item = &GivenUnit> {
        self.ideas.iter().filter(|idea| !idea.label.trim().is_empty())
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

    /// Changes a text, and moves the corrections, marks and ratings with their words. The candidate is the chosen one.
    pub fn set_text(&mut self, input: Input, text: Arc<str>) {
        match input {
            Input::Source => self.set_source(text),
            Input::Recognised => self.recognised = text,
            Input::Reference(position) => {
                self.note_wordings();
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
                entry.note_contexts();
                let old = std::mem::replace(&mut entry.text, text);
                let judgements = Arc::make_mut(&mut entry.judgements);
                let Review { pointers, kept_at, .. } = Arc::make_mut(&mut entry.review);
                let pointed = pointers.iter_mut().map(|it| &mut it.sentence).chain(kept_at);
                Anchor::follow(judgements.anchors_mut().chain(pointed), &old, &entry.text);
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
        Input::Recognised.check_bytes(self.recognised.len())?;
        for (position, entry) in self.references.iter().enumerate() {
            Input::Reference(position).check_bytes(entry.text.len())?;
        }
        self.candidates.iter().try_for_each(|entry| Input::Candidate.check_bytes(entry.text.len()))
    }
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
    /// Where a person took it from in the source.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub marks: Arc<[Anchor]>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub review: Arc<Review>,
}

impl Entry {
    /// Line ends become LF.
    pub fn new(name: impl Into<String>, text: impl Into<Arc<str>>) -> Self {
        Self { name: name.into(), text: with_line_feeds(text.into()), ..Self::default() }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A textarea turns CRLF and CR into LF, so a document does too: positions in both then agree.
pub(crate) fn with_line_feeds(text: Arc<str>) -> Arc<str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

impl Default for Document {
    /// Empty boxes: a source, one reference and one candidate.
    fn default() -> Self {
        Self {
            note: String::new(),
            source: Arc::default(),
            plain_source: false,
            recognised: Arc::default(),
            grid: Arc::default(),
            references: vec![Entry::default()],
            candidates: vec![Entry::default()],
            corrections: Arc::default(),
            ideas: Vec::new(),
            assignment: Assignment::default(),
            exercise: None,
            grader: Arc::default(),
            steps: None,
            meaning: false,
            settings: Settings::default(),
            view: View::default(),
        }
    }
}
