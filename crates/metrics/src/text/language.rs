use serde::{Deserialize, Serialize};

/// Declares each language once, by its variant and its ISO 639-1 code.
macro_rules! languages {
    (english: $english:literal, snowball: $($name:ident $code:literal),+) => {
        /// The language of the texts, which chooses the stemmer and the stop words.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Language {
            #[default]
            English,
            $($name,)+
            /// No stemming and no stop words.
            Other,
        }

        impl Language {
            pub const ALL: &[Self] = &[Self::English, $(Self::$name,)+ Self::Other];

            /// The name in English, capitalised.
            pub fn name(self) -> &'static str {
                match self {
                    Self::English => "English",
                    $(Self::$name => stringify!($name),)+
                    Self::Other => "Other",
                }
            }

            /// The ISO 639 code, "und" for [`Language::Other`].
            pub fn code(self) -> &'static str {
                match self {
                    Self::English => $english,
                    $(Self::$name => $code,)+
                    Self::Other => "und",
                }
            }

            pub(super) fn snowball(self) -> Option<frostem::Algorithm> {
                match self {
                    $(Self::$name => Some(frostem::Algorithm::$name),)+
                    Self::English | Self::Other => None,
                }
            }

            pub(super) fn stop_words(self) -> &'static str {
                match self {
                    Self::English => include_str!(concat!(env!("OUT_DIR"), "/stop-", $english, ".txt")),
                    $(Self::$name => include_str!(concat!(env!("OUT_DIR"), "/stop-", $code, ".txt")),)+
                    Self::Other => "",
                }
            }
        }
    };
}

languages! {
    english: "en",
    snowball: Arabic "ar", Catalan "ca", Danish "da", Dutch "nl", Finnish "fi", French "fr",
        German "de", Hungarian "hu", Indonesian "id", Italian "it", Norwegian "no",
        Portuguese "pt", Romanian "ro", Russian "ru", Spanish "es", Swedish "sv", Turkish "tr"
}
