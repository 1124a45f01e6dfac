//! One row of the table of summaries.

use std::rc::Rc;

use sumlens_batch::Field;
use sumlens_controls::buttons::{icon, icons};
use sumlens_services::browser::focus;
use sumlens_state::numbers::{decimals, percent};
use yew::prelude::*;

use super::Store;
use super::grade_field::{GradeField, grading};
use crate::messages::{Column, Line};

#[derive(Properties, PartialEq)]
pub struct RowProps {
    pub store: Store,
    /// Among the summaries that are listed.
    pub position: usize,
}

/// A component, so that scrolling draws only the rows that come into view. It is blank until its line arrives.
#[component]
pub fn Row(&RowProps { ref store, position }: &RowProps) -> Html {
    let columns = store.listing.as_ref().map_or(&[][..], |listing| &listing.columns);
    let ideas = store.overview.as_ref().map_or(0, |overview| overview.ideas.len());
    let line = position.checked_sub(store.lines.first).and_then(|at| store.lines.all.get(at));
    let line = line.filter(|line| line.cells.len() == columns.len());
    let cell = |line: &Line, (column, content): (&Column, &(String, Option<f64>))| {
        html! { <td class={class_of(&column.field)}>{cell(store, line, position, &column.field, content, ideas)}</td> }
    };
    let is_chosen = line.is_some_and(|line| Some(line.item) == store.look.chosen);
    html! {
        <tr aria-rowindex={(position + 2).to_string()} class={classes!(is_chosen.then_some("chosen"))}>
            if let Some(line) = line {
                {for columns.iter().zip(&line.cells).map(|it| cell(line, it))}
            } else {
                <td colspan={columns.len().to_string()} />
            }
        </tr>
    }
}

pub fn class_of(field: &Field) -> &'static str {
    match field {
        Field::Row => "row-number",
        Field::Remarks => "words remarks",
        Field::Summary | Field::Cell(_) | Field::System | Field::Writer => "words",
        Field::Grade | Field::Suggestion => "grade",
        _ => "figure",
    }
}

/// A number as its field is read.
pub fn shown(field: &Field, value: f64) -> String {
    match field {
        _ if field.is_share() => percent(value),
        Field::Score(_) if !field.is_count() => decimals(value, 3),
        _ => decimals(value, 2).trim_end_matches('0').trim_end_matches('.').into(),
    }
}

fn cell(
    store: &Store,
    line: &Line,
    position: usize,
    field: &Field,
    (text, number): &(String, Option<f64>),
    ideas: usize,
) -> Html {
    let is_class = store.overview.as_ref().is_some_and(|it| it.is_class);
    match (field, *number) {
        (Field::Row, Some(number)) if line.has_problem => html! {
            <span class="caution">{icon(icons::WARNING)}<span class="unseen">{"Problem in row"}</span>{" "}{number}</span>
        },
        (Field::Summary, _) => html! {
            <button dir="auto" onclick={store.choosing(line.item)}>
                if line.is_superseded { <i class="suggested">{"(superseded) "}</i> }
                if text.trim().is_empty() { <i>{"(empty)"}</i> } else { {text} }
            </button>
        },
        (Field::Grade, _) if is_class => html! {
            <GradeField
                key={line.item}
                id={format!("grade-{position}")}
                label={format!("Grade for {}", line.name)}
                grade={Rc::from(&**text)}
                on_grade={grading(store, line.item)}
                on_enter={move |()| focus(&format!("grade-{}", position + 1))}
            />
        },
        (Field::Suggestion, _) if !text.is_empty() => html! { <i class="suggested">{"about "}{text}</i> },
        (Field::Remarks, _) => {
            html! { <span title={text.clone()} class={classes!(line.has_problem.then_some("caution"))}>{text}</span> }
        }
        (Field::Ideas, Some(found)) => html! { {format!("{found} of {ideas}")} },
        (Field::Score(key), Some(value)) => {
            html! { <span data-score={key.clone()} data-value={value.to_string()}>{shown(field, value)}</span> }
        }
        (Field::Score(_) | Field::Ideas | Field::Lifted | Field::Human(_), None) => html! { {"–"} },
        (_, Some(value)) if text.is_empty() => html! { {shown(field, value)} },
        _ => html! { <bdi title={text.clone()}>{text}</bdi> },
    }
}
