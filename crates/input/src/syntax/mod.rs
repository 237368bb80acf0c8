//! From the text of a spec to its [syntax tree](tree), and back. What names mean is left to
//! [`lower`](crate::lower).

mod chinese;
mod commas;
mod cursor;
mod expr;
mod fault;
mod layout;
mod lexer;
mod logic;
mod pasted;
mod print;
mod properties;
mod rules;
mod source;
mod traps;
pub(crate) mod tree;
mod types;

pub(crate) use fault::{Limit, Mistake, rewritten};
pub use fault::{SpecError, SpecFault};
pub(crate) use types::{is_range, set_word};

use self::cursor::Cursor;
use self::lexer::{Class, Line, Token};
use self::source::Source;
use self::tree::{Broken, Expr, Subtask};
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
    let lines = pasted::tidied(&source, lines, &mut parser.warnings);
    let tree = parser.spec(&lines).map_err(|mistake| source.locate(mistake))?;
    let warnings = parser.warnings;
    Ok(Document { source, tree, warnings })
}

impl<'a> Parser<'a> {
    fn spec(&mut self, lines: &[Line<'a>]) -> Parsed<tree::Spec> {
        let mut layout = Vec::new();
        let mut rules = Vec::new();
        let mut promises = Vec::new();
        let mut subtasks: Vec<Subtask> = Vec::new();
        let mut after_where = false;
        let mut in_subtask = false;
        // That of a `subtask` with no rule after its colon. It has the lines that are indented deeper.
        let mut heading_indent = None;
        for line in lines {
            let mut cursor = Cursor::new(self.text, &line.tokens);
            if cursor.eat("where") || cursor.eat("Where") {
                after_where = true;
                cursor.eat(":");
            }
            heading_indent = heading_indent.filter(|&indent| line.indent > indent);
            in_subtask &= line.follows_semicolon || heading_indent.is_some();
            if let Some(subtask) = subtask_heading(&mut cursor)? {
                if subtasks.len() == Limit::Subtasks.most() {
                    return Err(Limit::Subtasks.exceeded().at(cursor.whole()));
                }
                subtasks.push(subtask);
                in_subtask = true;
                heading_indent = if cursor.is_done() { Some(line.indent) } else { None };
            }
            match line.promise {
                Some(promise) => promises.push(promise.into()),
                None if cursor.is_done() => {}
                None if in_subtask => rules.push((Some(subtasks.len() - 1), cursor.rest())),
                None if after_where || line.is_rule() => rules.push((None, cursor.rest())),
                None => layout.push(line),
            }
        }
        self.all_names.extend(rules.iter().flat_map(|(_, tokens)| hidden_names(tokens)));
        let layout = self.layout(&layout);
        let mut common = Vec::new();
        for (subtask, tokens) in rules {
            subtask.map_or(&mut common, |at| &mut subtasks[at].rules).extend(self.rules(tokens)?);
        }
        let names = self.all_names.iter().map(|&name| name.into()).collect();
        Ok(tree::Spec { layout, rules: common, subtasks, promises, names })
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

/// Takes `subtask 30:`, `subtask:` or `Subtask 1 (30 points):`, if the line starts so.
fn subtask_heading(line: &mut Cursor<'_, '_>) -> Parsed<Option<Subtask>> {
    let mut ahead = line.clone();
    ahead.example = "subtask 30: N <= 1000";
    if !ahead.eat_any(&["subtask", "Subtask"]) {
        return Ok(None);
    }
    let not_points = ahead.unexpected();
    let mut points = ahead.eat_class(Class::Number);
    if ahead.eat("(") {
        points = ahead.eat_class(Class::Number);
        if !ahead.eat_any(&["points", "pts", "%"]) || !ahead.eat(")") {
            return Ok(None);
        }
    }
    if !ahead.eat(":") {
        return Ok(None);
    }
    let points = points.map(|points| points.text.parse().map_err(|_| not_points)).transpose()?;
    line.at = ahead.at;
    Ok(Some(Subtask { points, rules: Vec::new() }))
}

/// The names of `N, M are hidden`, which the layout uses before the rules are parsed.
fn hidden_names<'a>(rule: &[Token<'a>]) -> Vec<&'a str> {
    let subjects = rule.windows(2).position(|pair| pair[0].is_verb() && pair[1].text == "hidden").unwrap_or(0);
    if rule.iter().any(Token::is_text_unit) {
        return Vec::new();
    }
    let listed = rule[..subjects].rchunks(2).take_while(|pair| [",", "and"].contains(&pair[0].text)).count();
    let names = rule[..subjects].iter().rev().step_by(2).take(listed + 1);
    names.filter(|token| token.class == Class::Name).map(|token| token.text).collect()
}
