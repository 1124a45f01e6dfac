//! A lesson's goal, with its figures as they stand.

use sumlens_lessons::{Figure, Outcome};
use yew::prelude::*;

use crate::wording::decimals;

pub fn goal(goal: &str, outcome: &Outcome) -> Html {
    html! { <>
        <p>{goal}</p>
        <ul class="figures">{for outcome.figures.iter().map(figure)}</ul>
        <p role="status" class={if outcome.problem.is_some() { "problem" } else { "reached" }}>
            {outcome.problem.as_deref().or(outcome.is_reached().then_some("Goal reached."))}
        </p>
    </> }
}

fn figure(figure: &Figure) -> Html {
    let check = figure.check;
    let aim = match (check.least, check.most) {
        (Some(least), Some(most)) if least == most => format!("aim: {least}"),
        (Some(least), Some(most)) => format!("aim: {least} to {most}"),
        (Some(least), _) => format!("aim: at least {least}"),
        (_, Some(most)) => format!("aim: at most {most}"),
        _ => String::new(),
    };
    let value = figure.value.map_or("–".into(), |it| decimals(it, if it.fract() == 0.0 { 0 } else { 3 }));
    let is_met = figure.is_met() == Some(true);
    html! {
        <li class={classes!(is_met.then_some("met"))}>
            {&check.label}{" "}<strong>{value}</strong>{" "}
            <small>{aim}if is_met { <span aria-hidden="true">{" ✓"}</span><span class="unseen">{", met"}</span> }</small>
        </li>
    }
}
