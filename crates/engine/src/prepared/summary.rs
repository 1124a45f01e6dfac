use std::sync::{Arc, OnceLock};

use sumlens_metrics::accuracy::Alignment;
use sumlens_metrics::analysis::Analysis;
use sumlens_metrics::extract::Choice;
use sumlens_metrics::network::Compression;
use sumlens_metrics::pyramid::Judgements;
use sumlens_metrics::rouge;
use sumlens_metrics::text::{Anchor, Lexicon, Replacement, Text, Tokenizer, Transcript};

use super::source::{Source, reworded};
use crate::context::Context;
use crate::{Error, Input, Request};

/// Reads a summary as ordinary text, or refuses one past the limits.
pub fn read_summary(raw: &Arc<str>, lexicon: &mut Lexicon) -> Result<Arc<Text>, Error> {
    Input::Candidate.check_bytes(raw.len())?;
    let text = Text::new(raw.clone(), Tokenizer::Unicode, lexicon);
    Input::Candidate.check_words(raw.len(), || &text)?;
    Ok(text)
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
    /// The times and names that it shares with a source that is a transcript.
    pub quotation: Option<Transcript>,
    text: OnceLock<Arc<Text>>,
    for_rouge: OnceLock<rouge::Summary>,
    alignment: OnceLock<Alignment>,
    with_errors: OnceLock<Alignment>,
    /// For these two, the error is the share of its words that fit an extract or a compression.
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

    /// What [`Self::text`] changes in it.
    pub fn amendments(&self) -> rouge::Amendments<'_> {
        let mut amendments = rouge::Amendments::default();
        (amendments.quotation, amendments.replacements) = (self.quotation.as_ref(), &self.replacements);
        amendments
    }

    pub fn alignment(&self, source: &Source, lexicon: &mut Lexicon) -> &Alignment {
        self.alignment.get_or_init(|| source.align(self.text(lexicon), &self.marks, lexicon))
    }

    /// Its alignment as a candidate, which may quote the recogniser's transcript and is charged with its errors.
    pub fn as_candidate(&self, source: &Source, context: &Context, lexicon: &mut Lexicon) -> &Alignment {
        let in_source = self.alignment(source, lexicon);
        let Ok(recognised) = context.recognised(lexicon) else { return in_source };
        self.with_errors.get_or_init(|| {
            let is_found = in_source.aligned() == 1.0;
            let in_recognised =
                (!is_found).then(|| recognised.transcript.align(self.text(lexicon), &[], lexicon));
            recognised
                .recognition(source, lexicon)
                .judge(in_source, in_recognised.as_ref().unwrap_or(in_source))
        })
    }
}
