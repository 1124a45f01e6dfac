//! The table of summaries. Only the rows in view are in the page.

use std::rc::Rc;

use gloo::utils::{document, window};
use sumlens_batch::Field;
use sumlens_engine::limits::grouped;
use sumlens_parts::browser::focus;
use sumlens_parts::controls::{icon, icons};
use sumlens_parts::numbers::{decimals, percent};
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::{Desk, charts};
use crate::wire::{Column, Line, Order, STRETCH};

/// As in the style sheet.
const ROW_REM: f64 = 2.25;
const SPARE_ROWS: usize = 6;
/// Browsers cannot make an element much taller than this many rows.
const MOST_ROWS: usize = 200_000;

#[component]
pub fn Grid(desk: &Desk) -> Html {
    let (frame, top) = (use_node_ref(), use_state_eq(|| 0));
    let row_height = *use_memo((), |()| ROW_REM * pixels_in_rem());
    use_effect_with((desk.look.query.clone(), desk.listing.is_some()), {
        let (frame, top) = (frame.clone(), top.setter());
        move |_| {
            _ = frame.cast::<Element>().map(|frame| frame.set_scroll_top(0));
            top.set(0);
        }
    });
    use_effect_with(*top / STRETCH, {
        let desk = desk.clone();
        move |&stretch| desk.send(Order::Scroll(stretch))
    });
    // An element that was out of the page, while another view showed, has forgotten how far it was scrolled.
    use_effect_with((), {
        let top = top.setter();
        move |()| {
            let listener = gloo::events::EventListener::new(&window(), "hashchange", move |_| top.set(0));
            move || drop(listener)
        }
    });
    let Some(listing) = &desk.listing else { return Html::default() };
    let onscroll = {
        let top = top.setter();
        move |event: Event| {
            top.set((f64::from(event.target_unchecked_into::<Element>().scroll_top()) / row_height) as usize)
        }
    };
    let in_view = window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or(1000.0) / row_height;
    let count = listing.found.min(MOST_ROWS);
    let (first, end) =
        ((*top).min(count).saturating_sub(SPARE_ROWS), count.min(*top + in_view as usize + SPARE_ROWS));
    let ideas = desk.overview.as_ref().map_or(0, |overview| overview.ideas.len());
    let row = |position: usize| {
        let line = position.checked_sub(desk.lines.first).and_then(|at| desk.lines.all.get(at));
        let line = line.filter(|line| line.cells.len() == listing.columns.len());
        let cell = |line: &Line, (column, content): (&Column, &(String, Option<f64>))| {
            html! { <td class={class_of(&column.field)}>{cell(desk, line, position, &column.field, content, ideas)}</td> }
        };
        let is_chosen = line.is_some_and(|line| Some(line.item) == desk.look.chosen);
        html! {
            <tr key={position} aria-rowindex={(position + 2).to_string()} class={classes!(is_chosen.then_some("chosen"))}>
                if let Some(line) = line {
                    {for listing.columns.iter().zip(&line.cells).map(|it| cell(line, it))}
                } else {
                    <td colspan={listing.columns.len().to_string()} />
                }
            </tr>
        }
    };
    let width: f64 = listing.columns.iter().map(|column| width_rem(&column.field, desk)).sum();
    let gap = |rows: usize| html! { <div style={format!("height: {}rem", rows as f64 * ROW_REM)} /> };
    html! {
        <div class="grid panel" ref={frame} tabindex="0" role="group" aria-label="Table of summaries" {onscroll}>
            <table aria-rowcount={(count + 1).to_string()} style={format!("--above: {}rem; --least-width: {width}rem", first as f64 * ROW_REM)}>
                <thead><tr aria-rowindex="1">{for listing.columns.iter().map(|column| heading(desk, column))}</tr></thead>
                <tbody>{for (first..end).map(row)}</tbody>
            </table>
            {gap(count - end)}
            if listing.found == 0 { <p class="need">{"No summary fits this search."}</p> }
            if listing.found > count {
                <p class="need">{format!("The first {} are listed. Sort or filter to see the others.", grouped(count))}</p>
            }
        </div>
    }
}

fn pixels_in_rem() -> f64 {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok()?);
    style
        .and_then(|it| it.get_property_value("font-size").ok()?.trim_end_matches("px").parse().ok())
        .unwrap_or(16.0)
}

/// The summary's is its least: it takes what is left.
fn width_rem(field: &Field, desk: &Desk) -> f64 {
    match field {
        Field::Row => 4.75,
        Field::Summary => 14.0,
        Field::Remarks if desk.look.is_about_remarks() => 30.0,
        Field::Remarks => 15.0,
        Field::Cell(_) | Field::System | Field::Writer => 7.0,
        _ => 5.75,
    }
}

fn class_of(field: &Field) -> &'static str {
    match field {
        Field::Row => "row-number",
        Field::Remarks => "words remarks",
        Field::Summary | Field::Cell(_) | Field::System | Field::Writer => "words",
        Field::Grade | Field::Suggestion => "grade",
        _ => "figure",
    }
}

fn heading(desk: &Desk, Column { field, heading, spread }: &Column) -> Html {
    let (query, own) = (&desk.look.query, field.clone());
    let order = (query.sort.as_ref() == Some(field)).then_some(if query.is_descending {
        "descending"
    } else {
        "ascending"
    });
    let onclick = desk.changing(move |state, _| {
        let query = &mut state.look.query;
        query.is_descending = query.sort.as_ref() == Some(&own) && !query.is_descending;
        query.sort = Some(own.clone());
    });
    let style = (*field != Field::Summary).then(|| format!("width: {}rem", width_rem(field, desk)));
    html! {
        <th scope="col" class={class_of(field)} aria-sort={order} {style}>
            {spread.as_ref().map(charts::sparkline)}
            <button title={format!("Sort by {heading}")} {onclick}><bdi>{heading}</bdi></button>
        </th>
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
    desk: &Desk,
    line: &Line,
    position: usize,
    field: &Field,
    (text, number): &(String, Option<f64>),
    ideas: usize,
) -> Html {
    let is_class = desk.overview.as_ref().is_some_and(|it| it.is_class);
    match (field, *number) {
        (Field::Row, Some(number)) if line.has_problem => html! {
            <span class="caution">{icon(icons::WARNING)}<span class="unseen">{"Problem in row"}</span>{" "}{number}</span>
        },
        (Field::Summary, _) => html! {
            <button dir="auto" onclick={desk.choosing(line.item)}>
                if text.trim().is_empty() { <i>{"(empty)"}</i> } else { {text} }
            </button>
        },
        (Field::Grade, _) if is_class => html! {
            <GradeField
                key={line.item}
                id={format!("grade-{position}")}
                label={format!("Grade for {}", line.name)}
                grade={Rc::from(&**text)}
                on_grade={grading(desk, line.item)}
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
        _ => html! { <bdi>{text}</bdi> },
    }
}

pub fn grading(desk: &Desk, row: usize) -> Callback<String> {
    desk.ordering(move |grade| Order::Grade(row, grade))
}

#[derive(Properties, PartialEq)]
pub struct GradeProps {
    pub id: String,
    pub label: String,
    pub grade: Rc<str>,
    pub on_grade: Callback<String>,
    pub on_enter: Callback<()>,
}

/// Each keystroke is saved. The keeper's copy lags behind, so it is shown only while nobody is typing here.
#[component]
pub fn GradeField(props: &GradeProps) -> Html {
    let typed = use_state(|| None::<AttrValue>);
    use_effect_with(props.grade.clone(), {
        let (typed, id) = (typed.setter(), props.id.clone());
        move |_| _ = document().active_element().is_none_or(|it| it.id() != id).then(|| typed.set(None))
    });
    let oninput = {
        let typed = typed.setter();
        props.on_grade.reform(move |event: InputEvent| {
            let grade = event.target_unchecked_into::<HtmlInputElement>().value();
            typed.set(Some(grade.clone().into()));
            grade
        })
    };
    let on_enter = props.on_enter.clone();
    let onkeydown = move |key: KeyboardEvent| {
        _ = (key.key() == "Enter" && !key.is_composing()).then(|| on_enter.emit(()))
    };
    let value = (*typed).clone().unwrap_or_else(|| props.grade.clone().into());
    html! {
        <input id={props.id.clone()} class="own-grade" aria-label={props.label.clone()} maxlength="30" autocomplete="off" spellcheck="false" {value} {oninput} {onkeydown} />
    }
}
