//! The words of headings: those of forms and learning platforms, of Hugging Face's data sets, and of libraries that
//! evaluate language models.

use super::name::Hint;

/// In the singular. Besides English, the commonest headings in German, French, Spanish, Italian and Dutch.
pub(super) const WORDS: &[(Hint, &str)] = &[
    (
        Hint::Aside,
        "comment notes feedback remark signature fault warning problem reason reasoning rationale explanation question \
         query instruction title url link email mail date time timestamp class group section period year age gender \
         school teacher split language lang count length word token status state started completed submitted modified \
         attempt progress duration maximum max possible metadata rouge rougel rougelsum bleu meteor bertscore js \
         precision recall estimate suggested suggestion unit idea unread kommentar bemerkung datum zeitstempel klasse \
         classe commentaire horodateur clase comentario fecha klas",
    ),
    (
        Hint::Quality,
        "coherence consistency fluency relevance faithfulness factuality informativeness responsiveness quality \
         readability grammaticality adequacy likert judgment judgement rating wording overall litepyramid",
    ),
    (Hint::Grade, "grade mark band zensur bewertung calificación calificacion nota voto cijfer"),
    (Hint::Writer, "writer author annotator"),
    (
        Hint::Reference,
        "reference ref gold golden target tgt highlight abstract truth expected ideal referenz référence referencia",
    ),
    (Hint::Human, "human expert manual judge rater label"),
    (Hint::Score, "score point total result level note punkte punktzahl"),
    (
        Hint::Output,
        "candidate cand hypothesis hypothese hypo hyp prediction pred predicted output out generated generation decoded \
         completion sampled resp actual machine",
    ),
    (Hint::System, "system sys model method peer summarizer summariser baseline provider"),
    (
        Hint::Summary,
        "summary summarie summ tldr headline answer response essay submission zusammenfassung antwort résumé resume \
         réponse resumen respuesta riassunto samenvatting",
    ),
    (
        Hint::Source,
        "source src article document doc passage input story original transcript dialogue dialog conversation context \
         report chapter paper description topic quelle",
    ),
    (Hint::Prompt, "prompt template variant"),
    (Hint::Text, "text body content texte texto testo tekst"),
    (Hint::GivenName, "firstname forename vorname prénom voornaam"),
    (Hint::FamilyName, "surname lastname nachname apellido cognome achternaam"),
    (Hint::Login, "username login"),
    (
        Hint::Student,
        "student pupil learner name schüler schülerin élève nom alumno estudiante nombre nome studente leerling naam",
    ),
    (Hint::File, "file filename"),
    (Hint::Id, "id identifier idx index key uid guid number nr"),
];

/// Without their digits. "Claude" and "Gemma" are people too, so they are not here.
pub(super) const SYSTEMS: &str = "bart pegasus lead oracle textrank lexrank brio bertsum prophetnet gpt chatgpt llama \
    mistral qwen gemini deepseek flan";

/// These outweigh their words.
pub(super) const PHRASES: &[(Hint, &str)] = &[
    (
        Hint::Aside,
        "can be changed, external reference, external data reference, response type, distribution channel, n correct, \
         n incorrect, system prompt",
    ),
    (Hint::Reference, "right answer, correct answer, actual summary"),
    (Hint::Grade, "manual score, manual grade"),
    (Hint::Summary, "online text, subject line"),
    (Hint::Source, "email body, reference context, reference contexts"),
    (Hint::Student, "first and last name, first name and surname, first name and last name"),
    (Hint::GivenName, "first name, given name"),
    (Hint::FamilyName, "last name, family name, nom de famille"),
    (Hint::Login, "user name, login id"),
];
