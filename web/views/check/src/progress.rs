//! What changed since the earlier draft.

use sumlens_controls::explain::table;
use sumlens_feedback::{Feedback, Progress};
use sumlens_state::Dispatch;
use sumlens_state::wording::{counted, percent};
use yew::prelude::*;

use super::estimate::band_name;
use super::{Checked, Revision, fold, revise};

pub fn comparison(feedback: &Feedback) -> Option<Html> {
    let drafts = [feedback.earlier?, feedback.progress()];
    let row = |name: &str, show: fn(Progress) -> Option<String>| {
        Some((name.into(), drafts.map(show).into_iter().collect::<Option<_>>()?))
    };
    let rows = [
        row("Key ideas", |it| Some(it.ideas_covered.to_string())).filter(|_| !feedback.ideas.is_empty()),
        row("Parts of the source", |it| Some(it.sections_drawn_on.to_string())),
        row("Copied", |it| Some(percent(it.lifted))),
        row("Words", |it| Some(it.words.to_string())),
        row("Possible mistakes", |it| Some(it.faults?.to_string())),
        row("Amount said, estimated", |it| Some(band_name(it.bands?.content).into())),
        row("Wording, estimated", |it| Some(band_name(it.bands?.wording).into())),
    ];
    Some(table(&["What", "Earlier", "Now"], rows.into_iter().flatten().collect()))
}

pub fn progress(Checked { document, feedback }: &Checked, dispatch: &Dispatch) -> Html {
    let now = feedback.progress();
    let gains = feedback.earlier.map(|earlier| {
        let more = Some(now.ideas_covered.saturating_sub(earlier.ideas_covered)).filter(|&more| more > 0);
        let parts =
            Some(now.sections_drawn_on.saturating_sub(earlier.sections_drawn_on)).filter(|&more| more > 0);
        let fewer_faults = now.faults.zip(earlier.faults).is_some_and(|(now, earlier)| now < earlier);
        [
            more.map(|more| counted(more, "more idea")).or(parts.map(|more| counted(more, "more part"))),
            (now.lifted + 0.05 < earlier.lifted).then(|| "less copying".into()),
            fewer_faults.then(|| "fewer mistakes".into()),
        ]
    });
    let gist = gains.into_iter().flatten().flatten().collect::<Vec<String>>().join(", ");
    let has_draft = !document.candidate().review.draft.is_empty();
    fold(
        "progress",
        "Your progress",
        &gist,
        html! { <>
            {comparison(feedback).unwrap_or_else(|| html! {
                <p class="aside">{if has_draft { "This draft is saved. Change it, and see what improves." } else { "Save this draft, then change it, and see what improves." }}</p>
            })}
            <button onclick={revise(dispatch, Revision::KeepDraft)}>{if has_draft { "Compare from here on" } else { "Save this draft" }}</button>
        </> },
    )
}
