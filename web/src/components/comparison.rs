//! Several candidates side by side. None is declared better: that takes many documents.

use yew::prelude::*;

use super::app::Scene;
use super::controls::{figure, figure_as};
use crate::state::Action;
use crate::wording::{Headline, candidate_name, lenses, percent};

pub fn comparison(scene: &Scene) -> Html {
    let document = &scene.document;
    if document.candidates.len() < 2 {
        return Html::default();
    }
    let scored = scene.scored.as_ref().filter(|scored| scored.answers.len() == document.candidates.len());
    let shown = scored.map_or(document, |scored| &scored.document);
    let headlines: Vec<_> = lenses(document.view.lens).map(|lens| Headline::of(lens, shown)).collect();
    let row = |position: usize| {
        let mut view = document.view;
        let chosen = std::mem::replace(&mut view.candidate, position) == position;
        let cells = match scored.map(|scored| &scored.answers[position]) {
            Some(Ok(answer)) => html! { <>
                {for headlines.iter().map(|headline| html! { <td>{figure(answer, &headline.key, 2)}</td> })}
                <td>{figure(answer, "shape.words", 0)}</td>
                <td>{figure_as(answer, "shape.copied", percent)}</td>
            </> },
            other => {
                html! {
                    <td colspan={(headlines.len() + 2).to_string()}>
                        {other.and_then(|answer| answer.as_ref().err()).map_or("…".into(), ToString::to_string)}
                    </td>
                }
            }
        };
        html! {
            <tr class={classes!(chosen.then_some("chosen"))}>
                <th scope="row">
                    <button
                        class="pick"
                        aria-pressed={chosen.to_string()}
                        onclick={scene.dispatch.reform(move |_| Action::Look(view))}
                    >
                        <bdi>{candidate_name(document, position)}</bdi>
                    </button>
                </th>
                {cells}
            </tr>
        }
    };
    html! {
        <div class="comparison panel">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{"Candidates"}</th>
                        {for headlines.iter().map(|headline| html! { <th scope="col">{&headline.title}</th> })}
                        <th scope="col">{"Words"}</th>
                        <th scope="col">{"Copied"}</th>
                    </tr>
                </thead>
                <tbody>{for (0..document.candidates.len()).map(row)}</tbody>
            </table>
            <p class="aside">
                {"Choose a row to edit and explain it. One source cannot show which writer or system is \
                 better."}
            </p>
        </div>
    }
}
