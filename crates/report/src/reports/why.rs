use std::path::Path;

use serde::Serialize;
use upsolve_input::{Input, Spec};
use upsolve_judge::why::{Cause, Counterexample, Evidence, Hunt};
use upsolve_judge::{Notice, Problem, Verdict};
use upsolve_runner::Source;

use super::walkthrough::{DigestJson, Walkthrough};
use crate::document::{Block, Listing, SourceListing, Tone};
use crate::language::{NamedMessage, Translated};
use crate::phrase::Phrase;
use crate::{CompileError, Document, Language, Prose, Report};

const MOST_PICTURES: usize = 4;

/// What a search for a failing input came to. Its JSON has the same keys whatever that is.
#[derive(Debug)]
pub struct WhyReport<'a> {
    outcome: Outcome<'a>,
    promises: &'a [String],
    seed: u64,
    saved_as: Option<&'a Path>,
}

#[derive(Debug)]
enum Outcome<'a> {
    Searched(Search<'a>),
    NotCompiled(CompileError),
}

#[derive(Debug)]
struct Search<'a> {
    problem: &'a Problem,
    source: &'a Source,
    hunt: &'a Hunt,
}

#[derive(Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
enum WhyNote<'a> {
    PromiseToCheck {
        promise: &'a str,
    },
    ReferenceMayDiffer {
        checker: bool,
    },
    SavedAs {
        path: String,
        answered: bool,
    },
    #[serde(untagged)]
    Notice(&'a Notice),
}

#[derive(Default, Serialize)]
struct WhyJson<'a> {
    found: bool,
    verdict: Option<&'static str>,
    input: Option<&'a str>,
    output: Option<&'a str>,
    expected: Option<&'a str>,
    minimal: Option<Minimality>,
    causes: Vec<CauseJson<'a>>,
    cases: usize,
    search_seconds: f64,
    seed: u64,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Translated<upsolve_source::Explanation>>,
    size: Option<usize>,
    exhaustive: bool,
    promises: &'a [String],
    notes: Vec<Translated<WhyNote<'a>>>,
    right_run: Option<DigestJson>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
enum Minimality {
    Proved,
    Found,
}

#[derive(Serialize)]
struct CauseJson<'a> {
    id: &'static str,
    line: Option<usize>,
    message: Prose,
    evidence: &'a Evidence,
}

impl<'a> WhyReport<'a> {
    /// `hunt` is the search of `source` on `problem`, with that `spec` and `seed`.
    pub fn new(problem: &'a Problem, source: &'a Source, hunt: &'a Hunt, spec: Option<&'a Spec>, seed: u64) -> Self {
        Self::of(Outcome::Searched(Search { problem, source, hunt }), spec, seed)
    }

    /// The report of a search that could not start.
    pub fn not_compiled(error: CompileError, spec: Option<&'a Spec>, seed: u64) -> Self {
        Self::of(Outcome::NotCompiled(error), spec, seed)
    }

    /// The same, with a note that the counterexample is now the test at `path`.
    #[must_use]
    pub fn saved_as(self, path: &'a Path) -> Self {
        Self { saved_as: Some(path), ..self }
    }

    /// Whether the program compiled, and no failure was found. That does not show that it is right.
    pub fn passed(&self) -> bool {
        matches!(&self.outcome, Outcome::Searched(search) if search.hunt.counterexample.is_none())
    }

    fn of(outcome: Outcome<'a>, spec: Option<&'a Spec>, seed: u64) -> Self {
        Self { outcome, promises: spec.map_or(&[], Spec::promises), seed, saved_as: None }
    }

    fn notes(&self, search: &Search<'a>) -> Vec<WhyNote<'a>> {
        let mut notes = Vec::new();
        if let Some(found) = &search.hunt.counterexample {
            notes.extend(self.promises.iter().map(|promise| WhyNote::PromiseToCheck { promise }));
            if differs_from_reference(found) {
                notes.push(WhyNote::ReferenceMayDiffer { checker: search.problem.has_checker() });
            }
            if let Some(path) = self.saved_as {
                notes.push(WhyNote::SavedAs { path: path.display().to_string(), answered: found.expected.is_some() });
            }
        }
        notes.extend(search.hunt.notices.iter().map(WhyNote::Notice));
        notes
    }
}

impl Report for WhyReport<'_> {
    fn document(&self, language: Language) -> Document {
        let search = match &self.outcome {
            Outcome::Searched(search) => search,
            Outcome::NotCompiled(error) => return error.document(language),
        };
        // Otherwise a longer search or another seed would try nothing else.
        let makes_inputs = !search.hunt.notices.contains(&Notice::OnlyOwnTests);
        let mut document = Document::new(language);
        if let Some(found) = &search.hunt.counterexample {
            document.add(Block::Verdict(Tone::Bad, search.headline(language)));
            search.add_listings(&mut document, found);
            search.add_diagnosis(&mut document, found);
        } else {
            document.add(Block::Verdict(Tone::Plain, search.headline(language)));
            if makes_inputs {
                document.say(&Phrase::NothingFoundAdvice { exhaustive: search.hunt.is_exhaustive });
            }
        }
        for note in self.notes(search) {
            document.note(&note);
        }
        if makes_inputs {
            document.say(&Phrase::SeedUsed { seed: self.seed });
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        let base = WhyJson { seed: self.seed, promises: self.promises, ..WhyJson::default() };
        let search = match &self.outcome {
            Outcome::Searched(search) => search,
            Outcome::NotCompiled(error) => {
                return WhyJson {
                    verdict: Some(Verdict::CompileError.code()),
                    message: error.first_error.clone(),
                    explanation: error.explanation(language),
                    ..base
                };
            }
        };
        let headline = search.headline(language);
        let searched = WhyJson {
            cases: search.hunt.cases,
            search_seconds: search.hunt.search_time.as_secs_f64(),
            exhaustive: search.hunt.is_exhaustive,
            notes: self.notes(search).into_iter().map(|note| language.translated(note)).collect(),
            ..base
        };
        let Some(found) = &search.hunt.counterexample else {
            return WhyJson { message: headline.to_string(), ..searched };
        };
        WhyJson {
            found: true,
            verdict: Some(found.verdict().code()),
            input: Some(&found.input),
            output: Some(&found.output),
            expected: found.expected.as_deref(),
            minimal: Some(if found.is_proved_minimal { Minimality::Proved } else { Minimality::Found }),
            causes: found.causes.iter().map(|cause| CauseJson::new(cause, language)).collect(),
            message: language.sentences([headline, language.say(&found.finding)]).to_string(),
            size: found.parsed.as_ref().map(Input::size),
            right_run: search.right_run(found).map(|run| run.digest_json(language)),
            ..searched
        }
    }
}

impl Search<'_> {
    fn headline(&self, language: Language) -> Prose {
        let cases = self.hunt.cases;
        let Some(found) = &self.hunt.counterexample else {
            let (fewest, most) = self.hunt.sizes;
            return language.say(&Phrase::NothingFound { cases, fewest, most, exhaustive: self.hunt.is_exhaustive });
        };
        let what = if found.is_undefined_behaviour {
            Phrase::FoundUndefinedBehaviour
        } else if differs_from_reference(found) {
            Phrase::FoundDifference
        } else {
            found.verdict().into()
        };
        language.say(&Phrase::Found { what: &what, proved: found.is_proved_minimal, cases })
    }

    fn add_listings(&self, document: &mut Document, found: &Counterexample) {
        let mut listings = vec![(Phrase::LabelInput, found.input.as_str()), (Phrase::LabelYourOutput, &found.output)];
        if let Some(expected) = &found.expected {
            let label =
                if found.is_against_reference { Phrase::LabelReferenceOutput } else { Phrase::LabelRightOutput };
            listings.push((label, expected));
        }
        document.side_by_side(&listings, self.source_listing(found));
        for picture in found.parsed.iter().flat_map(Input::pictures).take(MOST_PICTURES) {
            document.add(Block::Picture(picture));
        }
    }

    /// An executable has none.
    fn source_listing(&self, found: &Counterexample) -> Option<SourceListing> {
        if self.source.text().is_empty() {
            return None;
        }
        Some(SourceListing {
            listing: Listing { label: self.source.name(), text: self.source.text().into() },
            marked_lines: found.causes.iter().filter_map(|cause| cause.line).collect(),
        })
    }

    fn add_diagnosis(&self, document: &mut Document, found: &Counterexample) {
        // The cause of a crash says the same, and more.
        if found.verdict() != Verdict::RuntimeError || found.causes.is_empty() {
            document.say_with_fix(&found.finding);
        }
        if found.is_undefined_behaviour {
            document.say(&Phrase::UndefinedBehaviourExplained);
        }
        for cause in &found.causes {
            document.verdict(Tone::Caution, &Phrase::LikelyCause { name: cause.id });
            document.paragraph(explain(cause, document.language));
            if let Some(line) = cause.line
                && let Some(index) = line.checked_sub(1)
                && let Some(code) = self.source.text().lines().nth(index)
            {
                document.listing(Phrase::LabelSourceLine { file: &self.source.name(), line }, code.trim());
            }
        }
        if found.verdict() == Verdict::WrongAnswer
            && let Some(run) = self.right_run(found)
        {
            document.heading(Phrase::HeadingRightRun);
            run.add_digest(document);
        }
    }

    /// How a built-in problem's own method answers the input.
    fn right_run(&self, found: &Counterexample) -> Option<Walkthrough> {
        let builtin = self.problem.builtin()?;
        Some(Walkthrough::by_default_method(builtin, builtin.read(&found.input).ok()?))
    }
}

impl<'a> CauseJson<'a> {
    fn new(cause: &'a Cause, language: Language) -> Self {
        Self { id: cause.id, line: cause.line, message: explain(cause, language), evidence: &cause.evidence }
    }
}

fn differs_from_reference(found: &Counterexample) -> bool {
    found.is_against_reference && found.verdict() == Verdict::WrongAnswer
}

fn explain(cause: &Cause, language: Language) -> Prose {
    let evidence = language.say_with_fix(&cause.evidence);
    let Some(mistake) = cause.mistake.map(NamedMessage::from) else { return evidence };
    language.sentences([language.say(&mistake), evidence].into_iter().chain(language.fix(&mistake)))
}
