//! Letter grades, whose steps differ from school to school.

use super::written::Letter;

/// The grades from the lowest given to the highest. Between them it has only those that the teacher
/// evidently uses: no minus unless one was given, and no E on a scale that goes from D to F.
pub(super) fn ordered_grades(given: &[Letter]) -> Vec<String> {
    let has_letter = |letter| given.iter().any(|it| it.letter == letter);
    let has_sign = |sign| given.iter().any(|it| it.sign == sign);
    let is_given =
        |&(letter, sign): &(char, _)| given.iter().any(|it| (it.letter, it.sign) == (letter, sign));
    let has_e = has_letter('E') || has_letter('G') || has_letter('U') || has_sign(Some('*'));
    let is_implied = |&(letter, sign): &(char, Option<char>)| match (letter, sign) {
        (_, Some('*')) | ('A', Some('+')) => false,
        ('A'..='D', _) => sign.is_none() || has_sign(sign),
        ('E', None) => has_e,
        ('F', None) => has_letter('G'),
        _ => false,
    };
    let signs = [Some('-'), None, Some('+'), Some('*')];
    let all = "UGFEDCBA".chars().flat_map(|letter| signs.map(|sign| (letter, sign)));
    let mut ordered_grades: Vec<_> =
        all.skip_while(|it| !is_given(it)).filter(|it| is_given(it) || is_implied(it)).collect();
    ordered_grades.truncate(ordered_grades.iter().rposition(is_given).map_or(0, |last| last + 1));
    let is_lower_case = 2 * given.iter().filter(|it| it.is_lower_case).count() > given.len();
    let spell = |(letter, sign): (char, Option<char>)| {
        [if is_lower_case { letter.to_ascii_lowercase() } else { letter }].into_iter().chain(sign).collect()
    };
    ordered_grades.into_iter().map(spell).collect()
}
