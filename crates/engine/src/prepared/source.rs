use std::sync::{Arc, OnceLock};

use sumlens_estimate::{Estimate, Inputs};
use sumlens_metrics::accuracy::Alignment;
use sumlens_metrics::divergence::Distribution;
use sumlens_metrics::recognition::Recognition;
use sumlens_metrics::text::{
    Anchor, Language, Lexicon, Reduction, Replacement, SourceIndex, Term, Text, Tokens, Transcript,
};
use sumlens_metrics::{readability, support};

use crate::{Error, Input, Request};

/// A source, prepared once for many summaries. The scores, the feedback, the grader and marking all read a
/// source through this type. Every call must be given the same lexicon, which must also have read the summaries.
#[derive(Debug)]
pub struct Source {
    pub(crate) raw: Arc<str>,
    /// The stemming and stop list of JS divergence.
    pub(crate) reduction: Reduction,
    transcript: Option<Transcript>,
    language: Language,
    is_plain: bool,
    replacements: Arc<[Replacement]>,
    text: OnceLock<Arc<Text>>,
    index: OnceLock<SourceIndex>,
    /// Includes a transcript's times and speakers' names.
    written_index: OnceLock<SourceIndex>,
    distribution: OnceLock<Distribution>,
    topic: OnceLock<Vec<Term>>,
    for_support: OnceLock<support::Source>,
    estimate_tables: OnceLock<sumlens_estimate::Source>,
}

impl Source {
    /// Unless `is_plain`, a text that looks like a transcript is read as one. No limit is checked.
    pub fn new(raw: Arc<str>, language: Language, is_plain: bool) -> Self {
        Self {
            transcript: if is_plain { None } else { Transcript::of(&raw) },
            raw,
            reduction: Reduction::content(language),
            language,
            is_plain,
            replacements: Arc::default(),
            text: OnceLock::new(),
            index: OnceLock::new(),
            written_index: OnceLock::new(),
            distribution: OnceLock::new(),
            topic: OnceLock::new(),
            for_support: OnceLock::new(),
            estimate_tables: OnceLock::new(),
        }
    }

    /// Like [`Self::new`], but refuses a text past the limits before anything is indexed.
    pub fn within_limits(
        raw: Arc<str>,
        language: Language,
        is_plain: bool,
        lexicon: &mut Lexicon,
    ) -> Result<Self, Error> {
        Input::Source.check_bytes(raw.len())?;
        let source = Self::new(raw, language, is_plain);
        Input::Source.check_words(source.raw.len(), || source.text(lexicon))?;
        Ok(source)
    }

    pub(crate) fn for_request(raw: Arc<str>, request: &Request, replacements: Arc<[Replacement]>) -> Self {
        Self {
            reduction: reduction(request),
            replacements,
            ..Self::new(raw, request.language, request.plain_source)
        }
    }

    /// Whether it is the source of `request`, read with that request's settings.
    pub(crate) fn is_of(&self, request: &Request) -> bool {
        (self.reduction, self.language, self.is_plain)
            == (reduction(request), request.language, request.plain_source)
            && (Some(&self.raw), &self.replacements)
                == (request.source.as_ref(), &request.replacements.source)
    }

    pub fn raw(&self) -> &Arc<str> {
        &self.raw
    }

    /// `None` for ordinary text.
    pub fn transcript(&self) -> Option<&Transcript> {
        self.transcript.as_ref()
    }

    pub fn text(&self, lexicon: &mut Lexicon) -> &Arc<Text> {
        self.text.get_or_init(|| {
            reworded(Text::spoken(self.raw.clone(), self.transcript(), lexicon), &self.replacements, lexicon)
        })
    }

    #[expect(clippy::should_implement_trait, reason = "the name is a noun here")]
    pub fn index(&self, lexicon: &mut Lexicon) -> &SourceIndex {
        self.index.get_or_init(|| SourceIndex::new(self.text(lexicon).clone()))
    }

    pub(crate) fn distribution(&self, lexicon: &mut Lexicon) -> &Distribution {
        self.distribution.get_or_init(|| {
            Distribution::new(Tokens::new(self.text(lexicon).clone(), self.reduction, lexicon))
        })
    }

    /// The stems of its commonest content words.
    pub fn topic(&self, lexicon: &mut Lexicon) -> &[Term] {
        self.topic.get_or_init(|| readability::topic(self.text(lexicon), self.language, lexicon))
    }

    pub fn for_support(&self, lexicon: &mut Lexicon) -> &support::Source {
        self.for_support.get_or_init(|| {
            support::Source::new(self.text(lexicon).clone(), self.transcript(), self.language, lexicon)
        })
    }

    /// The scores that raters would probably give a summary.
    pub fn estimate(&self, summary: &Arc<Text>, lexicon: &mut Lexicon) -> Estimate {
        sumlens_estimate::estimate(self.estimate_tables(lexicon), self.index(lexicon), summary, lexicon)
    }

    /// The features behind [`Self::estimate`].
    pub fn estimate_inputs(&self, summary: &Arc<Text>, lexicon: &mut Lexicon) -> Inputs {
        Inputs::new(self.estimate_tables(lexicon), self.index(lexicon), summary, lexicon)
    }

    fn estimate_tables(&self, lexicon: &mut Lexicon) -> &sumlens_estimate::Source {
        self.estimate_tables.get_or_init(|| sumlens_estimate::Source::new(self.index(lexicon), lexicon))
    }

    /// Finds a summary's words in the source. `marks` are where a person took them from, if that is known.
    pub fn align(&self, summary: &Text, marks: &[Anchor], lexicon: &mut Lexicon) -> Alignment {
        if !marks.is_empty() {
            Alignment::marked(summary, self.index(lexicon), marks, self.language, lexicon)
        } else if summary.is_framed() {
            let text = self.text(lexicon);
            let written = self.written_index.get_or_init(|| SourceIndex::new(text.as_written(lexicon)));
            Alignment::framed(summary, text, written, self.language, lexicon)
        } else {
            Alignment::new(summary, self.index(lexicon), self.language, lexicon)
        }
    }
}

/// A recogniser's transcript of one source.
#[derive(Debug)]
pub(crate) struct Recognised {
    pub transcript: Source,
    recognition: OnceLock<Recognition>,
}

impl Recognised {
    pub fn new(transcript: Source) -> Self {
        Self { transcript, recognition: OnceLock::new() }
    }

    pub fn recognition(&self, source: &Source, lexicon: &mut Lexicon) -> &Recognition {
        self.recognition.get_or_init(|| Recognition::new(source.text(lexicon), self.transcript.text(lexicon)))
    }
}

fn reduction(request: &Request) -> Reduction {
    Reduction::new(request.language, request.js.stem, request.js.remove_stopwords)
}

pub(super) fn reworded(text: Arc<Text>, replacements: &[Replacement], lexicon: &mut Lexicon) -> Arc<Text> {
    if replacements.is_empty() { text } else { text.reworded(replacements, lexicon) }
}
