//! Measures spelling on Holbrook's corpus, as tagged by Roger Mitton: `<ERR targ=sister> siter </ERR>`.
//!
//!     cargo run -p sumlens-language --example holbrook -- holbrook.dat

use harper_core::spell::{Dictionary, MutableDictionary};
use sumlens_language::Analyser;
use sumlens_metrics::text::Place;

struct Mistake {
    place: Place,
    typed: String,
    meant: String,
}

#[derive(Default)]
struct Tally {
    errors: u32,
    found: u32,
    /// Errors whose intended word the corpus gives.
    with_target: u32,
    first: u32,
    in_three: u32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let corpus =
        std::fs::read_to_string(std::env::args().nth(1).ok_or("expected the path of holbrook.dat")?)?;
    let (mut analyser, dictionary) = (Analyser::new(), MutableDictionary::curated());
    let (mut all, mut non_words) = (Tally::default(), Tally::default());
    let (mut flagged, mut rightly) = (0, 0);
    for line in corpus.lines() {
        let (text, mistakes) = untag(line).ok_or_else(|| format!("bad tags in: {line}"))?;
        let findings = analyser.spelling(&text, "");
        let overlap = |a: Place, b: Place| a.0 < b.1 && b.0 < a.1;
        flagged += findings.len() as u32;
        rightly +=
            findings.iter().filter(|f| mistakes.iter().any(|m| overlap(f.place, m.place))).count() as u32;
        for mistake in &mistakes {
            let finding = findings.iter().find(|finding| overlap(finding.place, mistake.place));
            let whole = finding.filter(|finding| finding.place == mistake.place);
            let rank = whole.and_then(|f| {
                f.suggestions.iter().position(|word| word.eq_ignore_ascii_case(&mistake.meant))
            });
            let is_non_word = !mistake.typed.contains(' ') && !dictionary.contains_word_str(&mistake.typed);
            for tally in [Some(&mut all), is_non_word.then_some(&mut non_words)].into_iter().flatten() {
                tally.errors += 1;
                tally.found += u32::from(finding.is_some());
                tally.with_target += u32::from(mistake.meant != "?");
                tally.first += u32::from(rank == Some(0));
                tally.in_three += u32::from(rank.is_some_and(|rank| rank < 3));
            }
        }
    }
    let share = |part: u32, whole: u32| {
        format!("{:.1}% ({part}/{whole})", 100.0 * f64::from(part) / f64::from(whole))
    };
    println!("Precision: {}", share(rightly, flagged));
    for (name, tally) in [("Non-word errors", non_words), ("All errors", all)] {
        let (first, in_three) =
            (share(tally.first, tally.with_target), share(tally.in_three, tally.with_target));
        println!("{name}: recall {}, first {first}, in three {in_three}", share(tally.found, tally.errors));
    }
    Ok(())
}

fn untag(mut line: &str) -> Option<(String, Vec<Mistake>)> {
    let (mut text, mut mistakes) = (String::new(), Vec::new());
    let length = |text: &str| text.encode_utf16().count() as u32;
    while let Some((before, rest)) = line.split_once("<ERR targ=") {
        let (meant, rest) = rest.split_once('>')?;
        let (typed, rest) = rest.split_once("</ERR>")?;
        text += before;
        let start = length(&text);
        text += typed.trim();
        mistakes.push(Mistake {
            place: Place(start, length(&text)),
            typed: typed.trim().into(),
            meant: meant.into(),
        });
        line = rest;
    }
    Some((text + line, mistakes))
}
