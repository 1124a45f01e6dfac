//! What a noun can be called: he, she, it or they.

use harper_core::spell::{Dictionary, MutableDictionary};
use sumlens_metrics::text::listed;
use sumlens_wordnet::{Kind, WordNet};

const MALE: &str = "man boy father dad son brother uncle husband king prince lord emperor grandfather nephew \
    gentleman guy mr sir monk john james tom peter paul david michael jack george william robert mark joe ben";
const FEMALE: &str = "woman girl mother mum mom daughter sister aunt wife queen princess lady empress grandmother \
    niece mrs ms miss nun actress goddess mary anna sarah jane emma maria alice lucy susan elizabeth kate lisa";
/// Enough to work without WordNet, and those whose first sense there is not a person.
const PEOPLE: &str = "person people child children men women kid baby friend parent teacher student pupil author \
    writer reader character hero protagonist villain worker employee owner farmer soldier doctor nurse leader ruler \
    president pharaoh priest noble slave servant scribe merchant official citizen customer consumer player driver \
    manager boss officer judge god individual someone somebody viewer packer";
const ANIMALS: &str = "animal dog cat horse bird fish rat mouse mice cow pig sheep lion fox wolf bear rabbit";
const GROUPS: &str =
    "company factory government team family class group audience industry army school police";
const PLURALS: &str = "people children men women police cattle mice feet teeth";
/// They frame a statement or name a property, and are seldom what a pronoun stands for.
const FRAMES: &str = "way example reason fact time lot kind sort type part order paragraph addition conclusion \
    thing element method instance top bottom end day year number bit course rest text passage article excerpt evidence \
    quote question answer color colour smell odor odour taste flavor flavour quality size shape amount attention \
    spring summer autumn winter morning evening night week month";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gender {
    Male,
    Female,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Traits {
    /// `None` for a name, which may be a person's or not.
    pub kind: Option<Kind>,
    pub gender: Option<Gender>,
    pub is_plural: bool,
    pub is_frame: bool,
}

/// `opening` is the first word of the name, such as "Mrs" or "Mary".
pub(super) fn of_name(opening: &str, head: &str, wordnet: Option<&WordNet>) -> Traits {
    let noun = of_noun(head, wordnet);
    let gender = gender(opening).or(noun.gender);
    let kind = noun.kind.filter(|kind| !matches!(kind, Kind::Thing | Kind::Animal));
    // "Egyptians" but not "James".
    let is_plural =
        noun.is_plural && gender.is_none() && (head.ends_with("ans") || listed(PEOPLE, singular(head)));
    Traits { kind: gender.map(|_| Kind::Person).or(kind), gender, is_plural, is_frame: false }
}

pub(super) fn of_noun(noun: &str, wordnet: Option<&WordNet>) -> Traits {
    let is_plural = listed(PLURALS, noun) || is_plural(noun);
    let stem = noun.strip_suffix("ies").map_or(singular(noun).into(), |stem| format!("{stem}y"));
    let is_in = |list| {
        listed(list, noun)
            || listed(list, &stem)
            || noun.strip_suffix("es").is_some_and(|stem| listed(list, stem))
    };
    let kind = match () {
        _ if is_in(PEOPLE) || is_in(MALE) || is_in(FEMALE) => Kind::Person,
        _ if is_in(ANIMALS) => Kind::Animal,
        _ if is_in(GROUPS) => Kind::Group,
        _ => wordnet.and_then(|wordnet| wordnet.kind(noun)).unwrap_or_else(|| {
            let is_person = ["ist", "ian", "man", "men"].iter().any(|ending| stem.ends_with(ending));
            if is_person { Kind::Person } else { Kind::Thing }
        }),
    };
    Traits { kind: Some(kind), gender: gender(noun), is_plural, is_frame: is_in(FRAMES) }
}

pub(super) fn is_known(word: &str) -> bool {
    MutableDictionary::curated().contains_word_str(word)
}

pub(super) fn can_be_verb(word: &str) -> bool {
    MutableDictionary::curated().get_word_metadata_str(word).is_some_and(|entry| entry.is_verb())
}

fn singular(noun: &str) -> &str {
    noun.strip_suffix('s').unwrap_or(noun)
}

fn is_plural(noun: &str) -> bool {
    let by_ending =
        noun.ends_with('s') && !["ss", "us", "is", "ics", "news"].iter().any(|end| noun.ends_with(end));
    by_ending
        || noun.ends_with("smen")
        || MutableDictionary::curated()
            .get_word_metadata_str(noun)
            .is_some_and(|entry| entry.is_plural_noun_only())
}

fn gender(word: &str) -> Option<Gender> {
    listed(MALE, word).then_some(Gender::Male).or(listed(FEMALE, word).then_some(Gender::Female))
}
