//! Reads the asset: a signature, a version, then zlib (whose checksum catches damage) over columns of
//! variable-length numbers. `compile.rs` writes the columns in the order in which they are read here.

use crate::{Error, Link, Lists, Sense, WordNet};

pub(crate) const SIGNATURE: &[u8] = b"Sumlens WordNet\0";
pub(crate) const VERSION: u8 = 1;
const MAX_BYTES: usize = 16 << 20;

impl WordNet {
    /// Reads what [`compile`](crate::compile) wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        match bytes.strip_prefix(SIGNATURE) {
            Some([VERSION, packed @ ..]) => {
                let columns = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(packed, MAX_BYTES);
                columns.ok().and_then(|columns| Reader(&columns).wordnet()).ok_or(Error::Damaged)
            }
            Some([version, ..]) => Err(Error::Version(*version)),
            _ if bytes.is_empty() => Err(Error::Empty),
            _ if SIGNATURE.starts_with(bytes) => Err(Error::Damaged),
            _ => Err(Error::NotAnAsset),
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    /// Checks every index, so that no look-up can panic later.
    fn wordnet(&mut self) -> Option<WordNet> {
        let lemmas = self.words()?;
        let forms = self.words()?;
        let exceptions =
            forms.into_iter().map(|form| Some((form, self.below(lemmas.len())?))).collect::<Option<_>>()?;
        let files: Vec<u8> = (0..self.number()?).map(|_| self.byte()).collect::<Option<_>>()?;
        let synsets = files.len();

        let mut previous = 0;
        let mut senses = self.lists(lemmas.len(), |reader, _| {
            previous = reader.near(previous, synsets)?;
            Some(Sense { synset: previous, uses: 0 })
        })?;
        for (_, sense) in &mut senses {
            sense.uses = self.byte()?;
        }
        let members: Vec<_> = senses.iter().map(|&(lemma, sense)| (sense.synset, lemma)).collect();

        let mut links = Vec::new();
        for link in Link::STORED {
            for (from, to) in self.lists(synsets, |reader, from| reader.near(from, synsets))? {
                links.extend([(from, (link, to)), (to, (link.inverse(), from))]);
            }
        }

        let by_rank: Vec<u32> =
            (0..self.number()?).map(|_| self.below(lemmas.len())).collect::<Option<_>>()?;
        let glosses = self.lists(synsets, |reader, _| by_rank.get(reader.number()? as usize).copied())?;
        self.0.is_empty().then(|| WordNet {
            senses: Lists::new(lemmas.len(), &senses),
            links: Lists::new(synsets, &links),
            glosses: Lists::new(synsets, &glosses),
            members: Lists::new(synsets, &members),
            lemmas,
            exceptions,
            files,
        })
    }

    /// All the lengths, then all the items: like beside like compresses better.
    fn lists<T>(
        &mut self,
        count: usize,
        mut item: impl FnMut(&mut Self, u32) -> Option<T>,
    ) -> Option<Vec<(u32, T)>> {
        let lengths: Vec<u32> = (0..count).map(|_| self.number()).collect::<Option<_>>()?;
        let mut items = Vec::new();
        for (owner, length) in (0..).zip(lengths) {
            for _ in 0..length {
                items.push((owner, item(self, owner)?));
            }
        }
        Some(items)
    }

    /// Each word is how much of the one before it keeps, its own ending, and a zero.
    fn words(&mut self) -> Option<Vec<Box<str>>> {
        let kept: Vec<u8> = (0..self.number()?).map(|_| self.byte()).collect::<Option<_>>()?;
        let mut word = Vec::new();
        let next = |kept: u8| {
            let (ending, rest) = self.0.split_at(self.0.iter().position(|&byte| byte == 0)?);
            self.0 = &rest[1..];
            word.truncate(kept.into());
            word.extend_from_slice(ending);
            str::from_utf8(&word).ok().map(Box::from)
        };
        kept.into_iter().map(next).collect()
    }

    /// An index written as its distance from another.
    fn near(&mut self, from: u32, limit: usize) -> Option<u32> {
        let zigzag = self.number()?;
        let distance = (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32);
        from.checked_add_signed(distance).filter(|&index| (index as usize) < limit)
    }

    fn below(&mut self, limit: usize) -> Option<u32> {
        self.number().filter(|&index| (index as usize) < limit)
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte()?;
            number |= u32::from(byte & 127) << shift;
            if byte < 128 {
                return Some(number);
            }
        }
        None
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }
}
