//! Several candidates side by side. None is declared better: that takes many documents.

use sumlens_state::wording::{candidate_name, cards, headline, percent};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use crate::fields::Select;
use crate::figures::{figure, figure_as, row_to_pick, table_head};
use crate::side_by_side::side_by_side;

pub fn comparison(scene: &Scene) -> Html {
    let document = &scene.document;
    if document.candidates.len() < 2 {
        return Html::default();
    }
    let scored = scene.scored.as_ref().filter(|scored| scored.answers.len() == document.candidates.len());
    let shown = scored.map_or(document, |scored| &scored.document);
    let headlines: Vec<_> = cards(document).map(|card| headline(card, shown)).collect();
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
            <div class="table-frame"><table>
                {table_head(&headings)}
                <tbody>{for (0..document.candidates.len()).map(row)}</tbody>
            </table></div>
            <p class="aside">
                {"Choose a row to edit and explain it. One source cannot show which writer or system is \
                 better."}
            </p>
            <Pair ..scene.clone() />
        </div>
    }
}

/// The chosen candidate beside another, on request.
#[component]
fn Pair(Scene { document, .. }: &Scene) -> Html {
    let (is_open, wanted, chosen) = (use_state_eq(|| false), use_state_eq(|| 0), document.view.candidate);
    let others: Vec<_> = (0..document.candidates.len()).filter(|&it| it != chosen).collect();
    let at = (*wanted).min(others.len() - 1);
    let options: Vec<AttrValue> = others.iter().map(|&it| candidate_name(document, it).into()).collect();
    let column = |position: usize| {
        (
            html! { <h2><bdi>{candidate_name(document, position)}</bdi></h2> },
            document.candidates[position].text.clone(),
        )
    };
    let (toggle, on_choose) = (is_open.clone(), Callback::from(move |at| wanted.set(at)));
    html! {
        <div class="pair">
            <button class="link" aria-expanded={is_open.to_string()} onclick={move |_| toggle.set(!*toggle)}>{"Side by side"}</button>
            if *is_open {
                if others.len() > 1 { <Select label="Set it beside" {options} chosen={at} {on_choose} /> }
                {side_by_side(vec![column(chosen), column(others[at])], document.settings.language)}
            }
        </div>
    }
}
