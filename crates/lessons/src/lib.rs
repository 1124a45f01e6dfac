//! Lessons as data, and the goals that they set. `docs/learn.md` describes a lesson's file.

mod goal;
mod lesson;
mod pairs;

use std::sync::LazyLock;

pub use goal::{Check, Figure, Outcome};
pub use lesson::{Lesson, Prediction, Solution};

/// Each file's name, less `.json`, and its content.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// In the order of their files. One that cannot be read is an error that names it.
pub fn all() -> &'static [Result<Lesson, String>] {
    static ALL: LazyLock<Vec<Result<Lesson, String>>> = LazyLock::new(|| {
        let read = |&(name, json)| Lesson::read(name, json).map_err(|error| format!("{name}.json: {error}"));
        FILES.iter().map(read).collect()
    });
    &ALL
}

/// The lesson whose link ends so.
pub fn named(slug: &str) -> Option<&'static Lesson> {
    all().iter().flatten().find(|it| it.slug == slug)
}

/// Terms in alphabetical order, with what they mean.
pub fn glossary() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("../glossary.txt").lines().filter_map(|line| line.split_once(": "))
}
