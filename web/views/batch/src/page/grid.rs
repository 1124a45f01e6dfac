//! The table of summaries. Only the rows in view are in the page.

use gloo::utils::{document, window};
use sumlens_batch::Field;
use sumlens_engine::limits::grouped;
use web_sys::Element;
use yew::prelude::*;

use super::row::{Row, class_of};
use super::{Store, charts};
use crate::messages::{Column, Command, STRETCH};

/// It must agree with the style sheet.
const ROW_REM: f64 = 2.25;
const SPARE_ROWS: usize = 6;
/// Browsers cannot make an element much taller than this many rows.
const MAX_ROWS: usize = 200_000;

#[component]
pub fn Grid(store: &Store) -> Html {
    let (frame, top) = (use_node_ref(), use_state_eq(|| 0));
    let row_height = *use_memo((), |()| ROW_REM * pixels_in_rem());
    use_effect_with((store.look.query.clone(), store.listing.is_some()), {
        let (frame, top) = (frame.clone(), top.setter());
        move |_| {
            _ = frame.cast::<Element>().map(|frame| frame.set_scroll_top(0));
            top.set(0);
        }
    });
    use_effect_with(*top / STRETCH, {
        let store = store.clone();
        move |&stretch| store.send(Command::Scroll(stretch))
    });
    // An element that was out of the page, while another view showed, has forgotten how far it was scrolled.
    use_effect_with((), {
        let top = top.setter();
        move |()| {
            let listener = gloo::events::EventListener::new(&window(), "hashchange", move |_| top.set(0));
            move || drop(listener)
        }
    });
    let Some(listing) = &store.listing else { return Html::default() };
    let onscroll = {
        let top = top.setter();
        move |event: Event| {
            top.set((f64::from(event.target_unchecked_into::<Element>().scroll_top()) / row_height) as usize)
        }
    };
    let in_view = window().inner_height().ok().and_then(|it| it.as_f64()).unwrap_or(1000.0) / row_height;
    let count = listing.found.min(MAX_ROWS);
    let (first, end) =
        ((*top).min(count).saturating_sub(SPARE_ROWS), count.min(*top + in_view as usize + SPARE_ROWS));
    let row = |position: usize| html! { <Row key={position} store={store.clone()} {position} /> };
    let width: f64 = listing.columns.iter().map(|column| width_rem(column, store)).sum();
    let gap = |rows: usize| html! { <div style={format!("height: {}rem", rows as f64 * ROW_REM)} /> };
    html! {
        <div class="grid panel" ref={frame} tabindex="0" role="group" aria-label="Table of summaries" {onscroll}>
            <table aria-rowcount={(count + 1).to_string()} style={format!("--above: {}rem; --least-width: {width}rem", first as f64 * ROW_REM)}>
                <thead><tr aria-rowindex="1">{for listing.columns.iter().map(|column| heading(store, column))}</tr></thead>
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

/// The summary's column has this as its minimum width, and takes the room that is left.
fn width_rem(column: &Column, store: &Store) -> f64 {
    /// Wide enough for a name in capitals.
    const CHARACTER_REM: f64 = 0.55;
    match column.field {
        Field::Row => 4.75,
        Field::Summary => 14.0,
        Field::Remarks if store.look.is_about_remarks() => 30.0,
        Field::Remarks => 15.0,
        Field::Cell(_) | Field::System | Field::Writer => {
            (1.25 + CHARACTER_REM * column.characters as f64).clamp(7.0, 24.0)
        }
        _ => 5.75,
    }
}

fn heading(store: &Store, column: &Column) -> Html {
    let Column { field, heading, spread, .. } = column;
    let (query, own) = (&store.look.query, field.clone());
    let order = (query.sort.as_ref() == Some(field)).then_some(if query.is_descending {
        "descending"
    } else {
        "ascending"
    });
    let onclick = store.changing(move |state, _| {
        let query = &mut state.look.query;
        query.is_descending = query.sort.as_ref() == Some(&own) && !query.is_descending;
        query.sort = Some(own.clone());
    });
    let style = (*field != Field::Summary).then(|| format!("width: {}rem", width_rem(column, store)));
    html! {
        <th scope="col" class={class_of(field)} aria-sort={order} {style}>
            {spread.as_ref().map(charts::sparkline)}
            <button title={format!("Sort by {heading}")} {onclick}><bdi>{heading}</bdi></button>
        </th>
    }
}
