//! A lesson's goal, with its figures as they stand.

use sumlens_lessons::{Figure, Outcome};
use sumlens_services::worker::{Health, Queue};
use sumlens_state::wording::decimals;
use yew::prelude::*;

use super::judge::{Judge, Judged};

/// The figures of the latest attempt that a worker has judged, and whether that is this one.
#[hook]
pub fn use_judged(attempt: Judge) -> (Judged, bool) {
    let latest = use_state(|| (None, Judged::Ok(Default::default())));
    let queue = use_memo((), {
        let (latest, failed) = (latest.setter(), latest.setter());
        let on_health = move |health| {
            if let Health::Failed(fault) = health {
                failed.set((None, Err(fault.message().into())));
            }
        };
        |()| {
            Queue::spawn(
                |_| (),
                on_health,
                async move |queue, attempt: Judge| {
                    queue.run(&attempt).await.map(|judged| latest.set((Some(attempt), judged)))
                },
            )
        }
    });
    use_memo(attempt.clone(), |attempt| queue.submit(attempt.clone()));
    let (judged, values) = &*latest;
    (values.clone(), *judged == Some(attempt))
}

/// `onwards` follows the news that the goal is reached.
pub fn goal(goal: &str, outcome: &Outcome, onwards: Html) -> Html {
    html! { <>
        <p>{goal}</p>
        <ul class="figures">{for outcome.figures.iter().map(figure)}</ul>
        <p role="status" class={if outcome.problem.is_some() { "problem" } else { "reached" }}>
            {outcome.problem.as_deref().or(outcome.is_reached().then_some("Goal reached. "))}
            if outcome.is_reached() { {onwards} }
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
