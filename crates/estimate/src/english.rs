//! Whether a text is in the language that the model was fitted on.

use sumlens_metrics::text::{Text, listed};

/// Common words that are rare in other languages, which rules out "a", "in", "is" and "was".
const ENGLISH: &str = "the and of to that it they with for this are were have had would be he she his their \
    not from by you but or which there can what how when because should them then";
/// The same for Spanish, Portuguese, French, Italian, German, Dutch, Scandinavian, Polish and Indonesian.
const FOREIGN: &str = "el la los las que de del en y un una por para con se es um uma os não com le les des \
    et est une du dans qui pour sur il di che per della sono der die das und ist ein eine nicht mit den \
    zu sie von auf im sich het een van zijn niet och att og det som på är się nie jest na że yang dan";
/// English prose this long has some of its common words, however badly it is spelled.
const MIN_TOKENS_TO_JUDGE: usize = 25;

/// Gives English the benefit of the doubt: a few words in Latin letters always pass.
pub fn is_english(text: &Text) -> bool {
    let (mut english, mut foreign, mut accented, mut other_script) = (0, 0, 0, 0);
    for &span in text.spans() {
        let word = text.slice(span);
        english += usize::from(listed(ENGLISH, word));
        foreign += usize::from(listed(FOREIGN, word));
        // Names keep their accents in English.
        accented += usize::from(!word.is_ascii() && word.starts_with(char::is_lowercase));
        other_script += usize::from(word.chars().all(|c| c.is_alphabetic() && !is_latin(c)));
    }
    let tokens = text.spans().len();
    let is_other_script = 2 * other_script > tokens;
    let is_outvoted =
        foreign + accented >= 3 && foreign + accented > 2 * english && 5 * (foreign + accented) >= tokens;
    let lacks_english = tokens >= MIN_TOKENS_TO_JUDGE && 30 * english < tokens;
    !(is_other_script || is_outvoted || lacks_english)
}

/// With accented and full-width letters.
fn is_latin(letter: char) -> bool {
    matches!(letter, 'A'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' | 'Ａ'..='ｚ')
}
