//! Cuts a text into words, and words into the pieces that the model knows.

use rten_text::TokenId;
use rten_text::models::{Model, WordPiece, WordPieceOptions};
use rten_text::normalizers::{self, BertOptions, Normalizer};
use rten_text::pre_tokenizers::{self, PreTokenizer};

use crate::Error;

/// A run of letters and digits, or one mark.
pub(super) struct Word {
    /// In bytes of the text.
    pub start: usize,
    pub is_mark: bool,
    pub pieces: Vec<TokenId>,
}

pub(super) struct Vocabulary {
    known: WordPiece,
    pub opening: TokenId,
    pub closing: TokenId,
    unknown: TokenId,
}

impl Vocabulary {
    pub fn new(json: &[u8]) -> Result<Self, Error> {
        let mut file: serde_json::Value = serde_json::from_slice(json).map_err(Error::failed)?;
        let ids = serde_json::from_value(file["model"]["vocab"].take()).map_err(Error::failed)?;
        let known = WordPiece::from_vocab(ids, WordPieceOptions::default());
        let id = |piece| known.get_token_id(piece).ok_or_else(|| Error::lacks(piece));
        Ok(Self { opening: id("[CLS]")?, closing: id("[SEP]")?, unknown: id("[UNK]")?, known })
    }

    /// Runs the stages one by one, since rten's `Tokenizer` cannot be shared by threads, and gets offsets wrong once a word has several pieces.
    pub fn words(&self, text: &str) -> Result<Vec<Word>, Error> {
        let normalizer = normalizers::Bert::new(BertOptions { lowercase: true, strip_accents: true });
        let (plain, origins) = normalizer.normalize(text).map_err(Error::failed)?;
        let (mut words, mut at) = (Vec::new(), 0);
        for chunk in pre_tokenizers::Bert::new().pre_tokenize(&plain).map_err(Error::failed)? {
            let mut pieces = self.known.encode(&chunk.replace(is_unseen, "")).map_err(Error::failed)?;
            if pieces.contains(&self.unknown) {
                pieces = vec![self.unknown];
            }
            if !pieces.is_empty() {
                words.push(Word {
                    start: origins[at],
                    is_mark: !chunk.contains(char::is_alphanumeric),
                    pieces,
                });
            }
            at += chunk.len();
        }
        Ok(words)
    }
}

/// Soft hyphens and zero-width characters, which pasted text often has and the model was trained without.
fn is_unseen(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}
