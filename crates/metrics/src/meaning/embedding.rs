use std::ops::Range;
use std::sync::Arc;

use super::Meaning;
use crate::text::{Span, Text};

/// A longer sentence is embedded in parts, so that an edit in it is as quick as any other.
const MAX_PART_BYTES: usize = 600;

/// The vectors of one short text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embedding {
    starts: Vec<u32>,
    vectors: Vec<f32>,
}

impl Embedding {
    /// `starts` says in order where each word starts, in bytes. `vectors` holds vectors of length 1, one after
    /// another: that of the whole text, then each word's.
    pub fn new(starts: Vec<u32>, vectors: Vec<f32>) -> Self {
        Self { starts, vectors }
    }

    /// What [`Embedding::new`] was given.
    pub fn as_parts(&self) -> (&[u32], &[f32]) {
        (&self.starts, &self.vectors)
    }

    pub(crate) fn whole(&self) -> &[f32] {
        self.vector(0)
    }

    /// That of the word which has this byte.
    pub(crate) fn word_at(&self, byte: usize) -> &[f32] {
        self.vector(self.starts.partition_point(|&start| start as usize <= byte))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.starts[..]) + size_of_val(&self.vectors[..])
    }

    fn vector(&self, number: usize) -> &[f32] {
        let width = self.vectors.len() / (self.starts.len() + 1);
        &self.vectors[number * width..][..width]
    }
}

/// Of two vectors of length 1. Summing in lanes lets the processor do several at once, in one fixed order.
pub(crate) fn cosine(a: &[f32], b: &[f32]) -> f64 {
    const LANES: usize = 8;
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (a, b) in a.iter().zip(b) {
        sums = [
            sums[0] + a[0] * b[0],
            sums[1] + a[1] * b[1],
            sums[2] + a[2] * b[2],
            sums[3] + a[3] * b[3],
            sums[4] + a[4] * b[4],
            sums[5] + a[5] * b[5],
            sums[6] + a[6] * b[6],
            sums[7] + a[7] * b[7],
        ];
    }
    let rest = a_rest.iter().zip(b_rest).map(|(a, b)| a * b);
    f64::from(sums.into_iter().chain(rest).sum::<f32>()).min(1.0)
}

/// A text, embedded sentence by sentence.
#[derive(Debug)]
pub(crate) struct Embedded<'a> {
    pub text: &'a Text,
    pub parts: Vec<Part>,
}

/// A sentence, or some of a long one.
#[derive(Debug)]
pub(crate) struct Part {
    pub tokens: Range<usize>,
    pub span: Span,
    pub embedding: Arc<Embedding>,
}

impl<'a> Embedded<'a> {
    pub fn new(text: &'a Text, meaning: &Meaning) -> Self {
        let part = |(tokens, span)| Part { tokens, span, embedding: meaning.embed(text.slice(span)) };
        Self { text, parts: parts(text).into_iter().map(part).collect() }
    }

    /// Whether the model embedded every part.
    pub fn is_complete(&self) -> bool {
        self.parts.iter().all(|part| !part.embedding.vectors.is_empty())
    }

    pub fn part_of(&self, token: usize) -> &Part {
        &self.parts[self.parts.partition_point(|part| part.tokens.end <= token)]
    }

    pub fn vector(&self, token: usize) -> &[f32] {
        let part = self.part_of(token);
        part.embedding.word_at(self.text.spans()[token].range().start - part.span.range().start)
    }
}

/// The tokens and the span of each sentence, or of each part of a long one.
pub(crate) fn parts(text: &Text) -> Vec<(Range<usize>, Span)> {
    let mut parts = Vec::new();
    for (mut tokens, span) in text.sentences().into_iter().zip(text.sentence_spans()) {
        if span.range().len() <= MAX_PART_BYTES {
            parts.push((tokens, span));
            continue;
        }
        let share = span.range().len() / span.range().len().div_ceil(MAX_PART_BYTES);
        while !tokens.is_empty() {
            let spans = &text.spans()[tokens.clone()];
            let count = spans.partition_point(|token| token.range().start < spans[0].range().start + share);
            let taken = tokens.start..tokens.start + count;
            tokens.start = taken.end;
            parts.push((taken.clone(), text.token_span(taken)));
        }
    }
    parts
}
