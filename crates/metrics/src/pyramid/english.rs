//! The English words that give a sentence its shape.

use std::sync::LazyLock;

use foldhash::HashMap;

/// What a word can be, before its neighbours are looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Class {
    Auxiliary,
    /// A past tense, which may be a participle too.
    Past,
    /// A form that is only a participle: "taken".
    Participle,
    /// The plain form of a common verb, which may be a noun too.
    Plain,
    Gerund,
    Pronoun,
    Determiner,
    Preposition,
    Adverb,
    /// Joins words as well as clauses.
    Coordinator,
    /// Joins two clauses that each hold alone.
    Connective,
    /// Opens a clause without which the other does not hold.
    Condition,
    Relative,
    Other,
}

const CLASSES: [(Class, &str); 10] = [
    (
        Class::Plain,
        "accuse add admit affect agree allow appear argue ask avoid be believe carry cause claim consider contain \
         continue create cut deny depend describe develop die enjoy exist expect explain face fail fear follow \
         happen help hit hope improve include increase insist involve kill lack let live look move need occur \
         offer prevent produce protect provide put reach receive recommend reduce remain require reveal seem \
         serve set show shut stay suffer suggest support tend try turn urge use vary want warn work",
    ),
    (
        Class::Auxiliary,
        "am is are was were has have had do does did will would can cannot could may might must shall should \
         isn aren wasn weren hasn haven hadn don doesn didn wouldn couldn shouldn",
    ),
    (Class::Pronoun, "i you he she it we they there nobody nothing everyone someone"),
    (Class::Determiner, "a an the this these those my your his her its our their every each no him them"),
    (
        Class::Preposition,
        "about above according across against along amid among around at behind below between by despite \
         during following for from in including inside into like near of on onto outside over per such than \
         through throughout to toward towards under upon via with within without",
    ),
    (
        Class::Adverb,
        "again already also always even ever instead just later never not now often once only sometimes soon still \
         then therefore thus however meanwhile furthermore moreover nevertheless",
    ),
    (Class::Coordinator, "and or nor"),
    (
        Class::Connective,
        "but yet so although though because whereas while whilst when where after before since as",
    ),
    (Class::Condition, "if unless until whether"),
    (Class::Relative, "which who that whom whose what why how"),
];

/// A bare verb follows these.
pub(super) const MODALS: &str = "will would can could may might must should";

/// Each is the plain form, the past tense and, if it differs, the participle.
const IRREGULAR_VERBS: &str = "become/became begin/began/begun break/broke/broken bring/brought build/built \
    buy/bought catch/caught choose/chose/chosen come/came draw/drew/drawn drive/drove/driven eat/ate/eaten \
    fall/fell/fallen feel/felt fight/fought find/found flee/fled fly/flew/flown get/got give/gave/given \
    go/went/gone grow/grew/grown hear/heard hide/hid/hidden hold/held keep/kept know/knew/known lead/led \
    leave/left lose/lost make/made mean/meant meet/met pay/paid rise/rose/risen run/ran say/said see/saw/seen \
    seek/sought sell/sold send/sent shoot/shot sink/sank/sunk speak/spoke/spoken spend/spent stand/stood \
    steal/stole/stolen strike/struck take/took/taken teach/taught tell/told think/thought throw/threw/thrown \
    wear/wore/worn win/won write/wrote/written";

/// Each listed word's class and plain form.
static LISTED: LazyLock<HashMap<&str, (Class, &str)>> = LazyLock::new(|| {
    let mut listed = HashMap::default();
    for (class, words) in CLASSES {
        for word in words.split(' ') {
            listed.insert(word, (class, word));
        }
    }
    for forms in IRREGULAR_VERBS.split(' ') {
        let plain = forms.split('/').next().unwrap_or(forms);
        for (form, class) in forms.split('/').zip([Class::Plain, Class::Past, Class::Participle]) {
            listed.insert(form, (class, plain));
        }
    }
    listed
});

pub(super) fn class(word: &str) -> Class {
    let is_plain = |stem: &str| matches!(LISTED.get(stem), Some((Class::Plain, _)));
    match LISTED.get(word) {
        Some(&(class, _)) => class,
        None if word.len() > 3 && word.ends_with("ed") && !word.ends_with("eed") => Class::Past,
        None if word.strip_suffix('d').is_some_and(is_plain) && word.ends_with("eed") => Class::Past,
        None if word.len() > 4 && word.ends_with("ing") && !word.ends_with("thing") => Class::Gerund,
        None if word.len() > 4 && word.ends_with("ly") && !matches!(word, "family" | "italy") => {
            Class::Adverb
        }
        None if word.strip_suffix('s').is_some_and(is_plain) => Class::Plain,
        None if word.strip_suffix("ies").is_some_and(|stem| is_plain(&[stem, "y"].concat())) => Class::Plain,
        None => Class::Other,
    }
}

/// The plain form of an irregular verb, which a stemmer cannot reach: "sold" gives "sell".
pub(super) fn plain_form(word: &str) -> Option<&'static str> {
    LISTED.get(word).map(|&(_, plain)| plain).filter(|&plain| plain != word)
}
