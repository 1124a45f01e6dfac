//! What stands above the tabs: the batch's name, what can be done with it, and how far the work is.

use sumlens_batch::{Layout, Show};
use sumlens_engine::limits::grouped;
use sumlens_parts::menu::{Menu, menu_item};
use sumlens_parts::numbers::counted;
use sumlens_tables::Format;
use yew::prelude::*;

use super::state::TITLE_ID;
use super::{Desk, notices};
use crate::wire::{Export, Order, Overview, Progress};

pub fn heading(desk: &Desk, overview: &Overview) -> Html {
    let mut size = counted(overview.summaries, "summary");
    if overview.summaries != overview.rows {
        size += &format!(" in {}", counted(overview.rows, "row"));
    }
    html! { <>
        <div class="batch-heading">
            <h2 id={TITLE_ID} tabindex="-1"><bdi>{&overview.name}</bdi></h2>
            <span class="aside">{size}</span>
            if overview.problems > 0 {
                <button class="link caution" onclick={desk.showing(Show::Problems)}>{format!("{} with a problem", grouped(overview.problems))}</button>
            }
            <div class="actions">
                <button class="plain" onclick={desk.ordering(|_| Order::Revise)}>{"Columns and settings"}</button>
                <Menu label="Export">{exports(desk, overview)}</Menu>
                <button class="plain" onclick={desk.changing(|state, _| state.is_starting = true)}>{"New batch"}</button>
                <button class="plain" onclick={desk.ordering(|_| Order::Wipe)}>{"Wipe from this browser"}</button>
            </div>
        </div>
        {overview.progress.as_ref().map(|it| progress(desk, it))}
        if overview.lacks_language {
            {notices::banner(
                "The dictionary could not be loaded, so a misspelled word or a synonym may count as a missed idea.",
                html! { <button onclick={desk.ordering(|_| Order::RetryLanguage)}>{"Try again"}</button> },
            )}
        }
    </> }
}

fn progress(desk: &Desk, Progress { doing, done, of, is_paused }: &Progress) -> Html {
    let (label, order) = if *is_paused { ("Go on", Order::Resume) } else { ("Stop", Order::Pause) };
    let state = if *is_paused { " Stopped; what is done is kept." } else { "" };
    html! {
        <div class="under-way">
            <progress aria-label="Progress" max={of.to_string()} value={done.to_string()} />
            <span>{format!("{doing}: {} of {}.{state}", grouped(*done), grouped(*of))}</span>
            <button onclick={desk.ordering(move |_| order.clone())}>{label}</button>
        </div>
    }
}

fn exports(desk: &Desk, overview: &Overview) -> Html {
    let ordering = |export: Export| desk.ordering(move |_| Order::Export(export.clone()));
    let formats = |layout: Layout, suffix: &str| {
        let button = |(format, name): (Format, &str)| {
            html! {
                <button popovertarget="export-menu" popovertargetaction="hide" onclick={ordering(Export::Table(format, layout))}>
                    {name}<span class="unseen">{suffix}</span>
                </button>
            }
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
        {menu_item("Export", "LaTeX table of means", "With 95% intervals.", ordering(Export::Latex(desk.for_latex.clone())))}
        if overview.grader.as_ref().is_some_and(|it| matches!(it.report, Some(Ok(_)))) {
            {menu_item("Export", "The grader", "For Check my summary or the command. It holds no student's text.", ordering(Export::Grader))}
        }
    </> }
}
