//! What only the report of a search says. Each variant is a message in `locales/`.

use serde::Serialize;
use serde_json::Value;
use upsolve_judge::why::{Aside, Evidence};
use upsolve_judge::{Leniency, Notice};

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub(super) enum Words<'a> {
    Found { what: Value, proved: bool, cases: usize },
    FoundInGuessedSpec { what: Value, cases: usize },
    FoundOnlyForm { forms: Vec<Form> },
    InputMayBeIllegal,
    InputRestsOnGuess,
    JudgeItYourself { refusal: bool },
    LivesWith { line: Option<usize>, evidence: &'a Evidence },
    SlowestRun { ms: u128 },
    TooFewInputs { cases: usize },
}

/// A way in which an output can differ from the answer and still be right on some judges.
#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub(super) enum Form {
    Spacing,
    LetterCase,
    Rounding,
}

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
pub(super) enum Note<'a> {
    PromiseToCheck {
        promise: &'a str,
    },
    NothingWorse,
    OnlyGuessedInputs,
    RestsOnNoGuess,
    ReferenceMayDiffer {
        checker: bool,
    },
    SavedAs {
        path: String,
        answered: bool,
    },
    #[serde(untagged)]
    Aside(&'a Aside),
    #[serde(untagged)]
    Notice(&'a Notice),
}

impl Words<'_> {
    pub(super) fn only_form(leniency: Leniency) -> Self {
        let mut forms = Vec::new();
        if leniency.spacing {
            forms.push(Form::Spacing);
        }
        if leniency.ignores_case() {
            forms.push(Form::LetterCase);
        }
        if leniency.tolerance.is_some() {
            forms.push(Form::Rounding);
        }
        Self::FoundOnlyForm { forms }
    }
}
