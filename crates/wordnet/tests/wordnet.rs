use sumlens_wordnet::{Error, Kind, WordNet, compile};

fn asset() -> Vec<u8> {
    compile(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tiny").as_ref(), "bought buy\nchildren child")
        .unwrap()
}

fn similarity(a: &str, b: &str) -> f64 {
    let wordnet = WordNet::from_bytes(&asset()).unwrap();
    wordnet.meaning(a, None).similarity(&wordnet.meaning(b, None))
}

#[test]
fn first_senses_of_one_synset_are_the_same_however_inflected() {
    for (a, b) in [("cars", "Automobile"), ("bought", "purchasing"), ("children", "kids"), ("larger", "big")]
    {
        assert_eq!(similarity(a, b), 1.0, "{a} {b}");
    }
}

#[test]
fn near_words_pass_a_half_and_kindred_ones_do_not() {
    for (a, b) in [("huge", "big"), ("decided", "decision"), ("dog", "animal")] {
        assert!((0.5..1.0).contains(&similarity(a, b)), "{a} {b}");
    }
    for (a, b) in [("cat", "dog"), ("car", "lorry")] {
        assert!((0.01..0.4).contains(&similarity(a, b)), "{a} {b}");
    }
    assert!(similarity("kid", "animal") < similarity("dog", "animal"), "a second sense counts for less");
}

#[test]
fn opposites_and_unknown_words_score_nothing() {
    for (a, b) in
        [("buy", "sold"), ("buy", "sell"), ("big", "small"), ("huge", "tiny"), ("é😀s", "cat"), ("", "")]
    {
        assert_eq!(similarity(a, b), 0.0, "{a} {b}");
    }
}

#[test]
fn lesk_squares_shared_phrases() {
    let wordnet = WordNet::from_bytes(&asset()).unwrap();
    // "Road vehicle wheel" is shared: 9, against 9 + 2 names and 16 + 1 name.
    assert!((wordnet.lesk("car", "lorry") - (9.0 / (11.0_f64 * 17.0).sqrt()).sqrt()).abs() < 1e-12);
    assert_eq!((wordnet.lesk("car", "car"), wordnet.lesk("car", "cat")), (1.0, 0.0));
}

#[test]
fn nouns_have_kinds() {
    let wordnet = WordNet::from_bytes(&asset()).unwrap();
    let kinds = ["potters", "cat", "car", "sell"].map(|noun| wordnet.kind(noun));
    assert_eq!(kinds, [Some(Kind::Person), Some(Kind::Animal), Some(Kind::Thing), None]);
}

#[test]
fn bad_bytes_are_errors() {
    let error = |bytes: &[u8]| WordNet::from_bytes(bytes).unwrap_err();
    let mut asset = asset();
    assert_eq!((error(b""), error(b"<!doctype html>")), (Error::Empty, Error::NotAnAsset));
    (1..asset.len()).for_each(|length| assert_eq!(error(&asset[..length]), Error::Damaged));
    asset[16] = 99;
    assert_eq!(error(&asset), Error::Version(99));
    assert!(matches!(compile("no such folder".as_ref(), ""), Err(Error::Folder(_))));
}

#[test]
fn damage_under_a_good_checksum_never_panics() {
    let asset = asset();
    let (header, packed) = asset.split_at(17);
    let columns = miniz_oxide::inflate::decompress_to_vec_zlib(packed).unwrap();
    for (at, byte) in (0..columns.len()).flat_map(|at| [(at, 0), (at, 3), (at, 255)]) {
        let mut columns = columns.clone();
        columns[at] = byte;
        if let Ok(wordnet) =
            WordNet::from_bytes(&[header, &miniz_oxide::deflate::compress_to_vec_zlib(&columns, 0)].concat())
        {
            wordnet.lesk("cats", "bought");
        }
    }
}
