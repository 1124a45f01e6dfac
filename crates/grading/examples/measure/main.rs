//! Prints the figures in `docs/grader.md`. `FOLDER` has a folder for each source, with `source.txt`,
//! `train.csv` and `test.csv`, whose columns are `summary`, `grade`, `content` and `wording`.

mod data;

use std::error::Error;

use data::{Sample, Topic};
use fastrand::Rng;
use sumlens_grading::{Summary, Trained, first_to_grade, train_from_estimate};

const DRAWS: u64 = 30;
const CLASS: usize = 120;
const GRADED_IN_CLASS: [usize; 3] = [10, 20, 30];

/// One source, and where its grader starts from.
struct Trial<'a> {
    topic: &'a Topic,
    estimate: [Vec<f64>; 2],
    order: Option<&'a str>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let topics = data::read(std::env::args_os().nth(1).ok_or("usage: measure FOLDER")?.as_ref())?;
    let built_in = [sumlens_estimate::content_weights(), sumlens_estimate::wording_weights()];
    let trials = |is_refitted: bool, order| -> Vec<Trial> {
        let others = |topic| topics.iter().filter(move |&other| !std::ptr::eq(other, topic));
        let estimate =
            |topic| if is_refitted { data::estimate(others(topic)) } else { built_in.map(Vec::from) };
        topics.iter().map(|topic| Trial { topic, estimate: estimate(topic), order }).collect()
    };
    println!("MAE on test.csv over that of length alone, from 10, 20, 60, 120 and all grades:");
    for (name, trials) in [
        ("built-in estimate", trials(false, None)),
        ("refitted without the source", trials(true, None)),
        ("refitted, and the scale stated", trials(true, Some("1-9"))),
    ] {
        let ratios = [10, 20, 60, 120, usize::MAX].map(|count| mean(trials.iter().map(|it| it.ratio(count))));
        println!("  {name}: {ratios:.3?}");
    }
    let trials = trials(true, None);
    let by_length = |count| {
        mean(trials.iter().map(|it| mean(it.draws(count).map(|draw| it.by_length(&draw))) / it.baseline()))
    };
    println!("  length alone, from as few: {:.3?}", [10, 20, 60, 120].map(by_length));
    println!("MAE of length alone, from all grades: {:.3}", mean(trials.iter().map(Trial::baseline)));
    println!("MAE on test.csv once {GRADED_IN_CLASS:?} of a class of {CLASS} are graded:");
    for (name, is_guided) in [("in random order", false), ("as offered", true)] {
        let runs: Vec<_> = trials
            .iter()
            .flat_map(|it| it.draws(CLASS).map(|class| it.grade_class(&class, is_guided)))
            .collect();
        println!("  {name}: {:.3?}", [0, 1, 2].map(|at| mean(runs.iter().map(|errors| errors[at]))));
    }
    Ok(())
}

impl Trial<'_> {
    fn draws(&self, count: usize) -> impl Iterator<Item = Vec<&Sample>> {
        (0..if count < self.topic.train.len() { DRAWS } else { 1 }).map(move |seed| {
            let mut samples: Vec<_> = self.topic.train.iter().collect();
            Rng::with_seed(seed).shuffle(&mut samples);
            samples.truncate(count);
            samples
        })
    }

    fn train(&self, summaries: &[Summary]) -> Option<Trained> {
        train_from_estimate([&self.estimate[0], &self.estimate[1]], &self.topic.source, summaries, self.order)
            .ok()
    }

    fn error(&self, guesses: impl Iterator<Item = f64>) -> f64 {
        mean(guesses.zip(&self.topic.test).map(|(guess, sample)| (guess - sample.grade).abs()))
    }

    fn test(&self, trained: Option<&Trained>) -> f64 {
        let summaries: Vec<_> = self.topic.test.iter().map(ungraded).collect();
        let suggestions = trained.expect("enough grades").grader.suggest(&summaries);
        self.error(suggestions.into_iter().map(|it| it.expect("a summary within the limits").value))
    }

    fn ratio(&self, count: usize) -> f64 {
        let error =
            |draw: Vec<_>| self.test(self.train(&draw.into_iter().map(graded).collect::<Vec<_>>()).as_ref());
        mean(self.draws(count).map(error)) / self.baseline()
    }

    fn baseline(&self) -> f64 {
        self.by_length(&self.topic.train.iter().collect::<Vec<_>>())
    }

    fn by_length(&self, samples: &[&Sample]) -> f64 {
        let size = |sample: &Sample| (sample.summary.split_whitespace().count() as f64).sqrt();
        let (x, y) = (mean(samples.iter().map(|it| size(it))), mean(samples.iter().map(|it| it.grade)));
        let slope = mean(samples.iter().map(|it| (size(it) - x) * (it.grade - y)))
            / mean(samples.iter().map(|it| (size(it) - x) * (size(it) - x)));
        self.error(self.topic.test.iter().map(|it| (y + slope * (size(it) - x)).round().clamp(1.0, 9.0)))
    }

    fn grade_class(&self, class: &[&Sample], is_guided: bool) -> Vec<f64> {
        let mut summaries: Vec<_> = class.iter().map(|it| ungraded(it)).collect();
        let (mut errors, mut trained) = (Vec::new(), None::<Trained>);
        for count in 1..=GRADED_IN_CLASS[2] {
            let offered = || {
                trained.as_ref().map_or_else(|| first_to_grade(&self.topic.source, &summaries), |it| it.next)
            };
            let next = if is_guided { offered().expect("an ungraded summary") } else { count - 1 };
            summaries[next] = graded(class[next]);
            if is_guided || GRADED_IN_CLASS.contains(&count) {
                trained = self.train(&summaries);
            }
            errors.extend(GRADED_IN_CLASS.contains(&count).then(|| self.test(trained.as_ref())));
        }
        errors
    }
}

fn graded(sample: &Sample) -> Summary {
    Summary::new(sample.summary.clone(), Some(sample.grade.to_string()))
}

fn ungraded(sample: &Sample) -> Summary {
    Summary::new(sample.summary.clone(), None)
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}
