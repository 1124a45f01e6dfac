#[deprecated(note = "every build has every metric")]
pub const HAS_RARER_METRICS: bool = true;

impl Evaluator {
    #[deprecated(note = "use `set_models` with `Models::with_embedder`")]
    pub fn set_embedder(&mut self, embedder: std::sync::Arc<dyn metrics::meaning::Embedder>) {
        self.set_models(Models::with_embedder(embedder));
    }

    #[deprecated(note = "use `models().meaning()`")]
    pub fn meaning(&self) -> Option<&metrics::meaning::Meaning> {
        self.models().meaning()
    }
}

impl Settings {
    #[deprecated(note = "every build has the word lists")]
    pub fn needs_word_lists(&self) -> bool {
        use metrics::{rouge::Profile, text::Language};
        !matches!(self.language, Language::English | Language::Other)
            || (self.rouge.profile == Profile::Perl && (self.rouge.stem || self.rouge.remove_stopwords))
    }
}
