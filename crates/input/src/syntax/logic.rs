//! Rules that are made of rules: with `if`, `or`, `and` and brackets, or with commas and full stops.

use super::cursor::{Cursor, extent};
use super::lexer::{Class, Token};
use super::rules::Standing;
use super::tree::{Rule, Spanned};
use super::{Parsed, Parser, pasted};

type Tokens<'t, 'a> = &'t [Token<'a>];

/// The places of the tokens that are in no brackets.
fn outermost(tokens: Tokens<'_, '_>) -> Vec<usize> {
    let mut depth = 0;
    let mut places = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ if depth == 0 => places.push(at),
            _ => {}
        }
    }
    places
}

/// What is between the brackets, if one pair is around all of a rule.
fn unbracketed<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<Tokens<'t, 'a>> {
    let [open, inside @ .., close] = tokens else { return None };
    let mut depth = 0;
    let stays_open = inside.iter().all(|token| {
        depth += i32::from(token.text == "(") - i32::from(token.text == ")");
        depth >= 0
    });
    if open.text == "(" && close.text == ")" && stays_open && is_rule(inside) { Some(inside) } else { None }
}

fn is_rule(tokens: Tokens<'_, '_>) -> bool {
    tokens.iter().any(Token::makes_rule)
}

/// Without the comma or the full stop that ends it, unless that may be a character of an alphabet.
fn unpunctuated<'t, 'a>(tokens: Tokens<'t, 'a>) -> Tokens<'t, 'a> {
    match tokens {
        [rest @ .., last] if [",", "."].contains(&last.text) && !rest.iter().any(Token::is_text_unit) => rest,
        _ => tokens,
    }
}

/// The rules that `and` joins, or else the one rule.
fn conjuncts(rule: Spanned<Rule>) -> Vec<Spanned<Rule>> {
    match rule.node {
        Rule::All(rules) => rules,
        _ => vec![rule],
    }
}

impl<'a> Parser<'a> {
    /// The rules of one line.
    ///
    /// # Errors
    /// At a mistake in a type. Any other makes a rule [broken](Rule::Broken).
    pub(super) fn rules(&mut self, tokens: Tokens<'_, 'a>) -> Parsed<Vec<Spanned<Rule>>> {
        Ok(conjuncts(self.compound(tokens, Standing::Always)?))
    }

    fn compound(&mut self, whole: Tokens<'_, 'a>, standing: Standing) -> Parsed<Spanned<Rule>> {
        let tokens = unpunctuated(whole);
        let spanned = |node| Spanned { node, span: extent(tokens).unwrap_or(0..0) };
        if let Some((condition, then)) = self.if_then(tokens) {
            let condition = Box::new(self.compound(condition, Standing::Conditional)?);
            let then = Box::new(self.compound(then, Standing::Conditional)?);
            return Ok(spanned(Rule::If { condition, then }));
        }
        let mut joined = self.split(tokens, |at| self.separates_sentences(tokens, at));
        if joined.len() == 1 {
            let either = self.split(tokens, |at| self.joins(tokens, at, "or"));
            if either.len() > 1 {
                let rules = either.into_iter().map(|part| self.compound(part, Standing::Conditional));
                return Ok(spanned(Rule::Any(rules.collect::<Parsed<_>>()?)));
            }
            joined = self.split(tokens, |at| self.joins(tokens, at, "and"));
        }
        if joined.len() > 1 {
            let mut rules = Vec::new();
            for part in joined {
                rules.extend(conjuncts(self.compound(part, standing)?));
            }
            return Ok(spanned(Rule::All(rules)));
        }
        if standing == Standing::Always && pasted::says_integers(tokens, &self.all_names) {
            return Ok(spanned(Rule::All(Vec::new())));
        }
        match (unbracketed(tokens), tokens) {
            (Some(inside), _) => self.compound(inside, standing),
            (None, [all, next, ..])
                if self.is_keyword(all, "all") && (self.all_names.contains(&next.text) || next.text == "sum") =>
            {
                self.compound(&whole[1..], standing)
            }
            (None, _) => self.simple_rule(Cursor::new(self.text, whole), standing),
        }
    }

    /// A word is no keyword in a spec that has it as a name.
    fn is_keyword(&self, token: &Token<'_>, word: &str) -> bool {
        token.text.eq_ignore_ascii_case(word) && !self.all_names.contains(&token.text)
    }

    fn if_then<'t>(&self, tokens: Tokens<'t, 'a>) -> Option<(Tokens<'t, 'a>, Tokens<'t, 'a>)> {
        if !self.is_keyword(tokens.first()?, "if") {
            return None;
        }
        let ends_condition = |&at: &usize| {
            self.is_keyword(&tokens[at], "then") && is_rule(&tokens[..at]) && !tokens[at - 1].is_comparison()
        };
        let then = outermost(tokens).into_iter().find(ends_condition)?;
        match &tokens[then + 1..] {
            [] => None,
            [comma, rule @ ..] if comma.text == "," && !rule.is_empty() => Some((&tokens[1..then], rule)),
            rule => Some((&tokens[1..then], rule)),
        }
    }

    /// Cuts where `separates` says, if a rule stands before the cut. An `if` takes all that follows it.
    fn split<'t>(&self, tokens: Tokens<'t, 'a>, separates: impl Fn(usize) -> bool) -> Vec<Tokens<'t, 'a>> {
        let mut parts = Vec::new();
        let mut start = 0;
        for at in outermost(tokens) {
            if self.is_keyword(&tokens[at], "if") && self.if_then(&tokens[at..]).is_some() {
                break;
            }
            if is_rule(&tokens[start..at]) && separates(at) {
                parts.push(&tokens[start..at]);
                start = at + 1;
            }
        }
        parts.push(&tokens[start..]);
        parts
    }

    /// Whether the token at `at` is `word`, and has a rule after it. Both words also stand in alphabets and sets.
    fn joins(&self, tokens: Tokens<'_, 'a>, at: usize, word: &str) -> bool {
        if !self.is_keyword(&tokens[at], word) || tokens[at - 1].is_comparison() {
            return false;
        }
        let next = &tokens[at + 1..];
        if !tokens[..at].iter().any(Token::is_text_unit) {
            return is_rule(next) && !next[0].is_comparison();
        }
        let is_joint = |token: &Token<'_>| self.is_keyword(token, "and") || self.is_keyword(token, "or");
        next.split(is_joint).next().is_some_and(is_rule)
    }

    /// A comma beside a property, and a full stop between rules. A comma between two comparisons may
    /// list names, which only their expressions can tell.
    fn separates_sentences(&self, tokens: Tokens<'_, 'a>, at: usize) -> bool {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        let starts_sentence = after.first().is_some_and(|next| {
            (next.class != Class::Symbol || ["(", "|", "-"].contains(&next.text))
                && !self.is_keyword(next, "and")
                && !self.is_keyword(next, "or")
        });
        let is_end = |token: &Token<'_>| [",", "."].contains(&token.text);
        let gives_positions = matches!(after, [open, _, _, letter, ..] if (open.text, letter.text) == ("(", "i"));
        if !is_end(&tokens[at]) || !starts_sentence || gives_positions {
            return false;
        }
        let follows_property = before.iter().rfind(|token| token.makes_rule()).is_some_and(Token::is_verb);
        if follows_property && before.iter().any(Token::is_text_unit) {
            let end = outermost(after).into_iter().find(|&at| is_end(&after[at])).unwrap_or(after.len());
            return is_rule(&after[..end]);
        }
        let Some(next_sign) = after.iter().find(|token| token.makes_rule()) else { return false };
        tokens[at].text == "." || follows_property || next_sign.is_verb() || self.if_then(after).is_some()
    }
}
