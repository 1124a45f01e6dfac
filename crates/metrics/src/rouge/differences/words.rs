//! The words through which a step moves the score.

use foldhash::HashMap;

use super::trial::{Change, Piece, Presence, Trial};
use super::{Factor, Input, Outcome};
use crate::rouge::Scorer;
use crate::rouge::table::TermTable;
use crate::text::{Lexicon, Markup, Span, Term, Text, Tokens};

const MAX_EXAMPLES: usize = 8;

#[derive(Default)]
pub(super) struct List {
    pub examples: Vec<String>,
    pub is_partial: bool,
}

impl List {
    /// `None` if there is no room for it.
    fn add(&mut self, example: &str) -> Option<()> {
        if !self.examples.iter().any(|known| known == example) {
            (self.examples.len() < MAX_EXAMPLES).then(|| self.examples.push(example.into()))?;
        }
        Some(())
    }
}

pub(super) fn responsible(
    factor: Factor,
    inputs: &[Input],
    [before, after]: [&Outcome; 2],
    scorer: &mut Scorer,
    lexicon: &mut Lexicon,
) -> List {
    let mut counting = (0..inputs.len()).filter(|&at| before.counts[at] || after.counts[at]);
    let tokens = |at: usize| [before, after].map(|outcome| outcome.summaries[at].tokens());
    let mut list = List::default();
    let is_whole = match factor {
        // These three alter the texts' lengths, so every word of theirs matters.
        Factor::Limit => {
            counting.filter_map(|at| first_words_cut(tokens(at))).try_for_each(|words| list.add(&words))
        }
        Factor::Markup => counting.map(|at| inputs[at].0).try_for_each(|raw| {
            Markup::of(raw, lexicon.conventions().clean).words(raw).try_for_each(|it| list.add(it))
        }),
        Factor::Unspoken => counting.try_for_each(|at| {
            let (raw, amendments) = inputs[at];
            amendments.quotation.iter().flat_map(|it| it.unspoken_words(raw)).try_for_each(|it| list.add(it))
        }),
        Factor::Stemmer => joined_pairs([after, before], "=", &mut list, scorer, lexicon)
            .and_then(|()| joined_pairs([before, after], "≠", &mut list, scorer, lexicon)),
        Factor::StopWords | Factor::Letters | Factor::Sentences | Factor::Replacements => {
            let mut changes = Vec::new();
            let texts = counting.map(|at| compare(factor, tokens(at), &mut changes, lexicon)).collect();
            let mut trial = Trial::new(scorer, after.way, texts);
            changes.into_iter().try_for_each(|change| match trial.needs(change)? {
                true => list.add(lexicon.spelling(change)),
                false => Some(()),
            })
        }
        Factor::Variant | Factor::References | Factor::Alpha | Factor::Arithmetic => Some(()),
    };
    List { is_partial: is_whole.is_none(), ..list }
}

fn first_words_cut(tokens: [&Tokens; 2]) -> Option<String> {
    let [a, b] = tokens.map(|tokens| tokens.text().raw());
    let rest = a.strip_prefix(b).or_else(|| b.strip_prefix(a))?;
    let words: Vec<_> = rest.split_whitespace().take(4).collect();
    (!words.is_empty()).then(|| format!("{} …", words.join(" ")))
}

/// Merges two readings of one text. Where they differ, it adds a change to `changes`: "the" for a stop
/// word, "homes ¶ Ferries" for a sentence break, and otherwise "café → caf".
fn compare(
    factor: Factor,
    readings @ [before, after]: [&Tokens; 2],
    changes: &mut Vec<Change>,
    lexicon: &mut Lexicon,
) -> Vec<Piece> {
    let opens_sentence = readings.map(sentence_openers);
    let (mut pieces, mut next) = (Vec::new(), [0; 2]);
    loop {
        let first = next;
        let Some(span) = take_overlapping(readings, &mut next) else { return pieces };
        let [old, new] = [0, 1].map(|side| &readings[side].terms()[first[side]..next[side]]);
        let [opened, opens] =
            [0, 1].map(|side| first[side] < next[side] && opens_sentence[side][first[side]]);
        if factor == Factor::Sentences && opened != opens {
            let at = first[1];
            let change = lexicon.intern(&format!("{} ¶ {}", after.written(at - 1), after.written(at)));
            changes.push(change);
            pieces.push((None, if opens { Presence::With(change) } else { Presence::Without(change) }));
        } else if opens {
            pieces.push((None, Presence::Always));
        }
        if old == new {
            add_tokens(&mut pieces, new, Presence::Always);
            continue;
        }
        let [was, is] = [before, after].map(|tokens| spelled(tokens.text(), span, lexicon));
        let change =
            lexicon.intern(&if factor == Factor::StopWords { is } else { format!("{was} → {is}") });
        changes.push(change);
        add_tokens(&mut pieces, new, Presence::With(change));
        add_tokens(&mut pieces, old, Presence::Without(change));
    }
}

/// Moves `next` past the earliest token of either reading and all that overlap it, and gives their span.
fn take_overlapping(readings: [&Tokens; 2], next: &mut [usize; 2]) -> Option<Span> {
    let ahead = |side: usize, next: &[usize; 2]| readings[side].spans().get(next[side]).map(|it| it.range());
    let start = (0..2).filter_map(|side| Some(ahead(side, next)?.start)).min()?;
    let mut end = start + 1;
    while let Some((side, token)) =
        (0..2).find_map(|side| Some((side, ahead(side, next).filter(|token| token.start < end)?)))
    {
        end = end.max(token.end);
        next[side] += 1;
    }
    Some(Span::new(start, end))
}

fn sentence_openers(tokens: &Tokens) -> Vec<bool> {
    let mut opens = vec![false; tokens.terms().len()];
    tokens.sentences().iter().for_each(|sentence| opens[sentence.start] = true);
    opens
}

fn add_tokens(pieces: &mut Vec<Piece>, terms: &[Term], presence: Presence) {
    pieces.extend(terms.iter().map(|&term| (Some(term), presence)));
}

fn spelled(text: &Text, span: Span, lexicon: &Lexicon) -> String {
    let tokens: Vec<_> = text.terms()[text.tokens_in(span)].iter().map(|&it| lexicon.spelling(it)).collect();
    if tokens.is_empty() { "(nothing)".into() } else { tokens.join(" ") }
}

/// Lists "floods = flooded" where one stemmer joins a candidate's word with a reference's, the other does
/// not, and the first one's score needs them joined.
fn joined_pairs(
    [joining, other]: [&Outcome; 2],
    sign: &str,
    list: &mut List,
    scorer: &mut Scorer,
    lexicon: &mut Lexicon,
) -> Option<()> {
    // Each with the change that joins it to its stem. The candidate's are in order, and the others by stem.
    let (mut ours, mut theirs) = (Vec::new(), HashMap::<Term, Vec<(Term, Change)>>::default());
    let (mut texts, mut last_side) = (Vec::new(), TermTable::<u32>::default());
    for at in (0..joining.counts.len()).filter(|&at| joining.counts[at]) {
        let (tokens, mut pieces) = (joining.summaries[at].tokens(), Vec::new());
        let words = tokens.text().terms();
        let kept = lexicon.reduce_each(words, joining.way.pipeline.reduction);
        let kept = words.iter().zip(kept).filter_map(|(&word, stem)| Some((word, stem?)));
        let others = other.summaries[at].terms().iter().zip(sentence_openers(tokens));
        for ((word, stem), (&other_stem, opens_sentence)) in kept.zip(others) {
            // Set apart from its stem, a word still matches those that both stemmers join it with.
            let apart =
                lexicon.intern(&format!("{} {}", lexicon.spelling(stem), lexicon.spelling(other_stem)));
            pieces.extend(opens_sentence.then_some((None, Presence::Always)));
            pieces.extend([(Some(stem), Presence::With(apart)), (Some(apart), Presence::Without(apart))]);
            let side = if at == 0 { 1 } else { 2 };
            match std::mem::replace(last_side.slot(word), side) == side {
                true => {}
                false if at == 0 => ours.push((stem, word, apart)),
                false => theirs.entry(stem).or_default().push((word, apart)),
            }
        }
        texts.push(pieces);
    }
    let mut trial = Trial::new(scorer, joining.way, texts);
    for (stem, word, change) in ours {
        for &(partner, partner_change) in theirs.get(&stem).into_iter().flatten() {
            if change != partner_change && trial.needs(change)? && trial.needs(partner_change)? {
                list.add(&format!("{} {sign} {}", lexicon.spelling(word), lexicon.spelling(partner)))?;
            }
        }
    }
    Some(())
}
