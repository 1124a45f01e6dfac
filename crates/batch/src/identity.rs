//! What a class's table says of who wrote each row, and when.

use icu_normalizer::DecomposingNormalizerBorrowed;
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

/// Where the year, the month and the day stand.
pub(crate) type DateOrder = [usize; 3];
const DATE_ORDERS: [DateOrder; 3] = [[0, 1, 2], [2, 0, 1], [2, 1, 0]];

/// Each part is folded for comparing, and empty where the row does not say.
pub(crate) struct Identity {
    pub name: String,
    pub email: String,
    /// Such as a student number and a class, which tell two students of one name apart.
    pub details: Vec<String>,
}

impl Identity {
    /// Whether nothing in the two contradicts their being one person's. Siblings may share an address, so their given
    /// names must agree, or one name must be part of the other.
    pub fn may_be(&self, other: &Self) -> bool {
        let agree = |a: &String, b: &String| a.is_empty() || b.is_empty() || a == b;
        let is_within = |a: &str, b: &str| {
            let starts_word = |word| b.split(' ').any(|it: &str| it.starts_with(word));
            !a.contains(char::is_alphabetic) || a.split(' ').all(starts_word)
        };
        let (name, others) = (&*self.name, &*other.name);
        let do_names_agree = name.split(' ').next() == others.split(' ').next()
            || is_within(name, others)
            || is_within(others, name);
        let has_same_email = !self.email.is_empty() && self.email == other.email;
        let do_details_agree = self.details.iter().zip(&other.details).all(|(a, b)| agree(a, b));
        do_names_agree && (has_same_email || agree(&self.email, &other.email) && do_details_agree)
    }
}

pub(crate) struct Columns {
    /// The one with that role, and any with the rest of the name.
    names: Vec<usize>,
    pub email: Option<usize>,
    details: Vec<usize>,
    pub time: Option<usize>,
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
        let mut names: Vec<_> = others
            .clone()
            .filter(|it| name.is_some() && is_name(it))
            .chain(name)
            .chain(plan.column(Role::GivenName))
            .collect();
        names.sort_unstable();
        Self {
            names,
            email: name
                .into_iter()
                .chain(others.clone())
                .find(|&it| mostly(it, |cell| email(cell).is_some())),
            details: others.clone().filter(|&it| is_detail(it)).collect(),
            time: others
                .clone()
                .find(|&it| mostly(it, |cell| DATE_ORDERS.iter().any(|&order| time(cell, order).is_some()))),
        }
    }

    pub fn identity(&self, cells: &[Cell]) -> Identity {
        let parts: Vec<_> = self.names.iter().map(|&column| cells[column].text()).collect();
        let whole = parts.join(" ");
        let whole = without_copy_number(whole.trim());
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

    /// The ways in which every date of the table can be read. 3/4/2026 may be in March or in April.
    pub fn date_orders(&self, table: &Table) -> Vec<DateOrder> {
        let cells =
            || self.time.into_iter().flat_map(|column| table.rows.iter().map(move |row| &row.cells[column]));
        let count = |order| cells().filter(|cell| time(cell, order).is_some()).count();
        let most = DATE_ORDERS.map(count).into_iter().max().filter(|&most| most > 0);
        DATE_ORDERS.into_iter().filter(|&order| Some(count(order)) == most).collect()
    }

    pub fn time(&self, cells: &[Cell], order: DateOrder) -> Option<Vec<u32>> {
        time(&cells[self.time?], order)
    }
}

fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

/// Letter case, spacing, punctuation and accents make no difference.
fn folded(text: &str) -> String {
    let text = DecomposingNormalizerBorrowed::new_nfkd().normalize(text).to_lowercase();
    let text = text.replace(|it| matches!(it, '\u{300}'..='\u{36f}'), "");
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

/// From the year down to the second.
fn time(cell: &Cell, order: DateOrder) -> Option<Vec<u32>> {
    let text = cell.text();
    let numbers = text.trim().split(['-', '/', '.', ':', ' ', ',', 'T']).filter(|it| !it.is_empty());
    let mut numbers: Vec<u32> = numbers.take(6).map_while(|it| it.parse().ok()).collect();
    let date = order.map(|at| numbers.get(at).copied());
    let [Some(year @ 1900..=2999), Some(month @ 1..=12), Some(day @ 1..=31)] = date else { return None };
    numbers[..3].copy_from_slice(&[year, month, day]);
    let half = ["AM", "PM"].iter().position(|it| text.to_uppercase().contains(it));
    if let Some((hour, half)) = numbers.get_mut(3).zip(half) {
        *hour = *hour % 12 + 12 * half as u32;
    }
    Some(numbers)
}
