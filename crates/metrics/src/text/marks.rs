//! A selection that a person marked on the source instead of typing it.

use std::ops::Range;

use tiny_sort::stable::{sort, sort_by_key};

use super::{Anchor, Place, Span, Text};

impl Text {
    /// The sentence at a caret, or the one before it.
    pub fn sentence_at(&self, caret: u32) -> Option<Place> {
        let places: Vec<Place> = self.sentence_places().collect();
        let byte = self.utf16().span(Place(caret, caret)).range().start;
        let starts = self.sentence_starts();
        // A click on an utterance's time or name is a click on the utterance.
        let start = starts[..starts.partition_point(|&start| start <= byte)].last().copied().unwrap_or(0);
        let at = match self.is_framed() {
            true => places.partition_point(|place| place.1 <= self.utf16().unit(start)),
            false => places.partition_point(|place| place.1 < caret),
        };
        places.get(at).or(places.last()).copied()
    }

    /// Marks the words that `place` touches or, if all are marked, unmarks them. Returns whether they are
    /// marked now. Each mark stays within a sentence, and lost marks stay lost.
    pub fn toggle_marks(&self, marks: &mut Vec<Anchor>, place: Place) -> Option<bool> {
        let touched = Some(self.words_in(self.utf16().span(place))).filter(|words| !words.is_empty())?;
        let mut is_marked = vec![false; self.word_count()];
        self.marked_words(marks).into_iter().for_each(|words| is_marked[words].fill(true));
        let is_adding = is_marked[touched.clone()].contains(&false);
        is_marked[touched].fill(is_adding);
        marks.retain(|mark| self.locate(mark).is_none());
        marks.splice(..0, self.marks_over(&is_marked));
        Some(is_adding)
    }

    /// The marked words as a summary, with a line for each sentence.
    pub fn extract(&self, marks: &[Anchor]) -> String {
        let sentences = self.sentence_spans();
        let mut spans: Vec<Span> = marks.iter().filter_map(|mark| self.locate(mark)).collect();
        sort(&mut spans);
        let (mut extract, mut last_sentence) = (String::new(), None);
        for span in spans {
            let sentence = Some(sentences.partition_point(|it| it.range().end <= span.range().start));
            for word in self.slice(span).split_whitespace() {
                if !extract.is_empty() {
                    extract.push(if last_sentence == sentence { ' ' } else { '\n' });
                }
                extract.push_str(word);
                last_sentence = sentence;
            }
        }
        extract
    }

    /// An anchor to a place, which knows it from the same words elsewhere.
    pub fn anchor(&self, span: Span) -> Anchor {
        Anchor::among_repeats(self.written(), span, self.place(span))
    }

    /// The words of each mark that is not lost, in order.
    pub(crate) fn marked_words(&self, marks: &[Anchor]) -> Vec<Range<usize>> {
        let located = marks.iter().filter_map(|mark| self.locate(mark));
        let mut words: Vec<_> = located.map(|span| self.words_in(span)).filter(|it| !it.is_empty()).collect();
        sort_by_key(&mut words, |words| words.start);
        words
    }

    /// A mark for each run of marked words. One that reaches a sentence's edge takes its punctuation.
    pub(crate) fn marks_over(&self, is_marked: &[bool]) -> Vec<Anchor> {
        let mut marks = Vec::new();
        for (sentence, whole) in self.sentence_words().into_iter().zip(self.sentence_spans()) {
            let mut end = sentence.start;
            for run in is_marked[sentence.clone()].chunk_by(|a, b| a == b) {
                let words = end..end + run.len();
                end = words.end;
                if run[0] {
                    let own = self.word_span(words.clone()).range();
                    let start = if words.start == sentence.start { whole.range().start } else { own.start };
                    let end =
                        if words.end == sentence.end { whole.range().end.max(own.end) } else { own.end };
                    marks.push(self.anchor(Span::new(start, end)));
                }
            }
        }
        marks
    }

    fn words_in(&self, span: Span) -> Range<usize> {
        match self.tokens_in(span) {
            tokens if tokens.is_empty() => 0..0,
            tokens => self.word_of(tokens.start)..self.word_of(tokens.end - 1) + 1,
        }
    }
}
