//! From the text of a spec to its [syntax tree](tree), and back. What names mean is left to
//! [`lower`](crate::lower).

mod cursor;
mod expr;
mod fault;
mod layout;
mod lexer;
mod print;
mod properties;
mod rules;
mod source;
mod traps;
pub(crate) mod tree;
mod types;

pub(crate) use fault::{Limit, Mistake, rewritten};
pub use fault::{SpecError, SpecFault};
pub(crate) use layout::refuse_second_group;
pub(crate) use types::{is_range, set_word};

use self::cursor::Cursor;
use self::lexer::Line;
use self::source::Source;
use self::tree::{Broken, Expr};
use crate::text::{Located, Place};

pub(crate) type Parsed<T> = Result<T, Mistake>;

/// A well-formed rule, to show with a complaint.
pub(crate) const RULE_EXAMPLE: &str = "1 <= N <= 10^5";
pub(crate) const GRAPH_EXAMPLE: &str = "(u, v) is a simple connected graph on 1..N";

/// A parsed spec. The spans in it are bytes of the source's normalised text.
pub(crate) struct Document {
    pub(crate) source: Source,
    pub(crate) tree: tree::Spec,
    pub(crate) warnings: Vec<Mistake>,
}

/// Each part of the grammar adds its methods in a file of its own.
#[derive(Default)]
struct Parser<'a> {
    text: &'a str,
    /// Every name of the layout. It takes one to make `2 N` a product.
    all_names: Vec<&'a str>,
    /// The names of the layout so far. With a `j` among them, `A[j]` is one item and not each.
    declared: Vec<&'a str>,
    /// The outermost expressions that the current line has finished, in case it breaks.
    finished: Vec<Expr>,
    warnings: Vec<Mistake>,
    nesting: usize,
}

/// A mistake in a line becomes a [`Broken`] node, so that mistakes of syntax and of meaning are
/// reported in one order.
///
/// # Errors
/// At a mistake in a token or in a type, on which the meaning of any other line may depend.
pub(crate) fn parse(text: &str) -> Result<Document, SpecError> {
    let most = Limit::Bytes.most();
    if text.len() > most {
        return Err(Located::new(Limit::Bytes.exceeded(), Place::new(text, most..most + 1)));
    }
    let source = Source::new(text);
    let lines = lexer::lines(source.normalised()).map_err(|mistake| source.locate(mistake))?;
    let mut parser = Parser { text: source.normalised(), ..Parser::default() };
    let tree = parser.spec(&lines).map_err(|mistake| source.locate(mistake))?;
    let warnings = parser.warnings;
    Ok(Document { source, tree, warnings })
}

impl<'a> Parser<'a> {
    fn spec(&mut self, lines: &[Line<'a>]) -> Parsed<tree::Spec> {
        let mut layout = Vec::new();
        let mut rules = Vec::new();
        let mut promises = Vec::new();
        let mut after_where = false;
        for line in lines {
            let mut cursor = Cursor::new(self.text, &line.tokens);
            if cursor.eat("where") || cursor.eat("Where") {
                after_where = true;
                cursor.eat(":");
            }
            match line.promise {
                Some(promise) => promises.push(promise.into()),
                None if cursor.is_done() => {}
                None if after_where || line.is_rule() => rules.push(cursor),
                None => layout.push(line),
            }
        }
        let layout = self.layout(&layout);
        let rules = rules.into_iter().map(|rule| self.rule(rule)).collect::<Parsed<_>>()?;
        Ok(tree::Spec { layout, rules, promises, names: self.all_names.iter().map(|&name| name.into()).collect() })
    }

    /// What stands in the tree for the rest of a line whose parsing has stopped at `mistake`.
    fn broken(&mut self, mistake: Mistake) -> Broken {
        Broken { before: std::mem::take(&mut self.finished), mistake }
    }

    fn note_finished(&mut self, expr: &Expr) {
        self.finished.retain(|earlier| earlier.span.start < expr.span.start);
        self.finished.push(expr.clone());
    }
}
