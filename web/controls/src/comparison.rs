//! Several candidates side by side. None is declared better: that takes many documents.

use sumlens_state::wording::{candidate_name, cards, headline, percent};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use crate::figures::{figure, figure_as, row_to_pick, table_head};

pub fn comparison(scene: &Scene) -> Html {
    let document = &scene.document;
    if document.candidates.len() < 2 {
        return Html::default();
    }
    let scored = scene.scored.as_ref().filter(|scored| scored.answers.len() == document.candidates.len());
    let shown = scored.map_or(document, |scored| &scored.document);
    let headlines: Vec<_> = cards(document.view).map(|card| headline(card, shown)).collect();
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
        let choose = scene.dispatch.reform(move |_| Action::SetView(view));
        row_to_pick(candidate_name(document, position), chosen, choose, cells)
    };
    let mut headings = vec!["Candidates"];
    headings.extend(headlines.iter().map(|headline| &*headline.title).chain(["Words", "Copied"]));
    html! {
        <div class="comparison panel">
            <table>
                {table_head(&headings)}
                <tbody>{for (0..document.candidates.len()).map(row)}</tbody>
            </table>
            <p class="aside">
                {"Choose a row to edit and explain it. One source cannot show which writer or system is \
                 better."}
            </p>
        </div>
    }
}
