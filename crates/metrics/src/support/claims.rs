//! Cuts a candidate into what can be true or false on its own.

use std::ops::Range;

use crate::meaning::parts;
use crate::pyramid::Reading;
use crate::text::Span;

/// A sentence of fewer tokens is one claim.
const MIN_TOKENS_TO_SPLIT: usize = 15;
/// A clause that ends in one of these, as "a report has found" does, is no claim of its own.
const REPORTING: &str = "added claimed claims found heard reported reports revealed said say says show shown shows \
    suggest suggests warned warns";

#[derive(Clone)]
pub(super) struct Statement {
    /// With any clauses beside it that are no claims.
    pub span: Span,
    pub tokens: Range<usize>,
    /// What the model reads.
    pub wording: String,
    /// The tokens of `wording` that stand before `tokens`.
    pub borrowed: Vec<Range<usize>>,
}

pub(super) struct Sentence {
    pub whole: Statement,
    /// None, or at least two.
    pub clauses: Vec<Statement>,
}

/// A very long sentence comes in parts.
pub(super) fn sentences(reading: &Reading) -> Vec<Sentence> {
    let text = &reading.text;
    let mut clauses = reading.clauses().into_iter().peekable();
    let sentence = |(tokens, span): (Range<usize>, Span)| {
        let (mut own, mut is_tiled) = (Vec::<Statement>::new(), true);
        while let Some((clause, wording)) = clauses.next_if(|(it, _)| it.tokens.start < tokens.end) {
            is_tiled &= clause.tokens.end <= tokens.end;
            let is_claim = reading.content_count(clause.body.clone()) > 0
                && !reading.is(clause.tokens.end - 1, REPORTING);
            let span =
                text.token_span(own.last().map_or(tokens.start, |_| clause.tokens.start)..clause.tokens.end);
            if is_claim {
                own.push(Statement { span, tokens: clause.tokens, wording, borrowed: clause.borrowed });
            } else if let Some(last) = own.last_mut() {
                last.span = last.span.through(span);
            }
        }
        if !is_tiled || own.len() < 2 || tokens.len() < MIN_TOKENS_TO_SPLIT {
            own.clear();
        }
        let whole = Statement { span, tokens, wording: text.wording(span), borrowed: Vec::new() };
        Sentence { whole, clauses: own }
    };
    parts(text).into_iter().map(sentence).collect()
}
