//! Settings as people quote them: a signature, or the flags of ROUGE-1.5.5.

use sumlens_metrics::rouge::{Combine, Profile, Variant};

use crate::{Error, RougeOptions, Settings};

/// What a pasted line asks for.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Pasted {
    pub settings: Settings,
    /// The variants that flags name; a signature names none.
    pub variants: Vec<Variant>,
    /// What the line says that settings cannot carry out.
    pub remarks: Vec<String>,
}

impl Pasted {
    /// Every ROUGE option is set, to its default if the line does not mention it; the rest stays as in
    /// `current`. A signature that has lost a part is refused.
    pub fn read(line: &str, current: Settings) -> Result<Self, Error> {
        let mut pasted = Self { settings: current, ..Self::default() };
        if crate::signature::is_in(line) {
            pasted.read_signature(line).map_err(Error::Invalid)?;
        } else {
            pasted.read_flags(line).map_err(Error::Invalid)?;
        }
        pasted.settings.rouge.resolve()?;
        Ok(pasted)
    }

    fn read_flags(&mut self, line: &str) -> Result<(), String> {
        // Typesetting turns hyphens into dashes, and a shell continues lines with a backslash.
        let line = line.replace(['–', '—', '−'], "-").replace(['\\', '"', '\'', '`'], " ");
        let mut words = line.split_whitespace();
        let mut flags = Vec::new();
        while let Some(word) = words.next() {
            let mut letters = word.strip_prefix('-').unwrap_or_default().chars();
            while let Some(flag) = letters.next() {
                if !"23bceflnprtwz".contains(flag) {
                    flags.push((flag, ""));
                    continue;
                }
                let value =
                    Some(letters.as_str()).filter(|attached| !attached.is_empty()).or_else(|| words.next());
                flags.push((flag, value.ok_or(format!("-{flag} needs a value"))?));
                break;
            }
        }
        if flags.is_empty() {
            return Err("expected a Sumlens signature, or ROUGE-1.5.5 flags such as -n 2 -m".into());
        }
        self.settings.rouge = RougeOptions { profile: Profile::Perl, ..RougeOptions::default() };
        let has = |wanted: char| flags.iter().any(|&(flag, _)| flag == wanted);
        for &(flag, value) in &flags {
            self.apply_flag(flag, value, has)
                .map_err(|expected| format!("-{flag} {value}: {expected}").replace(" :", ":"))?;
        }
        self.variants.extend((!has('x')).then_some(Variant::Lsum));
        Ok(())
    }

    fn apply_flag(
        &mut self,
        flag: char,
        value: &str,
        has: impl Fn(char) -> bool,
    ) -> Result<(), &'static str> {
        let rouge = &mut self.settings.rouge;
        let count = || value.parse::<u32>().map_err(|_| "expected a whole number");
        match flag {
            'm' => rouge.stem = true,
            's' => rouge.remove_stopwords = true,
            'l' => rouge.word_limit = Some(count()?).filter(|&words| words > 0),
            'b' => rouge.byte_limit = Some(count()?).filter(|&bytes| bytes > 0),
            'p' => rouge.alpha = value.parse().map_err(|_| "expected a number from 0 to 1")?,
            'f' if value.eq_ignore_ascii_case("A") => rouge.combine = None,
            'f' if value.eq_ignore_ascii_case("B") => rouge.combine = Some(Combine::BestRecall),
            'f' => return Err("expected A or B"),
            'n' if count()? <= 9 => self.variants.extend((1..=count()? as u8).map(Variant::N)),
            'n' => return Err("Sumlens has ROUGE-1 to ROUGE-9"),
            'w' if value.parse() == Ok(1.2) => self.variants.push(Variant::W),
            'w' => return Err("Sumlens has ROUGE-W with the weight 1.2 only"),
            '2' => {
                let gap = if value.parse::<i32>().is_ok_and(|gap| gap < 0) { None } else { Some(count()?) };
                self.variants.extend((has('U') || !has('u')).then_some(Variant::S(gap)));
                self.variants.extend((has('U') || has('u')).then_some(Variant::Su(gap)));
            }
            '3' => return Err("Sumlens does not score Basic Elements"),
            't' if value != "0" => {
                self.remarks.push("-t changes only corpus averages, so it was left out.".into())
            }
            // These choose what is read and printed, or the confidence intervals.
            'a' | 'c' | 'd' | 'e' | 'r' | 't' | 'u' | 'U' | 'v' | 'x' | 'z' => {}
            _ => return Err("ROUGE-1.5.5 has no such flag"),
        }
        Ok(())
    }
}
