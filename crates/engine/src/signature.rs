//! The settings as one line, to be quoted beside a number.

use sumlens_metrics::meaning::Entailment;
use sumlens_metrics::rouge::{Combine, Profile};
use sumlens_metrics::text::Language;

use crate::context::Context;
use crate::{Models, Pasted, Request, RougeOptions, Settings};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// The words for off and on.
const NO_YES: [&str; 2] = ["no", "yes"];
const STOP_WORDS: [&str; 2] = ["kept", "removed"];

/// The fields that hold settings. A whole signature has them all, between `refs` and `sumlens`.
const SETTINGS: [&str; 9] =
    ["lang", "profile", "stem", "stop", "combine", "alpha", "limit", "js-stem", "js-stop"];
/// One of these shows a signature, or what is left of one.
const SIGNS: [&str; 3] = ["refs:", "profile:", "|sumlens:"];

/// What a person gave or decided, which a signature mentions but cannot hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Annotation {
    units: &'static str,
    is_judged: bool,
    models: (bool, Option<Entailment>),
    coverage_reference: Option<usize>,
    /// How the source was read, and what else was known about it.
    source: [Option<&'static str>; 4],
}

impl Annotation {
    pub fn of(request: &Request, context: &Context) -> Self {
        let is_corrected = request.corrections.as_ref().is_some_and(|it| !it.is_empty());
        let built = if is_corrected { "corrected" } else { "auto" };
        Self {
            units: if request.units.is_some() { "given" } else { built },
            is_judged: request.judgements.as_ref().is_some_and(|it| !it.is_empty()),
            models: (request.meaning, request.entailment),
            coverage_reference: request.coverage_reference,
            source: [
                context.source.as_ref().and_then(|source| source.transcript()).map(|_| "|source:transcript"),
                (!request.marks.is_empty()).then_some("|selections:marked"),
                context.recognised.as_ref().map(|_| "|recogniser:given"),
                (!request.replacements.is_empty()).then_some("|words:replaced"),
            ],
        }
    }
}

impl Settings {
    /// Names every setting, the number of references, where the pyramid's units came from, any model,
    /// and the version of Sumlens.
    pub(crate) fn signature(&self, references: usize, annotation: Annotation, models: &Models) -> String {
        let (units, matches) =
            (annotation.units, if annotation.is_judged { "|matches:corrected" } else { "" });
        let coverage =
            annotation.coverage_reference.map(|at| format!("|coverage-ref:{}", at + 1)).unwrap_or_default();
        let source: String = annotation.source.into_iter().flatten().collect();
        let model = models.signature();
        let Self { language, rouge, js, clean, segmented } = self;
        let switches = [(clean, "|clean:yes"), (segmented, "|segmented:yes")];
        let reading: String =
            switches.into_iter().filter_map(|(is_on, field)| is_on.then_some(field)).collect();
        let yes_no = |on: bool| NO_YES[usize::from(on)];
        let stop_words = |removed: bool| STOP_WORDS[usize::from(removed)];
        let limit = match (rouge.word_limit, rouge.byte_limit) {
            (Some(words @ 1..), _) => format!("{words}words"),
            (_, Some(bytes @ 1..)) => format!("{bytes}bytes"),
            _ => "none".into(),
        };
        format!(
            "refs:{references}|lang:{}|profile:{}|stem:{}|stop:{}|combine:{}|alpha:{}|\
             limit:{limit}|js-stem:{}|js-stop:{}{reading}|units:{units}{matches}{coverage}{source}{model}|sumlens:{VERSION}",
            language.code(),
            rouge.profile.name(),
            yes_no(rouge.stem),
            stop_words(rouge.remove_stopwords),
            rouge.combine().name(),
            rouge.alpha,
            yes_no(js.stem),
            stop_words(js.remove_stopwords),
        )
    }
}

pub(crate) fn is_in(line: &str) -> bool {
    has_sign(&line.to_lowercase())
}

fn has_sign(text: &str) -> bool {
    SIGNS.iter().any(|sign| text.contains(sign))
}

impl Pasted {
    /// Reads `key:value` fields, wherever in a sentence, table or LaTeX comment the signature stands.
    pub(crate) fn read_signature(&mut self, line: &str) -> Result<(), String> {
        let line = line.to_lowercase().replace("\\textbar{}", "|").replace('\\', "");
        let line = line.split('|').map(str::trim).collect::<Vec<_>>().join("|");
        let word = line.split_whitespace().find(|word| has_sign(word)).unwrap_or_default();
        let signature = word[word.find("refs:").unwrap_or(0)..].trim_matches(|c: char| !c.is_alphanumeric());
        self.settings =
            Settings { rouge: RougeOptions::default(), clean: false, segmented: false, ..self.settings };
        let (mut lacking, mut has_end) = (SETTINGS.to_vec(), false);
        for field in signature.split('|') {
            let (key, value) = field.split_once(':').unwrap_or((field, ""));
            self.apply_field(key, value)
                .ok_or_else(|| format!("the signature's “{field}” is not understood; is it cut short?"))?;
            lacking.retain(|&setting| setting != key);
            has_end = key == "sumlens";
            if has_end {
                break;
            }
        }
        // A few fields with neither end of a signature were written by hand.
        let (has_start, lacks) = (word.contains("refs:"), lacking.join(", "));
        if has_start && !has_end {
            let last = signature.rsplit('|').next().unwrap_or_default();
            return Err(format!(
                "the signature is cut short after “{last}”; a whole one ends like “sumlens:{VERSION}”"
            ));
        } else if has_end && !lacks.is_empty() {
            return Err(format!("the signature is not whole: it lacks {lacks}"));
        } else if !lacks.is_empty() {
            self.remarks.push(format!(
                "This is not a whole signature: it lacks {lacks}. Any ROUGE option among them has its default."
            ));
        }
        Ok(())
    }

    fn apply_field(&mut self, key: &str, value: &str) -> Option<()> {
        let Settings { language, rouge, js, clean, segmented } = &mut self.settings;
        let switch = |[off, on]: [&str; 2]| [off, on].contains(&value).then_some(value == on);
        match key {
            "lang" => *language = *Language::ALL.iter().find(|language| language.code() == value)?,
            "profile" => rouge.profile = *Profile::ALL.iter().find(|profile| profile.name() == value)?,
            "stem" => rouge.stem = switch(NO_YES)?,
            "stop" => rouge.remove_stopwords = switch(STOP_WORDS)?,
            "combine" => {
                let rule = *Combine::ALL.iter().find(|rule| rule.name() == value)?;
                rouge.combine = Some(rule).filter(|&rule| rule != rouge.profile.default_combine());
            }
            "alpha" => rouge.alpha = value.parse().ok()?,
            "limit" if value == "none" => {}
            "limit" if value.ends_with("words") => {
                rouge.word_limit = Some(value.strip_suffix("words")?.parse().ok()?)
            }
            "limit" => rouge.byte_limit = Some(value.strip_suffix("bytes")?.parse().ok()?),
            "js-stem" => js.stem = switch(NO_YES)?,
            "js-stop" => js.remove_stopwords = switch(STOP_WORDS)?,
            "clean" => *clean = switch(NO_YES)?,
            "segmented" => *segmented = switch(NO_YES)?,
            "units" | "matches" if value != "auto" => {
                self.remarks.push(format!("Its pyramid used {value} {key}, which a signature does not hold."))
            }
            "meaning" => self.remarks.push("It matched by meaning, which has a switch of its own.".into()),
            "sumlens" if value.split('.').count() < 3 => return None,
            "sumlens" if value != VERSION => {
                self.remarks.push(format!("It is from Sumlens {value}; this is {VERSION}."))
            }
            "entailment" | "refs" | "units" | "coverage-ref" | "source" | "selections" | "recogniser"
            | "words" | "sumlens" => {}
            _ => return None,
        }
        Some(())
    }
}
