//! From text to a legal input, or to the reason why it is none.

use std::ops::Range;

use serde::Serialize;

use crate::check::{self, Flaw, Stage, Violation};
use crate::data::{Address, Data, Value};
use crate::eval::{Evaluator, Position, Term};
use crate::model::{Expr, Kind, Model, Type, VarId};
use crate::text::{Located, ReadError, ReadFault, Word, Words, excerpt};
use crate::walk::{self, Source};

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
}

pub(crate) fn read(model: &Model, words: &Words<'_>, spacing: Spacing) -> Result<Data, InputError> {
    let mut data = Data::new(model);
    let mut reader = Reader::new(model, words, spacing);
    let outcome = walk::fill(model, &mut data, &mut reader).and_then(|()| reader.finish());
    // A broken limit, such as a huge N, explains a cut-off input better than the cut does.
    let stage = if outcome.is_ok() { Stage::Finished } else { Stage::Unfinished };
    let first = check::violations(model, &data, stage).min_by_key(|violation| report_order(model, &data, violation));
    let Some(violation) = first else {
        outcome?;
        return Ok(data);
    };
    // Reading again, to the value at fault, spares keeping the place of every value.
    let mut finder = Reader { sought: violation.address, ..Reader::new(model, words, spacing) };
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

struct Reader<'a> {
    model: &'a Model,
    words: Words<'a>,
    spacing: Spacing,
    last: Range<usize>,
    /// Line ends that the layout wants before the next word.
    line_ends: usize,
    /// Lines may be empty, so a false count could go on without reading anything.
    lines_left: usize,
    /// The value at which to stop.
    sought: Option<Address>,
}

impl<'a> Reader<'a> {
    fn new(model: &'a Model, words: &Words<'a>, spacing: Spacing) -> Self {
        let lines_left = 4 * words.rest().len() + 1000;
        Self { model, words: words.clone(), spacing, last: 0..0, line_ends: 0, lines_left, sought: None }
    }

    fn reject(&self, fault: InputFault) -> InputError {
        Located::new(fault, self.words.place(self.last.clone()))
    }

    fn word(&mut self, name: &str) -> Result<Word<'a>, InputError> {
        let before = self.words.rest();
        let word = self.words.expect(name).map_err(unreadable)?;
        self.check_gap(&before[..before.len() - self.words.rest().len() - word.text().len()])?;
        self.last = word.span();
        self.line_ends = 0;
        Ok(word)
    }

    /// Checks the spacing that follows the last word.
    fn check_gap(&self, gap: &str) -> Result<(), InputError> {
        if self.spacing == Spacing::Pasted {
            return Ok(());
        }
        let line_ends = gap.bytes().filter(|&byte| byte == b'\n').count();
        let is_exact = if self.line_ends > 0 || self.last.is_empty() { gap.len() == line_ends } else { gap == " " };
        let fault = if line_ends < self.line_ends {
            InputFault::LineEndMissing
        } else if line_ends > 0 && self.line_ends == 0 && !self.last.is_empty() {
            InputFault::LineEndsEarly
        } else if line_ends > self.line_ends || (self.spacing == Spacing::Exact && !is_exact) {
            InputFault::StraySpacing
        } else {
            return Ok(());
        };
        let skipped = if fault == InputFault::StraySpacing {
            gap.bytes().take(self.line_ends).take_while(|&b| b == b'\n').count()
        } else {
            0
        };
        Err(Located::new(fault, self.words.place(self.last.end + skipped..self.last.end + gap.len())))
    }

    fn finish(&self) -> Result<(), InputError> {
        self.words.clone().finish().map_err(unreadable)?;
        if self.spacing == Spacing::Exact { self.check_gap(self.words.rest()) } else { Ok(()) }
    }

    fn number(&mut self, address: Address, decimals: u32) -> Result<Value, InputError> {
        let var = &self.model.vars[address.var];
        let word = self.word(&var.name)?.text();
        let (whole, fraction) = if decimals > 0 { word.split_once('.').unwrap_or((word, "")) } else { (word, "") };
        let digits = whole.strip_prefix(['-', '+']).unwrap_or(whole);
        let is_number = !digits.is_empty() && digits.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit());
        if decimals > 0 && (!is_number || fraction.len() != decimals as usize) {
            return Err(self.reject(InputFault::NotADecimal {
                name: var.name.clone(),
                found: excerpt(word),
                decimals,
            }));
        }
        if !is_number {
            let fault = ReadFault::NotANumber { name: var.name.clone(), found: excerpt(word) };
            return Err(self.reject(InputFault::Unreadable(fault)));
        }
        let parsed = if decimals > 0 { format!("{whole}{fraction}").parse() } else { word.parse::<i128>() };
        let number = match parsed {
            Ok(number) if number.unsigned_abs() < i128::MAX as u128 => number,
            _ => return Err(self.out_of_range(address.var, word)),
        };
        let is_padded = word.starts_with('+') || (digits.len() > 1 && digits.starts_with('0'));
        if self.spacing == Spacing::Exact && (is_padded || (number == 0 && word.starts_with('-'))) {
            let plain = spell(self.model, address.var, &Value::Number(number));
            return Err(self.reject(InputFault::NumberNotPlain { found: excerpt(word), plain }));
        }
        Ok(Value::Number(number))
    }

    fn out_of_range(&self, var: VarId, word: &str) -> InputError {
        let span = self.model.spans[var];
        let [min, max] = [span.lo, span.hi].map(|end| spell(self.model, var, &Value::Number(end)));
        let name = self.model.vars[var].name.clone();
        self.reject(InputFault::Unreadable(ReadFault::OutOfRange { name, found: excerpt(word), min, max }))
    }

    fn text(&mut self, name: &str, longest: Option<usize>, is_fixed: bool) -> Result<Value, InputError> {
        if longest == Some(0) {
            return Ok(Value::Text(Vec::new()));
        }
        let mut chars = Vec::from_iter(self.word(name)?.text().chars());
        // Pasting a table spaces its letters apart.
        if self.spacing == Spacing::Pasted && is_fixed && chars.len() == 1 {
            let mut ahead = self.words.clone();
            let missing = longest.unwrap_or(1) - 1;
            let letters = ahead.by_ref().take(missing).map_while(|word| word.text().parse::<char>().ok());
            let letters = Vec::from_iter(letters);
            let passed = &self.words.rest()[..self.words.rest().len() - ahead.rest().len()];
            if letters.len() == missing && !passed.contains('\n') {
                self.last.end += passed.len();
                self.words = ahead;
                chars.extend(letters);
            }
        }
        Ok(Value::Text(chars))
    }

    fn not_a_choice(&self, name: &str, found: &str, choices: Vec<String>) -> InputError {
        self.reject(InputFault::Unreadable(ReadFault::NotAChoice { name: name.into(), found: excerpt(found), choices }))
    }
}

impl Source for Reader<'_> {
    type Stop = InputError;

    fn value(&mut self, data: &Data, address: Address, at: Position) -> Result<Value, InputError> {
        let var = &self.model.vars[address.var];
        let value = match &var.ty {
            Type::Number(number) => self.number(address, number.decimals)?,
            Type::Text(text) => {
                self.text(&var.name, Evaluator::new(self.model, data).length(&text.longest, at), text.is_fixed)?
            }
            Type::Word(choices) => {
                let word = self.word(&var.name)?.text();
                let found = choices.iter().position(|choice| word.chars().eq(choice.chars.iter().copied()));
                let spelled = || choices.iter().map(|choice| String::from_iter(&choice.chars)).collect();
                Value::Number(found.ok_or_else(|| self.not_a_choice(&var.name, word, spelled()))? as i128)
            }
        };
        if value.size() == 0 {
            self.lines_left =
                self.lines_left.checked_sub(1).ok_or_else(|| unreadable(self.words.ended_before(&var.name)))?;
        }
        if self.sought == Some(address) { Err(self.reject(InputFault::StraySpacing)) } else { Ok(value) }
    }

    fn literal(&mut self, literal: &str) -> Result<(), InputError> {
        let word = self.word(literal)?.text();
        if word == literal {
            Ok(())
        } else {
            Err(self.not_a_choice(&format!("\"{literal}\""), word, vec![literal.into()]))
        }
    }

    fn end_line(&mut self) -> Result<(), InputError> {
        self.line_ends += 1;
        self.lines_left = self.lines_left.checked_sub(1).ok_or_else(|| self.reject(InputFault::LineEndMissing))?;
        Ok(())
    }

    fn negative_length(&mut self) -> InputError {
        self.reject(InputFault::NegativeLength)
    }
}

fn unreadable(error: ReadError) -> InputError {
    error.map(InputFault::Unreadable)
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
                (Expr::Position, Some(Term::Number(value)), _) => format!("i = {value}"),
                (_, _, Some((address, _))) => show(address),
                _ => return,
            };
            if !shown.contains(&text) {
                shown.push(text);
            }
        }),
        Kind::Distinct { vars, together: false } => {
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
        Flaw::Disconnected => InputFault::NotConnected { rule },
    }
}

/// The value of `var` that goes with `address`, if it has been read.
fn present(data: &Data, address: Address, var: VarId) -> Option<Address> {
    let beside = Address { var, ..address };
    data.try_get(beside)?;
    Some(beside)
}
