use upsolve_problems::Builtin;

use crate::problem::Data;
use crate::{Config, Problem, Test};

pub(super) fn load(builtin: &'static Builtin) -> Problem {
    let mut problem = Problem::new(builtin.name().into());
    adopt(builtin, &mut problem);
    problem.tests = builtin.suite().into_iter().map(|(name, input)| Test::new(name, Data::Text(input), None)).collect();
    problem
}

/// Gives `problem` all that the built-in one has, apart from its name and its tests.
pub(super) fn adopt(builtin: &'static Builtin, problem: &mut Problem) {
    problem.builtin = Some(builtin);
    problem.spec = Some(Data::Text(builtin.spec().into()));
    problem.apply(Config {
        url: Some(builtin.urls()[0].into()),
        time_limit: Some(builtin.time_limit()),
        slow_time_limit: Some(builtin.slow_language_time_limit()),
        memory_limit: Some(builtin.memory_limit()),
        io: builtin.io().map(String::from),
        ..Config::default()
    });
}
