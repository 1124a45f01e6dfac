//! Notices when an edit takes away the grounds of a person's verdict.

use super::opposites::Opposites;
use super::reading::{Kind, Reading};
use super::{Mention, Unit};
use crate::text::{Language, Lexicon, Span, Term, Text, Tokenizer, listed};

/// A context reaches this many tokens each way at most.
const MAX_CONTEXT: usize = 30;
/// Of a unit's wordings, this many are compared.
const MAX_WORDINGS: usize = 64;
/// These deny a statement without a negation: "It is false that…".
const DENIALS: &str = "false untrue incorrect myth deny denies denied";

/// Some spans, which are in order, with as much of their sentence as a negation of them could stand in: up to a
/// semicolon, "and" or "but" on either side.
pub fn context<'a>(text: &'a Text, spans: &[Span]) -> &'a str {
    let Some(own) = spans.first().zip(spans.last()).map(|(first, last)| text.tokens_in(first.through(*last)))
    else {
        return "";
    };
    if own.is_empty() {
        return "";
    }
    let opens_statement = |&at: &usize| {
        text.opens_sentence(at)
            || text.gap_before(at).contains(';')
            || listed("and but", text.slice(text.spans()[at]))
    };
    let (least, most) =
        (own.start.saturating_sub(MAX_CONTEXT), text.terms().len().min(own.end + MAX_CONTEXT));
    let start = (least..own.start + 1).rfind(opens_statement).unwrap_or(least);
    text.slice(text.token_span(start..(own.end..most).find(opens_statement).unwrap_or(most)))
}

/// What a wording says, as far as a change to it matters.
struct Claim {
    /// Distinct content stems.
    words: Vec<Term>,
    /// Numbers, and names: words that are capitalised within a sentence.
    particulars: Vec<Term>,
    negations: usize,
}

pub(super) struct Doubter<'a> {
    language: Language,
    lexicon: &'a mut Lexicon,
    /// Read when it is first needed, since few verdicts are edited.
    opposites: Option<Opposites>,
}

impl<'a> Doubter<'a> {
    pub fn new(language: Language, lexicon: &'a mut Lexicon) -> Self {
        Self { language, lexicon, opposites: None }
    }

    /// Whether a mention, which now lies at `spans`, has turned against what it said.
    pub fn is_reversed(&mut self, mention: &Mention, spans: &[Span], text: &Text) -> bool {
        for part in &mention.parts {
            let now = text.locate(part).map(|span| text.slice(span));
            if let Some(now) = now.filter(|&now| now != part.words) {
                let (old, new) = (self.claim(&part.words), self.claim(now));
                if self.contradicts(&old, &new) {
                    return true;
                }
            }
        }
        let (old, new) =
            (&mention.context, if mention.context.is_empty() { "" } else { context(text, spans) });
        old != new && self.claim(old).negations != self.claim(new).negations
    }

    /// Whether a unit says none of what it did. A reference may be reworded, but a given unit is only its label,
    /// where one word in place of another makes another idea.
    pub fn is_replaced(&mut self, unit: &Unit, judged: &[String]) -> bool {
        let judged = &judged[..judged.len().min(MAX_WORDINGS)];
        if judged.is_empty() || judged.iter().any(|old| unit.wordings.contains(old)) {
            return false;
        }
        let present: Vec<_> = unit.wordings.iter().take(MAX_WORDINGS).map(|it| self.claim(it)).collect();
        for wording in judged {
            let old = self.claim(wording);
            for new in &present {
                let (lost, gained) = (self.lacking(&old, new).len(), self.lacking(new, &old).len());
                let is_other_idea = (lost > 0 && gained > 0) || 2 * gained > new.words.len();
                let is_kept = 2 * lost <= old.words.len() && !(unit.contributors.is_empty() && is_other_idea);
                if is_kept && !self.contradicts(&old, new) {
                    return false;
                }
            }
        }
        true
    }

    fn claim(&mut self, wording: &str) -> Claim {
        let text = Text::new(wording, Tokenizer::Unicode, self.lexicon);
        let reading = Reading::new(text.clone(), self.language, self.lexicon);
        let mut statement = reading.statement(0..reading.terms.len().min(super::MAX_PHRASING_LENGTH));
        let mut negations = reading.kinds.iter().filter(|&&kind| kind == Kind::Negation).count();
        for (at, &span) in text.spans().iter().enumerate() {
            negations += usize::from(listed(DENIALS, text.slice(span)));
            let is_name = text.slice(span).starts_with(char::is_uppercase) && !text.opens_sentence(at);
            statement
                .numbers
                .extend((is_name && self.language != Language::German).then(|| text.terms()[at]));
        }
        Claim { words: statement.words, particulars: statement.numbers, negations }
    }

    /// Whether a negation came or went, or a number, a name or an opposite took another word's place.
    fn contradicts(&mut self, old: &Claim, new: &Claim) -> bool {
        let spelling = |word: &Term| self.lexicon.spelling(*word).as_bytes();
        let is_alike = |a: &Term, b: &Term| {
            a == b || !spelling(a)[0].is_ascii_digit() && is_typo(spelling(a), spelling(b))
        };
        let has_own = |a: &Claim, b: &Claim| {
            a.particulars.iter().any(|own| !b.particulars.iter().any(|it| is_alike(own, it)))
        };
        if old.negations != new.negations || (has_own(old, new) && has_own(new, old)) {
            return true;
        }
        let (lost, gained) = (self.lacking(old, new), self.lacking(new, old));
        if lost.is_empty() || gained.is_empty() {
            return false;
        }
        let opposites = self.opposites.get_or_insert_with(|| Opposites::new(self.language, self.lexicon));
        lost.iter().any(|&word| opposites.of(word, self.lexicon).iter().any(|it| gained.contains(it)))
    }

    /// The words of one claim that another has in no spelling.
    fn lacking(&self, claim: &Claim, other: &Claim) -> Vec<Term> {
        let spelling = |word: &Term| self.lexicon.spelling(*word).as_bytes();
        let has =
            |word: &Term| other.words.iter().any(|it| it == word || is_typo(spelling(it), spelling(word)));
        claim.words.iter().copied().filter(|word| !has(word)).collect()
    }
}

/// Whether two words differ by one letter, or by the order of two.
fn is_typo(a: &[u8], b: &[u8]) -> bool {
    const MIN_LENGTH: usize = 5;
    let head = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let tail = a[head..].iter().rev().zip(b[head..].iter().rev()).take_while(|(a, b)| a == b).count();
    a.len().max(b.len()) >= MIN_LENGTH
        && match (&a[head..a.len() - tail], &b[head..b.len() - tail]) {
            ([a, b], [c, d]) => (a, b) == (d, c),
            (a, b) => a.len().max(b.len()) <= 1,
        }
}
