//! Code that makes a reference program print one of our numbers.

use serde::{Deserialize, Serialize};
use sumlens_metrics::rouge::{Combine, Limit, Profile, Settings, Texts, Variant};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Call {
    /// "Python" or "Perl". The Perl call is a script for a POSIX shell.
    pub language: String,
    /// Complete, with the texts in it.
    pub code: String,
}

pub(crate) fn reproducing(variant: Variant, settings: &Settings, texts: Texts) -> Option<Call> {
    let combine =
        if texts.references.len() == 1 { settings.profile.default_combine() } else { settings.combine };
    let (language, code) = match settings.profile {
        Profile::RougeScore if combine == Combine::BestF => ("Python", python(variant, settings, texts)?),
        Profile::Perl => ("Perl", perl(variant, settings, combine, texts)?),
        _ => return None,
    };
    Some(Call { language: language.into(), code })
}

fn python(variant: Variant, settings: &Settings, texts: Texts) -> Option<String> {
    let is_plain = !settings.remove_stopwords && settings.limit.is_none() && settings.alpha == 0.5;
    if !is_plain || !matches!(variant, Variant::N(_) | Variant::L | Variant::Lsum) {
        return None;
    }
    // A JSON string is a Python string too.
    let literal = |text: &str| serde_json::to_string(text).expect("a string is plain data");
    let references: String =
        texts.references.iter().map(|text| format!("    {},\n", literal(text))).collect();
    Some(format!(
        "# pip install rouge-score==0.1.2\n\
         from rouge_score.rouge_scorer import RougeScorer\n\n\
         candidate = {}\n\
         references = [\n{references}]\n\
         scorer = RougeScorer([\"{variant}\"], use_stemmer={})\n\
         print(scorer.score_multi(references, candidate)[\"{variant}\"])\n",
        literal(texts.candidate),
        if settings.stem { "True" } else { "False" },
    ))
}

fn perl(variant: Variant, settings: &Settings, combine: Combine, texts: Texts) -> Option<String> {
    let gap = |gap: Option<u32>| gap.map_or(-1, i64::from);
    let mut flags = vec![match variant {
        Variant::N(n) => format!("-n {n} -x"),
        Variant::Lsum => "-n 1".into(),
        Variant::W => "-x -w 1.2".into(),
        Variant::S(most) => format!("-x -2 {}", gap(most)),
        Variant::Su(most) => format!("-x -2 {} -u", gap(most)),
        _ => return None,
    }];
    flags.push(match combine {
        Combine::Pooled => "-f A".into(),
        Combine::BestRecall => "-f B".into(),
        _ => return None,
    });
    flags.push(format!("-p {}", settings.alpha));
    flags.extend(settings.stem.then(|| "-m".into()));
    flags.extend(settings.remove_stopwords.then(|| "-s".into()));
    match settings.limit {
        Some(Limit::Words(words)) => flags.push(format!("-l {words}")),
        Some(Limit::Bytes(bytes)) => flags.push(format!("-b {bytes}")),
        _ => {}
    }
    let references =
        texts.references.iter().zip(1..).map(|(text, number)| (*text, format!("reference{number}.txt")));
    let files: Vec<_> =
        std::iter::once((texts.candidate, "candidate.txt".into())).chain(references).collect();
    let written: String = files
        .iter()
        .map(|(text, name)| format!("printf %s '{}' > {name}\n", text.replace('\'', r"'\''")))
        .collect();
    let names: Vec<_> = files.iter().map(|(_, name)| name.as_str()).collect();
    let label = if variant == Variant::Lsum { "L".into() } else { variant.suffix() };
    Some(format!(
        "# Run in the folder of ROUGE-1.5.5.pl, with its WordNet exceptions built.\n\
         {written}\
         echo {} > pairs.txt\n\
         perl ROUGE-1.5.5.pl -e data {} -d -z SPL pairs.txt | grep -F ROUGE-'{label}' | grep Eval\n",
        names.join(" "),
        flags.join(" "),
    ))
}
