use std::ops::Range;

use crate::data::{Data, Value};
use crate::domain::Domain;
use crate::model::{Model, VarId};
use crate::span::Span;

/// The values that can change without changing the layout, name by name, in one list.
/// A character stands as its position in its alphabet.
pub(crate) struct FreeValues<'a> {
    model: &'a Model,
    pub(crate) values: Vec<i128>,
    /// Each name with its part of `values`, which is never empty.
    pub(crate) runs: Vec<(VarId, Range<usize>)>,
}

impl<'a> FreeValues<'a> {
    pub(crate) fn of(model: &'a Model, data: &Data) -> Self {
        let mut free = Self { model, values: Vec::new(), runs: Vec::new() };
        for (id, var) in model.vars.iter().enumerate() {
            if (var.is_size && var.text().is_none()) || model.is_selector(id) {
                continue;
            }
            let start = free.values.len();
            for value in data.values(id) {
                match (value, var.text()) {
                    (Value::Text(chars), Some(text)) => {
                        free.values.extend(chars.iter().map(|&c| text.rank(c) as i128));
                    }
                    _ => free.values.push(value.measure()),
                }
            }
            if free.values.len() > start {
                free.runs.push((id, start..free.values.len()));
            }
        }
        free
    }

    fn run(&self, at: usize) -> Option<&(VarId, Range<usize>)> {
        self.runs.iter().find(|(_, run)| run.contains(&at))
    }

    /// The values of the same name.
    pub(crate) fn peers(&self, at: usize) -> Range<usize> {
        self.run(at).map_or(at..at, |(_, run)| run.clone())
    }

    pub(crate) fn domain(&self, at: usize) -> Option<Domain<'a>> {
        let id = self.run(at)?.0;
        let var = &self.model.vars[id];
        match var.text() {
            Some(text) => Some(Domain::plain(Span::new(0, text.alphabet.len() as i128 - 1))),
            None => Domain::of(var, self.model.spans[id]),
        }
    }

    /// Whether the value at `at` could be simpler.
    pub(crate) fn can_fall(&self, at: usize) -> bool {
        self.domain(at).is_some_and(|domain| domain.simplest() != self.values[at])
    }

    /// `data` with these values in place of its free ones. Each is moved into its name's domain.
    pub(crate) fn put(&self, data: &Data, values: &[i128]) -> Data {
        let mut data = data.clone();
        for (id, run) in &self.runs {
            let Some(domain) = self.domain(run.start) else { continue };
            let mut new =
                run.clone().map(|at| if values[at] == self.values[at] { values[at] } else { domain.snap(values[at]) });
            for value in data.values_mut(*id) {
                match (value, self.model.vars[*id].text()) {
                    (Value::Text(chars), Some(text)) => {
                        for (c, rank) in chars.iter_mut().zip(&mut new) {
                            *c = text.alphabet[rank as usize];
                        }
                    }
                    (value, _) => *value = Value::Number(new.next().unwrap_or(0)),
                }
            }
        }
        data
    }
}
