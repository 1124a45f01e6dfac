//! What the scores show for one text, in a sentence or two. Each says only what the evidence holds.

use sumlens_engine::metrics::pyramid;
use sumlens_engine::metrics::support::{Finding, Support};
use sumlens_engine::{Answer, Yardstick};
use sumlens_formats::Document;

use crate::quoting::Quoter;
use crate::wording::{counted, headline};

const MAX_SENTENCES: usize = 2;
const MAX_WORDS_QUOTED: usize = 9;

/// A doubt about its facts comes first.
pub fn gist(document: &Document, answer: &Answer) -> String {
    let Some(evidence) = answer.evidence.as_deref() else { return String::new() };
    let support = evidence.support.as_ref();
    let overlap = headline(document.view.overlap, document).key;
    let yardstick = answer.yardsticks.as_ref().and_then(|all| all.get(&overlap));
    let sentences = [
        support.and_then(|it| doubt(it, &Quoter::new(&document.candidate().text))),
        evidence.pyramid.as_ref().and_then(|it| points(it, document.uses_ideas())),
        answer.scores.get(&overlap).zip(yardstick).and_then(|(&score, &yardstick)| wording(score, yardstick)),
        support.and_then(claims),
    ];
    sentences.into_iter().flatten().take(MAX_SENTENCES).collect::<Vec<_>>().join(" ")
}

fn doubt(support: &Support, candidate: &Quoter) -> Option<String> {
    let contradicted = support.claims.iter().find(|it| it.finding == Finding::Contradicted);
    let contradicted = contradicted
        .map(|it| format!("The source seems to disagree with {}.", quoted(candidate.quote(it.place))));
    contradicted.or_else(|| {
        Some(format!("The source does not have {}.", quoted(candidate.quote(*support.unsourced.first()?))))
    })
}

fn claims(support: &Support) -> Option<String> {
    match support.claims.len() {
        _ if !support.pending.is_empty() => None,
        0 if !support.unsourced.is_empty() => Some("What it claims has not been checked.".into()),
        0 => Some("It has no new name or number, but what it claims has not been checked.".into()),
        all => Some(format!(
            "The source seems to say {} of its {}.",
            support.count(Finding::Supported),
            counted(all, "claim")
        )),
    }
}

/// The units are in order of weight.
fn points(pyramid: &pyramid::Evidence, are_ideas: bool) -> Option<String> {
    let is_main = |it: &&pyramid::UnitMatch| are_ideas || 2 * it.weight > pyramid.references;
    let main = || pyramid.units.iter().filter(is_main);
    let all = Some(main().count()).filter(|&all| all > 0)?;
    let points = match pyramid.references {
        _ if are_ideas => counted(all, "key idea"),
        1 => counted(all, "point") + " in the reference",
        2 => counted(all, "point") + " that both references make",
        _ => counted(all, "point") + " that most references make",
    };
    let missed = main().find(|it| !it.expressed).map(|it| format!(", and to miss {}", quoted(&it.label)));
    let covered = main().filter(|it| it.expressed).count();
    Some(format!("It seems to cover {covered} of the {points}{}.", missed.unwrap_or_default()))
}

/// Scores that look the same on the cards count as the same.
fn wording(score: f64, Yardstick { opening, references, .. }: Yardstick) -> Option<String> {
    let is_above = |a: f64, b: f64| (100.0 * a).round() > (100.0 * b).round();
    if let Some(spread) = references {
        let amount = match (is_above(spread.low, score), is_above(score, spread.high)) {
            (true, _) => "less wording with the references than",
            (_, true) => "more wording with the references than",
            _ => "about as much wording with the references as",
        };
        return Some(format!("It shares {amount} they share with each other."));
    }
    let amount = if is_above(score, opening?) { "more" } else { "no more" };
    Some(format!("It shares {amount} wording with the reference than the source's first words do."))
}

fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 90;
    let words: Vec<_> = text.trim_end_matches('.').split_whitespace().collect();
    let whole = words.join(" ");
    let shown: String =
        words[..words.len().min(MAX_WORDS_QUOTED)].join(" ").chars().take(MAX_CHARACTERS).collect();
    format!("“{shown}{}”", if shown.len() < whole.len() { "…" } else { "" })
}

#[cfg(test)]
mod tests {
    use sumlens_engine::{Evaluator, Metric};
    use sumlens_formats::Entry;

    use super::*;

    fn of(references: &[&str], candidate: &str) -> String {
        let mut document = Document::default();
        document.source =
            "Storms closed the harbour. Repairs cost 12 million pounds. Local cafes stayed open.".into();
        document.references = references.iter().map(|&it| Entry::new("", it)).collect();
        document.candidates = vec![Entry::new("", candidate)];
        let mut request = document.request(0);
        request.metrics = Some(vec![document.view.overlap, Metric::Pyramid, Metric::Support]);
        (request.evidence, request.yardsticks) = (true, true);
        gist(&document, &Evaluator::default().evaluate(&request).unwrap())
    }

    #[test]
    fn it_counts_the_points_of_most_references_and_names_a_missed_one() {
        let (both, cafes) =
            ("Storms closed the harbour. Repairs cost 12 million pounds.", "Local cafes stayed open.");
        assert_eq!(
            of(&[both, both, cafes], "Storms closed the harbour."),
            "It seems to cover 1 of the 2 points that most references make, and to miss “Repairs cost 12 million \
             pounds”. It shares about as much wording with the references as they share with each other."
        );
    }

    #[test]
    fn a_wrong_number_comes_first_and_unread_claims_are_not_called_true() {
        assert!(
            of(&["Repairs are dear."], "Repairs cost 40 million.")
                .starts_with("The source does not have “40 million”.")
        );
        assert_eq!(
            of(&[""], "Repairs cost 40 million."),
            "The source does not have “40 million”. What it claims has not been checked."
        );
        assert_eq!(
            of(&[""], "Storms opened the harbour."),
            "It has no new name or number, but what it claims has not been checked."
        );
    }
}
