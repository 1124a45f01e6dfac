//! Where a lecturer sets lessons or an annotation, and gets the link that hands it out.

use sumlens_controls::buttons::button;
use sumlens_controls::fields::{NumberField, Select, checkbox};
use sumlens_controls::kinds_of_work::{EXERCISES, kinds_of_work};
use sumlens_controls::notices::Toast;
use sumlens_controls::spotlight::SpotlightProvider;
use sumlens_controls::texts::{candidate_panel, reference_panels, source_panel};
use sumlens_controls::workbench;
use sumlens_engine::{MeaningUse, Metric};
use sumlens_formats::exercise::{Exercise, MAX_WORDS_TO_GROUP, OwnLesson};
use sumlens_formats::{Document, Entry, link, saved};
use sumlens_lessons::Lesson;
use sumlens_services::browser;
use sumlens_state::edits::Revision;
use sumlens_state::highlights::Highlights;
use sumlens_state::quoting::Quoter;
use sumlens_state::{Action, Dispatch, Scene, Shared, State, clipboard};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::progress::{Progress, use_saving};
use crate::view::TITLE_ID;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub id: String,
    /// A position in [`EXERCISES`].
    pub kind: usize,
    pub saved: Option<Progress>,
}

#[component]
pub fn Setting(Props { id, kind, saved }: &Props) -> Html {
    let first = use_memo((), |()| {
        saved.as_ref().and_then(|it| saved::read(it.task.as_ref()?).ok()).unwrap_or_default()
    });
    let state = use_reducer(|| State::new((*first).clone().into()));
    let exercise = use_state(|| first.exercise.as_deref().cloned().unwrap_or_else(|| blank(*kind)));
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let mut draft = state.document.clone();
    draft.exercise = Some((*exercise).clone().into());
    let mut progress = saved.clone().unwrap_or_default();
    if state.document != Document::default() || *exercise != blank(*kind) || progress.task.is_some() {
        progress = progress.with_task(saved::write(&draft));
    }
    use_saving(id, &format!("Work that you set: {}", EXERCISES[*kind].1), saved, progress);

    let scene = Scene::new(&state, None, Shared::from(Highlights::default()), false, dispatch.clone());
    let hand_out = |label, class, act: fn(String, &Dispatch)| {
        let (draft, dispatch) = (draft.clone(), dispatch.clone());
        button(class, label, move || match fragment(draft.clone(), &dispatch) {
            Ok(fragment) => act(fragment, &dispatch),
            Err(problem) => dispatch.emit(Action::Fail(problem)),
        })
    };
    let assignment = draft.assignment.clone();
    let ask = dispatch.reform(move |question| {
        let mut assignment = assignment.clone();
        assignment.question = question;
        Action::Revise(Revision::Assign(assignment))
    });
    let is_own = matches!(*exercise, Exercise::OwnLesson(_));
    let candidate = || candidate_panel(&scene, Html::default());
    html! {
        <SpotlightProvider highlights={scene.highlights.clone()} resting={None}>
            <div class={classes!("task-screen", (*exercise != Exercise::Rate).then_some("one-candidate"))}>
                <h2 id={TITLE_ID} tabindex="-1">{"Set a task"}</h2>
                {kinds_of_work(Some(*kind))}
                <section aria-label="What students get">{match &*exercise {
                    Exercise::Lessons(slugs) => lessons(slugs, &exercise),
                    Exercise::OwnLesson(_) => html! { <>{candidate()}{reference_panels(&scene)}{source_panel(&scene)}</> },
                    Exercise::Extract(_) => html! { <>{source_panel(&scene)}<p class="aside">{"A candidate is optional. Students do not see it, and it is scored against each extract."}</p>{candidate()}</> },
                    Exercise::Judge => html! { <>{candidate()}<div class="panel"><h3>{"The pyramid's units"}</h3>{workbench::idea_list_with(&scene, &|_, _| Html::default())}</div></> },
                    Exercise::Build => html! { <>{reference_panels(&scene)}<p class="aside">{"A candidate is optional. Each student judges it against their own units."}</p>{candidate()}</> },
                    _ => candidate(),
                }}</section>
                <section aria-label="The question and the link">
                    {field(if is_own { "A question to predict" } else { "Instructions" }, &draft.assignment.question, ask)}
                    if let Exercise::OwnLesson(own) = &*exercise { {own_lesson(own, &exercise)} }
                    <div class="panel">
                        <h3>{"Hand it out"}</h3>
                        <p class="offers">
                            {hand_out("Copy link for students", "primary", |it, dispatch| clipboard::copy(browser::page_address() + &it, "Link copied.".into(), dispatch.clone()))}
                            {hand_out("Try it as a student", "link", |it, _| _ = gloo::utils::window().location().set_hash(&it))}
                            {hand_out("Copy HTML to embed", "link", |it, dispatch| clipboard::copy(browser::embedding(&it), "HTML copied.".into(), dispatch.clone()))}
                        </p>
                        <p class="aside">{"Each student saves a hand-in file, and you drop the whole folder on Batch. A hand-in can be edited, so it is no exam."}</p>
                    </div>
                </section>
            </div>
            <Toast notice={state.notice.clone()} reading={state.reading()} {dispatch} />
        </SpotlightProvider>
    }
}

fn blank(kind: usize) -> Exercise {
    let mut own = OwnLesson::default();
    own.key = "rouge1.f".into();
    let all = [
        Exercise::Lessons(Vec::new()),
        Exercise::OwnLesson(own),
        Exercise::Extract(Vec::new()),
        Exercise::Judge,
        Exercise::Build,
        Exercise::Rate,
    ];
    all[kind].clone()
}

fn field(label: &str, value: &str, on_change: Callback<String>) -> Html {
    let oninput =
        on_change.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! { <label class="asked"><span>{label}</span><textarea dir="auto" rows="2" maxlength="2000" spellcheck="false" value={value.to_owned()} {oninput} /></label> }
}

fn lessons(slugs: &[String], exercise: &UseStateHandle<Exercise>) -> Html {
    let all = || sumlens_lessons::all().iter().flatten();
    let is_set = |lesson: &Lesson| slugs.iter().any(|it| it == lesson.slug);
    let item = |lesson: &Lesson| {
        let toggled: Vec<String> =
            all().filter(|it| is_set(it) != (it.slug == lesson.slug)).map(|it| it.slug.into()).collect();
        let exercise = exercise.setter();
        checkbox(
            lesson.title.clone(),
            is_set(lesson),
            (move |_| exercise.set(Exercise::Lessons(toggled.clone()))).into(),
        )
    };
    html! { <div class="panel" role="group" aria-label="Lessons to set">{for all().map(item)}</div> }
}

fn own_lesson(own: &OwnLesson, exercise: &UseStateHandle<Exercise>) -> Html {
    fn edit<T: 'static>(
        own: &OwnLesson,
        exercise: &UseStateHandle<Exercise>,
        change: fn(&mut OwnLesson, T),
    ) -> Callback<T> {
        let (own, exercise) = (own.clone(), exercise.setter());
        Callback::from(move |value| {
            let mut own = own.clone();
            change(&mut own, value);
            exercise.set(Exercise::OwnLesson(own));
        })
    }
    let (keys, range) = (goal_keys(), -1000.0..=100_000.0);
    let chosen = keys.iter().position(|it| *it == own.key).unwrap_or(0);
    html! { <>
        {field("Its answers, one a line, with * before the right one", &own.choices, edit(own, exercise, |it, value| it.choices = value))}
        {field("Title", &own.title, edit(own, exercise, |it, value| it.title = value))}
        <div class="fields">
            <Select label="The goal is on" options={keys.into_iter().map(AttrValue::from).collect::<Vec<_>>()} {chosen} on_choose={edit(own, exercise, |it, at: usize| it.key = goal_keys().swap_remove(at))} />
            <NumberField label="At least" value={own.least} range={range.clone()} fractional=true blank="no limit" on_change={edit(own, exercise, |it, value| it.least = value)} />
            <NumberField label="At most" value={own.most} {range} fractional=true blank="no limit" on_change={edit(own, exercise, |it, value| it.most = value)} />
        </div>
        {field("Why, shown once the goal is reached", &own.why, edit(own, exercise, |it, value| it.why = value))}
    </> }
}

/// A goal is checked again on collection, where there is no model.
fn goal_keys() -> Vec<String> {
    let metrics = Metric::all().filter(|it| it.description().meaning != MeaningUse::Required);
    let keys = metrics.flat_map(|metric| metric.description().keys.iter().map(move |it| metric.key(it.part)));
    keys.filter(|it| !it.starts_with("support.") || it == "support.unsourced").collect()
}

/// The link's fragment, or a sentence on what the task still lacks.
fn fragment(mut task: Document, dispatch: &Dispatch) -> Result<String, String> {
    let typed = workbench::take_typed_ideas(task.ideas.len())?;
    task.ideas.extend(typed.clone());
    dispatch.emit(Action::AddIdeas(typed));
    task.ideas.retain(|it| !it.label.trim().is_empty());
    task.view = Default::default();
    for entries in [&mut task.references, &mut task.candidates] {
        entries.retain(|it| !it.text.trim().is_empty());
        entries.resize_with(entries.len().max(1), Entry::default);
    }
    let write = |task: &Document| {
        link::write_to(link::EXERCISE, task).map_err(|error| format!("This link {error}. Use shorter texts."))
    };
    write(&task)?;
    if let Some(Exercise::Extract(_)) = task.exercise.as_deref() {
        let (source, quoter) = (task.source_text(), Quoter::new(&task.source));
        let sentences = source.sentence_places().map(|it| quoter.quote(it).to_owned()).collect();
        task.exercise = Some(Exercise::Extract(sentences).into());
    }
    lack(&task).map_or_else(|| write(&task), Err)
}

fn lack(task: &Document) -> Option<String> {
    let (has_candidate, items) = (!task.candidate().text.is_empty(), task.items().len());
    Some(match task.exercise.as_deref()? {
        Exercise::Lessons(slugs) if slugs.is_empty() => "Tick at least one lesson.".into(),
        Exercise::Extract(_) if items < 2 => "Give a source of at least two sentences.".into(),
        Exercise::Judge | Exercise::Rate if !has_candidate => {
            "Give the summary that students are to judge, as the candidate.".into()
        }
        Exercise::Judge if items == 0 => "List the pyramid's units.".into(),
        Exercise::Build if task.references.len() < 2 => "A pyramid needs at least two references.".into(),
        Exercise::Build if items > MAX_WORDS_TO_GROUP => {
            format!("The references have {items} words; the limit here is {MAX_WORDS_TO_GROUP}.")
        }
        Exercise::OwnLesson(own) if own.title.trim().is_empty() => "Give the lesson a title.".into(),
        Exercise::OwnLesson(own)
            if own.least.or(own.most).is_none() || own.least.zip(own.most).is_some_and(|(a, b)| a > b) =>
        {
            "Give the goal a bound, or two with the lower first.".into()
        }
        Exercise::OwnLesson(own) => {
            let lesson = Lesson::of_task(task)?;
            let outcome = lesson.judge(&lesson.document, "");
            match outcome.figures[0].value {
                _ if outcome.is_reached() => "The candidate reaches the goal already.".into(),
                None => outcome
                    .problem
                    .unwrap_or_else(|| format!("{} cannot be computed from these texts.", own.key)),
                Some(_) => return None,
            }
        }
        _ => return None,
    })
}
