//! Decides which files count: the latest of each student, for the commonest assignment.

use std::collections::BTreeMap;

use sumlens_formats::exercise::{Exercise, MAX_WORDS_TO_GROUP};
use sumlens_formats::hand_in::{HandIn, Work};
use sumlens_formats::{Document, saved};
use sumlens_tables::File;

pub const MAX_HAND_INS: usize = 1_000;

/// The task, its hand-ins by student, and a sentence on each other file.
pub(crate) fn sort(files: &[File]) -> Result<(Document, Vec<HandIn>, Vec<String>), String> {
    if files.len() > MAX_HAND_INS {
        return Err(format!("There are {} files; the limit is 1,000.", files.len()));
    }
    let (mut passed_over, mut by_assignment) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for file in files {
        match read(file) {
            Ok((task, hand_in)) => {
                by_assignment.entry(assignment(&task)).or_default().push((&file.name, task, hand_in))
            }
            Err(sentence) => passed_over.push(sentence),
        }
    }
    let mut groups: Vec<_> = by_assignment.into_values().collect();
    groups.sort_by_key(Vec::len);
    let Some(mut ours) = groups.pop() else {
        return Err(format!("No hand-in could be read. {}", passed_over.first().map_or("", String::as_str)));
    };
    passed_over.extend(groups.iter().flatten().map(|it| format!("“{}” is for another assignment.", it.0)));
    ours.sort_by(|a, b| b.2.saved_at.total_cmp(&a.2.saved_at).then(a.0.len().cmp(&b.0.len())));
    // A teacher may have amended the key ideas, so the latest task counts.
    let (task, mut by_student) = (ours[0].1.clone(), BTreeMap::<String, (&String, HandIn)>::new());
    for (name, _, hand_in) in ours {
        let student = hand_in.student.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
        match by_student.get(&student) {
            Some((kept, same)) if same.work == hand_in.work => {
                passed_over.push(format!("“{name}” is a duplicate of “{kept}”."))
            }
            Some((kept, later)) => passed_over
                .push(format!("“{name}” gives way to “{kept}”, which also has the name {}.", later.student)),
            None => _ = by_student.insert(student, (name, hand_in)),
        }
    }
    passed_over.sort();
    Ok((task, by_student.into_values().map(|it| it.1).collect(), passed_over))
}

fn read(file: &File) -> Result<(Document, HandIn), String> {
    file.fault.clone().map_or(Ok(()), Err)?;
    let stem = file
        .name
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or_default()
        .trim_end_matches(".json")
        .trim_end_matches(".sumlens");
    let read = || {
        let hand_in = HandIn::read(&String::from_utf8_lossy(&file.bytes), stem)?;
        let task = saved::read(&hand_in.task).map_err(|error| format!("has a task that {error}"))?;
        task.check_sizes().map_err(|_| "has a task that is past Sumlens's limits")?;
        let is_sound = !hand_in.student.trim().is_empty() && fits(&task, &hand_in.work);
        is_sound
            .then_some((task, hand_in))
            .ok_or_else(|| "is damaged: it lacks a name, or its work does not fit its task".to_owned())
    };
    read().map_err(|cause: String| format!("“{}” {cause}.", file.name))
}

/// A summary's assignment is its source and its question, as in the student's library.
fn assignment(task: &Document) -> String {
    match task.exercise {
        None => format!("{}\0{}", task.assignment.question, task.source),
        Some(_) => saved::write(task),
    }
}

fn fits(task: &Document, work: &Work) -> bool {
    match (task.exercise.as_deref(), work) {
        (None, Work::Summary { .. }) => true,
        (Some(Exercise::Lessons(slugs)), Work::Lessons(attempts)) => slugs.len() == attempts.len(),
        (Some(Exercise::OwnLesson(_)), Work::Lessons(attempts)) => attempts.len() == 1,
        (Some(exercise), Work::Annotation(it)) => {
            let values = match exercise {
                Exercise::Extract(_) | Exercise::Judge => 0..=1,
                Exercise::Rate => 1..=5,
                Exercise::Build if it.judgements.len() <= MAX_WORDS_TO_GROUP => 1..=usize::MAX,
                _ => return false,
            };
            it.judgements.len() == task.items().len()
                && it.judgements.iter().flatten().all(|it| values.contains(it))
        }
        _ => false,
    }
}
