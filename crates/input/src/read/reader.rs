//! Takes the values that a layout asks for from a text.

use std::ops::Range;

use super::lookahead::Lookahead;
use super::{InputError, InputFault, Spacing, spell};
use crate::data::{Address, Data, Value};
use crate::eval::{Evaluator, Position};
use crate::model::{Hidden, Model, Notation, Number, NumberError, Type, VarId};
use crate::text::{Located, ReadError, ReadFault, Word, Words, excerpt};
use crate::walk::Source;

pub(super) struct Reader<'a> {
    model: &'a Model,
    words: Words<'a>,
    spacing: Spacing,
    pub(super) last: Range<usize>,
    /// Line ends that the layout wants before the next word.
    line_ends: usize,
    /// Lines may be empty, so a false count could go on without reading anything.
    lines_left: usize,
    instances_left: usize,
    /// The value at which to stop.
    sought: Option<Address>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(model: &'a Model, words: &Words<'a>, spacing: Spacing, sought: Option<Address>) -> Self {
        let lines_left = 4 * words.rest().len() + 1000;
        Self {
            model,
            words: words.clone(),
            spacing,
            last: 0..0,
            line_ends: 0,
            lines_left,
            instances_left: 8 * lines_left,
            sought,
        }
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

    pub(super) fn finish(&self) -> Result<(), InputError> {
        self.words.clone().finish().map_err(unreadable)?;
        if self.spacing == Spacing::Exact { self.check_gap(self.words.rest()) } else { Ok(()) }
    }

    fn number(&mut self, address: Address, ty: &Number) -> Result<Value, InputError> {
        let name = &self.model.vars[address.var].name;
        let word = self.word(name)?.text();
        let number = ty.parse(word).map_err(|error| {
            let (name, found, decimals) = (name.clone(), excerpt(word), ty.decimals);
            self.reject(match (error, ty.notation) {
                (NumberError::TooLarge, _) => return self.out_of_range(address.var, word),
                _ if decimals == 0 => InputFault::Unreadable(ReadFault::NotANumber { name, found }),
                (_, Notation::All) => InputFault::NotADecimal { name, found, decimals },
                (NumberError::NotANumber, _) => InputFault::Unreadable(ReadFault::NotAReal { name, found }),
                (NumberError::WrongDecimals, _) => {
                    InputFault::Unreadable(ReadFault::TooManyDecimals { name, found, decimals })
                }
            })
        })?;
        let digits = word.strip_prefix('-').unwrap_or(word).as_bytes();
        let is_padded = matches!(digits, [b'+', ..] | [b'0', b'0'..=b'9', ..]);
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

    fn rest_of_line(&mut self, name: &str) -> Result<Value, InputError> {
        let first = self.word(name)?.text();
        let others = self.words.rest().lines().next().unwrap_or("").trim_ascii_end();
        self.words.pass_over(others.len());
        self.last.end += others.len();
        Ok(Value::Text(first.chars().chain(others.chars()).collect()))
    }

    fn lookahead(&self) -> Lookahead<'a> {
        Lookahead { words: self.words.clone(), line_ends: self.line_ends, has_started: !self.last.is_empty() }
    }

    fn not_a_choice(&self, name: &str, found: &str, choices: Vec<String>) -> InputError {
        self.reject(InputFault::Unreadable(ReadFault::NotAChoice { name: name.into(), found: excerpt(found), choices }))
    }
}

impl Source for Reader<'_> {
    type Stop = InputError;

    fn value(&mut self, data: &Data, address: Address, at: Position) -> Result<Value, InputError> {
        let var = &self.model.vars[address.var];
        if let Some(hidden) = &var.hidden {
            let least = hidden.count_for(self.model.spans[address.var].lo);
            return Ok(Value::Number(hidden.value_for(self.lookahead().count(&hidden.extent, least > 0))));
        }
        let value = match &var.ty {
            Type::Number(number) => self.number(address, number)?,
            Type::Text(text)
                if text.has_spaces() && Evaluator::new(self.model, data).length(&text.longest, at) != Some(0) =>
            {
                self.rest_of_line(&var.name)?
            }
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

    fn start_instance(&mut self) -> Result<(), InputError> {
        self.instances_left =
            self.instances_left.checked_sub(1).ok_or_else(|| self.reject(InputFault::LineEndMissing))?;
        Ok(())
    }

    const SEES_ENDINGS: bool = true;

    /// A count such as `2N` skips some numbers. Reading on from one of those shows what is missing.
    fn has_more(&mut self, hidden: &Hidden, count: usize) -> bool {
        hidden.count_for(hidden.value_for(count)) != count as i128 || !self.lookahead().is_at_end(&hidden.extent)
    }

    fn negative_length(&mut self) -> InputError {
        self.reject(InputFault::NegativeLength)
    }
}

fn unreadable(error: ReadError) -> InputError {
    error.map(InputFault::Unreadable)
}
