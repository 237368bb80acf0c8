//! A statement as the whole problem, with its samples for tests.

use super::stated::{Layout, Pair, Stated, StatedGroup};
use crate::problem::{Data, Description, Drafted, DraftedFrom};
use crate::{Config, StatementFile};

pub(super) fn layout(file: &StatementFile) -> Layout {
    let pairs = file.statement().samples.iter().zip(1..).map(|(sample, number)| Pair {
        name: format!("sample-{number}"),
        input: Data::Text(sample.input.clone()),
        answer: Some(Data::Text(sample.output.clone())),
    });
    Layout {
        stated: Stated { spec: description(file, DraftedFrom::Problem), ..file.config().into() },
        groups: vec![StatedGroup { stated: None, pairs: pairs.collect() }],
        ..Layout::default()
    }
}

/// What a folder takes from the statement in it: the spec, and whatever lets more outputs pass.
pub(super) fn for_folder(file: &StatementFile) -> Stated {
    let Config { tolerance, ignore_case, several_answers, .. } = file.config();
    let lenient = Config { tolerance, ignore_case, several_answers, ..Config::default() };
    Stated { spec: description(file, DraftedFrom::FileInFolder), ..lenient.into() }
}

fn description(file: &StatementFile, from: DraftedFrom) -> Option<Description> {
    Some(Description::Drafted(Drafted { draft: file.draft().ok()?.clone(), name: file.name().into(), from }))
}
