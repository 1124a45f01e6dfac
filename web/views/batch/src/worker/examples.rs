//! The two made-up batches.

use sumlens_batch::{Batch, Plan, Work};
use sumlens_formats::{ideas, saved};
use sumlens_tables::{Options, Role, read_pasted};

use super::{BatchWorker, NamedBatch};

const CLASS_IDEAS: &str = "Planting trees cools cities (2)
Roads give off heat at night
It is dangerous for old people and babies
Trees give shade
Leaves release water
Young trees are expensive";

impl BatchWorker {
    pub(super) fn start_example(&mut self, is_class: bool) {
        let (name, cells) = match is_class {
            true => ("A made-up class", include_str!("../../../../examples/class.tsv")),
            false => ("Two made-up systems", include_str!("../../../../examples/systems.tsv")),
        };
        let table = read_pasted(cells, &Options::default()).expect("the example is a table");
        let mut plan = Plan::guess(&table);
        if is_class {
            let school =
                saved::read(include_str!("../../../../examples/school.json")).expect("the example is sound");
            (plan.source, plan.ideas) = (school.source, ideas::read(CLASS_IDEAS));
        } else {
            plan.roles = vec![
                Role::Source,
                Role::Reference,
                Role::Candidate,
                Role::Candidate,
                Role::Human,
                Role::Human,
            ];
        }
        let batch = Batch::new(table.into(), plan, Work::default()).expect("the example can be scored");
        self.begin(NamedBatch { batch, name: name.into() }, false);
    }
}
