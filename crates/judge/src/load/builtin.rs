use upsolve_problems::Builtin;

use super::stated::{Layout, Method, Pair, Stated, StatedGroup};
use crate::problem::{Data, Description};

/// All that the built-in problem has, apart from its name and its tests.
pub(super) fn stated(builtin: &'static Builtin) -> Stated {
    let [input, output] = builtin.io().map_or([None, None], |io| Stated::streams(io).map(Some));
    Stated {
        url: Some(builtin.urls()[0].into()),
        builtin: Some(builtin),
        spec: Some(Description::Written(Data::Text(builtin.spec().into()))),
        time: Some(builtin.time_limit()),
        slow_time: Some(builtin.slow_language_time_limit()),
        memory: Some(builtin.memory_limit()),
        input,
        output,
        method: Some(Method::Builtin(builtin)),
        ..Stated::default()
    }
}

pub(super) fn suite(builtin: &Builtin) -> Layout {
    let pairs = builtin.suite().into_iter().map(|(name, input)| Pair { name, input: Data::Text(input), answer: None });
    Layout { groups: vec![StatedGroup { stated: None, pairs: pairs.collect() }], ..Layout::default() }
}
