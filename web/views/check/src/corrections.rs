//! Spelling and grammar suggestions, to accept one by one.

use sumlens_controls::spotlight::Linked;
use sumlens_engine::metrics::analysis::Finding;
use sumlens_engine::metrics::text::Anchor;
use sumlens_services::browser;
use sumlens_state::highlights::pointed;
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::wording::counted;
use sumlens_state::{Action, Dispatch};
use tiny_sort::stable::sort_by_key;
use yew::prelude::*;

use super::{Checked, Revision, fold};

/// How many are shown at once. The rest move up as these are dealt with.
const MAX_SHOWN: usize = 6;
const MAX_SUGGESTIONS: usize = 3;

pub fn corrections(Checked { document, feedback }: &Checked, dispatch: &Dispatch) -> Html {
    let readability = feedback.readability.as_ref().filter(|_| feedback.obstacle.is_none());
    let Some((it, faults)) = readability.and_then(|it| Some((it, it.faults.as_ref()?))) else {
        return Html::default();
    };
    let quoter = Quoter::new(&document.candidate().text);
    let act = |revision: Revision| {
        dispatch.reform(move |_: MouseEvent| {
            browser::focus_in_place("corrections-hint");
            Action::Revise(revision.clone())
        })
    };
    let row = |(fault, link): (&Finding, _)| {
        let words = quoter.quote(fault.place);
        let suggestion = |with: &String| {
            let name = if with.trim().is_empty() {
                format!("Remove “{words}”")
            } else {
                format!("Change “{words}” to “{with}”")
            };
            let onclick = act(Revision::Accept(Anchor::new(None, fault.place, words), with.clone()));
            html! { <button aria-label={name} {onclick}>{if with.trim().is_empty() { "Remove" } else { with }}</button> }
        };
        html! {
            <li>
                <Linked {link} first=true class="row">
                    <span><bdi class="sample fault">{shortened(words)}</bdi><small>{" "}{&fault.message}</small></span>
                </Linked>
                <div class="offers">
                    {for fault.suggestions.iter().take(MAX_SUGGESTIONS).map(suggestion)}
                    <button class="link" aria-label={format!("Keep mine: “{words}”")} onclick={act(Revision::Keep(Anchor::new(None, fault.place, words)))}>{"Keep mine"}</button>
                </div>
            </li>
        }
    };
    let mut rows: Vec<_> = faults.iter().zip(pointed(it).into_iter().map(|it| it.link)).collect();
    sort_by_key(&mut rows, |(fault, _)| fault.place);
    let gist = if faults.is_empty() { "nothing found".into() } else { counted(faults.len(), "suggestion") };
    let hint = if faults.is_empty() {
        "I found no mistakes, but I miss some. Read it through yourself."
    } else {
        "Choose a change only if you agree with it."
    };
    html! {
        <div class="panel corrections">
            {fold("spelling", "Spelling and grammar", &gist, html! { <>
                <p id="corrections-hint" tabindex="-1" class="aside">{hint}</p>
                <ul>{for rows.into_iter().take(MAX_SHOWN).map(row)}</ul>
            </> })}
        </div>
    }
}
