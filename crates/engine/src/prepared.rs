//! Texts with what the metrics derive from them, each worked out on first use and then kept.

use std::sync::{Arc, OnceLock};

use sumlens_metrics::accuracy::Alignment;
use sumlens_metrics::analysis::Analysis;
use sumlens_metrics::divergence::Distribution;
use sumlens_metrics::extract::Choice;
use sumlens_metrics::network::Compression;
use sumlens_metrics::pyramid::Judgements;
use sumlens_metrics::recognition::Recognition;
use sumlens_metrics::text::transcript::BrokenCue;
use sumlens_metrics::text::{
    Anchor, Language, Lexicon, Reduction, Replacement, SourceIndex, Term, Text, Tokenizer, Tokens, Transcript,
};
use sumlens_metrics::{readability, rouge};

use crate::context::Context;
use crate::{Error, Input, Request};

/// The source, or a recogniser's transcript of it.
#[derive(Debug)]
pub(crate) struct Source {
    pub raw: Arc<str>,
    /// What JS divergence does to its words.
    pub reduction: Reduction,
    pub language: Language,
    /// It is ordinary text, whatever it looks like.
    pub is_plain: bool,
    pub transcript: Result<Option<Transcript>, BrokenCue>,
    pub replacements: Arc<[Replacement]>,
    text: OnceLock<Arc<Text>>,
    index: OnceLock<SourceIndex>,
    written_index: OnceLock<SourceIndex>,
    distribution: OnceLock<Distribution>,
    topic: OnceLock<Vec<Term>>,
    for_estimate: OnceLock<sumlens_estimate::Source>,
}

impl Source {
    pub fn new(raw: Arc<str>, request: &Request, replacements: Arc<[Replacement]>) -> Self {
        let is_plain = request.plain_source;
        Self {
            transcript: if is_plain { Ok(None) } else { Transcript::read(&raw) },
            raw,
            reduction: reduction(request),
            language: request.language,
            is_plain,
            text: OnceLock::new(),
            index: OnceLock::new(),
            written_index: OnceLock::new(),
            distribution: OnceLock::new(),
            topic: OnceLock::new(),
            for_estimate: OnceLock::new(),
            replacements,
        }
    }

    /// Whether it is the source of `request`, read as that asks.
    pub fn is_of(&self, request: &Request) -> bool {
        (self.reduction, self.language, self.is_plain)
            == (reduction(request), request.language, request.plain_source)
            && (Some(&self.raw), &self.replacements)
                == (request.source.as_ref(), &request.replacements.source)
    }

    /// A broken transcript passes: nothing scores it, and its times would count as words and hide its real fault.
    pub fn check_words(&self, input: Input, lexicon: &mut Lexicon) -> Result<(), Error> {
        match self.transcript {
            Ok(_) => input.check_words(self.raw.len(), || self.text(lexicon)),
            Err(_) => Ok(()),
        }
    }

    pub fn transcript(&self) -> Option<&Transcript> {
        self.transcript.as_ref().ok()?.as_ref()
    }

    pub fn text(&self, lexicon: &mut Lexicon) -> &Arc<Text> {
        self.text.get_or_init(|| {
            reworded(Text::spoken(self.raw.clone(), self.transcript(), lexicon), &self.replacements, lexicon)
        })
    }

    pub fn index(&self, lexicon: &mut Lexicon) -> &SourceIndex {
        self.index.get_or_init(|| SourceIndex::new(self.text(lexicon).clone()))
    }

    pub fn distribution(&self, lexicon: &mut Lexicon) -> &Distribution {
        self.distribution.get_or_init(|| {
            Distribution::new(Tokens::new(self.text(lexicon).clone(), self.reduction, lexicon))
        })
    }

    pub fn topic(&self, lexicon: &mut Lexicon) -> &[Term] {
        self.topic.get_or_init(|| readability::topic(self.text(lexicon), self.language, lexicon))
    }

    pub fn for_estimate(&self, lexicon: &mut Lexicon) -> &sumlens_estimate::Source {
        self.for_estimate.get_or_init(|| sumlens_estimate::Source::new(self.index(lexicon), lexicon))
    }

    fn align(&self, summary: &Text, language: Language, lexicon: &mut Lexicon) -> Alignment {
        if !summary.is_framed() {
            return Alignment::new(summary, self.index(lexicon), language, lexicon);
        }
        let text = self.text(lexicon);
        let written = self.written_index.get_or_init(|| SourceIndex::new(text.as_written(lexicon)));
        Alignment::framed(summary, text, written, language, lexicon)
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

/// A candidate or a reference. What it keeps holds for one source, one recogniser's transcript and one
/// set of settings.
#[derive(Debug, Default)]
pub(crate) struct Summary {
    pub raw: Arc<str>,
    /// A reference's position in the request.
    pub position: usize,
    /// Where a person took it from in the source.
    pub marks: Arc<[Anchor]>,
    /// What a person decided about a candidate.
    pub judgements: Option<Arc<Judgements>>,
    pub replacements: Arc<[Replacement]>,
    pub analysis: Option<Arc<Analysis>>,
    quotation: Option<Transcript>,
    text: OnceLock<Arc<Text>>,
    for_rouge: OnceLock<rouge::Summary>,
    alignment: OnceLock<Alignment>,
    with_errors: OnceLock<Alignment>,
    /// These two fail with the share of its words that would do.
    pub choice: OnceLock<Result<Choice, f64>>,
    pub compression: OnceLock<Result<Compression, f64>>,
}

impl Summary {
    pub fn new(raw: Arc<str>, source: Option<&Source>) -> Self {
        let quotation = source.and_then(|source| source.transcript()?.quoted_in(&raw));
        Self { raw, quotation, ..Self::default() }
    }

    pub fn candidate(request: &Request, source: Option<&Source>) -> Self {
        Self {
            marks: request.marks.candidate.clone(),
            judgements: request.judgements.clone(),
            replacements: request.replacements.candidate.clone(),
            analysis: request.analysis.clone(),
            ..Self::new(request.candidate.clone(), source)
        }
    }

    pub fn reference(request: &Request, position: usize, source: Option<&Source>) -> Self {
        let (marks, replacements) =
            (request.marks.of_reference(position), request.replacements.of_reference(position));
        Self { position, marks, replacements, ..Self::new(request.references[position].clone(), source) }
    }

    pub fn is_reference(&self, request: &Request, position: usize) -> bool {
        (self.position, &self.raw) == (position, &request.references[position])
            && self.marks == request.marks.of_reference(position)
            && self.replacements == request.replacements.of_reference(position)
    }

    pub fn as_typed(&self, lexicon: &mut Lexicon) -> Arc<Text> {
        Text::spoken(self.raw.clone(), self.quotation.as_ref(), lexicon)
    }

    pub fn text(&self, lexicon: &mut Lexicon) -> &Arc<Text> {
        self.text.get_or_init(|| reworded(self.as_typed(lexicon), &self.replacements, lexicon))
    }

    /// The compatibility profiles read every word, as their programs do.
    pub fn for_rouge(&self, context: &Context, lexicon: &mut Lexicon) -> &rouge::Summary {
        self.for_rouge.get_or_init(|| {
            let text = match context.rouge.profile.tokenizer() {
                Tokenizer::Unicode => self.text(lexicon).clone(),
                other => Text::new(self.raw.clone(), other, lexicon),
            };
            context.rouge.prepare_text(text, context.settings.language, lexicon)
        })
    }

    pub fn alignment(&self, source: &Source, language: Language, lexicon: &mut Lexicon) -> &Alignment {
        self.alignment.get_or_init(|| {
            let text = self.text(lexicon);
            match self.marks.is_empty() {
                false => Alignment::marked(text, source.index(lexicon), &self.marks, language, lexicon),
                true => source.align(text, language, lexicon),
            }
        })
    }

    /// Its alignment as a candidate, which may quote the recogniser and suffers from its errors.
    pub fn as_candidate(&self, source: &Source, context: &Context, lexicon: &mut Lexicon) -> &Alignment {
        let language = context.settings.language;
        let in_source = self.alignment(source, language, lexicon);
        let Ok(recognised) = context.recognised(lexicon) else { return in_source };
        self.with_errors.get_or_init(|| {
            let is_found = in_source.aligned() == 1.0;
            let in_recognised =
                (!is_found).then(|| recognised.transcript.align(self.text(lexicon), language, lexicon));
            recognised
                .recognition(source, lexicon)
                .judge(in_source, in_recognised.as_ref().unwrap_or(in_source))
        })
    }
}

fn reduction(request: &Request) -> Reduction {
    Reduction::new(request.language, request.js.stem, request.js.remove_stopwords)
}

fn reworded(text: Arc<Text>, replacements: &[Replacement], lexicon: &mut Lexicon) -> Arc<Text> {
    if replacements.is_empty() { text } else { text.reworded(replacements, lexicon) }
}
