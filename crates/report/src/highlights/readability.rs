//! The words that readability's evidence points at.

use sumlens_engine::metrics::readability::Readability;
use sumlens_engine::metrics::text::Place;

use super::{Kind, Link};

/// Clear of the links of other scores.
const FIRST_LINK: Link = 1 << 28;

/// Words that the evidence points at.
pub struct Pointed<'a> {
    pub question: usize,
    pub place: Place,
    pub kind: Kind,
    pub link: Link,
    pub remark: Option<&'a str>,
}

pub fn pointed(it: &Readability) -> Vec<Pointed<'_>> {
    let faults = it.faults.iter().flatten().map(|fault| (0, fault.place, Kind::Fault, Some(&*fault.message)));
    let unclear = it.unclear_pronouns.as_deref().unwrap_or_default();
    let lists =
        [(1, &it.repeats[..], Kind::Repeat), (2, unclear, Kind::Missed), (3, &it.off_topic[..], Kind::Extra)];
    let others = lists
        .into_iter()
        .flat_map(|(question, places, kind)| places.iter().map(move |&place| (question, place, kind, None)));
    let all = faults.chain(others).zip(FIRST_LINK..);
    all.map(|((question, place, kind, remark), link)| Pointed { question, place, kind, link, remark })
        .collect()
}

pub fn entity_link(entity: usize) -> Link {
    FIRST_LINK - 1 - entity as Link
}
