//! "Why is my number different?": the same texts under the common settings.

use sumlens_engine::metrics::rouge::{Cause, Combine, Factor, Profile, Variant};
use sumlens_engine::{Difference, Preset, RougeOptions};
use sumlens_services::browser;
use sumlens_state::wording::decimals;
use sumlens_state::{Action, Dispatch, Scene};
use yew::prelude::*;

use super::parts::copy_button;
use crate::figures::table_head;

/// As many as ROUGE-1.5.5 prints.
const DIGITS: usize = 5;

pub fn panel(scene: &Scene, variant: Variant, open: &UseStateHandle<bool>) -> Html {
    let setter = open.setter();
    let ontoggle = move |event: Event| {
        setter.set(event.target_unchecked_into::<web_sys::Element>().has_attribute("open"))
    };
    let scored = scene.scored.as_ref().filter(|scored| **open && !scored.differences.is_empty());
    html! {
        <details class="differences" open={**open} {ontoggle}>
            <summary id="differences">{"Why is my number different?"}</summary>
            if let Some(scored) = scored {
                <div class="fields">
                    <table>
                        {table_head(&["Settings", "Recall", "Precision", "F"])}
                        <tbody>{for scored.differences.iter().map(row)}</tbody>
                    </table>
                    for difference in &scored.differences {
                        {section(difference, &scored.differences[0], variant, scored.document.settings.rouge, scene)}
                    }
                    <p class="aside">
                        {"Steps are tried in a fixed order, each on top of the last. They name only the words \
                          that change this score against the references that count. Over many documents, \
                          both programs report a resampled average, which differs slightly from the mean."}
                    </p>
                </div>
            }
        </details>
    }
}

fn name(difference: &Difference) -> &'static str {
    difference.preset.map_or("Your settings", Preset::name)
}

fn row(difference: &Difference) -> Html {
    html! {
        <tr class={classes!(difference.preset.is_none().then_some("chosen"))}>
            <th scope="row">{name(difference)}</th>
            {match &difference.score {
                Ok(score) => [score.recall, score.precision, score.f].map(|value| html! {
                    <td>{decimals(value, DIGITS)}</td>
                }).into_iter().collect(),
                Err(reason) => html! { <td colspan="3"><small>{format!("This score {reason}.")}</small></td> },
            }}
        </tr>
    }
}

fn section(
    difference: &Difference,
    yours: &Difference,
    variant: Variant,
    own: RougeOptions,
    scene: &Scene,
) -> Html {
    if difference.score.is_err() || (difference.preset.is_none() && difference.call.is_none()) {
        return Html::default();
    }
    let other = difference.preset.map_or(own, Preset::options);
    let mut adopted = scene.document.settings;
    adopted.rouge = other;
    let adopt = scene.dispatch.reform(move |_| {
        browser::focus_soon("differences");
        Action::Configure(adopted)
    });
    html! {
        <section>
            <h3>
                {name(difference)}
                if difference.preset.is_some() {
                    <button class="link" onclick={adopt}>
                        {"Use"}<span class="unseen">{" "}{name(difference)}</span>
                    </button>
                }
            </h3>
            if !difference.causes.is_empty() {
                <ul>
                    {for difference.causes.iter().map(|cause| item(cause, describe(cause, variant, &own, &other)))}
                </ul>
            } else if difference.preset.is_some() {
                <p class="aside">
                    {match &yours.score {
                        score if *score == difference.score => "The same as yours on these texts.",
                        Ok(_) => "The texts are too long to show the steps.",
                        Err(_) => "Your settings give no score to compare this with.",
                    }}
                </p>
            }
            {for difference.call.iter().map(|call| code(&call.language, &call.code, &scene.dispatch))}
        </section>
    }
}

fn item(cause: &Cause, (title, detail): (&str, String)) -> Html {
    let Cause { before, after, .. } = cause;
    let figures = [
        ("F", before.f, after.f),
        ("recall", before.recall, after.recall),
        ("precision", before.precision, after.precision),
    ];
    let shown =
        figures.map(|(name, before, after)| (name, decimals(before, DIGITS), decimals(after, DIGITS)));
    let change = shown
        .into_iter()
        .find(|(_, before, after)| before != after)
        .map(|(name, before, after)| format!(" {name} {before} → {after}"));
    html! {
        <li>
            <strong>{title}</strong>
            <small>{change.unwrap_or_else(|| " past the fifth decimal".into())}</small>
            <br />
            {detail}
            {for cause.examples.iter().map(|words| html! {
                <>{" "}<code><bdi>{sumlens_state::quoting::shortened(words)}</bdi></code></>
            })}
            if cause.is_partial {
                {" "}<small>{if cause.examples.is_empty() { "The texts are too long to find the words." } else { "Only some of the words are listed." }}</small>
            }
        </li>
    }
}

/// A cause's title, and what the other settings do.
fn describe(
    cause: &Cause,
    variant: Variant,
    own: &RougeOptions,
    other: &RougeOptions,
) -> (&'static str, String) {
    let is_ours = other.profile == Profile::Unicode;
    let has_perl = [own.profile, other.profile].contains(&Profile::Perl);
    let (Cause { before, after, .. }, is_near) = (cause, |a: f64, b: f64| (a - b).abs() < 1e-5);
    let (title, detail) = match cause.factor {
        Factor::Limit => ("Length limit", "It scores the whole texts, including:"),
        Factor::Markup if is_ours => ("Markup", "It leaves out:"),
        Factor::Markup => ("Markup", "It counts as words what yours leave out:"),
        Factor::Unspoken if is_ours => {
            ("Names and times", "It leaves out those of the source, a transcript:")
        }
        Factor::Unspoken => {
            ("Names and times", "It counts those that yours leave out because the source is a transcript:")
        }
        Factor::Replacements if is_ours => ("Language steps", "It scores the words that they put in:"),
        Factor::Replacements => ("Language steps", "It scores the words as typed:"),
        Factor::Letters if is_ours => ("Dropped letters", "It keeps the letters of every script:"),
        Factor::Letters => ("Dropped letters", "It keeps only a to z and 0 to 9:"),
        Factor::StopWords => ("Stop words", "It counts the words that yours remove:"),
        Factor::Stemmer if !other.stem => ("Stemming", "It does not stem:"),
        Factor::Stemmer if !own.stem => ("Stemming", "It stems:"),
        Factor::Stemmer => ("The stemmers", "Its stemmer joins and parts other words than yours:"),
        Factor::Variant => {
            ("Another ROUGE-L", "What it calls ROUGE-L works sentence by sentence, and is ROUGE-Lsum here.")
        }
        Factor::Sentences if is_ours => {
            ("Sentence splitting", "It ends sentences at punctuation, not at every line:")
        }
        Factor::Sentences => {
            ("Sentence splitting", "It ends a sentence only where a line ends, so these breaks differ:")
        }
        Factor::References => {
            return (
                "Several references",
                format!("It takes {}, where yours take {}.", rule(other.combine()), rule(own.combine())),
            );
        }
        Factor::Alpha => ("Alpha", "Its F weighs precision and recall alike."),
        _ if has_perl && variant == Variant::W => (
            "Its own ROUGE-W",
            "ROUGE-1.5.5 aligns line by line, reads runs off the reference alone and weighs the reference \
             twice.",
        ),
        _ if has_perl && matches!(variant, Variant::Su(_)) => (
            "Its own ROUGE-SU",
            "ROUGE-1.5.5 leaves each text's last word out of the single words, and rounds.",
        ),
        _ if has_perl
            && is_near(before.recall, after.recall)
            && is_near(before.precision, after.precision) =>
        {
            ("Rounding", "ROUGE-1.5.5 rounds recall and precision to five decimals before it computes F.")
        }
        _ => (
            "Which references count",
            "The reference programs take the first of tied references, and count one without words as 0.",
        ),
    };
    (title, detail.into())
}

fn rule(rule: Combine) -> &'static str {
    match rule {
        Combine::BestF => "the one with the best F",
        Combine::BestRecall => "the one with the best recall",
        Combine::Pooled => "the counts of all, added up",
        Combine::Mean => "the mean of all",
        _ => "the jackknifed best",
    }
}

fn code(language: &str, code: &str, dispatch: &Dispatch) -> Html {
    html! {
        <details class="call">
            <summary>{format!("{language} call")}</summary>
            <pre tabindex="0">{code}</pre>
            {copy_button("Copy the call", code, "Call copied.", dispatch)}
        </details>
    }
}
