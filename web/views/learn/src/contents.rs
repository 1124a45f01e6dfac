//! The list of lessons, and the glossary.

use sumlens_lessons::Lesson;
use sumlens_services::library::Record;
use yew::prelude::*;

use super::progress::is_finished;
use super::view::{TITLE_ID, link};

/// `sought` is the end of the address, which names no lesson, and `fault` what is wrong with it as a link.
pub fn contents(sought: &str, fault: Option<String>, records: &[Record]) -> Html {
    let all = sumlens_lessons::all();
    let lessons: Vec<(usize, &Lesson)> =
        (1..).zip(all).filter_map(|(at, it)| Some((at, it.as_ref().ok()?))).collect();
    let topic = |lessons: &[(usize, &Lesson)]| {
        html! {
            <section class="panel">
                <h3>{&lessons[0].1.topic}</h3>
                <ol start={lessons[0].0.to_string()}>
                    for (_, lesson) in lessons {
                        <li>
                            <a href={link(lesson.slug)}>{&lesson.title}</a>
                            if is_finished(lesson.slug, records) { <small>{" ✓ Finished"}</small> }
                        </li>
                    }
                </ol>
            </section>
        }
    };
    html! { <>
        <h2 id={TITLE_ID} tabindex="-1">{"How summaries are scored"}</h2>
        <p class="lead">{"Each lesson takes a few minutes: predict, edit a small text, watch the real score, then read why."}</p>
        if let Some(fault) = fault {
            <p class="banner" role="alert">{format!("This link {}.", fault.trim_end_matches('.'))}</p>
        } else if !sought.is_empty() { <p class="banner" role="alert">{"That link names no lesson. These are the ones there are."}</p> }
        for fault in all.iter().filter_map(|it| it.as_ref().err()) {
            <p class="banner" role="alert">{format!("A lesson could not be read. {fault}")}</p>
        }
        <div class="topics">{for lessons.chunk_by(|a, b| a.1.topic == b.1.topic).map(topic)}</div>
    </> }
}

pub fn glossary() -> Html {
    html! { <>
        <h2 id={TITLE_ID} tabindex="-1">{"Glossary"}</h2>
        <dl class="glossary">
            for (term, meaning) in sumlens_lessons::glossary() { <div><dt>{term}</dt><dd>{meaning}</dd></div> }
        </dl>
    </> }
}
