//! Ways to spoil a summary, to see which scores notice.

use sumlens_metrics::text::{Language, Lexicon, Span, Text, Tokenizer};

/// The same text is always shuffled the same way, so a class sees the same numbers.
const SHUFFLE_SEED: u64 = 2004;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trick {
    Shuffle,
    Repeat,
    Negate,
    /// The source's opening, at the candidate's length.
    Opening,
}

impl Trick {
    pub const ALL: &[Self] = &[Self::Shuffle, Self::Repeat, Self::Negate, Self::Opening];

    /// A name for the text that it makes.
    pub fn result_name(self) -> &'static str {
        match self {
            Self::Shuffle => "Shuffled",
            Self::Repeat => "Repeated",
            Self::Negate => "Negated",
            Self::Opening => "Opening",
        }
    }

    pub fn apply(self, candidate: &str, source: &str, language: Language) -> String {
        let mut lexicon = Lexicon::default();
        let mut read = |raw: &str| Text::new(raw.trim(), Tokenizer::Unicode, &mut lexicon);
        let text = read(candidate);
        match self {
            Self::Shuffle => shuffled(&text),
            Self::Repeat => format!("{0}\n\n{0}", text.raw()),
            Self::Negate => negated(&text, language),
            Self::Opening => read(source).opening(text.word_count()).to_owned(),
        }
    }
}

/// Moves the words and leaves the punctuation where it was.
fn shuffled(text: &Text) -> String {
    let mut spans: Vec<_> = text.word_spans().collect();
    // Normalising can make two words of one, which then share its span.
    spans.dedup();
    let mut words: Vec<_> = spans.iter().map(|&span| text.slice(span)).collect();
    let mut random = fastrand::Rng::with_seed(SHUFFLE_SEED);
    // Sattolo's shuffle leaves no word in its place. Drawing u32s gives the same order on every platform.
    for last in (1..words.len()).rev() {
        words.swap(last, random.u32(..last as u32) as usize);
    }
    let edits = spans.iter().zip(words).map(|(span, word)| (span.range(), word.to_owned()));
    edited(text.raw(), edits)
}

type Edit = (std::ops::Range<usize>, String);

fn edited(raw: &str, edits: impl Iterator<Item = Edit>) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (range, replacement) in edits {
        result += &raw[copied..range.start];
        result += &replacement;
        copied = range.end;
    }
    result + &raw[copied..]
}

fn negated(text: &Text, language: Language) -> String {
    let edits = text.sentences().into_iter().map(|sentence| {
        let spans = &text.spans()[sentence];
        let start = spans[0].range().start;
        let inside = (language == Language::English).then(|| negate_english(text, spans)).flatten();
        inside.unwrap_or_else(|| (start..start, format!("{} ", denial(language))))
    });
    edited(text.raw(), edits)
}

/// Takes a negation out, or puts one at the first verb that can be told from its spelling.
fn negate_english(text: &Text, spans: &[Span]) -> Option<Edit> {
    const AUXILIARIES: [&str; 15] = [
        "is", "are", "was", "were", "will", "would", "can", "could", "should", "must", "might", "did",
        "does", "has", "have",
    ];
    const SUBJECTS: [&str; 6] = ["i", "we", "he", "she", "it", "they"];
    const PLAIN_VERBS: &str = "says said shows wants makes made takes took gives gave goes \
        went came fell rose won lost left met told found broke became began got paid";
    let word = |at: usize| spans.get(at).map_or("", |&span| text.slice(span));
    let replace = |range, with: &str| Some((range, with.to_owned()));
    let (start, end) = (|at: usize| spans[at].range().start, |at: usize| spans[at].range().end);
    if let Some(at) = (1..spans.len()).find(|&at| matches!(word(at), "not" | "never")) {
        return replace(end(at - 1)..end(at), "");
    }
    let is_contracted = |at: usize| {
        word(at - 1).ends_with('n') && matches!(text.raw().get(end(at - 1)..end(at)), Some("'t" | "’t"))
    };
    if let Some(at) = (1..spans.len()).find(|&at| is_contracted(at)) {
        let positive = match word(at - 1) {
            can @ ("can" | "Can") => can,
            "won" => "will",
            "Won" => "Will",
            other => &other[..other.len() - 1],
        };
        return replace(start(at - 1)..end(at), positive);
    }
    (1..spans.len())
        .find_map(|at| match word(at) {
            // "Has a cat" cannot take "not".
            "has" | "have" if word(at + 1) != "been" && !word(at + 1).ends_with("ed") => None,
            verb if AUXILIARIES.contains(&verb) => replace(end(at)..end(at), " not"),
            verb if verb.len() > 4
                && verb.ends_with("ed")
                && !matches!(word(at - 1), "a" | "an" | "the" | "A" | "An" | "The") =>
            {
                replace(start(at)..start(at), "never ")
            }
            _ => None,
        })
        .or_else(|| {
            let is_verb = |at: usize| {
                PLAIN_VERBS.split(' ').any(|verb| verb == word(at))
                    || SUBJECTS.contains(&&*word(at - 1).to_lowercase())
            };
            let at = (1..spans.len()).find(|&at| word(at).len() > 2 && is_verb(at))?;
            replace(start(at)..start(at), "never ")
        })
}

/// "This is not true:", which fits before any sentence.
fn denial(language: Language) -> &'static str {
    match language {
        Language::Arabic => "هذا ليس صحيحا:",
        Language::Catalan => "No és cert:",
        Language::Danish => "Det er ikke sandt:",
        Language::Dutch => "Het is niet waar:",
        Language::Finnish => "Ei ole totta:",
        Language::French => "Ce n'est pas vrai :",
        Language::German => "Es stimmt nicht:",
        Language::Hungarian => "Nem igaz:",
        Language::Indonesian => "Tidak benar:",
        Language::Italian => "Non è vero:",
        Language::Norwegian => "Det er ikke sant:",
        Language::Portuguese => "Não é verdade:",
        Language::Romanian => "Nu este adevărat:",
        Language::Russian => "Это не так:",
        Language::Spanish => "No es cierto:",
        Language::Swedish => "Det är inte sant:",
        Language::Turkish => "Doğru değil:",
        _ => "This is not true:",
    }
}
