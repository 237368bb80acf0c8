use std::borrow::Cow;
use std::sync::Arc;

use upsolve_problems::{Builtin, Instance};
use upsolve_runner::{Job, Program};

use crate::answer::Answer;
use crate::problem::Group;
use crate::{Error, Problem, Test};

/// An input to judge a program on.
#[derive(Debug, Clone)]
pub(crate) struct Case {
    pub(crate) input: String,
    /// What to call it in messages.
    pub(crate) name: Cow<'static, str>,
    pub(crate) group: Arc<Group>,
    pub(crate) stored_answer: Option<Answer>,
}

impl Case {
    /// An input that is none of the problem's tests.
    pub(crate) fn new(problem: &Problem, input: String) -> Self {
        Self { input, name: "input".into(), group: Arc::clone(&problem.open_group), stored_answer: None }
    }

    pub(crate) fn of(test: &Test) -> Result<Self, Error> {
        let (name, group) = (test.name.clone().into(), Arc::clone(&test.group));
        Ok(Self { input: test.input()?, name, group, stored_answer: test.answer()? })
    }

    /// The run of `program` on it. A program may always print twice as much as the stored answer.
    pub(crate) fn job(&self, program: &Program) -> Job<'_> {
        let mut limits = self.group.limits_for(program);
        if let Some(answer) = &self.stored_answer {
            limits.output = limits.output.max(2 * answer.bytes().len() as u64);
        }
        Job::new(self.input.as_bytes(), limits)
    }

    pub(crate) fn read_as(&self, builtin: &Builtin) -> Result<Box<dyn Instance>, Error> {
        builtin.read(&self.input).map_err(|error| Error::in_file(&self.name, error))
    }
}
