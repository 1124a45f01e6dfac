//! Links the exports of [`sumlens_meaning::js`] into the npm package's second module.

use sumlens_meaning as _;

fn main() {}
