//! The key to the highlights, and their switches.

use sumlens_controls::fields::checkbox;
use sumlens_controls::figures::samples;
use sumlens_formats::Lens;
use sumlens_state::highlights::Kind;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

pub fn legend(scene: &Scene, marks_rest: &UseStateHandle<bool>) -> Html {
    let (view, set_marks_rest) = (scene.document.view, marks_rest.setter());
    let toggle = scene.dispatch.reform(move |on| {
        let mut view = view;
        view.highlights = on;
        Action::SetView(view)
    });
    let has_rest =
        view.lens == Lens::Overlap && scene.highlights.legend.iter().any(|it| it.0 == Kind::Missed);
    html! {
        <div class="legend">
            {checkbox("Highlights", view.highlights, toggle)}
            if view.highlights {
                {samples(scene.highlights.legend)}
                if scene.document.is_corrected() && matches!(view.lens, Lens::Pyramid | Lens::Coverage) {
                    <span class="sample sure">{"confirmed"}</span>
                }
                if has_rest { {checkbox("Mark the other words too", **marks_rest, (move |on| set_marks_rest.set(on)).into())} }
            }
        </div>
    }
}
