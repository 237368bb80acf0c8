mod words;

use std::path::Path;

use serde::Serialize;
use upsolve_input::{Input, Spec};
use upsolve_judge::why::{Cause, Counterexample, Evidence, Hunt, Warning};
use upsolve_judge::{Notice, Problem, Verdict};
use upsolve_runner::Source;

use self::words::{Note, Words};
use super::walkthrough::{DigestJson, Walkthrough};
use crate::document::{Block, Listing, SourceListing, Tone};
use crate::language::{NamedMessage, Translated, facts};
use crate::phrase::Phrase;
use crate::{CompileError, Document, Language, Prose, Report};

const MOST_PICTURES: usize = 4;
/// Fewer inputs than this, unless they are all there are, say nothing of a program.
const ENOUGH_INPUTS: usize = 10;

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

#[derive(Default, Serialize)]
struct WhyJson<'a> {
    found: bool,
    verdict: Option<&'static str>,
    input: Option<&'a str>,
    output: Option<&'a str>,
    expected: Option<&'a str>,
    minimal: Option<Minimality>,
    causes: Vec<CauseJson<'a>>,
    warnings: Vec<WarningJson>,
    cases: usize,
    search_seconds: f64,
    slowest_ms: u128,
    seed: u64,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Translated<upsolve_source::Explanation>>,
    size: Option<usize>,
    exhaustive: bool,
    promises: &'a [String],
    notes: Vec<Translated<Note<'a>>>,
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

#[derive(Serialize)]
struct WarningJson {
    id: &'static str,
    line: Option<usize>,
    message: Prose,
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

    fn notes(&self, search: &Search<'a>) -> Vec<Note<'a>> {
        let mut notes = Vec::new();
        if let Some(found) = &search.hunt.counterexample {
            notes.extend(self.promises.iter().map(|promise| Note::PromiseToCheck { promise }));
            if found.leniency.is_some() {
                notes.push(Note::NothingWorse);
            } else if differs_from_reference(found) {
                notes.push(Note::ReferenceMayDiffer { checker: search.problem.has_checker() });
            }
            if let Some(path) = self.saved_as {
                notes.push(Note::SavedAs { path: path.display().to_string(), answered: found.expected.is_some() });
            }
        }
        notes.extend(search.hunt.asides.iter().map(Note::Aside));
        notes.extend(search.hunt.notices.iter().map(Note::Notice));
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
            let is_doubtful = found.may_break_promise || found.leniency.is_some();
            document
                .add(Block::Verdict(if is_doubtful { Tone::Caution } else { Tone::Bad }, search.headline(language)));
            search.add_listings(&mut document, found);
            search.add_diagnosis(&mut document, found);
        } else {
            document.add(Block::Verdict(Tone::Plain, search.headline(language)));
            if makes_inputs {
                document.say(&Phrase::NothingFoundAdvice { exhaustive: search.hunt.is_exhaustive });
            }
        }
        for warning in &search.hunt.warnings {
            document.add(Block::Verdict(Tone::Caution, warn(warning, language)));
            search.add_source_line(&mut document, warning.line);
        }
        for note in self.notes(search) {
            document.note(&note);
        }
        let mut last_words = vec![language.say(&Words::SlowestRun { ms: search.hunt.slowest.as_millis() })];
        if makes_inputs {
            last_words.push(language.say(&Phrase::SeedUsed { seed: self.seed }));
        }
        document.paragraph(language.sentences(last_words));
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
            slowest_ms: search.hunt.slowest.as_millis(),
            warnings: search.hunt.warnings.iter().map(|warning| WarningJson::new(warning, language)).collect(),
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
            message: language.sentences([headline, what_is_wrong(found, language)]).to_string(),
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
            if cases < ENOUGH_INPUTS && !self.hunt.is_exhaustive {
                return language.say(&Words::TooFewInputs { cases });
            }
            let (fewest, most) = self.hunt.sizes;
            return language.say(&Phrase::NothingFound { cases, fewest, most, exhaustive: self.hunt.is_exhaustive });
        };
        let what = if let Some(leniency) = found.leniency {
            facts(&Words::only_form(leniency))
        } else if found.is_undefined_behaviour {
            facts(&Phrase::FoundUndefinedBehaviour)
        } else if differs_from_reference(found) {
            facts(&Phrase::FoundDifference)
        } else {
            facts(&Phrase::from(found.verdict()))
        };
        let headline = language.say(&Words::Found { what, proved: found.is_proved_minimal, cases });
        if found.may_break_promise && found.leniency.is_none() {
            return language.sentences([language.say(&Words::InputMayBeIllegal), headline]);
        }
        headline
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
        if found.is_undefined_behaviour {
            document.say(&Phrase::UndefinedBehaviourExplained);
        } else if found.verdict() != Verdict::RuntimeError || found.causes.is_empty() {
            // The cause of a crash would say the same, and more.
            document.say_with_fix(&found.finding);
        }
        for cause in &found.causes {
            document.verdict(Tone::Caution, &Phrase::LikelyCause { name: cause.id });
            document.paragraph(explain(cause, document.language));
            self.add_source_line(document, cause.line);
        }
        if found.verdict() == Verdict::WrongAnswer
            && let Some(run) = self.right_run(found)
        {
            document.heading(Phrase::HeadingRightRun);
            run.add_digest(document);
        }
    }

    fn add_source_line(&self, document: &mut Document, line: Option<usize>) {
        if let Some(line) = line
            && let Some(index) = line.checked_sub(1)
            && let Some(code) = self.source.text().lines().nth(index)
        {
            document.listing(Phrase::LabelSourceLine { file: &self.source.name(), line }, code.trim());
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

impl WarningJson {
    fn new(warning: &Warning, language: Language) -> Self {
        Self { id: warning.id, line: warning.line, message: warn(warning, language) }
    }
}

fn warn(warning: &Warning, language: Language) -> Prose {
    language.say(&Words::LivesWith { line: warning.line, evidence: &warning.evidence })
}

/// Only a build with checks ended in the finding of undefined behaviour, so that is no crash to speak of.
fn what_is_wrong(found: &Counterexample, language: Language) -> Prose {
    if found.is_undefined_behaviour {
        language.say(&Phrase::UndefinedBehaviourExplained)
    } else {
        language.say(&found.finding)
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
