//! The steps from a raw text to the tokens that ROUGE compares. A profile fixes all of them at once;
//! `differences` swaps them one at a time.

use std::sync::Arc;

use super::{Limit, Profile, Settings, Summary, perl};
use crate::text::{Language, Lexicon, Reduction, Stemmer, StopList, Text, Tokenizer, Tokens};

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pipeline {
    /// With the profile whose way of cutting applies.
    pub limit: Option<(Limit, Profile)>,
    pub tokenizer: Tokenizer,
    pub lines_are_sentences: bool,
    pub reduction: Reduction,
}

impl Pipeline {
    /// The two compatibility profiles know English alone.
    pub fn new(settings: &Settings, language: Language) -> Self {
        let &Settings { profile, stem, remove_stopwords, .. } = settings;
        let reduction = match profile {
            Profile::Unicode => Reduction::new(language, stem, remove_stopwords),
            Profile::RougeScore => Reduction::new(Language::English, stem, remove_stopwords),
            Profile::Perl => Reduction {
                stemmer: stem.then_some(Stemmer::Perl),
                stop_list: remove_stopwords.then_some(StopList::Smart),
            },
        };
        Self {
            limit: settings.limit.map(|limit| (limit, profile)),
            tokenizer: profile.tokenizer(),
            lines_are_sentences: profile != Profile::Unicode,
            reduction,
        }
    }

    pub fn read(&self, raw: impl Into<Arc<str>>, lexicon: &mut Lexicon) -> Arc<Text> {
        Text::with_sentence_rule(raw.into(), self.tokenizer, self.lines_are_sentences, lexicon).into()
    }

    pub fn prepare(&self, whole: Arc<Text>, lexicon: &mut Lexicon) -> Summary {
        let Some((limit, profile)) = self.limit else {
            return Summary { tokens: Tokens::new(whole, self.reduction, lexicon), overlong_cut: None };
        };
        let raw = whole.raw();
        let (kept, overlong) = match (profile, limit) {
            (Profile::Perl, Limit::Bytes(bytes)) => {
                (perl::cut(raw, limit), Some(perl::overlong_cut(raw, bytes)))
            }
            (Profile::Perl, _) => (perl::cut(raw, limit), None),
            (_, Limit::Words(words)) => (whole.opening(words), None),
            (_, Limit::Bytes(bytes)) => (&raw[..raw.floor_char_boundary(bytes)], None),
        };
        let mut reduce =
            |part: &str| Tokens::new(whole.cut_to(&self.read(part, lexicon)), self.reduction, lexicon);
        Summary { tokens: reduce(kept), overlong_cut: overlong.map(reduce) }
    }
}
