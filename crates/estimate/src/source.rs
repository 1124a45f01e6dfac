//! What the features need to know of a source, worked out once.

use foldhash::{HashMap, HashSet};
use sumlens_metrics::text::{Language, Lexicon, Reduction, SourceIndex, Term, Text, Tokenizer, Tokens};

/// A long source holds most everyday words somewhere, so a word belongs fully to its topic only if it
/// comes once in this many content words. The sources that the model was fitted on are all shorter.
const TOPIC_SPAN: f64 = 800.0;
/// Stems this many content words apart, or fewer, are used together.
pub(crate) const NEAR: usize = 3;
/// Bounds the time that one word of a summary can take.
const MAX_SENTENCES_PER_STEM: usize = 8;
/// Words that fit any topic, so that sharing them with the source shows nothing.
const GENERAL_WORDS: &str = "also another answer anything author become believe best better come conclusion \
    could day different end even ever every everybody everyone everything example fact feel find first get \
    give go good got great however idea important interesting keep kind know last let like little long look \
    lot made main make many matter may mean might much must need never new next nothing often one opinion \
    ought paragraph part passage people place point put read really reason right said say second see seem \
    show something still summary take talk tell text therefore thing think three time two understand use \
    want way well would write";

/// The look-up tables of one source that the features need. The engine's prepared source holds them.
#[derive(Debug)]
pub struct Source {
    stems: HashMap<Term, Stem>,
    pairs: HashSet<[Term; 2]>,
    triples: HashSet<[Term; 3]>,
    /// Neighbouring content stems.
    links: HashSet<[Term; 2]>,
    /// Content stems within [`NEAR`] of each other, the earlier first.
    near: HashSet<[Term; 2]>,
    general: HashSet<Term>,
}

#[derive(Debug, Default)]
pub(crate) struct Stem {
    /// Whether the source uses it more than once.
    pub is_key: bool,
    /// How surely it belongs to the topic, from 0 to 1.
    pub weight: f64,
    /// The first sentences that use it.
    pub sentences: Vec<u32>,
}

impl Source {
    pub fn new(index: &SourceIndex, lexicon: &mut Lexicon) -> Self {
        let text = index.text();
        let reduction = Reduction::content(Language::English);
        let content = Tokens::new(text.clone(), reduction, lexicon);
        let per_use = TOPIC_SPAN / content.terms().len() as f64;
        let mut stems = HashMap::<Term, Stem>::default();
        for (number, sentence) in (0..).zip(content.sentences()) {
            for &term in &content.terms()[sentence] {
                let stem = stems.entry(term).or_default();
                stem.is_key = stem.weight > 0.0;
                stem.weight = (stem.weight + per_use).min(1.0);
                if stem.sentences.last() != Some(&number) && stem.sentences.len() < MAX_SENTENCES_PER_STEM {
                    stem.sentences.push(number);
                }
            }
        }
        let pairs = |terms: &[Term]| terms.windows(2).map(|run| [run[0], run[1]]).collect();
        let triples = text.terms().windows(3).map(|run| [run[0], run[1], run[2]]).collect();
        let general = Text::new(GENERAL_WORDS, Tokenizer::Unicode, lexicon);
        let general = Tokens::new(general, reduction, lexicon).terms().iter().copied().collect();
        let near = (1..=NEAR)
            .flat_map(|gap| content.terms().windows(gap + 1).map(move |run| [run[0], run[gap]]))
            .collect();
        Self { near, general, stems, pairs: pairs(text.terms()), triples, links: pairs(content.terms()) }
    }

    pub(crate) fn stem(&self, stem: Term) -> Option<&Stem> {
        self.stems.get(&stem)
    }

    pub(crate) fn weight(&self, stem: Term) -> f64 {
        self.stem(stem).map_or(0.0, |stem| stem.weight)
    }

    pub(crate) fn is_general(&self, stem: Term) -> bool {
        self.general.contains(&stem)
    }

    pub(crate) fn uses_together(&self, a: Term, b: Term) -> bool {
        a != b && (self.near.contains(&[a, b]) || self.near.contains(&[b, a]))
    }

    pub(crate) fn has_pair(&self, pair: [Term; 2]) -> bool {
        self.pairs.contains(&pair)
    }

    pub(crate) fn has_triple(&self, triple: [Term; 3]) -> bool {
        self.triples.contains(&triple)
    }

    pub(crate) fn has_link(&self, link: [Term; 2]) -> bool {
        self.links.contains(&link)
    }
}
