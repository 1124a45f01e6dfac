//! What stands above the tabs: the batch's name, what can be done with it, and how far the work is.

use sumlens_batch::{Layout, Show};
use sumlens_controls::confirm::Question;
use sumlens_controls::menu::{Menu, menu_button, menu_item};
use sumlens_controls::notices::{KEPT_HERE_ALONE, banner};
use sumlens_engine::limits::grouped;
use sumlens_state::numbers::counted;
use sumlens_tables::Format;
use yew::prelude::*;

use super::Store;
use super::record::choosing;
use super::state::TITLE_ID;
use crate::messages::{Command, Export, Notice, Overview, Progress, unexported_grades};

pub fn heading(store: &Store, overview: &Overview, ask: &Callback<Question>) -> Html {
    let wipe = Question::wipe(store.changing(|state, problem| state.notice = Some(Notice::Failed(problem))));
    let mut size = counted(overview.summaries, "summary");
    if overview.summaries != overview.rows {
        size += &format!(" in {}", counted(overview.rows, "row"));
    }
    if overview.by_meaning {
        size += ", matched by meaning";
    }
    html! { <>
        <div class="batch-heading">
            <h2 id={TITLE_ID} tabindex="-1"><bdi>{&overview.name}</bdi></h2>
            <span class="aside">{size}</span>
            if overview.problems > 0 {
                <button class="link caution" onclick={store.showing(Show::Problems)}>{format!("{} with a problem", grouped(overview.problems))}</button>
            }
            if overview.resubmitters > 0 {
                <button class="link" onclick={store.showing(Show::Resubmitted)}>{format!("{} resubmitted", counted(overview.resubmitters, "student"))}</button>
            }
            <div class="actions">
                if overview.is_class {
                    <button class="plain" onclick={store.sending(|_| Command::AddHandIns)}>{"Add hand-ins"}</button>
                }
                <button class="plain" onclick={store.sending(|_| Command::Revise)}>{"Columns and settings"}</button>
                <Menu label="Export">{exports(store, overview)}</Menu>
                <button class="plain" onclick={choosing("")}>{"New batch"}</button>
                <button class="plain" onclick={ask.reform(move |_| wipe.clone())}>{"Wipe from this browser"}</button>
            </div>
        </div>
        if overview.is_class {
            <p class="aside keeping">
                if overview.unexported > 0 { <strong>{unexported_grades(overview.unexported)}{". "}</strong> }
                {KEPT_HERE_ALONE}
            </p>
        }
        {overview.progress.as_ref().map(|it| progress(store, it))}
        if overview.lacks_language {
            {banner(
                "The dictionary could not be loaded, so a misspelled word or a synonym may count as a missed idea.",
                html! { <button onclick={store.sending(|_| Command::RetryLanguage)}>{"Try again"}</button> },
            )}
        }
    </> }
}

fn progress(store: &Store, Progress { doing, done, of, is_paused }: &Progress) -> Html {
    let (label, command) = if *is_paused { ("Go on", Command::Resume) } else { ("Stop", Command::Pause) };
    let state = if *is_paused { " Stopped; what is done is kept." } else { "" };
    html! {
        <div class="under-way">
            <progress aria-label="Progress" max={of.to_string()} value={done.to_string()} />
            <span>{format!("{doing}: {} of {}.{state}", grouped(*done), grouped(*of))}</span>
            <button onclick={store.sending(move |_| command.clone())}>{label}</button>
        </div>
    }
}

fn exports(store: &Store, overview: &Overview) -> Html {
    let sending = |export: Export| store.sending(move |_| Command::Export(export.clone()));
    let formats = |layout: Layout, suffix: &str| {
        let button = |(format, name): (Format, &str)| {
            let content = html! { <>{name}<span class="unseen">{suffix}</span></> };
            menu_button("Export", content, sending(Export::Table(format, layout)))
        };
        let all = [(Format::Xlsx, "Excel"), (Format::Csv, "CSV"), (Format::JsonLines, "JSON Lines")];
        html! { <p class="formats">{for all.map(button)}</p> }
    };
    html! { <>
        <h2>{"Your table, with the results and their signature beside it"}</h2>
        {formats(Layout::AsGiven, "")}
        if overview.summaries > overview.rows || overview.systems.len() > 1 {
            <h2>{"With a row for each summary, for a statistics program"}</h2>
            {formats(Layout::Long, ", a row for each summary")}
        }
        <h2>{"For a paper, or for later"}</h2>
        {menu_item("Export", "LaTeX table of means", "With 95% intervals.", sending(Export::Latex(store.for_latex.clone())))}
        if overview.grader.as_ref().is_some_and(|it| matches!(it.report, Some(Ok(_)))) {
            {menu_item("Export", "The grader", "For another class, Check my summary or the command. It holds no student's text.", sending(Export::Grader))}
        }
    </> }
}
