use upsolve_judge::why::Progress;

use crate::Language;
use crate::phrase::Phrase;

/// What a job is busy with.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Activity<'a> {
    /// The program in this file is being compiled.
    Building { file: &'a str },
    /// So many of so many tests have been run.
    Testing { done: usize, total: usize },
    /// A search is at this stage.
    Hunting(Progress),
}

/// One line that says what a job is busy with.
pub fn progress(activity: Activity<'_>, language: Language) -> String {
    language.plain(&match activity {
        Activity::Building { file } => Phrase::ProgressBuilding { file },
        Activity::Testing { done, total } => Phrase::ProgressTesting { done, total },
        Activity::Hunting(Progress::Searching(cases)) => Phrase::ProgressSearching { cases },
        Activity::Hunting(Progress::Shrinking(bytes)) => Phrase::ProgressShrinking { bytes },
        Activity::Hunting(Progress::Diagnosing) => Phrase::ProgressDiagnosing,
        Activity::Hunting(_) => Phrase::ProgressPreparing,
    })
}
