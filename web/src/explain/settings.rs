//! The settings that bear on the chosen score, folded away until asked for.

use sumlens_engine::metrics::rouge::{Combine, Profile};
use sumlens_engine::metrics::text::Language;
use sumlens_engine::{RougeOptions, Settings};
use sumlens_formats::Lens;
use yew::prelude::*;

use crate::components::controls::{NumberField, checkbox, select};
use crate::state::{Action, Dispatch};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub lens: Lens,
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
    let Settings { language, rouge, js, .. } = props.settings;
    let reduction =
        |stem: bool, removed: bool| [stem.then_some("stemmed"), removed.then_some("no stop words")];
    let mut digest = vec![Some(language.name())];
    let fields = match props.lens {
        Lens::Overlap => {
            digest = vec![
                Some(rouge.profile.name()),
                (rouge.profile == Profile::Unicode).then_some(language.name()),
            ];
            digest.extend(reduction(rouge.stem, rouge.remove_stopwords));
            digest.push(rouge.word_limit.or(rouge.byte_limit).map(|_| "cut to length"));
            rouge_fields(props, rouge)
        }
        Lens::Js => {
            digest.extend(reduction(js.stem, js.remove_stopwords));
            html! { <>
                {checkbox("Stem words", js.stem, props.change(|settings, on| settings.js.stem = on))}
                {checkbox("Remove stop words", js.remove_stopwords, props.change(|settings, on| settings.js.remove_stopwords = on))}
            </> }
        }
        _ => Html::default(),
    };
    html! {
        <details class="settings">
            <summary>{"Settings"}<small>{" "}{digest.into_iter().flatten().collect::<Vec<_>>().join(", ")}</small></summary>
            <div class="fields">
                {select("Language", Language::ALL, Language::name, language, props.change(|settings, language| settings.language = language))}
                {fields}
            </div>
        </details>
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
        {select("Profile", Profile::ALL, Profile::name, rouge.profile, props.change(|settings, profile| settings.rouge.profile = profile))}
        if rouge.profile != Profile::Unicode {
            <p class="aside">{"This profile reads the letters a to z, stems as English and takes each line as a sentence."}</p>
        }
        {select("Several references", Combine::ALL, combine_name, rouge.combine(), props.change(|settings, rule| settings.rouge.combine = Some(rule)))}
        {checkbox("Stem words", rouge.stem, props.change(|settings, on| settings.rouge.stem = on))}
        {checkbox("Remove stop words", rouge.remove_stopwords, props.change(|settings, on| settings.rouge.remove_stopwords = on))}
        <NumberField label="Word limit" value={rouge.word_limit.map(f64::from)} range={1.0..=1e6} blank="none" on_change={set_word_limit} />
        <NumberField label="Byte limit" value={rouge.byte_limit.map(f64::from)} range={1.0..=1e6} blank="none" on_change={set_byte_limit} />
        <NumberField label="Alpha (0 recall, 1 precision)" value={rouge.alpha} range={0.0..=1.0} fractional=true on_change={set_alpha} />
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
