use std::io::{self, Write};
use std::mem;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};
use upsolve_problems::trace::{Selection, Step, Summary};
use upsolve_problems::{Builtin, Instance, Method};

use super::walkthrough::{OutlineJson, StepJson, Walkthrough, add_steps_and_conclusion};
use crate::document::Block;
use crate::phrase::{Phrase, ProblemText};
use crate::{Document, Format, Language, Markup, Report, json};

/// Rows written at a time, so that a range of any length needs little memory.
const ROWS_IN_A_TABLE: usize = 1000;
/// A page is one piece, so a long range is cut to keep it small.
const STEPS_IN_A_PAGE: usize = 200;

/// The steps of a built-in problem's method on one input.
///
/// Its JSON, and the text and Markdown that it [writes](Report::write), have every selected step,
/// and hold few in memory at a time. Its [document](Report::document) and its page cut a long
/// range short, and say so.
#[derive(Debug)]
pub struct ExplainReport<'a> {
    problem: &'a Builtin,
    walkthrough: Walkthrough,
    selection: Selection,
    input: Option<&'a str>,
}

#[derive(Serialize)]
struct ExplainJson<'a> {
    #[serde(flatten)]
    outline: OutlineJson,
    problem: &'static str,
    steps: StreamedSteps<'a>,
}

/// Runs the method while it is serialised.
struct StreamedSteps<'a> {
    report: &'a ExplainReport<'a>,
    language: Language,
}

impl<'a> ExplainReport<'a> {
    /// `instance` and `method` are those of `problem`.
    pub fn new(problem: &'a Builtin, instance: Box<dyn Instance>, method: Method, selection: Selection) -> Self {
        Self { problem, walkthrough: Walkthrough { instance, method }, selection, input: None }
    }

    /// The same, with the text of the input, which a page shows.
    #[must_use]
    pub fn with_input(self, input: &'a str) -> Self {
        Self { input: Some(input), ..self }
    }

    /// The highest step number of the whole run. It runs the method to find out.
    pub fn last_step(&self) -> usize {
        self.walkthrough.summary().last_step
    }

    fn opening(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        let title = language.plain(&ProblemText::Title.of(self.problem));
        document.title(&Phrase::ExplainTitle { title: &title, method: self.walkthrough.method.name() });
        if let Some(input) = self.input {
            document.add(Block::StepsInput(document.listed(Phrase::LabelInput, input)));
        }
        document.say(&self.walkthrough.instance.introduce());
        document
    }

    fn close(&self, document: &mut Document, last_steps: Vec<Step>, summary: &Summary) {
        add_steps_and_conclusion(document, last_steps, summary);
        document.listing(Phrase::LabelOutput, &self.walkthrough.output());
    }

    fn write_table_by_table(&self, out: &mut dyn Write, markup: Markup, language: Language) -> io::Result<()> {
        let mut part = self.opening(language);
        let mut steps = Vec::new();
        let summary = self.walkthrough.try_each_step(&self.selection, |step| -> io::Result<()> {
            if steps.len() == ROWS_IN_A_TABLE {
                part.steps(mem::take(&mut steps), step.number);
                writeln!(out, "{}", part.render(markup))?;
                part = Document::new(language);
            }
            steps.push(step);
            Ok(())
        })?;
        self.close(&mut part, steps, &summary);
        out.write_all(part.render(markup).as_bytes())
    }
}

impl Report for ExplainReport<'_> {
    fn document(&self, language: Language) -> Document {
        let mut steps = Vec::new();
        let mut first_left_out = None;
        let summary = self.walkthrough.instance.explain(self.walkthrough.method, &self.selection, &mut |step| {
            if steps.len() < STEPS_IN_A_PAGE {
                steps.push(step);
            } else if first_left_out.is_none() {
                first_left_out = Some(step.number);
            }
        });
        let mut document = self.opening(language);
        self.close(&mut document, steps, &summary);
        if let Some(step) = first_left_out {
            document.note(&Phrase::PageCut { step });
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        ExplainJson {
            outline: self.walkthrough.outline_json(self.walkthrough.summary(), language),
            problem: self.problem.name(),
            steps: StreamedSteps { report: self, language },
        }
    }

    fn write(&self, out: &mut dyn Write, format: Format, language: Language) -> io::Result<()> {
        match format {
            Format::Json => json::write(out, &self.json(language)),
            Format::Document(markup @ (Markup::Html | Markup::HtmlPart)) => {
                out.write_all(self.document(language).render(markup).as_bytes())
            }
            Format::Document(markup) => self.write_table_by_table(out, markup, language),
        }
    }
}

impl Serialize for StreamedSteps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ExplainReport { walkthrough, selection, .. } = self.report;
        let mut steps = serializer.serialize_seq(None)?;
        walkthrough.try_each_step(selection, |step| steps.serialize_element(&StepJson::new(step, self.language)))?;
        steps.end()
    }
}
