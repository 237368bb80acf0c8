use upsolve_input::Spec;
use upsolve_statement::Draft;

use super::Data;
use crate::unpacked::shown;
use crate::{Error, SpecGuess, files};

/// Where a problem's spec comes from.
#[derive(Debug, Clone)]
pub(crate) enum Description {
    /// It is parsed only when needed, so that an unfinished one does not stop `test`.
    Written(Data),
    Drafted(Drafted),
}

#[derive(Debug, Clone)]
pub(crate) struct Drafted {
    pub(crate) draft: Draft,
    /// What to call it in messages.
    pub(crate) name: String,
    pub(crate) from: DraftedFrom,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum DraftedFrom {
    /// The statement that was named as the problem.
    Problem,
    FileInFolder,
    Samples,
}

impl Description {
    /// The spec, with what to call it. One that is no file has the name of its `problem`.
    pub(crate) fn spec(&self, problem: &str) -> Result<(String, Spec), Error> {
        match self {
            Self::Written(data) => {
                let (name, text) = named_text(data, problem)?;
                let spec = Spec::parse(&text).map_err(|error| Error::in_file(&name, error))?;
                Ok((name, spec))
            }
            Self::Drafted(Drafted { draft, name, .. }) => Ok((name.clone(), draft.spec().clone())),
        }
    }

    pub(crate) fn guesses(&self, problem: &str) -> Result<Vec<SpecGuess>, Error> {
        match self {
            Self::Written(data) => named_text(data, problem).map(|(name, text)| SpecGuess::all_in(&text, &name)),
            Self::Drafted(drafted) => Ok(drafted.draft.guesses().iter().map(SpecGuess::from).collect()),
        }
    }

    /// Whether it has no right to reject a test: nobody wrote it, and it guesses or was not asked for.
    pub(crate) fn is_tentative(&self) -> bool {
        match self {
            Self::Written(_) => false,
            Self::Drafted(Drafted { draft, from, .. }) => *from != DraftedFrom::Problem || !draft.guesses().is_empty(),
        }
    }
}

fn named_text(data: &Data, problem: &str) -> Result<(String, String), Error> {
    match data {
        Data::Text(text) => Ok((problem.into(), text.clone())),
        Data::File(path) => Ok((shown(path), files::text_within(path, files::MAX_SETTINGS_BYTES)?)),
    }
}
