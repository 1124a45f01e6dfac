//! The settings that bear on the chosen score, folded away until asked for.

use sumlens_engine::metrics::rouge::{Combine, Profile};
use sumlens_engine::metrics::text::Language;
use sumlens_engine::{Metric, Pasted, Preset, RougeOptions, Settings};
use sumlens_formats::{Lens, View};
use sumlens_state::{Action, Dispatch};
use yew::prelude::*;

use crate::fields::{NumberField, Select, checkbox, select};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub view: View,
    pub settings: Settings,
    pub dispatch: Dispatch,
}

impl Props {
    fn change<T: 'static>(&self, apply: fn(&mut Settings, T)) -> Callback<T> {
        let settings = self.settings;
        self.dispatch.reform(move |value| {
            let mut settings = settings;
            apply(&mut settings, value);
            Action::Configure(settings)
        })
    }
}

#[component]
pub fn SettingsForm(props: &Props) -> Html {
    let Settings { language, rouge, js, clean, segmented, .. } = props.settings;
    let reduction =
        |stem: bool, removed: bool| [stem.then_some("stemmed"), removed.then_some("no stop words")];
    let for_language = format!("for {} texts", language.name());
    let for_language = if language == Language::Other { "for any language" } else { &for_language };
    let mut digest = vec![Some(for_language)];
    let fields = match props.view.lens {
        Lens::Overlap => {
            if rouge.profile != Profile::Unicode {
                digest = vec![Some(rouge.profile.name())];
            }
            digest.extend(reduction(rouge.stem, rouge.remove_stopwords));
            digest.push((rouge.combine() != Combine::BestF).then(|| rouge.combine().name()));
            digest.push((rouge.alpha != 0.5).then_some("F weighted by alpha"));
            digest.push(rouge.word_limit.or(rouge.byte_limit).map(|_| "cut to length"));
            rouge_fields(props, rouge)
        }
        Lens::Js => {
            digest.extend(reduction(js.stem, js.remove_stopwords));
            html! { <>
                {checkbox("Stem words", js.stem, props.change(|settings, on| settings.js.stem = on))}
                {checkbox(
                    "Remove stop words",
                    js.remove_stopwords,
                    props.change(|settings, on| settings.js.remove_stopwords = on),
                )}
            </> }
        }
        _ => Html::default(),
    };
    digest.extend([clean.then_some("clean"), segmented.then_some("segmented")]);
    html! {
        <details class="settings">
            <summary>
                {"Settings"}<small>{" "}{digest.into_iter().flatten().collect::<Vec<_>>().join(", ")}</small>
            </summary>
            <div class="fields">
                if props.view.lens == Lens::Overlap {
                    {presets(props)}
                }
                {select(
                    "Language",
                    Language::ALL,
                    Language::name,
                    language,
                    props.change(|settings, language| settings.language = language),
                )}
                {reading_switches(props.settings, props.dispatch.reform(Action::Configure))}
                {fields}
                <PasteField view={props.view} settings={props.settings} dispatch={props.dispatch.clone()} />
            </div>
        </details>
    }
}

/// How words are found, whatever the score.
pub fn reading_switches(settings: Settings, on_change: Callback<Settings>) -> Html {
    let switch = |label, field: fn(&mut Settings) -> &mut bool| {
        let toggle = on_change.reform(move |is_on| {
            let mut settings = settings;
            *field(&mut settings) = is_on;
            settings
        });
        checkbox(label, *field(&mut { settings }), toggle)
    };
    html! { <>
        {switch("Clean: leave out headings, labels, list numbers and addresses", |it| &mut it.clean)}
        {switch("Segmented: keep Chinese, Japanese or Thai words that spaces set apart", |it| &mut it.segmented)}
    </> }
}

fn presets(props: &Props) -> Html {
    let matching =
        Preset::ALL.iter().position(|&preset| Some(preset) == Preset::matching(&props.settings.rouge));
    let options: Vec<_> =
        Preset::ALL.iter().map(|preset| preset.name()).chain(["(your own)"]).map(AttrValue::Static).collect();
    let on_choose = props.change(|settings, at: usize| {
        settings.rouge = Preset::ALL.get(at).map_or(settings.rouge, |preset| preset.options())
    });
    html! { <Select label="Same as" {options} chosen={matching.unwrap_or(Preset::ALL.len())} {on_choose} /> }
}

/// Takes settings from a signature or from ROUGE-1.5.5's flags.
#[component]
fn PasteField(props: &Props) -> Html {
    let field = use_node_ref();
    let outcome = use_state(|| Ok((props.settings, String::new())));
    let onsubmit = {
        let (field, outcome) = (field.clone(), outcome.setter());
        let (settings, view, dispatch) = (props.settings, props.view, props.dispatch.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let line =
                field.cast::<web_sys::HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
            outcome.set(Pasted::read(&line, settings).map(|pasted| {
                let named: Vec<_> = pasted.variants.iter().copied().map(Metric::Rouge).collect();
                let mut view = view;
                view.overlap =
                    named.first().copied().filter(|_| !named.contains(&view.overlap)).unwrap_or(view.overlap);
                dispatch.emit(Action::Configure(pasted.settings));
                dispatch.emit(Action::SetView(view));
                (pasted.settings, format!("Applied. {}", pasted.remarks.join(" ")))
            }));
        }
    };
    html! {
        <form class="paste" {onsubmit}>
            <label for="pasted-settings">{"Paste a signature or ROUGE-1.5.5 flags"}</label>
            <input
                id="pasted-settings"
                ref={field}
                placeholder="-n 2 -m -f A"
                spellcheck="false"
                autocomplete="off"
                autocapitalize="off"
            />
            <button>{"Apply"}</button>
            {match &*outcome {
                Ok((applied, remarks)) => html! {
                    <p class="aside" role="status">{(*applied == props.settings).then_some(remarks.clone())}</p>
                },
                Err(error) => html! { <p class="problem" role="alert">{format!("Not applied: {error}")}</p> },
            }}
        </form>
    }
}

fn rouge_fields(props: &Props, rouge: RougeOptions) -> Html {
    let set_word_limit = props.change(|settings, words: Option<f64>| {
        (settings.rouge.word_limit, settings.rouge.byte_limit) = (words.map(|words| words as u32), None);
    });
    let set_byte_limit = props.change(|settings, bytes: Option<f64>| {
        (settings.rouge.word_limit, settings.rouge.byte_limit) = (None, bytes.map(|bytes| bytes as u32));
    });
    let set_alpha = props.change(|settings, alpha: Option<f64>| settings.rouge.alpha = alpha.unwrap_or(0.5));
    html! { <>
        {select(
            "Profile",
            Profile::ALL,
            Profile::name,
            rouge.profile,
            props.change(|settings, profile| settings.rouge.profile = profile),
        )}
        if rouge.profile != Profile::Unicode {
            <p class="aside">
                {"This profile reads the letters a to z, stems as English and takes each line as a sentence."}
            </p>
        }
        {select(
            "Several references",
            Combine::ALL,
            combine_name,
            rouge.combine(),
            props.change(|settings, rule| settings.rouge.combine = Some(rule)),
        )}
        {checkbox("Stem words", rouge.stem, props.change(|settings, on| settings.rouge.stem = on))}
        {checkbox(
            "Remove stop words",
            rouge.remove_stopwords,
            props.change(|settings, on| settings.rouge.remove_stopwords = on),
        )}
        <NumberField
            label="Word limit"
            value={rouge.word_limit.map(f64::from)}
            range={1.0..=1e6}
            blank="none"
            on_change={set_word_limit}
        />
        <NumberField
            label="Byte limit"
            value={rouge.byte_limit.map(f64::from)}
            range={1.0..=1e6}
            blank="none"
            on_change={set_byte_limit}
        />
        <NumberField
            label="Alpha (0 recall, 1 precision)"
            value={rouge.alpha}
            range={0.0..=1.0}
            fractional=true
            on_change={set_alpha}
        />
    </> }
}

fn combine_name(rule: Combine) -> &'static str {
    match rule {
        Combine::BestF => "Best F",
        Combine::BestRecall => "Best recall",
        Combine::Pooled => "Pool the counts",
        Combine::Mean => "Mean",
        _ => "Jackknife",
    }
}
