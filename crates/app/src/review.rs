//! A folder as a page shows it: every field, what there is to say about each, and the parts drawn from them.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use askama::Template;
use serde::Serialize;
use upsolve_input::text::excerpt;
use upsolve_input::{Size, Spacing, Spec};
use upsolve_judge::{Assumption, SpecGuess, StatementFile};
use upsolve_report::{Diagnostic, statement_html};
use upsolve_runner::units;

use crate::error::Error;
use crate::folder::{Content, Field, Folder, SPEC, Sample};
use crate::view::{View, Words, fill};

const EXAMPLES: usize = 3;
const SEEDS_FOR_EXAMPLES: u64 = 12;
const LONGEST_EXAMPLE: usize = 400;
/// They are made as the user types.
const TIME_FOR_EXAMPLES: Duration = Duration::from_millis(300);

/// A folder's fields at one moment. Taking it is cheap, and reviewing it is not.
pub(crate) struct Snapshot {
    folder: Folder,
    samples: Vec<Sample>,
    fields: Vec<(Field, Result<Content, Error>)>,
    zip: String,
}

#[derive(Serialize)]
pub(crate) struct Review {
    pub(crate) stamp: String,
    fields: BTreeMap<String, ReviewedField>,
    /// Each one's name, and the ids of its input and of its answer.
    samples: Vec<[String; 3]>,
    /// HTML, by the name of the element that it fills.
    pub(crate) parts: BTreeMap<&'static str, String>,
}

#[derive(Default, Serialize)]
struct ReviewedField {
    #[serde(flatten)]
    content: Content,
    /// HTML.
    note: String,
    /// Signs for the margin, by line.
    marks: BTreeMap<usize, char>,
}

#[derive(Template)]
#[template(path = "guesses.html")]
struct Guesses<'a> {
    view: &'a View,
    /// Each with its line.
    guesses: Vec<(usize, String)>,
}

#[derive(Template)]
#[template(path = "examples.html")]
struct Examples<'a> {
    view: &'a View,
    inputs: Vec<String>,
}

impl Snapshot {
    pub(crate) fn of(folder: Folder) -> Self {
        let samples = folder.samples();
        let of_samples = samples.iter().flat_map(|sample| [sample.input.clone(), sample.answer.clone()]);
        let fields = Field::fixed().chain(of_samples).map(|field| (folder.read(&field), field));
        let fields = fields.map(|(content, field)| (field, content)).collect();
        Self { zip: folder.key("tests").unwrap_or_default(), samples, fields, folder }
    }

    /// It changes whenever the review would, or `besides` does.
    pub(crate) fn stamp(&self, besides: &str) -> String {
        let mut hasher = blake3::Hasher::new();
        for (field, content) in &self.fields {
            let version = content.as_ref().map_or_else(Error::to_string, |content| content.version.clone());
            hasher.update(format!("{field}={version};").as_bytes());
        }
        hasher.update(self.zip.as_bytes()).update(besides.as_bytes()).finalize().to_hex()[..16].into()
    }

    pub(crate) fn review(self, view: &View, stamp: String) -> Review {
        let (mut fields, mut parts) = (BTreeMap::new(), BTreeMap::new());
        let statement = self.folder.statement();
        // The spec comes before the tests, and an input before its answer.
        let (mut spec, mut last_input) = (None, String::new());
        for (field, content) in self.fields {
            let mut reviewed = match content {
                Ok(content) => ReviewedField { content, ..ReviewedField::default() },
                Err(error) => ReviewedField { note: view.error(&error), ..ReviewedField::default() },
            };
            match &field {
                _ if reviewed.content.text.is_empty() => {}
                Field::Statement => {
                    reviewed.note = statement_note(&statement, view);
                    parts.insert("statement", typeset(&reviewed.content.text));
                }
                Field::Spec => spec = reviewed.check_as_spec(view),
                Field::Test(name) if name.ends_with(".in") => reviewed.check_as_input(name, spec.as_ref(), view),
                _ => {
                    if let Ok(Some(statement)) = &statement
                        && let Some(stated) = contradiction(statement, &field, &reviewed.content.text, &last_input)
                    {
                        reviewed.note =
                            view.draw(&Diagnostic::note(&Words::AppStatementSays { text: excerpt(&stated) }));
                    }
                }
            }
            last_input.clone_from(&reviewed.content.text);
            fields.insert(field.to_string(), reviewed);
        }
        if let Some(spec) = &spec {
            parts.insert("examples", examples(spec, view));
        }
        if !self.zip.is_empty() {
            parts.insert("zip", view.say(&Words::AppTestsFrom { name: &self.zip }));
        }
        let ids = |sample: Sample| [sample.name, sample.input.to_string(), sample.answer.to_string()];
        Review { stamp, fields, samples: self.samples.into_iter().map(ids).collect(), parts }
    }
}

impl ReviewedField {
    fn check_as_spec(&mut self, view: &View) -> Option<Spec> {
        let mut guesses = Vec::new();
        for guess in SpecGuess::all_in(&self.content.text, SPEC) {
            if let Assumption::GuessInComment { words, line, .. } = guess.assumption {
                self.marks.insert(line, '?');
                guesses.push((line, words));
            }
        }
        let parsed = Spec::parse(&self.content.text);
        match &parsed {
            Ok(spec) => {
                for warning in spec.warnings() {
                    self.marks.insert(warning.place().line(), '!');
                    self.note += &view.draw(&Diagnostic::note(warning.fault()).at(SPEC, warning.place()));
                }
            }
            Err(error) => {
                self.marks.insert(error.place().line(), '✕');
                self.note = view.draw(&Diagnostic::error(error.fault()).at(SPEC, error.place()));
            }
        }
        if !guesses.is_empty() {
            self.note += &fill(&Guesses { view, guesses });
        }
        parsed.ok()
    }

    fn check_as_input(&mut self, name: &str, spec: Option<&Spec>, view: &View) {
        if let Some(Err(error)) = spec.map(|spec| spec.validate(&self.content.text, Spacing::Pasted)) {
            self.marks.insert(error.place().line(), '✕');
            self.note = view.draw(&Diagnostic::error(error.fault()).at(name, error.place()));
        }
    }
}

/// What the statement has in place of `text`, if that is a limit or the answer to `input`, and differs.
fn contradiction(file: &StatementFile, field: &Field, text: &str, input: &str) -> Option<String> {
    let (statement, same) = (file.statement(), |a: &str, b: &str| a.split_whitespace().eq(b.split_whitespace()));
    match field {
        Field::Key("time-limit") => {
            let stated = statement.time_limit.filter(|&stated| units::time_limit(text) != Some(stated))?;
            Some(format!("{}s", stated.as_secs_f64()))
        }
        Field::Key("memory-limit") => {
            let stated = statement.memory_limit.filter(|&stated| units::size(text) != Some(stated))?;
            Some(format!("{}MiB", stated >> 20))
        }
        Field::Test(_) => {
            let sample = statement.samples.iter().find(|sample| same(&sample.input, input))?;
            if same(&sample.output, text) { None } else { Some(sample.output.trim().replace('\n', " ")) }
        }
        _ => None,
    }
}

fn statement_note(statement: &Result<Option<StatementFile>, Error>, view: &View) -> String {
    match statement {
        Ok(Some(file)) => {
            let statement = file.statement();
            view.say(&Words::AppStatementRead { title: statement.title.as_deref(), samples: statement.samples.len() })
        }
        Ok(None) => String::new(),
        Err(error) => view.error(error),
    }
}

fn typeset(statement: &str) -> String {
    statement_html(&upsolve_statement::as_markdown(statement))
}

fn examples(spec: &Spec, view: &View) -> String {
    let started = Instant::now();
    let mut inputs = Vec::new();
    for seed in 1..=SEEDS_FOR_EXAMPLES {
        let input = match spec.generate_until(seed, Size::Small, || started.elapsed() > TIME_FOR_EXAMPLES) {
            Ok(Some(input)) => input.to_string(),
            Err(error) if inputs.is_empty() => return view.error(&upsolve_judge::Error::from(error).into()),
            _ => break,
        };
        if inputs.len() < EXAMPLES && input.len() <= LONGEST_EXAMPLE && !inputs.contains(&input) {
            inputs.push(input);
        }
    }
    fill(&Examples { view, inputs })
}
