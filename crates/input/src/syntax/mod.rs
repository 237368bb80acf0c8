//! From the text of a spec to its [`Model`].

mod bounds;
mod calls;
mod cursor;
mod expr;
mod fault;
mod layout;
mod lexer;
mod long;
mod normalise;
mod properties;
mod rules;
mod scope;
mod traps;
mod types;

use std::collections::HashMap;
use std::ops::Range;

pub use fault::{SpecError, SpecFault};

use self::cursor::Cursor;
use self::lexer::Line;
use crate::Spec;
use crate::model::{Kind, Model, Rule, Type};
use crate::text::{Located, Place};

const MOST_NAMES: usize = 64;
const MOST_RULES: usize = 1000;
const MOST_TOKENS_IN_A_LINE: usize = 200;
const DEEPEST_NESTING: usize = 32;

/// A fault and the bytes of the normalised text that it is about.
type Slip = (SpecFault, Range<usize>);
type Parsed<T> = Result<T, Slip>;

/// What has been learnt so far. Each part of the grammar adds its methods in a file of its own.
struct Parser<'a> {
    text: &'a str,
    model: Model,
    /// The types of the names that are not plain integers. The layout needs them before the rules.
    types: HashMap<&'a str, Type>,
    /// Every name of the layout, also those not yet reached.
    all_names: Vec<&'a str>,
    warnings: Vec<Slip>,
    nesting: usize,
}

pub(crate) fn parse(original: &str) -> Result<(Model, Vec<SpecError>), SpecError> {
    if original.len() > Spec::MAX_BYTES {
        let fault = SpecFault::SpecTooLarge { limit: Spec::MAX_BYTES, of: "bytes" };
        return Err(Located::new(fault, Place::new(original, Spec::MAX_BYTES..Spec::MAX_BYTES + 1)));
    }
    let text = normalise::normalise(original);
    let locate = |(fault, span): Slip| Located::new(fault, Place::new(&text, span));
    let mut parser = Parser {
        text: &text,
        model: Model::default(),
        types: HashMap::new(),
        all_names: Vec::new(),
        warnings: Vec::new(),
        nesting: 0,
    };
    let lines = lexer::lines(&text).map_err(locate)?;
    parser.spec(&lines).map_err(locate)?;
    Ok((parser.model, parser.warnings.into_iter().map(locate).collect()))
}

impl<'a> Parser<'a> {
    fn spec(&mut self, lines: &[Line<'a>]) -> Parsed<()> {
        let (mut layout, mut rules) = (Vec::new(), Vec::new());
        let mut after_where = false;
        for line in lines {
            let mut cursor = Cursor::new(self.text, &line.tokens);
            if cursor.eat("where") || cursor.eat("Where") {
                after_where = true;
                cursor.eat(":");
            }
            match line.promise {
                Some(promise) => self.model.promises.push(promise.into()),
                None if cursor.is_done() => {}
                None if after_where || line.is_rule() => rules.push(cursor),
                None => layout.push(line),
            }
        }
        rules.iter().try_for_each(|rule| self.learn_type(rule.clone()))?;
        self.layout(&layout)?;
        if self.model.vars.is_empty() {
            return Err((SpecFault::NoLayout, 0..0));
        }
        rules.into_iter().try_for_each(|rule| self.rule(rule))?;
        self.find_bounds()
    }

    fn add_rule(&mut self, place: &Range<usize>, kind: Kind) -> Parsed<()> {
        if self.model.rules.len() == MOST_RULES {
            return Err((SpecFault::SpecTooLarge { limit: MOST_RULES, of: "rules" }, place.clone()));
        }
        self.model.rules.push(Rule { text: self.text[place.clone()].into(), place: place.clone(), kind });
        Ok(())
    }
}
