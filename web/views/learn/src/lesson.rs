//! One lesson. It has a state of its own, so that it leaves the visitor's work alone.

use gloo::utils::document;
use sumlens_controls::buttons::button;
use sumlens_controls::hand_in::HandInForm;
use sumlens_controls::mounting::Host;
use sumlens_formats::hand_in::Work;
use sumlens_formats::{Document, saved};
use sumlens_lessons::{Lesson, Prediction, Solution};
use sumlens_services::browser;
use sumlens_state::{Action, Route, Shared, State, clipboard};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::goal::{goal, use_judged};
use super::judge::Judge;
use super::practice::Practice;
use super::progress::{Progress, use_saving};
use super::view::{TITLE_ID, link};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Of its record.
    pub id: String,
    pub lesson: Shared<Lesson>,
    /// The one that it came in, if it is a lecturer's own.
    #[prop_or_default]
    pub task: Option<Document>,
    /// `None` if what is saved cannot be read, and so must not be written over.
    pub saved: Option<Progress>,
    /// In any tab.
    pub is_finished: bool,
    pub host: Host,
}

#[component]
pub fn LessonPage(Props { id, lesson, task, saved, is_finished, host }: &Props) -> Html {
    let first_pairs = lesson.pairs.as_ref().map_or("", |it| &it.1);
    let mut progress = saved.clone().unwrap_or_default();
    let first = progress.attempt.clone();
    let state = use_reducer(|| {
        let own = first.document.as_deref().and_then(|json| saved::read(json).ok());
        State::new(own.unwrap_or_else(|| lesson.document.clone()).into())
    });
    let pairs = use_state(|| first.pairs.clone().unwrap_or_else(|| first_pairs.into()));
    let guess =
        use_state(|| lesson.predict.choices.iter().position(|it| Some(it) == first.prediction.as_ref()));
    let attempt = Judge {
        slug: lesson.slug.into(),
        task: task.clone(),
        document: state.document.clone(),
        pairs: (*pairs).clone(),
    };
    let (judged, is_current) = use_judged(attempt);
    let outcome = lesson.outcome(judged);
    // Once it is open, the reason stays, so that the page does not jump while the learner goes on trying.
    let (has_reached, saw_solution) =
        (use_mut_ref(|| progress.is_finished), use_state_eq(|| first.saw_solution));
    *has_reached.borrow_mut() |= outcome.is_reached() || *is_finished;
    progress.attempt.prediction = guess.map(|at| lesson.predict.choices[at].clone());
    progress.attempt.document = (state.document != lesson.document).then(|| saved::write(&state.document));
    progress.attempt.pairs = (*pairs != first_pairs).then(|| (*pairs).clone());
    (progress.attempt.saw_solution, progress.is_finished) = (*saw_solution, *has_reached.borrow());
    progress.task = task.as_ref().map(saved::write);
    let work = Work::Lessons(vec![progress.attempt.clone()]);
    use_saving(id, &lesson.title, saved, progress);

    let put = |label, (document, numbers): (Document, &str), is_solution: bool| {
        let (state, pairs, saw_solution, numbers) =
            (state.dispatcher(), pairs.setter(), saw_solution.setter(), numbers.to_owned());
        button("link", label, move || {
            state.dispatch(Action::Open(document.clone().into(), String::new()));
            pairs.set(numbers.clone());
            _ = is_solution.then(|| saw_solution.set(true));
        })
    };
    let to_playground = {
        let (host, document) = (host.clone(), state.document.clone());
        let told = "The lesson's texts. Undo brings back what was here.";
        move || host.visit(Route::Playground.fragment(), &saved::write(&document), told)
    };
    let on_pairs = {
        let pairs = pairs.setter();
        move |event: InputEvent| pairs.set(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    };
    let mut built_in =
        sumlens_lessons::all().iter().zip(1..).filter_map(|(it, number)| Some((it.as_ref().ok()?, number)));
    let (number, next) = (
        built_in.find(|it| it.0.slug == lesson.slug).map(|it| format!("{}. ", it.1)),
        built_in.next().map(|it| it.0),
    );
    let onwards = html! { <>
        if !lesson.why.is_empty() { {button("link", "Read why", || browser::focus("why"))}{" "} }
        if let Some(next) = next { <a class="leaves" href={link(next.slug)}>{"Next lesson"}</a> }
    </> };
    let trying = html! {
        <section class="panel try" aria-labelledby="try" aria-busy={(!is_current).to_string()}>
            <h3 id="try" tabindex="-1">{"Try"}</h3>
            {goal(&lesson.goal, &outcome, onwards)}
            <p class="choices">
                {put("Start again", (lesson.document.clone(), first_pairs), false)}
                if !matches!(lesson.solution, Solution::Withheld) { {put("Show one way", lesson.solved(), true)} }
                if lesson.pairs.is_some() {
                    <a class="leaves" href={Route::Batch.fragment()}>{"Test your own scores in Batch"}</a>
                } else {
                    {button("link leaves", "Open in the Playground", to_playground)}
                }
            </p>
        </section>
    };
    html! { <>
        <h2 id={TITLE_ID} tabindex="-1">{number}{&lesson.title}</h2>
        <p class="lead">{&lesson.intro}</p>
        <section class="panel predict" aria-labelledby="predict" hidden={lesson.predict.question.is_empty()}>
            <h3 id="predict">{"Predict"}</h3>
            {prediction(&lesson.predict, &guess)}
        </section>
        if let Some((label, _)) = &lesson.pairs {
            {trying}
            <label class="pairs panel">{label}<textarea rows="10" spellcheck="false" value={(*pairs).clone()} oninput={on_pairs} /></label>
        } else {
            <Practice state={state.clone()} lesson={lesson.clone()} {trying} />
        }
        <details class="why panel" open={*has_reached.borrow()} hidden={lesson.why.is_empty()}>
            <summary id="why">{"Why"}</summary>
            for paragraph in &lesson.why { <p>{paragraph}</p> }
        </details>
        if let Some(task) = task { <HandInForm task={task.clone()} {work} /> }
        <p class="next leaves">
            <Embed />
            if let Some(next) = next { <a href={link(next.slug)}>{"Next: "}{&next.title}</a> }
        </p>
    </> }
}

#[component]
fn Embed() -> Html {
    let told = use_state(String::new);
    let setter = told.setter();
    let copy = move || {
        let fragment = gloo::utils::window().location().hash().unwrap_or_default();
        let (copying, told) =
            (clipboard::try_copy(browser::embedding(&fragment.replace(['"', '&'], ""))), setter.clone());
        yew::platform::spawn_local(async move {
            told.set(copying.await.map_or_else(|it| it, |()| "HTML copied.".into()))
        });
    };
    html! { <span>{button("link small", "Copy HTML to embed", copy)}{" "}<small aria-live="polite">{&*told}</small></span> }
}

/// Brings the goal, the texts and the sum into view together.
fn go_to_try() {
    _ = document()
        .get_element_by_id("try")
        .and_then(|it| it.parent_element())
        .map(|it| it.scroll_into_view());
    browser::focus_in_place("try");
}

fn prediction(prediction: &Prediction, guess: &UseStateHandle<Option<usize>>) -> Html {
    let choice = |(at, choice): (usize, &String)| {
        let (is_chosen, guess) = (**guess == Some(at), guess.setter());
        html! { <button aria-pressed={is_chosen.to_string()} onclick={move |_| guess.set(Some(at))}>{choice}</button> }
    };
    html! { <>
        <p id="question">{&prediction.question}</p>
        <div class="choices" role="group" aria-labelledby="question">{for prediction.choices.iter().enumerate().map(choice)}</div>
        <p role="status">
            if let Some(guess) = **guess {
                if guess == prediction.right {
                    <strong>{"Right. "}</strong>
                } else if let Some(right) = prediction.choices.get(prediction.right) {
                    <strong>{"Not quite. The answer is “"}{right}{"”. "}</strong>
                }
                {&prediction.reply}{" "}{button("link", "Now try it", go_to_try)}
            }
        </p>
    </> }
}
