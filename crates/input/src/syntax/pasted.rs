//! What stands around the rules in a statement: bullets, `For 30% of the data`, and sentences that
//! say only what the language takes for granted.

use super::cursor::Cursor;
use super::lexer::{Class, Line, Token};
use super::source::Source;
use super::{Mistake, SpecFault};

/// The lines with only their rules left, and each tier's heading as `subtask 30:`.
pub(super) fn tidied<'a>(source: &Source, mut lines: Vec<Line<'a>>, warnings: &mut Vec<Mistake>) -> Vec<Line<'a>> {
    remove_bullets(source, &mut lines, warnings);
    let mut tidied: Vec<Line<'a>> = Vec::new();
    // A tier's heading that stands alone has the lines up to the next heading.
    let mut is_under_heading = false;
    for mut line in lines {
        line.follows_semicolon |= is_under_heading;
        while let Some((start, heading)) =
            (0..line.tokens.len()).find_map(|at| Some((at, heading(&line.tokens[at..])?)))
        {
            let rules = line.tokens.split_off(start + heading.length);
            line.tokens.truncate(start);
            is_under_heading = !heading.tokens.is_empty() && rules.is_empty();
            let next = Line { follows_semicolon: false, tokens: [heading.tokens, rules].concat(), ..line };
            tidied.push(Line { promise: None, ..std::mem::replace(&mut line, next) });
        }
        tidied.push(line);
    }
    tidied
}

/// `For 30% of the test data,`
struct Heading<'a> {
    /// In tokens.
    length: usize,
    /// `subtask 30:`, or nothing if it is about all the data.
    tokens: Vec<Token<'a>>,
}

fn heading<'a>(tokens: &[Token<'a>]) -> Option<Heading<'a>> {
    let mut line = Cursor::new("", tokens);
    if !line.eat_any(&["For", "for", "In", "in"]) {
        return None;
    }
    line.eat("another");
    let share = line.eat_class(Class::Number);
    if !line.eat(if share.is_some() { "%" } else { "all" }) {
        return None;
    }
    for word in ["of", "the", "test"] {
        line.eat(word);
    }
    let noun = line.peek()?;
    // Chinese needs no comma here. Its tokens are not as long as what they stand for.
    let is_chinese = noun.span.len() != noun.text.len();
    if !line.eat_any(&["data", "cases", "tests"]) || !(line.eat_any(&[",", ":"]) || share.is_some() || is_chinese) {
        return None;
    }
    line.eat(":");
    let sign = |text, class| Token { class, text, span: tokens[0].span.clone() };
    let tokens = match share {
        Some(share) if share.text != "100" => {
            vec![sign("subtask", Class::Name), share.clone(), sign(":", Class::Symbol)]
        }
        _ => Vec::new(),
    };
    Some(Heading { length: line.at, tokens })
}

/// Whether the rule is `All input values are integers`, in any of its wordings.
pub(super) fn says_integers(rule: &[Token<'_>], names: &[&str]) -> bool {
    const WORDS: [&str; 14] = [
        "all", "the", "input", "inputs", "values", "value", "numbers", "data", "given", "in", "is", "are", "an",
        "every",
    ];
    let is_plain = |token: &Token<'_>| {
        WORDS.iter().any(|word| token.text.eq_ignore_ascii_case(word)) && !names.contains(&token.text)
    };
    match rule {
        [start @ .., last] => {
            ["integers", "integer"].contains(&last.text) && start.len() > 1 && start.iter().all(is_plain)
        }
        [] => false,
    }
}

fn remove_bullets(source: &Source, lines: &mut [Line<'_>], warnings: &mut Vec<Mistake>) {
    let is_rule = |line: &Line<'_>| line.is_rule() || line.tokens.get(1..).and_then(heading).is_some();
    let after_dash = |line: &Line<'_>| source.written_line(line.tokens[0].span.start).trim_start().strip_prefix("- ");
    let has_sure_bullet = |line: &Line<'_>| {
        after_dash(line).is_some_and(|after| after.trim_start().starts_with('$') || !may_be_negated(&line.tokens[1..]))
    };
    // Where every dash could be a minus sign, it is one, as it has always been.
    let mut rules = lines.iter().filter(|line| is_rule(line));
    let is_list = rules.clone().any(has_sure_bullet)
        && rules.all(|line| after_dash(line).is_some() || heading(&line.tokens).is_some());
    for line in lines.iter_mut().filter(|line| is_rule(line) && !line.follows_semicolon) {
        let [first, rest @ ..] = &line.tokens[..] else { continue };
        let is_bullet = match after_dash(line) {
            Some(_) if has_sure_bullet(line) => true,
            Some(_) if is_symmetric(rest) => false,
            Some(_) if !is_list => {
                let line = Cursor::new(source.normalised(), rest).whole();
                warnings
                    .push(SpecFault::SuspectBullet { line: source.normalised()[line].into() }.at(first.span.clone()));
                false
            }
            Some(_) => true,
            None => ["*", "•", "●", "◦", "×"].contains(&first.text),
        };
        if is_bullet {
            line.indent += 1;
            line.tokens.remove(0);
        }
    }
}

/// Whether a minus sign before this rule would make sense.
fn may_be_negated(rule: &[Token<'_>]) -> bool {
    let starts_comparison = rule.iter().find(|token| token.makes_rule()).is_some_and(Token::is_comparison);
    starts_comparison && heading(rule).is_none() && !["0", "-", "if", "If"].contains(&rule[0].text)
}

/// `10^9 <= x <= 10^9`, which makes sense only after a minus sign.
fn is_symmetric(rule: &[Token<'_>]) -> bool {
    let mut sides =
        rule.split(Token::is_comparison).map(|side| side.iter().map(|token| token.text).filter(|&text| text != "."));
    sides.next().zip(sides.next_back()).is_some_and(|(first, last)| first.eq(last))
}
