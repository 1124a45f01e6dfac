//! The three parts of the student's view, which a phone shows one at a time.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use sumlens_engine::Input;
use sumlens_services::browser;
use sumlens_state::highlights::Link;
use sumlens_state::wording::box_id;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Source,
    Write,
    Feedback,
}

const PANES: [Pane; 3] = [Pane::Source, Pane::Write, Pane::Feedback];

impl Pane {
    pub fn name(self) -> &'static str {
        ["Source", "Write", "Feedback"][self as usize]
    }
}

/// The pane in front, and what stays lit since "Show me" led there.
#[derive(Clone, Copy, PartialEq)]
pub struct Shown {
    pub pane: Pane,
    pub link: Option<Link>,
}

#[derive(Clone, PartialEq)]
pub struct Panes(pub UseStateSetter<Shown>);

impl Panes {
    pub fn open(&self, pane: Pane) {
        self.0.set(Shown { pane, link: None });
    }

    /// Brings a box into view, with a link lit in it.
    pub fn show(&self, input: Input, link: Link) -> Callback<()> {
        let shown = self.0.clone();
        Callback::from(move |()| {
            shown.set(Shown {
                pane: if input == Input::Source { Pane::Source } else { Pane::Write },
                link: Some(link),
            });
            let scroll = move || {
                let options = web_sys::ScrollIntoViewOptions::new();
                options.set_block(web_sys::ScrollLogicalPosition::Nearest);
                let text_box = document().get_element_by_id(&box_id(input));
                _ = text_box.map(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
            };
            Timeout::new(0, scroll).forget();
        })
    }

    pub fn tabs(&self, chosen: Pane) -> Html {
        let id = |pane: Pane| format!("tab-{}", pane.name());
        let tab = |pane: Pane| {
            let (panes, is_chosen) = (self.clone(), pane == chosen);
            html! {
                <button
                    role="tab"
                    id={id(pane)}
                    aria-selected={is_chosen.to_string()}
                    tabindex={if is_chosen { "0" } else { "-1" }}
                    onclick={move |_| panes.open(pane)}
                >{pane.name()}</button>
            }
        };
        let panes = self.clone();
        let onkeydown = move |event: KeyboardEvent| {
            let Some(step) = ["", "ArrowRight", "ArrowLeft"].iter().position(|&it| it == event.key()) else {
                return;
            };
            let next = PANES[(chosen as usize + step) % PANES.len()];
            panes.open(next);
            browser::focus(&id(next));
        };
        html! { <div class="segmented" role="tablist" aria-label="Parts of the page" {onkeydown}>{for PANES.map(tab)}</div> }
    }
}
