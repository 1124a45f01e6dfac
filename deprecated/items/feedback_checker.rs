impl Checker {
    #[deprecated(note = "use `set_models`")]
    pub fn set_meaning(&mut self, meaning: sumlens_engine::metrics::meaning::Meaning) {
        self.set_models(meaning.into());
    }
}
