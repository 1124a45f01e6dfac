//! Several documents as one source, as in DUC.

use sumlens_engine::metrics::text::{Lexicon, Text, Transcript};

/// Each text follows a tag with its name, which is markup and so not scored. One text alone stays as it is.
pub fn join(documents: &[(&str, &str)]) -> String {
    if let [(_, only)] = documents {
        return (*only).into();
    }
    let headed = |&(name, text): &(&str, &str)| {
        let name = name.replace(['<', '>', '"', '\n'], " ");
        format!("<doc name=\"{name}\">\n{}", speech(text).as_deref().unwrap_or(text).trim())
    };
    documents.iter().map(headed).collect::<Vec<_>>().join("\n\n")
}

/// Among other documents a transcript would not be known for one, so only its utterances are kept.
fn speech(text: &str) -> Option<String> {
    let spoken = Text::spoken(text.into(), Some(&Transcript::of(text)?), &mut Lexicon::default());
    let words = |span| spoken.letters(span).split_whitespace().collect::<Vec<_>>().join(" ");
    Some(spoken.sentence_spans().into_iter().map(words).collect::<Vec<_>>().join("\n"))
}
