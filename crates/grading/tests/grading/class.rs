//! A made-up class. Each student makes some of six points about one source.

use std::sync::Arc;

use sumlens_grading::{Error, Method, Summary, Trained, train};

pub const SOURCE: &str = "Salt marshes form where tides leave mud along a sheltered coast. Tough grasses take \
    root there, and their stems trap more silt. Young fish hide in the creeks until they are big enough for the \
    sea. In winter, geese arrive from the north to graze. During storms the marsh slows the waves before they \
    reach the villages. Farmers once drained many marshes for sheep, but engineers now breach the old walls.";

const POINTS: [[&str; 2]; 6] = [
    ["The tides drop mud on a coast that is sheltered.", "A marsh begins as mud which the tides bring."],
    ["Silt is caught by the stems of grasses.", "The grasses have roots and stems that hold silt."],
    ["Its creeks are a nursery for young fish.", "Small fish can hide from danger in the creeks."],
    ["Hungry geese spend the winter on it.", "It gives the geese somewhere to graze in winter."],
    ["Villages are protected from waves in storms.", "When storms come, it weakens the waves."],
    ["Engineers are undoing what the farmers drained.", "The walls that farmers built for sheep are opened."],
];

pub const OFF_TOPIC: &str = "My brother is learning the trumpet. He practises scales in the garage after \
    dinner, because the neighbours complained about the noise. His teacher says that he has a good ear, and \
    wants him to join the school band in spring. I would rather play the drums, but our parents refuse.";

pub type Points = [bool; 6];

pub fn source() -> Arc<str> {
    SOURCE.into()
}

pub fn count(points: Points) -> usize {
    points.into_iter().filter(|&it| it).count()
}

pub fn text(points: Points, wording: usize) -> String {
    let made = (0..6).filter(|&at| points[at]).map(|at| POINTS[at][wording >> at & 1]);
    made.collect::<Vec<_>>().join(" ")
}

/// The first six students make one to six points, and so on.
pub fn class(size: usize, grade: impl Fn(Points) -> String) -> Vec<Summary> {
    let mut random = fastrand::Rng::with_seed(7);
    let student = |at: usize| {
        let mut points = [false; 6];
        while count(points) <= at % 6 {
            points[random.u8(..6) as usize] = true;
        }
        Summary::new(text(points, random.u8(..).into()).into(), Some(grade(points)))
    };
    (0..size).map(student).collect()
}

/// Graded from 1 to 6, by the number of points.
pub fn counted(size: usize) -> Vec<Summary> {
    class(size, |points| count(points).to_string())
}

pub fn ungraded(text: impl Into<Arc<str>>) -> Summary {
    Summary::new(text.into(), None)
}

/// Ungraded summaries of one, three and six points.
pub fn probes() -> Vec<Summary> {
    [1, 3, 6].map(|made| ungraded(text(std::array::from_fn(|at| at < made), 0b010101))).into()
}

pub fn trained(summaries: &[Summary], order: Option<&str>) -> Result<Trained, Error> {
    train(Method::Default, &source(), summaries, order, &mut |_| ())
}

pub fn grades(trained: &Trained, summaries: &[Summary]) -> Vec<String> {
    trained.grader.suggest(summaries).into_iter().map(|it| it.unwrap().grade).collect()
}
