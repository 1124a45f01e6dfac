//! What the name of a column or a file says about it.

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
    Text,
    Student,
    File,
    Id,
    DocumentId,
    SystemId,
    /// As a table without a header has it.
    Unnamed,
    Unknown,
}

/// In the singular. Besides English, the commonest headings in German, French, Spanish, Italian and Dutch.
const WORDS: &[(Hint, &str)] = &[
    (
        Hint::Aside,
        "comment notes feedback remark signature fault warning problem reason question instruction title url link email \
         date time timestamp class group section period year age gender school teacher split language lang count \
         length word token rouge rougel rougelsum bleu meteor bertscore js precision recall estimate suggested \
         suggestion unit idea unread kommentar bemerkung datum klasse classe commentaire clase comentario fecha klas",
    ),
    (
        Hint::Quality,
        "coherence consistency fluency relevance faithfulness factuality informativeness responsiveness quality \
         readability grammaticality adequacy likert judgment judgement rating wording overall litepyramid",
    ),
    (Hint::Grade, "grade mark band zensur bewertung calificación calificacion nota voto cijfer"),
    (Hint::Writer, "writer author annotator"),
    (Hint::Reference, "reference ref gold target tgt highlight abstract truth referenz référence referencia"),
    (Hint::Human, "human expert manual judge rater"),
    (Hint::Score, "score point total result level note punkte"),
    (
        Hint::Output,
        "candidate cand hypothesis hypothese hypo hyp prediction pred predicted output out generated generation decoded",
    ),
    (Hint::System, "system sys model method peer summarizer summariser baseline"),
    (
        Hint::Summary,
        "summary summarie summ answer response essay submission zusammenfassung antwort résumé resume réponse \
         resumen respuesta riassunto samenvatting",
    ),
    (
        Hint::Source,
        "source src article document doc passage input story original transcript dialogue topic prompt quelle",
    ),
    (Hint::Text, "text body content texte texto testo tekst"),
    (
        Hint::Student,
        "student pupil learner name surname firstname lastname username schüler schülerin vorname nachname élève nom \
         prénom alumno estudiante nombre nome studente leerling naam",
    ),
    (Hint::File, "file filename"),
    (Hint::Id, "id idx index key uid guid number nr"),
];

/// In lower case, split at signs, digits and inner capitals. Of a path, only the file's name counts.
fn words(name: &str) -> Vec<String> {
    let is_path = name.contains('.') && !name.contains(' ');
    let name = if is_path { name.rsplit(['/', '\\']).next().unwrap_or(name) } else { name };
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
    let has_word = |(_, words): &&(Hint, &str)| words.split(' ').any(|it| it == word || it == singular);
    WORDS.iter().find(has_word).map(|&(hint, _)| hint)
}

pub(crate) fn hint(name: &str) -> Hint {
    let words = words(name);
    let has = |word: &str| words.iter().any(|it| it == word);
    let hints: Vec<Hint> = words.iter().filter_map(|word| meaning(word)).collect();
    let first = hints.iter().copied().min().unwrap_or(Hint::Unknown);
    let names_something = hints.contains(&Hint::Id) || has("name");
    match first {
        Hint::Unknown if words.is_empty() || words == ["column"] || words == ["unnamed"] => Hint::Unnamed,
        // A form's question: "Write a summary of the article in 50 words".
        _ if words.len() > 4 && words.iter().any(|it| it.starts_with("summar")) => Hint::Summary,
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
        Hint::System if names_something => Hint::SystemId,
        Hint::Reference | Hint::Human if names_something => Hint::Writer,
        Hint::Output | Hint::Summary if has("name") => Hint::Student,
        Hint::Output | Hint::Summary if names_something => Hint::Id,
        Hint::Student if hints.contains(&Hint::File) => Hint::File,
        _ => first,
    }
}

/// Whether every word of it is usual in a heading, as in `student_id` or `Reference 2`.
pub(crate) fn is_usual_heading(name: &str) -> bool {
    if name.len() > 40 {
        return false;
    }
    let words = words(name);
    let mut long = words.iter().filter(|word| word.len() > 1).peekable();
    long.peek().is_some() && long.all(|word| meaning(word).is_some())
}
