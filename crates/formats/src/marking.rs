//! Summaries that a person makes by marking the source. Their text is written from the marks, and keeps
//! following them until someone types in it.

use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_engine::metrics::text::{Anchor, Lexicon, Place, Text};
use sumlens_engine::prepared::Source;

use crate::{Document, Entry};

/// Why a mark was not made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    #[error("There are no spoken words there to mark.")]
    NoWords,
    #[error("That summary has words of its own, which marking would replace. Empty its box, or add another.")]
    OwnWords,
    #[error(transparent)]
    TooLarge(#[from] sumlens_engine::Error),
}

impl Document {
    /// The source's words and sentences.
    pub fn source_text(&self) -> Arc<Text> {
        self.prepared_source().text(&mut Lexicon::new(self.settings.conventions())).clone()
    }

    /// Marks or unmarks words of the source for a reference or the chosen candidate: the sentence at an
    /// empty `place`, or else the words that it touches. Returns where, and whether they are marked now.
    pub fn toggle_marks(&mut self, input: Input, place: Place) -> Result<(Place, bool), Refusal> {
        Input::Source.check_bytes(self.source.len())?;
        let (prepared, mut lexicon) = (self.prepared_source(), Lexicon::new(self.settings.conventions()));
        let source = prepared.text(&mut lexicon);
        let place = if place.0 < place.1 { Some(place) } else { source.sentence_at(place.0) };
        let (place, entry) = place.zip(self.entry_mut(input)).ok_or(Refusal::NoWords)?;
        let mut marks = if source.extract(&entry.marks) == *entry.text {
            entry.marks.to_vec()
        } else {
            input.check_bytes(entry.text.len())?;
            aligned_marks(entry, &prepared, &mut lexicon)?
        };
        let is_marked = source.toggle_marks(&mut marks, place).ok_or(Refusal::NoWords)?;
        (entry.text, entry.marks) = (source.extract(&marks).into(), marks.into());
        Ok((place, is_marked))
    }

    /// Whether it has language steps, a recogniser's transcript, ratings or marks.
    pub fn has_annotations(&self) -> bool {
        self.steps.is_some()
            || !self.recognised.is_empty()
            || !self.grid.is_empty()
            || self.entries().any(|entry| !entry.marks.is_empty())
    }

    /// Moves marks and ratings with their words.
    pub(crate) fn set_source(&mut self, source: Arc<str>) {
        let is_marked = self.entries().any(|entry| !entry.marks.is_empty());
        let before = is_marked.then(|| self.source_text());
        let old = std::mem::replace(&mut self.source, source);
        let mut marks: Vec<Vec<Anchor>> = self.entries().map(|entry| entry.marks.to_vec()).collect();
        let rated = Arc::make_mut(&mut self.grid).rows.iter_mut().map(|row| &mut row.sentence);
        let reviews = self.candidates.iter_mut().map(|it| &mut it.review).filter(|it| !it.marked.is_empty());
        let mattering = reviews.flat_map(|it| &mut Arc::make_mut(it).marked);
        Anchor::follow(marks.iter_mut().flatten().chain(rated).chain(mattering), &old, &self.source);
        let texts = before.map(|before| (before, self.source_text()));
        let entries = self.references.iter_mut().chain(&mut self.candidates);
        for (entry, marks) in entries.zip(marks).filter(|(_, marks)| !marks.is_empty()) {
            if let Some((_, now)) =
                texts.as_ref().filter(|(before, _)| before.extract(&entry.marks) == *entry.text)
            {
                entry.text = now.extract(&marks).into();
            }
            entry.marks = marks.into();
        }
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.references.iter().chain(&self.candidates)
    }

    fn prepared_source(&self) -> Source {
        Source::new(self.source.clone(), self.settings.language, self.plain_source)
    }
}

/// A typed or pasted extract as marks, where the alignment puts it.
fn aligned_marks(entry: &Entry, source: &Source, lexicon: &mut Lexicon) -> Result<Vec<Anchor>, Refusal> {
    let quotation = source.transcript().and_then(|transcript| transcript.quoted_in(&entry.text));
    let typed = Text::spoken(entry.text.clone(), quotation.as_ref(), lexicon);
    let alignment = source.align(&typed, &entry.marks, lexicon);
    if typed.has_words() && alignment.aligned() < 1.0 {
        return Err(Refusal::OwnWords);
    }
    Ok(alignment.marks(source.text(lexicon)))
}
