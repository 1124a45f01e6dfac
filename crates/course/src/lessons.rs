//! What each student did in each lesson. Goals are checked again, since a file could claim anything.

use sumlens_formats::exercise::Exercise;
use sumlens_formats::hand_in::{Attempt, Work};
use sumlens_formats::saved;
use sumlens_lessons::Lesson;

use crate::{Collection, Sheet, yes_or_no};

impl Collection {
    pub(crate) fn add_lessons(&mut self, works: &[Work]) {
        let lessons: Vec<Result<Lesson, String>> = match self.task.exercise.as_deref() {
            Some(Exercise::Lessons(slugs)) => {
                slugs.iter().map(|it| sumlens_lessons::named(it).cloned().ok_or(it.clone())).collect()
            }
            _ => Lesson::of_task(&self.task).into_iter().map(Ok).collect(),
        };
        let (mut rows, mut counts) = (Vec::new(), vec![[0; 3]; lessons.len()]);
        for (student, work) in self.students.iter().zip(works) {
            let Work::Lessons(attempts) = work else { continue };
            for ((lesson, attempt), counts) in lessons.iter().zip(attempts).zip(&mut counts) {
                let (is_right, is_reached, text) = judged(lesson.as_ref().ok(), attempt);
                let earned = [is_right, is_reached, is_reached.map(|it| it && !attempt.saw_solution)];
                counts.iter_mut().zip(earned).for_each(|(count, it)| *count += usize::from(it == Some(true)));
                let [right, reached] = [is_right, is_reached].map(|it| it.map(yes_or_no).unwrap_or_default());
                let prediction = attempt.prediction.clone().unwrap_or_default();
                rows.push(vec![
                    student.clone(),
                    title(lesson),
                    prediction,
                    right,
                    reached,
                    yes_or_no(attempt.saw_solution),
                    text,
                ]);
            }
        }
        let columns =
            ["Student", "Lesson", "Prediction", "Right", "Goal reached", "Solution shown", "Final text"];
        self.tables.push(Sheet::new("Each student", columns, rows));
        let row = |(lesson, counts): (_, [usize; 3])| {
            [title(lesson)].into_iter().chain(counts.map(|it| it.to_string())).collect()
        };
        let columns = ["Lesson", "Predicted rightly", "Reached the goal", "Without the solution"];
        self.tables.push(Sheet::new("Each lesson", columns, lessons.iter().zip(counts).map(row).collect()));
    }
}

fn title(lesson: &Result<Lesson, String>) -> String {
    lesson.as_ref().map_or_else(|slug| format!("{slug} (not in this Sumlens)"), |it| it.title.clone())
}

/// Whether the prediction is right and the goal is reached, where that can be told, and the final text.
fn judged(lesson: Option<&Lesson>, attempt: &Attempt) -> (Option<bool>, Option<bool>, String) {
    let own = attempt.document.as_deref().map(saved::read).transpose();
    let (Some(lesson), Ok(own)) = (lesson, own) else { return (None, None, String::new()) };
    let document = own.as_ref().unwrap_or(&lesson.document);
    let pairs = attempt.pairs.as_ref().or(lesson.pairs.as_ref().map(|it| &it.1));
    let is_right = attempt
        .prediction
        .as_ref()
        .zip(lesson.predict.choices.get(lesson.predict.right))
        .map(|(a, b)| a == b);
    let is_reached = lesson.judge(document, pairs.map_or("", String::as_str)).is_reached();
    (is_right, Some(is_reached), pairs.cloned().unwrap_or_else(|| document.candidate().text.to_string()))
}
