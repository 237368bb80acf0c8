//! Keeping some of the instances of a group, such as a few of the tests.

use std::ops::Range;

use super::removal::is_laid_out;
use crate::data::{Data, InstanceId, Value};
use crate::eval::{Evaluator, Position};
use crate::model::{Expr, GroupId, Model};

/// The instances of one group in one instance of its parent.
pub(crate) struct Siblings {
    parent: InstanceId,
    group: GroupId,
    instances: Vec<InstanceId>,
}

impl Siblings {
    pub(crate) fn of(data: &Data, parent: InstanceId, group: GroupId) -> Self {
        Self { parent, group, instances: data.within(parent, group).collect() }
    }

    pub(crate) fn count(&self) -> usize {
        self.instances.len()
    }

    /// `data` with only the siblings `kept`, counted from 0. Linear in the result.
    ///
    /// `None` unless their count is a plain name on which no other length depends.
    pub(crate) fn keep(&self, model: &Model, data: &Data, kept: Range<usize>) -> Option<Data> {
        let Expr::Var(var) = model.groups[self.group].count else { return None };
        let count = Evaluator::new(model, data).address(var, Position::of(self.parent))?;
        let extent = |run: &[InstanceId]| Some(*run.first()?..data.subtree(*run.last()?).end);
        let all = extent(&self.instances)?;
        let chosen = extent(&self.instances[kept.clone()])?;
        let mut data = data.pick(model, (0..all.start).chain(chosen).chain(all.end..data.instances().end));
        *data.get_mut(count) = Value::Number(kept.len() as i128);
        if is_laid_out(model, &data) { Some(data) } else { None }
    }
}
