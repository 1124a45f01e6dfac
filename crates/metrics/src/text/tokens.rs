use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Lexicon, Place, Reduction, Span, Term, Text};

/// A text's tokens after stemming and stop-word removal, each still tied to its span.
#[derive(Clone, Debug)]
pub struct Tokens {
    text: Arc<Text>,
    /// `None` where the reduction leaves the text's own terms, or spans, as they are.
    terms: Option<Vec<Term>>,
    spans: Option<Vec<Span>>,
}

impl Tokens {
    pub fn new(text: Arc<Text>, reduction: Reduction, lexicon: &mut Lexicon) -> Self {
        if reduction == Reduction::default() {
            return Self { text, terms: None, spans: None };
        }
        let mut reduce = lexicon.reducer(reduction);
        let mut terms = Vec::with_capacity(text.terms().len());
        let mut spans = reduction.stop_list.map(|_| Vec::with_capacity(text.terms().len()));
        for (&term, &span) in text.terms().iter().zip(text.spans()) {
            if let Some(reduced) = reduce(term) {
                terms.push(reduced);
                if let Some(spans) = &mut spans {
                    spans.push(span);
                }
            }
        }
        Self { text, terms: Some(terms), spans }
    }

    /// Tokens that no text was written for, so they can be scored but not shown. `sentence_starts` count tokens.
    pub(crate) fn unwritten(terms: Vec<Term>, sentence_starts: Vec<usize>) -> Self {
        let text = Text {
            raw: Arc::default(),
            written: None,
            is_framed: false,
            markup: Vec::new(),
            lines_are_sentences: false,
            spans: (0..terms.len()).map(|at| Span::new(at, at + 1)).collect(),
            terms,
            sentence_starts: sentence_starts.into(),
            words: OnceLock::new(),
            utf16: OnceLock::new(),
        };
        Self { text: text.into(), terms: None, spans: None }
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn terms(&self) -> &[Term] {
        self.terms.as_deref().unwrap_or(self.text.terms())
    }

    pub fn spans(&self) -> &[Span] {
        self.spans.as_deref().unwrap_or(self.text.spans())
    }

    /// The sentences that still have tokens, as ranges of them.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        self.text.sentences_over(self.spans())
    }

    /// Where a non-empty range of these tokens lies.
    pub(crate) fn place(&self, tokens: Range<usize>) -> Place {
        let spans = self.spans();
        self.text.place(spans[tokens.start].through(spans[tokens.end - 1]))
    }

    /// A token as its writer typed it.
    pub(crate) fn written(&self, token: usize) -> &str {
        self.text.slice(self.spans()[token])
    }
}
