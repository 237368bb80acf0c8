//! From text to a legal input, or to the reason why it is none.

mod lookahead;
mod reader;

use serde::Serialize;

use self::reader::Reader;
use crate::check::{self, Flaw, Stage, Violation};
use crate::data::{Address, Data, Value};
use crate::eval::{Evaluator, Term};
use crate::model::{Expr, Kind, Model, VarId};
use crate::text::{Located, ReadFault, Words, excerpt};
use crate::walk;

/// How closely an input's spaces and line ends must follow the layout.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spacing {
    /// Anything that people paste: any spacing, full-width characters, a heading.
    Pasted,
    /// The lines must be the layout's, but spaces and blank lines at the end do not matter.
    Lines,
    /// The exact bytes that a judge would give.
    Exact,
}

/// Why a text is not a legal input, and where.
pub type InputError = Located<InputFault>;

/// Why a text is not a legal input.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum InputFault {
    #[error("{values} breaks the rule {rule:?}")]
    BreaksRule { values: String, rule: String },
    #[error("{values} appears twice, against the rule {rule:?}")]
    RepeatsValue { values: String, rule: String },
    #[error("{values} is a loop, against the rule {rule:?}")]
    EdgeIsLoop { values: String, rule: String },
    #[error("the graph is not connected, against the rule {rule:?}")]
    NotConnected { rule: String },
    #[error("{name} must have {decimals} decimals, not {found:?}")]
    NotADecimal { name: String, found: String, decimals: u32 },
    #[error("{found} must be written {plain}")]
    NumberNotPlain { found: String, plain: String },
    #[error("a length comes out negative")]
    NegativeLength,
    #[error("a line must end here")]
    LineEndMissing,
    #[error("the line must go on")]
    LineEndsEarly,
    #[error("stray spacing")]
    StraySpacing,
    #[error("a byte that a judge would not write")]
    StrayByte,
    #[error(transparent)]
    #[serde(untagged)]
    Unreadable(ReadFault),
    #[error(transparent)]
    #[serde(untagged)]
    Cycle(CycleFault),
}

/// A cycle that a graph may not have.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message documents it")]
pub enum CycleFault {
    #[error("{values} is on a cycle, against the rule {rule:?}")]
    EdgeOnCycle { values: String, rule: String },
    #[error("{values} closes a cycle of odd length, against the rule {rule:?}")]
    EdgeOnOddCycle { values: String, rule: String },
}

pub(crate) fn read(model: &Model, words: &Words<'_>, spacing: Spacing) -> Result<Data, InputError> {
    let mut data = Data::new(model);
    let mut reader = Reader::new(model, words, spacing, None);
    let outcome = walk::fill(model, &mut data, &mut reader).and_then(|()| reader.finish());
    // A broken limit, such as a huge N, explains a cut-off input better than the cut does.
    let stage = if outcome.is_ok() { Stage::Finished } else { Stage::Unfinished };
    let first = check::violations(model, &data, stage).min_by_key(|violation| report_order(model, &data, violation));
    let Some(violation) = first else {
        outcome?;
        return Ok(data);
    };
    // Reading again, to the value at fault, spares keeping the place of every value.
    let mut finder = Reader::new(model, words, spacing, violation.address);
    // However the walk ends, `last` is the word to point at.
    let _ = walk::fill(model, &mut Data::new(model), &mut finder);
    Err(Located::new(describe(&Evaluator::new(model, &data), &violation), words.place(finder.last)))
}

/// Instance by instance and line by line, and after those what is wrong with a list as a whole.
fn report_order(model: &Model, data: &Data, violation: &Violation<'_>) -> impl Ord + use<> {
    let is_about_whole = violation.address.is_none() || violation.flaw == Flaw::Disconnected;
    let line = |Address { instance, var, index }| {
        (instance, model.vars[var].block, data.column(instance, var).row_of(index), var)
    };
    (is_about_whole, violation.address.map(line))
}

fn spell(model: &Model, var: VarId, value: &Value) -> String {
    excerpt(&value.spelled(&model.vars[var]))
}

fn describe(eval: &Evaluator<'_>, violation: &Violation<'_>) -> InputFault {
    let Evaluator { model, data, .. } = *eval;
    let Violation { rule, address, flaw, .. } = *violation;
    let at = violation.position();
    let show = |address: Address| {
        format!("{} = {}", model.vars[address.var].name, spell(model, address.var, data.get(address)))
    };
    let mut shown = Vec::new();
    match &rule.kind {
        Kind::Holds(condition) => condition.test.visit(&mut |part| {
            let text = match (part, eval.term(part, at), eval.locate(part, at)) {
                (Expr::Total(total), Some(Term::Number(value)), _) => {
                    format!("{} = {value}", model.totals[*total].text)
                }
                (Expr::Length(var), Some(Term::Number(value)), _) => {
                    format!("len({}) = {value}", model.vars[*var].name)
                }
                (Expr::Position, Some(Term::Number(value)), _) => {
                    format!("{} = {value}", if condition.test.has_line() { 'j' } else { 'i' })
                }
                (Expr::Line(_), Some(Term::Number(value)), _) => format!("i = {value}"),
                (_, _, Some((address, _))) => show(address),
                _ => return,
            };
            if !shown.contains(&text) {
                shown.push(text);
            }
        }),
        Kind::Distinct { vars, together: false } | Kind::DistinctInGroups(vars) => {
            shown.extend(vars.iter().filter_map(|&var| present(data, address?, var)).map(show))
        }
        Kind::Graph(graph) => shown.extend(graph.ends.iter().filter_map(|&var| present(data, address?, var)).map(show)),
        _ => shown.extend(address.map(show)),
    }
    let values = shown.join(", ");
    let rule = rule.text.clone();
    match flaw {
        Flaw::Untrue => InputFault::BreaksRule { values, rule },
        Flaw::Repeat => InputFault::RepeatsValue { values, rule },
        Flaw::Loop => InputFault::EdgeIsLoop { values, rule },
        Flaw::Cycle => InputFault::Cycle(CycleFault::EdgeOnCycle { values, rule }),
        Flaw::OddCycle => InputFault::Cycle(CycleFault::EdgeOnOddCycle { values, rule }),
        Flaw::Disconnected => InputFault::NotConnected { rule },
    }
}

/// The value of `var` that goes with `address`, if it has been read.
fn present(data: &Data, address: Address, var: VarId) -> Option<Address> {
    let beside = Address { var, ..address };
    data.try_get(beside)?;
    Some(beside)
}
