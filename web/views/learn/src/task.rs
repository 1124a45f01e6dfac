//! The page that a lecturer's link opens.

use sumlens_controls::hand_in::HandInForm;
use sumlens_controls::kinds_of_work::EXERCISES;
use sumlens_controls::mounting::Host;
use sumlens_formats::exercise::Exercise;
use sumlens_formats::hand_in::{Attempt, Work};
use sumlens_formats::{Document, saved};
use sumlens_lessons::Lesson;
use sumlens_services::Task;
use sumlens_services::library::Record;
use yew::prelude::*;

use crate::annotating::annotating;
use crate::lesson::LessonPage;
use crate::progress::{Progress, is_finished, use_saving};
use crate::view::{TITLE_ID, link};

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub id: String,
    pub task: Document,
    pub saved: Option<Progress>,
    pub records: Vec<Record>,
    pub host: Host,
}

#[component]
pub fn TaskPage(props: &Props) -> Html {
    let Props { id, task, saved, records, host } = props.clone();
    match &*use_memo(task.clone(), |task| Lesson::of_task(task).map(sumlens_state::Shared::from)) {
        Some(lesson) => {
            html! { <LessonPage is_finished={is_finished(&id, &records)} lesson={lesson.clone()} {id} {task} {saved} {host} /> }
        }
        None => html! { <SetWork ..props.clone() /> },
    }
}

/// Lessons from the list, or an annotation.
#[component]
fn SetWork(Props { id, task, saved, records, .. }: &Props) -> Html {
    let mut progress = saved.clone().unwrap_or_default().with_task(saved::write(task));
    let annotation = use_state(|| {
        let (mut annotation, is_extract) =
            (progress.annotation.clone(), matches!(task.exercise.as_deref(), Some(Exercise::Extract(_))));
        annotation.judgements.resize(task.items().len(), is_extract.then_some(0));
        annotation
    });
    progress.annotation = (*annotation).clone();
    let (kind, slugs) = match task.exercise.as_deref() {
        Some(Exercise::Lessons(slugs)) => (0, slugs.clone()),
        Some(Exercise::Extract(_)) => (2, Vec::new()),
        Some(Exercise::Judge) => (3, Vec::new()),
        Some(Exercise::Build) => (4, Vec::new()),
        _ => (5, Vec::new()),
    };
    let title = EXERCISES[kind].1;
    use_saving(id, &format!("Your task: {title}"), saved, progress);
    let attempts = use_attempts(slugs.clone(), records);
    let lesson = |slug: &String| match sumlens_lessons::named(slug) {
        Some(lesson) => {
            html! { <li><a href={link(slug)}>{&lesson.title}</a>if is_finished(slug, records) { <small>{" ✓ Finished"}</small> }</li> }
        }
        None => html! { <li>{slug}<small>{" is not in this Sumlens"}</small></li> },
    };
    html! { <>
        <h2 id={TITLE_ID} tabindex="-1">{"Your task: "}{title}</h2>
        <p class="lead" dir="auto">{&task.assignment.question}</p>
        if kind == 0 {
            <p>{"Do these lessons, then come back and save your hand-in. It holds your predictions, your final texts, and whether you looked at a solution."}</p>
            <div class="topics"><div class="panel"><ol>{for slugs.iter().map(lesson)}</ol></div></div>
            if let Some(attempts) = attempts { <HandInForm task={task.clone()} work={Work::Lessons(attempts)} /> }
        } else {
            {annotating(task, &annotation)}
            <HandInForm task={task.clone()} work={Work::Annotation((*annotation).clone())} />
        }
    </> }
}

/// What is saved of each lesson, in any tab.
#[hook]
fn use_attempts(slugs: Vec<String>, records: &[Record]) -> Option<Vec<Attempt>> {
    let attempts = use_state(|| None);
    use_effect_with((slugs, records.to_vec()), {
        let attempts = attempts.setter();
        move |(slugs, _)| {
            let slugs = slugs.clone();
            let task = Task::spawn(async move {
                let mut all = Vec::new();
                for slug in slugs {
                    all.push(Progress::peek(&slug).await.unwrap_or_default().attempt);
                }
                attempts.set(Some(all));
            });
            move || drop(task)
        }
    });
    (*attempts).clone()
}
