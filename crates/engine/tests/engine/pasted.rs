use serde_json::json;
use sumlens_engine::metrics::rouge::{Combine, Profile, Variant};
use sumlens_engine::metrics::text::Language;
use sumlens_engine::{Evaluator, Pasted, Preset, Request, Settings};

fn read(line: &str) -> Pasted {
    Pasted::read(line, Settings::default()).unwrap()
}

#[test]
fn a_signature_restores_its_settings_wherever_it_was_quoted() {
    let mut settings = Settings::default();
    (settings.language, settings.js.stem) = (Language::German, false);
    let rouge = &mut settings.rouge;
    (rouge.profile, rouge.stem, rouge.remove_stopwords) = (Profile::Perl, true, true);
    (rouge.combine, rouge.byte_limit, rouge.alpha) = (Some(Combine::BestRecall), Some(665), 0.25);
    let mut request = Request::new("Sturm");
    request.set_settings(settings);
    let signature = Evaluator::default().evaluate(&request).unwrap().signature;
    for line in [
        signature.clone(),
        format!("Signature: `{signature}`."),
        format!("% {} as reported", signature.replace('_', "\\_")),
        signature.replace('|', " | ").to_uppercase(),
    ] {
        assert_eq!(read(&line).settings, settings, "{line}");
    }
}

#[test]
fn a_whole_perl_command_is_understood() {
    let pasted = read(
        "perl ROUGE-1.5.5.pl -e data –n 2 -w 1.2 -m -2 4 -u -c 95 \\\n -r 1000 -f A -p 0.5 -t 0 -a -d config.xml",
    );
    assert_eq!(Preset::matching(&pasted.settings.rouge), Some(Preset::Duc));
    assert_eq!(
        pasted.variants,
        [Variant::N(1), Variant::N(2), Variant::W, Variant::Su(Some(4)), Variant::Lsum]
    );
}

#[test]
fn flags_may_be_joined_to_each_other_and_to_their_values() {
    let pasted = read("-msx -l100 -fB -2 -1 -U");
    let rouge = pasted.settings.rouge;
    assert_eq!(
        (rouge.stem, rouge.remove_stopwords, rouge.word_limit, rouge.combine()),
        (true, true, Some(100), Combine::BestRecall)
    );
    assert_eq!(pasted.variants, [Variant::S(None), Variant::Su(None)]);
}

#[test]
fn what_cannot_be_honoured_is_refused_by_name() {
    for (line, named) in [
        ("-w 1.5", "-w 1.5"),
        ("-q", "-q: ROUGE-1.5.5 has no such flag"),
        ("-l", "-l needs a value"),
        ("-l 5 -b 5", "not both"),
        ("-p 7", "alpha"),
        ("profile:unicode|ste", "“ste”"),
        ("hello", "expected a Sumlens signature"),
    ] {
        let message = Pasted::read(line, Settings::default()).unwrap_err().to_string();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_signature_that_has_lost_any_part_is_refused() {
    let request = json!({"candidate": "a", "rouge": {"profile": "rouge-score", "stem": true, "alpha": 0.25}});
    let signature = crate::evaluate(request).signature;
    let refusal = |line: &str| Pasted::read(line, Settings::default()).expect_err(line).to_string();
    for end in "refs:".len()..=signature.rfind('.').unwrap() + 1 {
        assert!(refusal(&signature[..end]).contains("cut short"), "{}", &signature[..end]);
    }
    for start in signature.find("lang").unwrap() + 1..signature.rfind('|').unwrap() {
        refusal(&signature[start..]);
    }
    assert!(refusal(&signature.replace("stem:yes|stop:kept|", "")).contains("lacks stem, stop"));
    refusal(&signature.replace("|stem", "|st\nem"));
    for whole in [format!("mine,0.5,{signature}"), format!("| mine | {signature} | 0.5 |")] {
        assert!(read(&whole).settings.rouge.stem && read(&whole).remarks.is_empty(), "{whole}");
    }
}

#[test]
fn fields_written_by_hand_are_applied_with_a_remark_on_what_they_lack() {
    let pasted = read("profile:rouge-score|stem:yes");
    assert_eq!(Preset::matching(&pasted.settings.rouge), Some(Preset::RougeScoreStemmed));
    assert!(pasted.remarks[0].contains("lacks lang, stop, combine"), "{pasted:?}");
}
