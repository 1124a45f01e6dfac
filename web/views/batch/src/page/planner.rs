//! A plan that is being edited.

use sumlens_batch::Plan;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct Planner {
    pub plan: Plan,
    pub on_change: Callback<Plan>,
}

impl Planner {
    pub fn editing<T: 'static>(&self, change: impl Fn(&mut Plan, T) + 'static) -> Callback<T> {
        let plan = self.plan.clone();
        self.on_change.reform(move |value| {
            let mut plan = plan.clone();
            change(&mut plan, value);
            plan
        })
    }
}
