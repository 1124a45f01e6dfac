//! Turns a WordNet `dict` folder into the asset. Phrases and example sentences are left out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::asset::{SIGNATURE, VERSION};
use crate::{Class, Error, Link, Lists, Sense, WordNet};

const PARTS: [(&str, char); 4] = [("noun", 'n'), ("verb", 'v'), ("adj", 'a'), ("adv", 'r')];

/// Their satellites are alternatives (red, blue; two, three), where other heads' are alike (huge, vast).
const LISTING_HEADS: [&str; 6] = ["achromatic", "cardinal", "chromatic", "colored", "formed", "ordinal"];

/// Overlaps of these say nothing about meaning.
const STOP_WORDS: &str = "a also an and another any are as at be been being but by can certain do does e \
    especially esp etc for from g had has have having he his i in into is it its made make may more most no not of \
    often on one or other out particular s so some somebody someone something such than that the their them they \
    this to typically up use used usually very was were when where which who whose with you your";

/// Lists made for ROUGE, which leaves short words alone, lack these.
const SHORT_FORMS: &str = "ate eat,bit bite,did do,dug dig,fed feed,got get,had have,has have,hid hide,lay lie,\
    led lead,lit light,men man,met meet,ran run,sat sit,saw see,was be,won win";

/// A synset's part of speech and offset.
type Key = (char, u32);

struct Synset<'a> {
    key: Key,
    file: u8,
    name: &'a str,
    is_satellite: bool,
    pointers: Vec<(&'a str, Key)>,
    gloss: &'a str,
}

/// Gives the same bytes for the same input. `exceptions` has lines such as "went go", and stands in for the
/// folder's `.exc` files if it has none.
pub fn compile(folder: &Path, exceptions: &str) -> Result<Vec<u8>, Error> {
    let read = |name: String| {
        let path = folder.join(name);
        let bytes =
            std::fs::read(&path).map_err(|error| Error::Folder(format!("{}: {error}", path.display())))?;
        Ok::<_, Error>(String::from_utf8_lossy(&bytes).into_owned())
    };
    let all =
        |kind| PARTS.iter().map(|(part, _)| read(format!("{kind}.{part}"))).collect::<Result<Vec<_>, _>>();
    let (indexes, data) = (all("index")?, all("data")?);
    let own_exceptions: String =
        PARTS.iter().filter_map(|(part, _)| read(format!("{part}.exc")).ok()).collect();
    // Debian ships this file apart. Without it, only the order of senses tells how common they are.
    let counts = read("index.sense".into()).unwrap_or_default();
    let uses: BTreeMap<_, _> = counts.lines().filter_map(sense_uses).collect();

    let mut words = BTreeMap::<&str, Vec<Key>>::new();
    for line in entries(&indexes) {
        let (lemma, keys) = index_entry(line).ok_or_else(|| malformed(line))?;
        if lemma.bytes().all(|byte| byte.is_ascii_lowercase()) {
            words.entry(lemma).or_default().extend(keys);
        }
    }
    let mut synsets: Vec<_> =
        entries(&data).map(|line| synset(line).ok_or_else(|| malformed(line))).collect::<Result<_, _>>()?;
    let mut needed: BTreeSet<Key> = words.values().flatten().copied().collect();
    let named = synsets.iter().filter(|synset| needed.contains(&synset.key));
    let above: Vec<Key> =
        named.flat_map(|synset| &synset.pointers).filter(|to| to.0 == "@").map(|to| to.1).collect();
    needed.extend(above);
    synsets.retain(|synset| needed.contains(&synset.key));
    let numbers: BTreeMap<Key, u32> = synsets.iter().map(|synset| synset.key).zip(0..).collect();

    let mut senses = Vec::new();
    for (lemma, (word, keys)) in (0..).zip(&words) {
        for key in keys {
            let synset = *numbers
                .get(key)
                .ok_or_else(|| Error::Folder(format!("a sense of \"{word}\" is missing")))?;
            senses.push((lemma, Sense { synset, uses: uses.get(&(*word, *key)).copied().unwrap_or(0) }));
        }
    }
    let mut wordnet = WordNet {
        lemmas: words.keys().map(|&word| word.into()).collect(),
        senses: Lists::new(words.len(), &senses),
        files: synsets.iter().map(|synset| synset.file).collect(),
        ..WordNet::default()
    };
    wordnet.exceptions =
        irregular(if own_exceptions.is_empty() { exceptions } else { &own_exceptions }, &wordnet);

    let mut out = Writer::default();
    out.words(wordnet.lemmas.iter().map(|word| &**word).collect());
    out.words(wordnet.exceptions.iter().map(|(form, _)| &**form).collect());
    wordnet.exceptions.iter().for_each(|(_, lemma)| out.number(*lemma));
    out.number(synsets.len() as u32);
    out.0.extend(&wordnet.files);
    let mut previous = 0;
    out.lists(words.len(), &senses, |_, sense| {
        distance(std::mem::replace(&mut previous, sense.synset), sense.synset)
    });
    out.0.extend(senses.iter().map(|(_, sense)| sense.uses));
    for link in Link::STORED {
        out.lists(synsets.len(), &links(link, &synsets, &numbers), |from, to| distance(from, *to));
    }
    write_glosses(&synsets, &wordnet, &mut out);
    Ok([SIGNATURE, &[VERSION], &miniz_oxide::deflate::compress_to_vec_zlib(&out.0, 9)].concat())
}

/// The licence at the head of each file is indented.
fn entries(files: &[String]) -> impl Iterator<Item = &str> {
    files.iter().flat_map(|file| file.lines()).filter(|line| !line.is_empty() && !line.starts_with(' '))
}

fn malformed(line: &str) -> Error {
    Error::Folder(format!("this line is not in WordNet's format: {line:.60}"))
}

fn key(part: &str, offset: &str) -> Option<Key> {
    Some((if part == "s" { 'a' } else { part.chars().next()? }, offset.parse().ok()?))
}

fn index_entry(line: &str) -> Option<(&str, Vec<Key>)> {
    let fields: Vec<&str> = line.split_ascii_whitespace().collect();
    let offsets = &fields[fields.len().checked_sub(fields.get(2)?.parse().ok()?)?..];
    Some((fields[0], offsets.iter().map(|offset| key(fields[1], offset)).collect::<Option<_>>()?))
}

fn sense_uses(line: &str) -> Option<((&str, Key), u8)> {
    let (lemma, rest) = line.split_once('%')?;
    let fields: Vec<&str> = rest.split(' ').collect();
    let uses = fields.get(3)?.trim().parse::<u32>().ok().filter(|&uses| uses > 0)?;
    let part = ["n", "v", "a", "r", "s"].get(rest.get(..1)?.parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(((lemma, key(part, fields[1])?), uses.min(255) as u8))
}

fn synset(line: &str) -> Option<Synset<'_>> {
    let (head, gloss) = line.split_once('|')?;
    let fields: Vec<&str> = head.split_ascii_whitespace().collect();
    let after_words = 4 + 2 * usize::from(u8::from_str_radix(fields.get(3)?, 16).ok()?);
    let count = usize::from(fields.get(after_words)?.parse::<u16>().ok()?);
    let pointers = fields.get(after_words + 1..after_words + 1 + 4 * count)?.chunks(4);
    Some(Synset {
        key: key(fields[2], fields[0])?,
        file: fields[1].parse().ok()?,
        name: fields[4],
        is_satellite: fields[2] == "s",
        pointers: pointers.map(|to| Some((to[0], key(to[2], to[1])?))).collect::<Option<_>>()?,
        gloss: gloss.split('"').next()?,
    })
}

fn irregular(list: &str, wordnet: &WordNet) -> Vec<(Box<str>, u32)> {
    let mut pairs = BTreeSet::new();
    for (form, lemmas) in list.lines().chain(SHORT_FORMS.split(',')).filter_map(|line| line.split_once(' ')) {
        pairs.extend(lemmas.split(' ').filter_map(|lemma| Some((form.into(), wordnet.lemma(lemma)?))));
    }
    pairs.into_iter().collect()
}

fn links(wanted: Link, synsets: &[Synset], numbers: &BTreeMap<Key, u32>) -> Vec<(u32, u32)> {
    let mut links = BTreeSet::new();
    for (from, synset) in (0..).zip(synsets) {
        for (symbol, key) in &synset.pointers {
            let link = match *symbol {
                "@" => Link::Hypernym,
                "&" if synset.is_satellite => Link::Head,
                "#p" | "#s" | "#m" => Link::Whole,
                "+" | "\\" | "<" => Link::Derived,
                "^" | "$" => Link::Near,
                "!" => Link::Antonym,
                _ => continue,
            };
            let Some(&to) = (link == wanted).then(|| numbers.get(key)).flatten() else { continue };
            if link != Link::Head || !LISTING_HEADS.contains(&synsets[to as usize].name) {
                links.insert(if link == link.inverse() { (from.min(to), from.max(to)) } else { (from, to) });
            }
        }
    }
    links.into_iter().collect()
}

/// Words are numbered by how often glosses use them, so that most take few bytes.
fn write_glosses(synsets: &[Synset], wordnet: &WordNet, out: &mut Writer) {
    let mut lemmas: BTreeMap<String, Option<u32>> =
        STOP_WORDS.split(' ').map(|word| (word.into(), None)).collect();
    let commonest = |word: &String| {
        let lemmas = Class::ALL.into_iter().flat_map(|class| wordnet.lemmas_of(word, class));
        lemmas.max_by_key(|&lemma| {
            wordnet.senses.of(lemma).iter().map(|sense| u32::from(sense.uses)).sum::<u32>()
        })
    };
    let mut glosses = Vec::new();
    let mut counts = vec![0_u32; wordnet.lemmas.len()];
    for (number, synset) in (0..).zip(synsets) {
        for word in synset.gloss.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty()) {
            if let Some(lemma) = *lemmas.entry(word.to_ascii_lowercase()).or_insert_with_key(commonest) {
                counts[lemma as usize] += 1;
                glosses.push((number, lemma));
            }
        }
    }
    let mut by_rank: Vec<u32> = (0..).zip(&counts).filter(|each| *each.1 > 0).map(|each| each.0).collect();
    by_rank.sort_by_key(|&lemma| Reverse(counts[lemma as usize]));
    out.number(by_rank.len() as u32);
    let mut ranks = vec![0; counts.len()];
    for (rank, &lemma) in (0..).zip(&by_rank) {
        out.number(lemma);
        ranks[lemma as usize] = rank;
    }
    out.lists(synsets.len(), &glosses, |_, &lemma| ranks[lemma as usize]);
}

fn distance(from: u32, to: u32) -> u32 {
    let distance = to as i32 - from as i32;
    ((distance << 1) ^ (distance >> 31)) as u32
}

/// The counterpart of the asset's `Reader`.
#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    /// `items` are in the order of their owners.
    fn lists<T>(&mut self, count: usize, items: &[(u32, T)], mut code: impl FnMut(u32, &T) -> u32) {
        let mut lengths = vec![0; count];
        items.iter().for_each(|(owner, _)| lengths[*owner as usize] += 1);
        lengths.into_iter().for_each(|length| self.number(length));
        items.iter().for_each(|(owner, item)| self.number(code(*owner, item)));
    }

    fn words(&mut self, words: Vec<&str>) {
        self.number(words.len() as u32);
        let mut endings = Vec::new();
        for (before, word) in [&""].into_iter().chain(&words).zip(&words) {
            let kept = before.bytes().zip(word.bytes()).take(255).take_while(|(a, b)| a == b).count();
            self.0.push(kept as u8);
            endings.extend(&word.as_bytes()[kept..]);
            endings.push(0);
        }
        self.0.extend(endings);
    }

    fn number(&mut self, mut number: u32) {
        while number >= 128 {
            self.0.push(number as u8 | 128);
            number >>= 7;
        }
        self.0.push(number as u8);
    }
}
