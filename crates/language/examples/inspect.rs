//! Prints what one step finds in each line of standard input, or times the steps as if the lines were typed.
//!
//!     cargo run -p sumlens-language --example inspect -- STEP SOURCE_FILE WORDNET_ASSET < summaries.txt

use std::time::Instant;

use sumlens_language::{Analyser, WordNet};
use sumlens_metrics::analysis::Referent;
use sumlens_metrics::text::{Place, Utf16Map};

const USAGE: &str = "expected spelling|grammar|tags|pronouns|synonyms|pairs|time SOURCE_FILE WORDNET_ASSET";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [step, source, asset] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err(USAGE.into());
    };
    let (source, asset) = (std::fs::read_to_string(source)?, std::fs::read(asset)?);
    let wordnet = WordNet::from_bytes(&asset)?;
    let mut analyser = Analyser::new();
    analyser.set_wordnet(WordNet::from_bytes(&asset)?);
    for text in std::io::stdin().lines() {
        let text = text?;
        let notes: Vec<(Place, String)> = match step.as_str() {
            "spelling" => analyser
                .spelling(&text, &source)
                .into_iter()
                .map(|f| (f.place, f.suggestions.join(", ")))
                .collect(),
            "grammar" => (analyser.grammar(&text).into_iter())
                .map(|f| (f.place, format!("{} {:?}", f.message, f.suggestions)))
                .collect(),
            "tags" => analyser.tags(&text).into_iter().map(|tag| (tag.0, format!("{:?}", tag.1))).collect(),
            "pronouns" => (analyser.pronouns(&text).into_iter())
                .map(|pronoun| match pronoun.referent {
                    Referent::Known(_, words) => (pronoun.place, words),
                    other => (pronoun.place, format!("{other:?}")),
                })
                .collect(),
            "synonyms" => analyser
                .synonyms(&text, &source)
                .into_iter()
                .map(|s| (s.place, format!("{:.2?}", s.words)))
                .collect(),
            "pairs" => {
                let (a, b) = text.split_once(' ').ok_or("expected two words a line")?;
                let similarity = wordnet.meaning(a, None).similarity(&wordnet.meaning(b, None));
                println!("{text}: similarity {similarity:.2}, Lesk {:.2}", wordnet.lesk(a, b));
                continue;
            }
            "time" => {
                time(&mut analyser, &text, &source);
                continue;
            }
            _ => return Err(USAGE.into()),
        };
        let (map, mut done) = (Utf16Map::new(&text), 0);
        for (place, note) in notes {
            let bytes = map.span(place).range();
            print!("{}⟦{} → {note}⟧", &text[done.min(bytes.start)..bytes.start], &text[bytes.clone()]);
            done = bytes.end;
        }
        println!("{}", &text[done..]);
    }
    Ok(())
}

/// Every step but grammar, first on the text as if pasted, then on each of its beginnings.
fn time(analyser: &mut Analyser, text: &str, source: &str) {
    let mut run = |text: &str| {
        let start = Instant::now();
        let _ = (
            analyser.spelling(text, source),
            analyser.tags(text),
            analyser.pronouns(text),
            analyser.synonyms(text, source),
        );
        start.elapsed()
    };
    let pasted = run(text);
    let mut times: Vec<_> = text.char_indices().map(|(at, _)| run(&text[..at])).collect();
    times.sort();
    if let Some(worst) = times.last() {
        println!(
            "pasted {pasted:.1?}; a keystroke: median {:.1?}, worst {worst:.1?}",
            times[times.len() / 2]
        );
    }
}
