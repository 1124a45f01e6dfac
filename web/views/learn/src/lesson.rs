//! One lesson. It has a state of its own, so that it leaves the visitor's work alone.

use sumlens_controls::buttons::button;
use sumlens_controls::mounting::Host;
use sumlens_formats::{Document, saved};
use sumlens_lessons::{Lesson, Prediction};
use sumlens_state::{Action, Route, State};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::goal::{goal, use_outcome};
use super::judge::Judge;
use super::practice::Practice;
use super::progress::Progress;
use super::view::{TITLE_ID, link};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The lesson's position. It is one that could be read.
    pub position: usize,
    /// `None` if what is saved cannot be read, and so must not be written over.
    pub saved: Option<Progress>,
    /// In any tab.
    pub is_finished: bool,
    pub host: Host,
}

#[component]
pub fn LessonPage(Props { position, saved, is_finished, host }: &Props) -> Html {
    let all = sumlens_lessons::all();
    let lesson: &'static Lesson = all[*position].as_ref().expect("only such a lesson has a link");
    let first_pairs = lesson.pairs.as_ref().map_or("", |it| &it.1);
    let first = saved.clone().unwrap_or_default();
    let state = use_reducer(|| {
        let own = first.document.as_deref().and_then(|json| saved::read(json).ok());
        State::new(own.unwrap_or_else(|| lesson.document.clone()).into())
    });
    let pairs = use_state(|| first.pairs.clone().unwrap_or_else(|| first_pairs.into()));
    let guess =
        use_state(|| lesson.predict.choices.iter().position(|it| Some(it) == first.prediction.as_ref()));
    let attempt = Judge { lesson: *position, document: state.document.clone(), pairs: (*pairs).clone() };
    let (outcome, is_current) = use_outcome(lesson, attempt);
    // Once it is open, the reason stays, so that the page does not jump while the learner goes on trying.
    let has_reached = use_mut_ref(|| first.is_finished);
    *has_reached.borrow_mut() |= outcome.is_reached() || *is_finished;
    let mut progress = first.clone();
    progress.prediction = guess.map(|at| lesson.predict.choices[at].clone());
    progress.document = (state.document != lesson.document).then(|| saved::write(&state.document));
    progress.pairs = (*pairs != first_pairs).then(|| (*pairs).clone());
    progress.is_finished = *has_reached.borrow();
    let (last_saved, may_save) = (use_mut_ref(|| first), saved.is_some());
    use_effect_with(progress, move |progress| {
        if may_save && last_saved.replace(progress.clone()) != *progress {
            progress.save(lesson);
        }
    });
    let put = |label, (document, numbers): (_, &'static str)| {
        let (state, pairs) = (state.dispatcher(), pairs.setter());
        let action = move || Action::Open(Document::clone(&document).into(), String::new());
        button("link", label, move || {
            state.dispatch(action());
            pairs.set(numbers.into());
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
    html! { <>
        <h2 id={TITLE_ID} tabindex="-1">{format!("{}. {}", position + 1, lesson.title)}</h2>
        <p class="lead">{&lesson.intro}</p>
        <div class="tasks">
            <section class="panel" aria-labelledby="predict">
                <h3 id="predict">{"Predict"}</h3>
                {prediction(&lesson.predict, &guess)}
            </section>
            <section class="panel" aria-labelledby="try" aria-busy={(!is_current).to_string()}>
                <h3 id="try">{"Try"}</h3>
                {goal(&lesson.goal, &outcome)}
                <p class="choices">
                    {put("Start again", (lesson.document.clone(), first_pairs))}
                    {put("Show one way", lesson.solved())}
                    if lesson.pairs.is_some() {
                        <a href={Route::Batch.fragment()}>{"Test your own scores in Batch"}</a>
                    } else {
                        {button("link", "Open in the Playground", to_playground)}
                    }
                </p>
            </section>
        </div>
        if let Some((label, _)) = &lesson.pairs {
            <label class="pairs panel">{label}<textarea rows="10" spellcheck="false" value={(*pairs).clone()} oninput={on_pairs} /></label>
        } else {
            <Practice state={state.clone()} has_score={lesson.view.is_some()} />
        }
        <details class="why panel" open={*has_reached.borrow()}>
            <summary>{"Why"}</summary>
            for paragraph in &lesson.why { <p>{paragraph}</p> }
        </details>
        if let Some(next) = all[position + 1..].iter().flatten().next() {
            <p class="next"><a href={link(next.slug)}>{"Next: "}{&next.title}</a></p>
        }
    </> }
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
                } else {
                    <strong>{"Not quite. The answer is “"}{&prediction.choices[prediction.right]}{"”. "}</strong>
                }
                {&prediction.reply}
            }
        </p>
    </> }
}
