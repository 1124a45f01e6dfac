//! What the name of a column or a file says about it.

use super::vocabulary::{PHRASES, SYSTEMS, WORDS};

/// Where a name has words of several kinds, the first kind here holds: "student summary" is a summary, and
/// "summary grade" a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Hint {
    /// Known to be none of the roles.
    Aside,
    Quality,
    Grade,
    Writer,
    Reference,
    /// A score or, over texts, a reference.
    Human,
    Score,
    Output,
    /// Its name or, over texts, its output.
    System,
    Summary,
    /// The text or, over labels, which it is.
    Source,
    /// The source or, over labels, which variant of a system wrote the summary.
    Prompt,
    Text,
    GivenName,
    FamilyName,
    Login,
    Student,
    File,
    Id,
    DocumentId,
    SystemId,
    /// As a table without a header has it.
    Unnamed,
    Unknown,
}

pub(crate) fn is_file_name(name: &str) -> bool {
    name.contains('.') && !name.contains(' ')
}

/// In lower case, split at signs, digits and inner capitals. Of a path, only the file's name counts.
fn words(name: &str) -> Vec<String> {
    let name = if is_file_name(name) { name.rsplit(['/', '\\']).next().unwrap_or(name) } else { name };
    // As in "Summary (50 words)".
    let name = name.split(['(', '[']).find(|part| !part.is_empty()).unwrap_or(name);
    let (mut spaced, mut after_small) = (String::new(), false);
    for character in name.strip_suffix(".txt").unwrap_or(name).chars().take(200) {
        if after_small && character.is_uppercase() {
            spaced.push(' ');
        }
        after_small = character.is_lowercase();
        spaced.push(if character.is_alphabetic() { character } else { ' ' });
    }
    let joined = spaced.to_lowercase().replace("docid", "doc id").replace("sysid", "sys id");
    joined.split_whitespace().map(String::from).collect()
}

fn meaning(word: &str) -> Option<Hint> {
    let singular = word.strip_suffix('s').unwrap_or(word);
    let has_word = |words: &str| words.split(' ').any(|it| it == word || it == singular);
    WORDS.iter().find(|it| has_word(it.1)).map(|it| it.0).or(has_word(SYSTEMS).then_some(Hint::System))
}

/// Beside a question's column, Microsoft Forms has "Points - …" and "Feedback - …", and Google Forms "… [Score]".
fn affix(name: &str) -> Option<Hint> {
    let suffix = || Some(name.trim_end().strip_suffix(']')?.rsplit_once(" [")?.1);
    let affixes = name.split_once(" - ").map(|it| it.0).into_iter().chain(suffix());
    affixes.filter_map(|affix| meaning(&affix.to_lowercase())).find_map(|hint| match hint {
        Hint::Score => Some(Hint::Grade),
        Hint::Aside if name.to_lowercase().contains("feedback") => Some(hint),
        _ => None,
    })
}

pub(crate) fn hint(name: &str) -> Hint {
    let words = words(name);
    let has = |word: &str| words.iter().any(|it| it == word);
    let spaced = format!(" {} ", words.join(" "));
    let has_phrase =
        |phrases: &str| phrases.split(", ").any(|phrase| spaced.contains(&format!(" {phrase} ")));
    let phrase = PHRASES.iter().find(|it| has_phrase(it.1)).map(|it| it.0);
    let hints: Vec<Hint> = words.iter().filter_map(|word| meaning(word)).collect();
    let first = hints.iter().copied().min().unwrap_or(Hint::Unknown);
    let names_something = hints.contains(&Hint::Id) || has("name");
    if let Some(hint) = affix(name) {
        return hint;
    }
    let asks_for_summary = words.len() > 4 && speaks_of_summary(name);
    match phrase.unwrap_or(first) {
        Hint::Unknown if words.is_empty() || words == ["column"] || words == ["unnamed"] => Hint::Unnamed,
        // A form's question: "Write a summary of the article in 50 words".
        _ if asks_for_summary => Hint::Summary,
        hint if phrase.is_some() => hint,
        Hint::Grade if has("predicted") || has("level") => Hint::Aside,
        Hint::Score if has("predicted") => Hint::Aside,
        // Over numbers it is a score, as in the CLASSE corpus.
        Hint::Text if words == ["content"] => Hint::Quality,
        Hint::System if has("model") && has("answer") => Hint::Reference,
        Hint::Aside if has("teacher") && hints.len() == 2 => match hints.iter().max() {
            Some(Hint::Grade | Hint::Score) => Hint::Grade,
            Some(Hint::Summary) => Hint::Reference,
            _ => Hint::Aside,
        },
        Hint::Source | Hint::Text if names_something => Hint::DocumentId,
        Hint::Prompt if hints.contains(&Hint::Id) => Hint::DocumentId,
        Hint::System if names_something => Hint::SystemId,
        Hint::Reference | Hint::Human if names_something => Hint::Writer,
        Hint::Output | Hint::Summary if has("name") => Hint::Student,
        Hint::Output | Hint::Summary if names_something => Hint::Id,
        Hint::Student if hints.contains(&Hint::File) => Hint::File,
        _ => first,
    }
}

/// Whether it is what a form asked, whose words say little of the answers: "What is the article about?"
pub(crate) fn is_question(name: &str) -> bool {
    const OPENERS: &str = "what which why how who write retell describe explain paste type enter please in";
    let words = words(name);
    let opens = || OPENERS.split(' ').any(|it| it == words[0]);
    affix(name).is_none()
        && name.contains(' ')
        && words.len() >= 3
        && (words.len() >= 6 || name.trim_end().ends_with('?') || opens())
}

/// In any of the languages of [`WORDS`].
pub(crate) fn speaks_of_summary(name: &str) -> bool {
    const STEMS: [&str; 6] = ["summar", "zusammen", "résum", "resum", "riassu", "samenvat"];
    words(name).iter().any(|word| STEMS.iter().any(|stem| word.starts_with(stem)))
}

/// Whether every word of it is usual in a heading, as in `student_id` or `Reference 2`. A system's name is also a usual
/// value.
pub(crate) fn is_usual_heading(name: &str) -> bool {
    if name.len() > 40 {
        return false;
    }
    let words = words(name);
    let mut long = words.iter().filter(|word| word.len() > 1).peekable();
    long.peek().is_some()
        && long.all(|word| meaning(word).is_some() && !SYSTEMS.split(' ').any(|it| it == word))
}
