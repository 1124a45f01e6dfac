//! A batch as the browser keeps it: two pieces of versioned JSON. The table is large and never changes, so
//! it is written apart from the plan and the teacher's work.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use sumlens_engine::Metric;
use sumlens_tables::Table;

use crate::{Batch, Plan, Work};

const TABLE: &str = "sumlens-batch-table";
const WORK: &str = "sumlens-batch-work";
/// Raise this, and migrate in [`read`], when a change would make an older Sumlens lose something.
pub const VERSION: u32 = 3;
/// Format 2 added [`Plan::meaning`], and 3 support, entailment, the decisions on resubmissions, students' wordings and an opened grader. Each piece is
/// written in the first format that holds it, which an older Sumlens opens.
const FIRST: u32 = 1;
const WITH_MEANING: u32 = 2;

/// The message continues "It …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("was saved by a newer Sumlens (format {0}; this one reads up to {VERSION})")]
    Newer(u32),
    #[error("is damaged: {0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u32,
    content: T,
}

#[derive(Serialize, Deserialize)]
struct Decisions<P, W> {
    name: String,
    plan: P,
    work: W,
}

pub fn write_table(batch: &Batch) -> Vec<u8> {
    wrap(TABLE, FIRST, &**batch.items.table())
}

/// `name` is what the user knows the batch by, such as its file's.
pub fn write_work(batch: &Batch, name: &str) -> Vec<u8> {
    let Work { counted, namesakes, grader, wordings, .. } = &batch.work;
    let plan = batch.items.plan();
    let version = match plan.meaning {
        _ if plan.entailment.is_some() || plan.metrics().contains(&Metric::Support) => VERSION,
        _ if !counted.is_empty() || !namesakes.is_empty() || grader.is_some() || !wordings.is_empty() => {
            VERSION
        }
        true => WITH_MEANING,
        false => FIRST,
    };
    wrap(WORK, version, Decisions { name: name.into(), plan, work: &batch.work })
}

/// The batch, with nothing scored yet, and its name.
pub fn read(table: &[u8], work: &[u8]) -> Result<(Batch, String), Error> {
    let Decisions::<Plan, Work> { name, plan, work } = unwrap(WORK, work)?;
    let table: Table = unwrap(TABLE, table)?;
    let batch = Batch::new(table.into(), plan, work).map_err(|error| Error::Damaged(error.to_string()))?;
    Ok((batch, name))
}

/// Any piece of a batch, as JSON that names its format and version.
pub fn wrap(format: &str, version: u32, content: impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Envelope { format: format.into(), version, content }).expect("it is plain data")
}

pub fn unwrap<T: DeserializeOwned>(format: &str, json: &[u8]) -> Result<T, Error> {
    let damaged = |error: serde_json::Error| Error::Damaged(error.to_string());
    match serde_json::from_slice::<Envelope<IgnoredAny>>(json).map_err(damaged)? {
        Envelope { format: found, .. } if found != format => {
            Err(Error::Damaged(format!("it is not a {format}")))
        }
        Envelope { version, .. } if version > VERSION => Err(Error::Newer(version)),
        _ => Ok(serde_json::from_slice::<Envelope<T>>(json).map_err(damaged)?.content),
    }
}
