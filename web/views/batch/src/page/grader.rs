//! The teacher's grader: how well it does, and how it is set up.

use sumlens_controls::buttons::FileButton;
use sumlens_controls::fields::select;
use sumlens_grading::{Errors, Method, Report};
use sumlens_state::numbers::{counted, decimals, percent};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Store;
use crate::messages::{Command, Export, Grader, Onto, Tab};

fn next_button(store: &Store, grader: &Grader) -> Html {
    let label = if grader.is_opened { "Grade the next" } else { "Grade the most useful next" };
    html! {
        if grader.has_next { <button class="primary" onclick={store.sending(|_| Command::Next(None))}>{label}</button> }
    }
}

fn open_button(store: &Store) -> Html {
    let store = store.clone();
    let on_files = move |files| store.open_onto(files, Onto::Grader);
    html! { <FileButton class="link" multiple=false {on_files}>{"Open a saved grader"}</FileButton> }
}

fn close_button(store: &Store) -> Html {
    html! { <button class="link" onclick={store.sending(|_| Command::CloseGrader)}>{"Learn from this class's grades instead"}</button> }
}

/// The default method takes a moment, which needs no bar.
fn training(store: &Store, grader: &Grader) -> Html {
    let Some((doing, share)) =
        grader.training.as_ref().filter(|_| grader.method == Method::Paper && !grader.is_opened)
    else {
        return Html::default();
    };
    let scale = grader.scale.clone();
    html! {
        <div class="under-way">
            <progress aria-label="Training" value={share.to_string()} />
            <span>{format!("{doing}…")}</span>
            <button onclick={store.sending(move |_| Command::SetMethod(Method::Default, scale.clone()))}>{"Stop, and use the default method"}</button>
        </div>
    }
}

fn reading(grader: &Grader) -> &'static str {
    if grader.is_opened { "Working out the saved grader's suggestions…" } else { "Reading your grades…" }
}

/// One line above the table.
pub fn status(store: &Store, grader: &Grader) -> Html {
    let standing = match &grader.report {
        None => html! { {reading(grader)} },
        Some(Err(need)) => {
            html! { <>{need}{" "}{if grader.is_opened { close_button(store) } else { open_button(store) }}</> }
        }
        Some(Ok(Report { graded, method, length_alone, unit, is_uninformative, .. })) => html! { <>
            if grader.is_opened { {"A saved grader suggests, and learns nothing from this class. "} }
            {format!(
                "From {}{}, suggestions are off by {} {unit} on average; length alone is off by {}. ",
                counted(*graded, "grade"),
                if grader.is_opened { " in its own class" } else { "" },
                decimals(method.mean_absolute, 2),
                decimals(length_alone.mean_absolute, 2),
            )}
            if *is_uninformative { <b>{"Giving everyone the middle grade does as well, so do not rely on them yet. "}</b> }
            <button class="link" onclick={store.changing(|state, _| state.look.tab = Tab::Grader)}>{"How far to trust them"}</button>
        </> },
    };
    html! { <>
        <div class="note grader-status"><p>{standing}</p>{next_button(store, grader)}</div>
        {training(store, grader)}
    </> }
}

pub fn grader(store: &Store, grader: &Grader) -> Html {
    let chosen = store.pending_choice(|command| match command {
        Command::SetMethod(method, scale) => Some((*method, scale.clone())),
        _ => None,
    });
    let (method, scale) = chosen.unwrap_or_else(|| (grader.method, grader.scale.clone()));
    let name =
        |method| if method == Method::Paper { "Aguirre and others' (for 100+ grades)" } else { "Default" };
    let on_scale = store.sending(move |event: Event| {
        Command::SetMethod(method, event.target_unchecked_into::<HtmlInputElement>().value())
    });
    html! { <>
        <div class="options">
            if grader.is_opened {
                <span>{"This is a saved grader. Its figures are of the class that it learned from."}</span>
                {close_button(store)}
            } else {
                {select("Method", &[Method::Default, Method::Paper], name, method, store.sending(move |method| Command::SetMethod(method, scale.clone())))}
                <label class="field">
                    <span>{"Your scale, lowest first"}</span>
                    <ScaleField scale={grader.scale.clone()} onchange={on_scale} />
                </label>
            }
            {open_button(store)}
        </div>
        {training(store, grader)}
        <div class={classes!("findings", grader.training.is_some().then_some("stale"))}>
            {match &grader.report {
                None => html! { <p class="aside">{reading(grader)}</p> },
                Some(Err(need)) => html! { <div class="need"><p>{need}</p>{next_button(store, grader)}</div> },
                Some(Ok(found)) => report(store, grader, found),
            }}
        </div>
    </> }
}

#[derive(Properties, PartialEq)]
struct ScaleProps {
    scale: String,
    onchange: Callback<Event>,
}

/// The view may be redrawn while the teacher types, and must not reset the field.
#[component]
fn ScaleField(props: &ScaleProps) -> Html {
    let typed = use_state(|| AttrValue::from(props.scale.clone()));
    let oninput = {
        let typed = typed.setter();
        move |event: InputEvent| typed.set(event.target_unchecked_into::<HtmlInputElement>().value().into())
    };
    html! { <input placeholder="1-9, or fail, pass, merit" value={(*typed).clone()} {oninput} onchange={props.onchange.clone()} /> }
}

fn report(store: &Store, grader: &Grader, report: &Report) -> Html {
    let errors = |name: &str, errors: &Errors| {
        html! {
            <tr>
                <th scope="row">{name}</th>
                <td>{decimals(errors.mean_absolute, 2)}</td>
                <td>{percent(errors.exact)}</td>
                <td>{percent(errors.adjacent)}</td>
            </tr>
        }
    };
    html! {
        <div class="columns">
            <section class="panel" aria-label="Error">
                <h3>{"How far to trust the suggestions"}</h3>
                <p class="conclusion">{&report.verdict}</p>
                <table>
                    <thead>
                        <tr>
                            <th scope="col">{"Suggested by"}</th>
                            <th scope="col">{format!("Mean error, {}", report.unit)}</th>
                            <th scope="col">{"Exact"}</th>
                            <th scope="col">{"Within one"}</th>
                        </tr>
                    </thead>
                    <tbody>{errors("Your grader", &report.method)}{errors("Length alone", &report.length_alone)}</tbody>
                </table>
                <p class="aside">
                    {format!("Cross-validated: each of your {} was held back and predicted from others. ", counted(report.graded, "grade"))}
                    {"The grader counts words and cannot tell what is true, so a suggestion is never a grade."}
                </p>
                <p class="visits">
                    {next_button(store, grader)}
                    <button onclick={store.sending(|_| Command::Export(Export::Grader))}>{"Save the grader"}</button>
                </p>
                <p class="aside">{"The file holds the source and no student's text. Batch opens it for another class on this source, and Check my summary under “For teachers”."}</p>
            </section>
            <section class="panel" aria-label="Confusion matrix">
                <h3>{"Your grades against its suggestions"}</h3>
                {confusion(report)}
                <p class="aside">{"Each cell counts summaries. In the outlined ones, it agreed with you."}</p>
            </section>
        </div>
    }
}

fn confusion(Report { labels, confusion, .. }: &Report) -> Html {
    let most = confusion.iter().flatten().copied().max().unwrap_or(0).max(1);
    let row = |(given, (label, counts)): (usize, (&String, &Vec<usize>))| {
        let cell = |(suggested, &count): (usize, &usize)| {
            let style = format!("--share: {}%", 45 * count / most);
            html! { <td class={classes!((suggested == given).then_some("agreed"))} {style}>if count > 0 { {count} }</td> }
        };
        html! { <tr><th scope="row">{label}</th>{for counts.iter().enumerate().map(cell)}</tr> }
    };
    html! {
        <div class="scrolls" tabindex="0" role="group" aria-label="Counts">
            <table class="confusion">
                <thead>
                    <tr><th scope="col" rowspan="2">{"You gave"}</th><th scope="colgroup" colspan={labels.len().to_string()}>{"It suggested"}</th></tr>
                    <tr>{for labels.iter().map(|label| html! { <th scope="col">{label}</th> })}</tr>
                </thead>
                <tbody>{for labels.iter().zip(confusion).enumerate().map(row)}</tbody>
            </table>
        </div>
    }
}
