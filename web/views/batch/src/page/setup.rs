//! The preview of a table, where the user corrects what was guessed.

use sumlens_batch::Plan;
use sumlens_controls::buttons::FileButton;
use sumlens_controls::fields::{Select, select};
use sumlens_controls::notices::banner;
use sumlens_engine::limits::grouped;
use sumlens_state::numbers::counted;
use sumlens_tables::{Header, Options, Role, TextFiles};
use yew::prelude::*;

use super::paste_box::paste_box;
use super::planner::Planner;
use super::settings::settings;
use super::shared_texts::texts;
use super::state::TITLE_ID;
use super::{Store, questions};
use crate::messages::{Command, Preview, Sample};

const ROLES: [(Role, &str); 12] = [
    (Role::Other, "Just keep it"),
    (Role::Candidate, "Summary to score"),
    (Role::Source, "Source"),
    (Role::Reference, "Reference"),
    (Role::Name, "Name or id"),
    (Role::GivenName, "First name"),
    (Role::Grade, "Your grade"),
    (Role::Human, "Human score"),
    (Role::System, "System"),
    (Role::Variant, "Prompt or variant"),
    (Role::Document, "Document id"),
    (Role::Writer, "Reference's writer"),
];
/// Rows that can be named as the header.
const HEADER_ROWS: usize = 12;

pub fn setup(store: &Store, preview: &Preview) -> Html {
    let plan = store.plan.clone();
    let on_change = store.changing(|state, plan| (state.plan, state.refusal) = (plan, None));
    let planner = Planner { plan: plan.clone(), on_change };
    let on_files = {
        let store = store.clone();
        Callback::from(move |files| store.open(files))
    };
    let go = match (&preview.table, preview.added) {
        (Ok(_), Some(added @ 1..)) => format!("Add {}", counted(added, "row")),
        (Ok(_), Some(0)) if preview.has_late_rows => "Take any new grades".into(),
        (Ok(_), None) if preview.is_revision => "Apply".into(),
        (Ok(sample), None) => format!("Score {}", counted(sample.rows, "row")),
        _ => String::new(),
    };
    let awaits_table = preview.grader.is_some() && preview.table.is_err() && !preview.can_reread;
    html! {
        <div class="setup">
            <div class="batch-heading">
                <h2 id={TITLE_ID} tabindex="-1">if preview.added.is_some() { {"Add hand-ins to "} }<bdi>{&preview.name}</bdi></h2>
                if preview.added.is_none() && !awaits_table {
                    <FileButton class="link" multiple=true on_files={&on_files}>{"Add files"}</FileButton>
                }
            </div>
            if let Some(name) = &preview.grader {
                <div class="note">
                    <p>{format!("The suggestions will come from the grader in “{name}”.")}</p>
                    if !awaits_table { <button onclick={store.sending(|_| Command::CloseGrader)}>{"Do not use it"}</button> }
                </div>
            }
            if preview.added.is_some() || awaits_table {
                <div class="ways">
                    <div class="panel drop">
                        <FileButton class="primary" multiple=true {on_files}>{"Choose files"}</FileButton>
                        <p>{"or drop them here"}</p>
                        <p class="aside">
                            {"A file for each student, or a table."}
                            if !awaits_table { {" Rows that the class has already are passed over, and your grades and decisions stay."} }
                        </p>
                    </div>
                    {paste_box(store)}
                </div>
            }
            if preview.added != Some(0) && !awaits_table {
                <section class="panel" aria-label="Columns">
                    <h3>{if preview.added.is_some() { "Check the new rows" } else { "1. Check what each column is" }}</h3>
                    {match &preview.table {
                        Ok(table) => html! { <>{sample(table, &planner)}{questions::about_columns(table, preview.lists, &planner)}</> },
                        Err(question) if preview.is_ambiguous => questions::about_text_files(question, store, preview),
                        Err(cause) => banner(cause, html! {}),
                    }}
                    if preview.can_reread && !preview.is_ambiguous { {reading(store, preview, &plan)} }
                </section>
            }
            if let (Ok(sample), None) = (&preview.table, preview.added) {
                <section class="panel" aria-label="Shared texts">
                    <h3>{"2. Say what the summaries are, and add what all rows share"}</h3>
                    {texts(&planner, store, sample.rows)}
                    {settings(&planner)}
                </section>
            }
            <div class="go">
                if let Some(cause) = &store.refusal { <p class="problem" role="alert">{cause}</p> }
                if !go.is_empty() {
                    if !plan.doubts.is_empty() { <p class="aside">{"First answer the question under the table."}</p> }
                    <button class="primary" disabled={!plan.doubts.is_empty()} onclick={store.sending(move |_| Command::Start(plan.clone()))}>{go}</button>
                }
                <button onclick={store.sending(|_| Command::Dismiss)}>{"Cancel"}</button>
            </div>
        </div>
    }
}

fn sample(sample: &Sample, planner: &Planner) -> Html {
    let roles = &planner.plan.roles;
    let heading = |(column, name): (usize, &String)| {
        let chosen = ROLES.iter().position(|it| Some(&it.0) == roles.get(column)).unwrap_or(0);
        let options = ROLES.map(|it| AttrValue::Static(it.1)).to_vec();
        let on_choose = planner.editing(move |plan, at: usize| plan.assign(column, ROLES[at].0));
        html! {
            <th scope="col" class={classes!((chosen > 0).then_some("used"))}>
                <Select label={name.clone()} id={format!("role-{column}")} {options} {chosen} {on_choose} />
            </th>
        }
    };
    let row = |(number, cells): &(usize, Vec<String>)| {
        html! { <tr><th scope="row">{number}</th>{for cells.iter().map(|it| html! { <td dir="auto">{it}</td> })}</tr> }
    };
    html! { <>
        <div class="sample-table" tabindex="0" role="group" aria-label="The first rows">
            <table>
                <thead><tr><th scope="col">{"Row"}</th>{for sample.columns.iter().enumerate().map(heading)}</tr></thead>
                <tbody>{for sample.first_rows.iter().map(row)}</tbody>
            </table>
        </div>
        <p class="aside">{format!("{} in all. {}", counted(sample.rows, "row"), sample.notes.join(" "))}</p>
        if sample.faults > 0 {
            <div class="faults">
                <p>{format!("{} cannot be scored, and will stay in the export:", counted(sample.faults, "row"))}</p>
                <ul tabindex="0" aria-label="Bad rows">
                    {for sample.first_faults.iter().map(|(number, cause)| html! { <li>{format!("Row {number}: {cause}")}</li> })}
                    if sample.faults > sample.first_faults.len() {
                        <li>{format!("…and {} more, which the table will list.", grouped(sample.faults - sample.first_faults.len()))}</li>
                    }
                </ul>
            </div>
        }
    </> }
}

/// The choices that overrule how the file was read.
fn reading(store: &Store, preview: &Preview, plan: &Plan) -> Html {
    fn rereading<T>(
        (store, options, plan): (&Store, &Options, &Plan),
        change: impl Fn(&mut Options, T) + 'static,
    ) -> Callback<T> {
        let (options, plan) = (options.clone(), plan.clone());
        store.sending(move |value| {
            let mut options = options.clone();
            change(&mut options, value);
            Command::Reread(options, plan.clone())
        })
    }
    let (options, sheets) = (&preview.options, preview.sheets.clone());
    let now = (store, options, plan);
    let headers: Vec<_> =
        [Header::Guess, Header::None].into_iter().chain((1..=HEADER_ROWS).map(Header::Row)).collect();
    let header_name = |header: &Header| match header {
        Header::Row(number) => format!("Row {number}").into(),
        Header::None => AttrValue::Static("There are none"),
        _ => "Guess".into(),
    };
    let separator_name = |separator| match separator {
        None => "Guess",
        Some(',') => "Comma",
        Some(';') => "Semicolon",
        Some('\t') => "Tab",
        Some(_) => "Vertical bar",
    };
    let text_name = |way| match way {
        TextFiles::LineAligned => "A summary a line",
        TextFiles::OneEach => "A summary a file",
        _ => "Guess",
    };
    let (names, chosen): (Vec<_>, _) =
        (headers.iter().map(header_name).collect(), headers.iter().position(|it| *it == options.header));
    html! {
        <div class="options">
            if sheets.len() > 1 {
                <Select
                    label="Sheet"
                    options={preview.sheets.iter().cloned().map(AttrValue::from).collect::<Vec<_>>()}
                    chosen={preview.sheets.iter().position(|it| Some(it) == options.sheet.as_ref()).unwrap_or(0)}
                    on_choose={rereading(now, move |it, at: usize| it.sheet = sheets.get(at).cloned())}
                />
            }
            if preview.is_text {
                {select("Text files hold", &[TextFiles::GuessIfSure, TextFiles::LineAligned, TextFiles::OneEach], text_name, options.text_files, rereading(now, |it, way| it.text_files = way))}
            }
            if !preview.is_text || preview.files == 1 {
                <Select
                    label="Column names"
                    options={names}
                    chosen={chosen.unwrap_or(0)}
                    on_choose={rereading(now, move |it, at: usize| it.header = headers[at])}
                />
                if preview.sheets.is_empty() {
                    {select("Separator", &[None, Some(','), Some(';'), Some('\t'), Some('|')], separator_name, options.separator, rereading(now, |it, separator| it.separator = separator))}
                }
            }
        </div>
    }
}
