//! What the preview asks where a table can be read in two ways.

use sumlens_batch::Lists;
use sumlens_controls::fields::select;
use sumlens_tables::{Doubt, Role, TextFiles};
use yew::prelude::*;

use super::Store;
use super::planner::Planner;
use crate::messages::{Command, Preview, Sample};

pub fn about_columns(table: &Sample, lists: Option<Lists>, planner: &Planner) -> Html {
    let ask = |doubt: &Doubt| {
        let (column, name) = (doubt.column, table.columns.get(doubt.column)?);
        let answer = |role| {
            let label = match role {
                Role::Source => "The sources",
                Role::Reference => "References",
                Role::Candidate => "Summaries to score",
                _ => "Something else",
            };
            (label, planner.editing(move |plan, _| plan.assign(column, role)))
        };
        Some(question(&doubt.question(name), doubt.roles.map(answer)))
    };
    let name = |lists| {
        if lists == Lists::Sentences { "The sentences of one reference" } else { "Several references" }
    };
    html! { <>
        {planner.plan.doubts.first().and_then(ask)}
        if let Some(guessed) = lists {
            <div class="options">
                {select("A list in a cell is", &[Lists::References, Lists::Sentences], name, planner.plan.lists.unwrap_or(guessed), planner.editing(|plan, it| plan.lists = Some(it)))}
            </div>
        }
    </> }
}

pub fn about_text_files(words: &str, store: &Store, preview: &Preview) -> Html {
    let answer = |(label, layout)| {
        let (mut options, plan) = (preview.options.clone(), store.plan.clone());
        options.text_files = layout;
        (label, store.sending(move |_| Command::Reread(options.clone(), plan.clone())))
    };
    question(
        words,
        [("A summary a file", TextFiles::OneEach), ("A summary a line", TextFiles::LineAligned)].map(answer),
    )
}

fn question(words: &str, answers: [(&'static str, Callback<MouseEvent>); 2]) -> Html {
    html! {
        <div class="note doubt" role="group" aria-label="A question">
            <p>{words}</p>
            for (label, onclick) in answers { <button {onclick}>{label}</button> }
        </div>
    }
}
