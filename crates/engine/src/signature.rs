//! The settings as one line, to be quoted beside a number.

use crate::Settings;

const VERSION: &str = env!("CARGO_PKG_VERSION");

impl Settings {
    /// Names every setting, the number of references, where the pyramid's units came from, and the
    /// version of Sumlens.
    pub fn signature(&self, references: usize, units_given: bool) -> String {
        let Self { language, rouge, js } = self;
        let yes_no = |on| if on { "yes" } else { "no" };
        let stop_words = |removed| if removed { "removed" } else { "kept" };
        let limit = match (rouge.word_limit, rouge.byte_limit) {
            (Some(words @ 1..), _) => format!("{words}words"),
            (_, Some(bytes @ 1..)) => format!("{bytes}bytes"),
            _ => "none".into(),
        };
        format!(
            "refs:{references}|lang:{}|profile:{}|stem:{}|stop:{}|combine:{}|alpha:{}|limit:{limit}|js-stem:{}|js-stop:{}|units:{}|sumlens:{VERSION}",
            language.code(),
            rouge.profile.name(),
            yes_no(rouge.stem),
            stop_words(rouge.remove_stopwords),
            rouge.combine().name(),
            rouge.alpha,
            yes_no(js.stem),
            stop_words(js.remove_stopwords),
            if units_given { "given" } else { "auto" },
        )
    }
}
