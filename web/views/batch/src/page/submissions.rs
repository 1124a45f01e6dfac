//! Which of a student's submissions counts.

use yew::prelude::*;

use super::Store;
use crate::messages::{Command, Detail};

pub fn submissions(store: &Store, detail: &Detail) -> Html {
    let own = detail.item;
    let namesake = |is_namesake: bool, label: &str| {
        html! { <button class="link" onclick={store.sending(move |_| Command::SetNamesake(own, is_namesake))}>{label}</button> }
    };
    let chosen = store.pending_choice(|command| match *command {
        Command::Count(item) if detail.submissions.iter().any(|it| it.0 == item) => Some(item),
        _ => None,
    });
    let counted = chosen.unwrap_or(detail.counted);
    let choice = |&(item, number, ref time): &(usize, usize, String)| {
        let comma = if time.is_empty() { "" } else { ", " };
        html! {
            <p key={item}>
                <label class="check">
                    <input type="radio" name="counted" checked={item == counted} onchange={store.sending(move |_| Command::Count(item))} />
                    {format!("Row {number}{comma}{time}")}
                </label>
                {" "}
                if item == own {
                    <small>{"(shown here)"}</small>
                } else {
                    <button class="link" onclick={store.choosing(item)}>{"Read"}<span class="unseen">{format!(" row {number}")}</span></button>
                }
            </p>
        }
    };
    html! {
        if detail.is_namesake {
            <p class="aside">{"You said that this is not a resubmission. "}{namesake(false, "Take that back")}</p>
        } else if !detail.submissions.is_empty() {
            <h4 id="counted-title">{"Which of this student's submissions counts"}</h4>
            <div role="radiogroup" aria-labelledby="counted-title">{for detail.submissions.iter().map(choice)}</div>
            <p class="aside">
                {"The others are exported, but are not in the class's figures. "}
                {namesake(true, "This is another student")}
            </p>
        }
    }
}
