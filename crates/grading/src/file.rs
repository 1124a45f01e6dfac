//! A [`Grader`] as versioned JSON.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use sumlens_engine::limits::{MAX_FILE_BYTES, MB};

use crate::grader::Learned;
use crate::{Grader, Method};

const FORMAT: &str = "sumlens-grader";
/// Raise this when a file gains anything, a feature included, that an older Sumlens could not weigh.
const VERSION: u32 = 1;

/// Why a saved grader cannot be opened. The message continues "It …".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error("is not a Sumlens grader")]
    Foreign,
    #[error("is another kind of Sumlens file ({0}), not a grader")]
    OtherKind(String),
    #[error("was saved by a newer Sumlens (format {0}; this one reads up to {VERSION})")]
    Newer(u32),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("is larger than the limit of {} MB", MAX_FILE_BYTES / MB)]
    TooLarge,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Envelope<G> {
    format: String,
    version: u32,
    grader: G,
}

impl Grader {
    pub fn write(&self) -> String {
        let envelope = Envelope { format: FORMAT.into(), version: VERSION, grader: self };
        serde_json::to_string(&envelope).expect("a grader is plain data")
    }

    pub fn read(json: &str) -> Result<Self, FileError> {
        if json.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let json = json.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| FileError::Damaged(error.to_string());
        match serde_json::from_str::<Header>(json) {
            Ok(Header { format, .. }) if format != FORMAT => {
                let kind = format.strip_prefix("sumlens-").filter(|kind| kind.len() < 30);
                return Err(kind.map_or(FileError::Foreign, |kind| FileError::OtherKind(kind.into())));
            }
            Ok(Header { version, .. }) if version > VERSION => return Err(FileError::Newer(version)),
            Err(_) if !json.contains(FORMAT) => return Err(FileError::Foreign),
            _ => {}
        }
        let Envelope::<Self> { grader, .. } = serde_json::from_str(json).map_err(damaged)?;
        grader.check().map_err(|part| FileError::Damaged(format!("its {part} cannot be used")))?;
        Ok(grader)
    }

    /// The method of a saved grader, without reading or checking the rest.
    pub fn method_in(json: &str) -> Option<Method> {
        #[derive(Deserialize)]
        struct Outline {
            model: Kind,
        }
        #[derive(Deserialize)]
        struct Kind {
            paper: Option<IgnoredAny>,
        }
        let Envelope::<Outline> { grader, .. } =
            serde_json::from_str(json.trim_start_matches('\u{feff}')).ok()?;
        Some(if grader.model.paper.is_some() { Method::Paper } else { Method::Default })
    }

    fn check(&self) -> Result<(), &'static str> {
        let require = |is_sound: bool, part| if is_sound { Ok(()) } else { Err(part) };
        require(self.scale.is_sound() && self.scale.nearest(self.worst) == self.worst, "scale")?;
        require(self.report.is_sound(), "report")?;
        let mut reader = self.reader().ok_or("source")?;
        match &self.model {
            Learned::Default(named) => {
                require(named.is_sound(), "weights")?;
                named.numbered(&mut reader).map(drop)
            }
            Learned::Paper(model) => require(model.check().is_ok(), "weights"),
        }
    }
}
