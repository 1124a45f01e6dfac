//! What a class's table says of who wrote each row, and when.

use icu_normalizer::ComposingNormalizerBorrowed;
use sumlens_tables::{Cell, Role, Table, earlier_results};

use crate::Plan;

/// Words of headings, in English and the commonest in German, French, Spanish, Italian and Dutch.
const NAME_WORDS: &str = "name surname forename firstname lastname vorname nachname nom prénom nombre apellido \
    apellidos nome cognome naam voornaam achternaam";
const STUDENT_WORDS: &str = "student pupil learner candidate";
const NUMBER_WORDS: &str = "id number no nr";
const CLASS_WORDS: &str = "class group section period klasse classe clase klas";
const ADULT_WORDS: &str = "teacher tutor parent guardian";
const THING_WORDS: &str = "file assignment task school course";
/// What forms and programs put where nobody gave a name.
const PLACEHOLDERS: &str = "anonymous anon anonym anonyme unknown unnamed none na n/a student untitled document \
    summary essay homework submission";

/// Each part is folded for comparing, and empty where the row does not say.
pub(crate) struct Identity {
    pub name: String,
    pub email: String,
    /// Such as a student number and a class, which tell two students of one name apart.
    pub details: Vec<String>,
}

pub(crate) struct Columns {
    /// The one with that role, and any with the rest of the name.
    names: Vec<usize>,
    email: Option<usize>,
    details: Vec<usize>,
    time: Option<usize>,
    are_file_names: bool,
}

impl Columns {
    pub fn find(table: &Table, plan: &Plan) -> Self {
        let results = earlier_results(table);
        let says = |column: usize, words: &str| {
            let heading = table.columns[column].to_lowercase();
            heading.split(|it: char| !it.is_alphabetic()).any(|word| is_among(word, words))
        };
        let mostly = |column: usize, fits: fn(&Cell) -> bool| {
            let filled = || table.rows.iter().map(|row| &row.cells[column]).filter(|cell| !cell.is_blank());
            filled().filter(|cell| fits(cell)).count() * 2 > filled().count()
        };
        let name = plan.column(Role::Name);
        let others = plan.columns(Role::Other).filter(|it| !results.contains(it) && !says(*it, ADULT_WORDS));
        let is_detail = |it| says(it, CLASS_WORDS) || says(it, STUDENT_WORDS) && says(it, NUMBER_WORDS);
        let is_name = |&it: &usize| says(it, NAME_WORDS) && !says(it, THING_WORDS) && !is_detail(it);
        let mut names: Vec<_> =
            others.clone().filter(|it| name.is_some() && is_name(it)).chain(name).collect();
        names.sort_unstable();
        Self {
            names,
            email: name
                .into_iter()
                .chain(others.clone())
                .find(|&it| mostly(it, |cell| email(cell).is_some())),
            details: others.clone().filter(|&it| is_detail(it)).collect(),
            time: others.clone().find(|&it| mostly(it, |cell| time(cell).is_some())),
            are_file_names: table.columns.iter().take(2).eq(["name", "text"]),
        }
    }

    pub fn identity(&self, cells: &[Cell]) -> Identity {
        let parts: Vec<_> = self.names.iter().map(|&column| cells[column].text()).collect();
        let whole = parts.join(" ");
        let whole = if self.are_file_names { without_copy_number(whole.trim()) } else { whole.trim() };
        let name = match whole.split_once(',') {
            _ if is_among(&whole.to_lowercase(), PLACEHOLDERS) => String::new(),
            Some((family, given)) => folded(&format!("{given} {family}")),
            None => folded(whole),
        };
        Identity {
            name,
            email: self.email.and_then(|column| email(&cells[column])).unwrap_or_default(),
            details: self.details.iter().map(|&column| folded(&cells[column].text())).collect(),
        }
    }

    pub fn time(&self, cells: &[Cell]) -> Option<Vec<u32>> {
        time(&cells[self.time?])
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// Letter case, spacing, punctuation and the encoding of accents make no difference.
fn folded(text: &str) -> String {
    let text = ComposingNormalizerBorrowed::new_nfkc().normalize(text).to_lowercase();
    let words = text.split(|it: char| it.is_whitespace() || it.is_ascii_punctuation() || it == '’');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A browser saves a second "Ana.docx" as "Ana (1).docx".
fn without_copy_number(name: &str) -> &str {
    let numbered = name.strip_suffix(')').and_then(|it| it.rsplit_once('('));
    numbered.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(name, |(stem, _)| stem.trim_end())
}

fn email(cell: &Cell) -> Option<String> {
    let text = cell.text();
    let (user, host) = text.trim().split_once('@')?;
    let is_word = |part: &str| !part.is_empty() && !part.contains(char::is_whitespace);
    (is_word(user) && is_word(host)).then(|| text.trim().to_lowercase())
}

/// From the year down to the second. Only a date that begins with its year is read, as a spreadsheet's own
/// dates do here: 3/4/2026 may be in March or in April.
fn time(cell: &Cell) -> Option<Vec<u32>> {
    let text = cell.text();
    let text = Some(text.trim()).filter(|it| it.get(4..5).is_some_and(|sign| "-/".contains(sign)))?;
    let numbers = text.split(|it: char| !it.is_ascii_digit()).take(6).map_while(|it| it.parse().ok());
    let mut numbers: Vec<u32> = numbers.collect();
    let half = ["AM", "PM"].iter().position(|it| text.to_uppercase().contains(it));
    if let Some((hour, half)) = numbers.get_mut(3).zip(half) {
        *hour = *hour % 12 + 12 * half as u32;
    }
    (numbers.len() >= 3).then_some(numbers)
}
