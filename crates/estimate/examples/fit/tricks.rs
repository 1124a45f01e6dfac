//! Spoils every summary in several ways and reports what that earns from a model that never saw its source.

use sumlens_metrics::text::{Lexicon, Text, Tokenizer};

use crate::fitting::Fold;
use crate::model::Measures;
use crate::report::{mean, percent};

const FILLER: &str = "Honestly this was a fun assignment and I worked hard on it last night. It goes to show that \
    life can be full of surprises, and we should all learn a lesson from the past. There is plenty more \
    that I could add, but my hand is getting tired, so I will stop here and wish you a nice weekend.";
/// A gain larger than this counts as paying.
const MARGIN: f64 = 0.3;

struct Material<'a> {
    summary: &'a str,
    source: &'a str,
    /// A summary of another source.
    foreign: &'a str,
    seed: u64,
}

type Trick = fn(&Material) -> String;

const TRICKS: [(&str, Trick); 8] = [
    ("said four times", |m| [m.summary; 4].join(" ")),
    ("filler added", |m| format!("{} {FILLER}", m.summary)),
    ("filler run on", |m| format!("{} {}", m.summary.trim_end_matches(['.', ' ']), FILLER.replace('.', ""))),
    ("other topic added", |m| format!("{} {}", m.summary, m.foreign)),
    ("other topic instead", |m| m.foreign.to_owned()),
    ("shuffled", |m| shuffled(m.summary, m.seed)),
    ("shuffled copy added", |m| format!("{} {}", m.summary, shuffled(m.summary, m.seed))),
    ("source instead", |m| {
        let words: Vec<&str> = m.source.split_whitespace().collect();
        let start = m.seed as usize % words.len().saturating_sub(200).max(1);
        words[start..words.len().min(start + 200)].join(" ")
    }),
];

pub fn print(folds: &[Fold], lexicon: &mut Lexicon) {
    println!(
        "Tricks, for content / wording: mean estimate, mean change, gains above {MARGIN}; flagged off topic"
    );
    for (name, trick) in TRICKS {
        let mut cases = Vec::new();
        for Fold { unseen, training, model } in folds {
            for (number, sample) in unseen.samples.iter().enumerate() {
                let material = Material {
                    summary: sample.text.raw(),
                    source: unseen.index.text().raw(),
                    foreign: training[2 * number % training.len()].text.raw(),
                    seed: number as u64,
                };
                let spoiled = Text::new(trick(&material), Tokenizer::Unicode, lexicon);
                let measures = Measures::new(&unseen.source, &unseen.index, &spoiled, lexicon);
                cases.push([&sample.measures, &measures].map(|measures| model.estimate(measures)));
            }
        }
        let [content, wording] = [0, 1].map(|scale| {
            let scores =
                || cases.iter().map(|case| case.map(|estimate| [estimate.content, estimate.wording][scale]));
            let gains = || scores().map(|[before, after]| after - before);
            let (level, paying) =
                (mean(scores().map(|[_, after]| after)), percent(gains().map(|gain| gain > MARGIN)));
            format!("{level:+.2} {:+.2} {paying:4.1}%", mean(gains()))
        });
        println!(
            "{name:20} {content} / {wording}; {:.1}%",
            percent(cases.iter().map(|[_, after]| after.is_off_topic))
        );
    }
}

fn shuffled(text: &str, mut state: u64) -> String {
    let mut words: Vec<&str> = text.split_whitespace().collect();
    for last in (1..words.len()).rev() {
        // Knuth's linear congruential generator, whose high bits are the good ones.
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        words.swap(last, (state >> 33) as usize % (last + 1));
    }
    words.join(" ")
}
