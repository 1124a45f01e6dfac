//! The screen where a teacher sets a task: its source, question, length and key ideas, and the link that hands them out.

use sumlens_controls::fields::NumberField;
use sumlens_controls::kinds_of_work::kinds_of_work;
use sumlens_controls::{model, workbench};
use sumlens_engine::Input;
use sumlens_engine::limits::MAX_IDEAS;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_feedback::{Assignment, draw_ideas};
use sumlens_formats::{Document, link};
use sumlens_services::browser;
use sumlens_state::highlights::Highlights;
use sumlens_state::wording::counted;
use sumlens_state::{Action, Dispatch, Scene, clipboard};
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{assign, own_grader, question_box, text_box};

pub fn screen(scene: &Scene) -> Html {
    let (document, dispatch, none) = (&scene.document, &scene.dispatch, Highlights::default());
    let Assignment { least_words, most_words, .. } = document.assignment;
    let field = |label, value: Option<u32>, change: fn(&mut Assignment, Option<f64>)| {
        html! { <NumberField {label} value={value.map(f64::from)} range={1.0..=20_000.0} blank="no limit" on_change={assign(scene, change)} /> }
    };
    let act = |act: fn(&Document, &Dispatch)| {
        let (document, dispatch) = (document.clone(), dispatch.clone());
        move |_| act(&document, &dispatch)
    };
    let answer =
        ("Model answer", "Optional: a summary that you would give full marks. Students never get it.");
    html! {
        <div class="task-screen">
            <h2>{"Set a task"}</h2>
            {kinds_of_work(None)}
            <section aria-label="The text and the question">
                {text_box(scene, Input::Source, ("Source", "Paste the text that your class will summarise."), None, &none)}
                {question_box(scene, "The question")}
                <div class="fields">
                    {field("Fewest words", least_words, |it, words| it.least_words = words.map(|it| it as u32))}
                    {field("Most words", most_words, |it, words| it.most_words = words.map(|it| it as u32))}
                </div>
                if least_words.zip(most_words).is_some_and(|(least, most)| least > most) {
                    <p class="problem" role="alert">{"The fewest words are more than the most."}</p>
                }
            </section>
            <section aria-label="Key ideas and the link">
                {text_box(scene, Input::Reference(0), answer, None, &none)}
                <button onclick={act(add_drawn_ideas)}>{"Draw key ideas from it"}</button>
                <div class="panel">
                    <h3>{"Key ideas"}</h3>
                    <p class="aside">{"Each summary is checked against these. With none, students get a map of the source instead."}</p>
                    {workbench::idea_list_with(scene, &|at, idea| details(at, idea, dispatch))}
                </div>
                <div class="panel">
                    <h3>{"Hand it out"}</h3>
                    {model::switch(scene)}
                    <p class="aside">{"With this on, students are offered a model that finds more ideas in their own words, and checks what their sentences claim."}</p>
                    {own_grader::buttons(document, dispatch)}
                    <p class="offers">
                        <button class="primary" onclick={act(hand_out)}>{"Copy link for students"}</button>
                        <a class="link" href={link::CHECK} onclick={act(|document, dispatch| _ = add_typed_ideas(document, dispatch))}>{"Try it as a student"}</a>
                    </p>
                    <p class="aside">{"The link holds the ideas and their wordings too, so a hint is no secret from a student who looks. Students save a hand-in file, and you drop those on Batch."}</p>
                </div>
            </section>
        </div>
    }
}

fn details(at: usize, idea: &GivenUnit, dispatch: &Dispatch) -> Html {
    let edit = |change: fn(&mut GivenUnit, InputEvent)| {
        let idea = idea.clone();
        dispatch.reform(move |event| {
            let mut idea = idea.clone();
            change(&mut idea, event);
            Action::SetIdea(at, idea)
        })
    };
    let on_hint = edit(|idea, event| idea.hint = event.target_unchecked_into::<HtmlInputElement>().value());
    let on_wordings = edit(|idea, event| {
        let lines = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        idea.phrasings = lines.split('\n').filter(|_| !lines.is_empty()).map(String::from).collect();
    });
    let (number, wordings) = (at + 1, idea.phrasings.iter().filter(|it| !it.trim().is_empty()).count());
    let hinted = if idea.hint.is_empty() { "No hint" } else { "A hint" };
    html! {
        <details class="idea-details">
            <summary>{format!("{hinted}, {}", counted(wordings, "other wording"))}<span class="unseen">{format!(" of idea {number}")}</span></summary>
            <label class="asked">
                <span>{format!("Hint for idea {number}")}<small>{" which students see in its place"}</small></span>
                <input dir="auto" maxlength="300" spellcheck="false" value={idea.hint.clone()} oninput={on_hint} />
            </label>
            <label class="asked">
                <span>{format!("Other wordings of idea {number}")}<small>{" one a line; any one counts"}</small></span>
                <textarea dir="auto" rows="2" maxlength="4000" spellcheck="false" value={idea.phrasings.join("\n")} oninput={on_wordings} />
            </label>
        </details>
    }
}

/// Those that are there already are not added again.
fn add_drawn_ideas(document: &Document, dispatch: &Dispatch) {
    let mut drawn = draw_ideas(&[document.references[0].text.clone()]);
    let found = drawn.len();
    drawn.retain(|new| document.ideas.iter().all(|old| old.label != new.label));
    drawn.truncate(MAX_IDEAS.saturating_sub(document.ideas.len()));
    dispatch.emit(match (found, drawn.len()) {
        (0, _) => Action::Notify("Write a model answer first, in whole sentences.".into()),
        (_, 0) => Action::Notify("Its ideas are in the list already.".into()),
        _ => Action::AddIdeas(drawn),
    });
}

/// Takes in the ideas that were typed but not yet added, and returns them unless they are too many.
fn add_typed_ideas(document: &Document, dispatch: &Dispatch) -> Option<Vec<GivenUnit>> {
    let typed = workbench::take_typed_ideas(document.ideas.len());
    dispatch.emit(typed.clone().map_or_else(Action::Fail, Action::AddIdeas));
    typed.ok()
}

fn hand_out(document: &Document, dispatch: &Dispatch) {
    let Some(typed) = add_typed_ideas(document, dispatch) else { return };
    let mut handout = document.handout();
    handout.ideas.extend(typed);
    match link::write_to(link::CHECK, &handout) {
        Ok(fragment) => clipboard::copy(
            browser::page_address() + &fragment,
            "Link copied. It holds no summary, and no model answer.".into(),
            dispatch.clone(),
        ),
        Err(error) => {
            let remedy =
                if document.grader.is_empty() { "Use a shorter source" } else { "Remove the grader" };
            dispatch.emit(Action::Fail(format!("This link {error}. {remedy}.")))
        }
    }
}
