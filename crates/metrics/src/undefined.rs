/// Why a score cannot be computed. The message continues "This score …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undefined {
    #[error("needs a source text")]
    NoSource,
    #[error("needs a reference summary")]
    NoReference,
    #[error("needs words in the chosen reference")]
    BlankReference,
    #[error("needs at least one content unit")]
    NoUnits,
    #[error("needs a candidate with words")]
    NoCandidate,
    #[error("needs words other than stop words in the {0}")]
    OnlyStopWords(&'static str),
    #[error("needs a reference that takes some of its words from the source")]
    NothingSelected,
    /// Past the lower limit of a metric whose cost is quadratic.
    #[error("is limited to {0}")]
    TooLong(&'static str),
}
