//! Marks for support.

use sumlens_engine::Input;
use sumlens_engine::metrics::support::{Finding, Support};

use super::{Kind, Legend, Link, Painter};

/// A claim's link is its position. These are the first links of what follows the claims.
pub struct SupportLinks {
    pub unsourced: Link,
    pub omissions: Link,
}

impl SupportLinks {
    pub fn of(support: &Support) -> Self {
        let unsourced = support.claims.len() as Link;
        Self { unsourced, omissions: unsourced + support.unsourced.len() as Link }
    }
}

pub fn finding_kind(finding: Finding) -> Kind {
    match finding {
        Finding::Supported => Kind::Match,
        Finding::NotFound => Kind::Missed,
        Finding::Contradicted => Kind::Contradicted,
    }
}

pub(super) fn support(painter: &mut Painter, support: &Support) -> Legend {
    for (claim, link) in support.claims.iter().zip(0..) {
        let kind = finding_kind(claim.finding);
        painter.is_sure = claim.is_ruled;
        painter.paint(Input::Candidate, [&claim.place], kind, link);
        painter.is_sure = false;
        painter.paint(
            Input::Source,
            &claim.passages,
            if kind == Kind::Missed { Kind::Quiet } else { kind },
            link,
        );
    }
    let links = SupportLinks::of(support);
    for (place, link) in support.unsourced.iter().zip(links.unsourced..) {
        painter.paint(Input::Candidate, [place], Kind::Fault, link);
    }
    for (place, link) in support.omissions.iter().zip(links.omissions..) {
        painter.paint(Input::Source, [place], Kind::Extra, link);
    }
    let legend = &[
        (Kind::Fault, "new name or number"),
        (Kind::Match, "the source says this"),
        (Kind::Contradicted, "says otherwise"),
        (Kind::Missed, "not found"),
        (Kind::Extra, "left out"),
    ];
    if support.claims.is_empty() { &legend[..1] } else { legend }
}
