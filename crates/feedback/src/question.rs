//! Splits an English question into its parts, and finds where the source and the summary answer each.

use std::ops::Range;

use sumlens_engine::metrics::text::{Term, listed};

use crate::source::Source;
use crate::stemmed::Stemmed;
use crate::{IdeaState, Lift, QuestionPart, Section};

/// Words of a question that say what to do, not what about.
pub(crate) const INSTRUCTIONS: &str = "summarize summarise summary describe described explain cite evidence text answer \
    sentence sentences complete least various different write article passage author";
const MORE_INSTRUCTIONS: &str = "source story main key important idea ideas point points words paragraph read give \
    include list name identify discuss support detail details example examples short brief briefly according";
/// One of these after "and", a comma or a semicolon starts another part.
const OPENERS: &str = "what why how who where when which explain describe cite give say use include list identify name \
    support tell discuss compare suggest quote";
const ASKING_EVIDENCE: &str = "evidence quote quotes quotation quotations cite citing";
/// A summary with one of these says where it found something.
const CITING: &str =
    "paragraph paragraphs according states stated says said text passage article author line quote";
/// What a part may ask for: the words that ask, and the words with which a text answers.
const ROLES: [(&str, &str); 3] = [
    (
        "cause causes caused causing why reason reasons",
        "cause causes caused because reason reasons due result blame",
    ),
    (
        "done solution solutions solve solved help fix prevent stop save protect",
        "help solution solutions solve fix prevent protect ban banned should fortunately save reduce way ways",
    ),
    (
        "effect effects consequence consequences impact matter matters",
        "effect effects consequence consequences threaten threatens danger dangerous risk without",
    ),
];
/// A section answers a part if it has this share of the uses of one of the part's own words, or as much of several.
const MIN_SHARE: f64 = 0.5;

struct Part {
    tokens: Range<usize>,
    asks_evidence: bool,
    /// It asks for a summary of something, which any section may be part of.
    is_general: bool,
    /// Those that no other part has, and that the source has in few sections.
    stems: Vec<Term>,
    signals: Vec<&'static str>,
    /// For each section, how much it bears on this part.
    relevance: Vec<f64>,
}

pub(crate) struct Question {
    words: Stemmed,
    parts: Vec<Part>,
    /// It asks for something other than a summary of the whole source.
    pub is_specific: bool,
}

impl Question {
    pub fn new(words: Stemmed, source: &Source) -> Self {
        let has =
            |tokens: &Range<usize>, list: &str| tokens.clone().any(|at| listed(list, words.written(at)));
        let is_about =
            |at: usize| ![INSTRUCTIONS, MORE_INSTRUCTIONS].iter().any(|it| listed(it, words.written(at)));
        let (ranges, sections) = (split(&words), &source.outline().sections);
        let asking = ranges.iter().filter(|it| !has(it, ASKING_EVIDENCE)).count();
        let part = |tokens: &Range<usize>| {
            let is_own = |&(stem, at): &(Term, usize)| {
                let uses = words.stems.iter().enumerate().filter(|it| *it.1 == Some(stem));
                let spread = sections.iter().filter(|it| it.share(stem) > 0.0).count();
                is_about(at)
                    && uses.map(|it| it.0).all(|it| tokens.contains(&it))
                    && 2 * spread <= sections.len()
            };
            let stems: Vec<_> =
                words.distinct(tokens.clone()).into_iter().filter(is_own).map(|it| it.0).collect();
            // Alone, "why" may be answered anywhere. Beside another part, the signal words tell the two apart.
            let roles = ROLES.iter().filter(|(asking_words, _)| asking > 1 && has(tokens, asking_words));
            let signals: Vec<_> = roles.map(|it| it.1).collect();
            let relevance = sections.iter().map(|section| {
                let shares: f64 = stems.iter().map(|&stem| section.share(stem)).sum();
                shares + count_signals(&source.words, section.tokens.clone(), &signals) as f64
            });
            let asks_evidence = has(tokens, ASKING_EVIDENCE);
            let is_general = signals.is_empty() && has(tokens, "summarize summarise summary");
            Part {
                tokens: tokens.clone(),
                asks_evidence,
                is_general,
                relevance: relevance.collect(),
                stems,
                signals,
            }
        };
        let parts: Vec<_> = ranges.iter().map(part).collect();
        let is_specific = words.distinct(0..words.stems.len()).iter().any(|&(_, at)| is_about(at));
        Self { words, parts, is_specific }
    }

    /// A part that cannot be placed in the source is left out.
    pub fn answers(&self, summary: &Stemmed, lifts: &[Lift], map: &[Section]) -> Vec<QuestionPart> {
        let all = 0..summary.stems.len();
        let is_unclaimed =
            |at: usize| self.parts.iter().all(|it| it.asks_evidence || it.relevance[at] < MIN_SHARE);
        let answer = |part: &Part| {
            let wording = self.words.wording(part.tokens.clone());
            if part.asks_evidence {
                let is_answered = lifts.iter().any(|it| it.is_quoted)
                    || summary.text.raw().contains(['"', '“', '”', '¨', '«'])
                    || count_signals(summary, all.clone(), &[CITING]) > 0;
                return Some(QuestionPart { wording, asks_evidence: true, in_source: None, is_answered });
            }
            let answering = (0..map.len()).filter(|&at| part.relevance[at] >= MIN_SHARE);
            let best =
                answering.clone().rev().max_by(|&a, &b| part.relevance[a].total_cmp(&part.relevance[b]))?;
            let has_words =
                !part.stems.is_empty() && part.stems.iter().all(|&it| summary.stems.contains(&Some(it)));
            // The source may answer in a section with no signal words. The first is its introduction.
            let may_answer_elsewhere = (part.signals.is_empty()
                || count_signals(summary, all.clone(), &part.signals) > 0)
                && (1..map.len()).any(|at| is_unclaimed(at) && map[at].state == IdeaState::Found);
            let is_answered = answering.clone().any(|at| map[at].state != IdeaState::Missing)
                || (has_words && part.signals.is_empty())
                || may_answer_elsewhere
                || (part.is_general && map.iter().any(|it| it.state != IdeaState::Missing));
            Some(QuestionPart {
                wording,
                asks_evidence: false,
                in_source: Some(map[best].in_source),
                is_answered,
            })
        };
        self.parts.iter().filter_map(answer).collect()
    }
}

fn count_signals(text: &Stemmed, tokens: Range<usize>, lists: &[&str]) -> usize {
    tokens.filter(|&at| lists.iter().any(|list| listed(list, text.written(at)))).count()
}

fn split(question: &Stemmed) -> Vec<Range<usize>> {
    const MIN_TOKENS: usize = 2;
    let mut parts = Vec::new();
    for sentence in question.text.sentences() {
        let mut start = sentence.start;
        for at in sentence.clone().skip(1) {
            let follows_and = listed("and then", question.written(at - 1));
            let is_cut = follows_and || question.text.gap_before(at).contains([',', ';']);
            let end = at - usize::from(follows_and);
            let opens =
                listed(OPENERS, question.written(at)) || listed(ASKING_EVIDENCE, question.written(at));
            // "In your own words, explain…" has one part.
            let is_lead_in = listed("in using with after according", question.written(start));
            if is_cut && opens && end >= start + MIN_TOKENS {
                parts.extend((!is_lead_in).then_some(start..end));
                start = at;
            }
        }
        parts.push(start..sentence.end);
    }
    parts
}
