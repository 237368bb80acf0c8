use serde::Serialize;
use upsolve_problems::Builtin;

use crate::document::{Block, Table};
use crate::phrase::{Phrase, ProblemText};
use crate::{Document, Language, Prose, Report};

/// A table of built-in problems.
#[derive(Debug, Clone, Copy)]
pub struct ListReport<'a> {
    problems: &'a [&'a Builtin],
}

#[derive(Serialize)]
struct ListJson {
    problems: Vec<ProblemJson>,
}

#[derive(Serialize)]
pub(super) struct ProblemJson {
    name: &'static str,
    title: Prose,
    source: Prose,
    aliases: &'static [&'static str],
    urls: &'static [&'static str],
    methods: Vec<&'static str>,
    time_limit_ms: u128,
    memory_limit_kib: u64,
}

impl<'a> ListReport<'a> {
    /// Lists `problems` in their order.
    pub fn new(problems: &'a [&'a Builtin]) -> Self {
        Self { problems }
    }
}

impl Report for ListReport<'_> {
    fn document(&self, language: Language) -> Document {
        let columns = [Phrase::ColumnName, Phrase::ColumnSource, Phrase::ColumnMethods, Phrase::ColumnAliases];
        let mut table = Table::new(columns.map(|column| language.plain(&column)));
        for problem in self.problems {
            let source = language.plain(&ProblemText::Source.of(problem));
            table.row([problem.name().into(), source, method_names(problem).join(", "), problem.aliases().join(", ")]);
        }
        let mut document = Document::new(language);
        document.add(Block::Table(table));
        document.say(&Phrase::ListNext);
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        ListJson { problems: self.problems.iter().map(|problem| ProblemJson::new(problem, language)).collect() }
    }
}

impl ProblemJson {
    pub(super) fn new(problem: &Builtin, language: Language) -> Self {
        Self {
            name: problem.name(),
            title: language.say(&ProblemText::Title.of(problem)),
            source: language.say(&ProblemText::Source.of(problem)),
            aliases: problem.aliases(),
            urls: problem.urls(),
            methods: method_names(problem),
            time_limit_ms: problem.time_limit().as_millis(),
            memory_limit_kib: problem.memory_limit() >> 10,
        }
    }
}

fn method_names(problem: &Builtin) -> Vec<&'static str> {
    problem.methods().iter().map(|method| method.name()).collect()
}
