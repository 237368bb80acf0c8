//! From a sentence to words, names, numbers and signs, whether or not its formulas are marked.

use upsolve_input::text::forgive;

use super::signs::{self, Command, DOTS, SET_CLOSE, SET_OPEN};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::draft) enum Kind {
    /// An English word, or one Chinese or Japanese character.
    Word(String),
    Name(String),
    Number(String),
    Quoted(String),
    Sign(char),
}

#[derive(Debug, Clone)]
pub(in crate::draft) struct Token {
    pub(in crate::draft) kind: Kind,
    /// Nothing parts it from the token before.
    pub(in crate::draft) is_glued: bool,
    pub(super) is_maths: bool,
}

impl Token {
    pub(in crate::draft) fn is(&self, sign: char) -> bool {
        self.kind == Kind::Sign(sign)
    }

    fn is_any(&self, signs: &str) -> bool {
        signs.chars().any(|sign| self.is(sign))
    }
}

pub(super) const COMPARISONS: &str = "<≤=≠≥>";
/// A quote is about a few characters or a line of the input. Anything longer is prose.
const LONGEST_QUOTE: usize = 60;

pub(super) fn of_prose(text: &str) -> Vec<Token> {
    let mut tokens = Lexer::new(text, false).run();
    for at in 0..tokens.len() {
        if let Kind::Word(word) = &tokens[at].kind
            && is_name(word, &tokens[..at], &tokens[at + 1..])
        {
            tokens[at].kind = Kind::Name(word.clone());
        } else if let Kind::Sign(sign) = tokens[at].kind
            && is_character(&tokens[at], &tokens[..at], tokens.get(at + 1))
        {
            tokens[at].kind = Kind::Quoted(sign.into());
        }
    }
    tokens
}

/// For text in which every word is a name.
pub(in crate::draft) fn of_maths(text: &str) -> Vec<Token> {
    let mut tokens = Lexer::new(text, true).run();
    for token in &mut tokens {
        if let Kind::Word(word) = &token.kind
            && word.is_ascii()
        {
            token.kind = Kind::Name(word.clone());
        }
    }
    tokens
}

/// Whether a word outside any formula is a name all the same.
fn is_name(word: &str, before: &[Token], after: &[Token]) -> bool {
    let is_foreign = |token: &Token| matches!(&token.kind, Kind::Word(word) if !word.is_ascii());
    let (previous, next) = (before.last(), after.first());
    let follows_dots = before.iter().rev().find(|token| !token.is(',')).is_some_and(|token| token.is(DOTS));
    let starts_phrase = match next.map(|token| &token.kind) {
        Some(Kind::Word(next)) => {
            next.is_ascii() && next.len() > 1 && !["and", "is", "are", "or", "to"].contains(&next.as_str())
        }
        Some(Kind::Sign(_)) | None => false,
        Some(_) => true,
    };
    match word.as_bytes() {
        _ if !word.is_ascii() || ["EOF", "ASCII"].contains(&word) => false,
        _ if next.is_some_and(|next| next.is_any(COMPARISONS) || next.is_any("_^")) => true,
        _ if previous.is_some_and(|previous| previous.is_any(COMPARISONS)) => true,
        [b'A'] if previous.is_some_and(|previous| !previous.is_any(":*(.")) => true,
        [b'a' | b'A' | b'I'] => !starts_phrase || previous.is_some_and(|previous| previous.is_any("+*/_")),
        [_] | [_, b'i' | b'j'] | [_, b'i', b'j'] => true,
        [.., b'0'..=b'9'] => word.len() <= 4,
        [_, _] if follows_dots && !starts_phrase => true,
        _ if ["min", "max", "len", "abs", "sum"].contains(&word) && next.is_some_and(|next| next.is('(')) => true,
        _ => word.len() <= 3 && (previous.is_some_and(is_foreign) || next.is_some_and(is_foreign)),
    }
}

/// Whether a sign stands for itself, as in "consists of # and .", where copying has lost the quotes.
fn is_character(sign: &Token, before: &[Token], next: Option<&Token>) -> bool {
    let is_joiner = |token: &Token| {
        token.is(',')
            || matches!(&token.kind, Kind::Word(word) if !word.is_ascii() || ["and", "or", "of", "is"].contains(&word.as_str()))
    };
    let stands_alone = !sign.is_glued && !sign.is_maths && next.is_none_or(|next| !next.is_glued || next.is_any(",."));
    sign.is_any("#.?@*") && stands_alone && before.last().is_some_and(is_joiner)
}

/// What a closing brace ends.
enum Brace {
    Group,
    Style,
    Words,
}

struct Lexer {
    chars: Vec<char>,
    at: usize,
    is_maths: bool,
    is_glued: bool,
    braces: Vec<Brace>,
    tokens: Vec<Token>,
}

impl Lexer {
    fn new(text: &str, is_maths: bool) -> Self {
        let chars = forgive(text).chars().collect();
        Self { chars, at: 0, is_maths, is_glued: false, braces: Vec::new(), tokens: Vec::new() }
    }

    fn run(mut self) -> Vec<Token> {
        while let Some(&c) = self.rest().first() {
            match c {
                ' ' | '\t' | '\n' => self.skip_gap(1),
                '~' if self.is_maths && !self.is_between_values() => self.skip_gap(1),
                '$' => {
                    self.is_maths = !self.is_maths;
                    self.at += 1;
                }
                '\\' => self.command(),
                '{' | '}' => self.brace(c),
                '0'..='9' => self.number(),
                '-' if self.is_hyphen() => self.skip_gap(1),
                _ if c.is_ascii_alphabetic() => self.word(),
                _ if self.quote(c) || self.script() => {}
                _ if c.is_alphabetic() && c != 'Σ' => self.push(Kind::Word(c.into()), 1),
                _ => {
                    let (sign, length) = signs::sign(self.rest());
                    self.push(Kind::Sign(sign), length);
                }
            }
        }
        self.tokens
    }

    fn rest(&self) -> &[char] {
        self.chars.get(self.at..).unwrap_or(&[])
    }

    fn run_of(&self, from: usize, test: impl Fn(&char) -> bool) -> String {
        self.rest().iter().skip(from).take_while(|c| test(c)).collect()
    }

    fn push(&mut self, mut kind: Kind, length: usize) {
        if self.tokens.last().is_some_and(|last| last.is('¬')) && matches!(kind, Kind::Sign('=' | '∈')) {
            self.tokens.pop();
            kind = Kind::Sign(if kind == Kind::Sign('=') { '≠' } else { '∉' });
        }
        self.tokens.push(Token { kind, is_glued: self.is_glued, is_maths: self.is_maths });
        self.is_glued = true;
        self.at += length;
    }

    fn skip_gap(&mut self, length: usize) {
        self.is_glued = false;
        self.at += length;
    }

    /// In LaTeX `~` is a space, but people also write `1~n` there.
    fn is_between_values(&self) -> bool {
        let follows_number =
            matches!(self.tokens.last(), Some(Token { kind: Kind::Number(digits), .. }) if digits.len() == 1);
        let follows_script = self.tokens.iter().rev().nth(1).is_some_and(|token| token.is_any("^_"));
        follows_number && !follows_script && self.rest().get(1).is_some_and(char::is_ascii_alphanumeric)
    }

    /// As in "space-separated", "i-th" and "length-N", and not as in "n-m".
    fn is_hyphen(&self) -> bool {
        let follows_word = matches!(self.tokens.last(), Some(Token { kind: Kind::Word(word), .. }) if word.len() > 2 && word.is_ascii());
        !self.is_maths && self.is_glued && (follows_word || self.run_of(1, char::is_ascii_alphabetic).len() > 1)
    }

    fn is_script(&self) -> bool {
        self.tokens.last().is_some_and(|last| last.is_any("_^"))
    }

    fn word(&mut self) {
        let mut word = self.run_of(0, char::is_ascii_alphabetic);
        if self.is_script() && self.is_maths && word != "ij" {
            word.truncate(1);
        } else {
            word += &self.run_of(word.len(), char::is_ascii_digit);
        }
        // An apostrophe belongs to its word, and opens no quote.
        let is_contracted =
            matches!(self.rest().get(word.len()..), Some(['\'' | '’', 's' | 't', ..])) && !self.is_maths;
        let length = word.len() + if is_contracted { 2 } else { 0 };
        let is_name = self.is_maths || self.is_script();
        if let (false, Some(letter @ [_])) = (is_name, word.strip_suffix("th").map(str::as_bytes)) {
            self.push(Kind::Name(char::from(letter[0]).into()), 1);
        } else {
            self.push(if is_name { Kind::Name(word) } else { Kind::Word(word) }, length);
        }
    }

    fn number(&mut self) {
        let mut digits = self.run_of(0, char::is_ascii_digit);
        let mut length = digits.len();
        let is_groupable = length <= 3 && !self.is_script();
        while is_groupable && let Some(gap) = self.thousands_gap(length) {
            digits += &self.run_of(length + gap, char::is_ascii_digit);
            length += gap + 3;
        }
        if let Some(['.', '0'..='9', ..]) = self.rest().get(length..) {
            let decimals = self.run_of(length + 1, char::is_ascii_digit);
            length += 1 + decimals.len();
            digits = format!("{digits}.{decimals}");
        }
        self.push(Kind::Number(digits), length);
        let exponent = match self.rest() {
            ['e' | 'E', '0'..='9', ..] => None,
            ['万', ..] => Some(4),
            ['亿', ..] => Some(8),
            _ => return,
        };
        self.push(Kind::Sign('*'), 1);
        self.push(Kind::Number("10".into()), 0);
        self.push(Kind::Sign('^'), 0);
        if let Some(exponent) = exponent {
            self.push(Kind::Number(exponent.to_string()), 0);
        }
    }

    /// How many characters at `from` part two groups of one number, as in `200\,000`.
    fn thousands_gap(&self, from: usize) -> Option<usize> {
        let gap = match self.rest().get(from..)? {
            ['{', ',', '}', ..] | ['\\', ',' | ' ', ' ', ..] => 3,
            ['\\', ',' | ' ' | ';', ..] | [',', ' ', '0', ..] => 2,
            [',', ..] | [' ' | '~', '0', ..] => 1,
            _ => return None,
        };
        let group = self.run_of(from + gap, char::is_ascii_digit);
        let after = self.rest().iter().skip(from + gap + group.len()).find(|c| **c != ' ');
        // In `n≤100,100≤m` the comma parts two limits.
        let starts_limit = !group.starts_with('0') && after.is_some_and(|c| "<≤\\".contains(*c));
        // In `[1,100]` it parts two ends.
        let is_bracketed =
            self.tokens.last().is_some_and(|last| last.is_any("[(")) && after.is_some_and(|c| "])".contains(*c));
        let is_range = is_bracketed && !group.starts_with('0');
        if group.len() == 3 && !starts_limit && !is_range { Some(gap) } else { None }
    }

    fn quote(&mut self, open: char) -> bool {
        let closers = match open {
            '`' => "`",
            '"' | '“' | '”' => "\"”“",
            '«' => "»",
            '\'' | '‘' | '’' => "'’‘",
            _ => return false,
        };
        let is_prime = self.is_glued && matches!(self.tokens.last(), Some(Token { kind: Kind::Name(_), .. }));
        let inside = self.rest().iter().skip(2).take(LONGEST_QUOTE).position(|c| closers.contains(*c));
        let Some(length) = inside.map(|length| length + 1) else { return false };
        if is_prime && open == '\'' {
            return false;
        }
        self.push(Kind::Quoted(unwrapped(&String::from_iter(&self.rest()[1..=length]))), length + 2);
        true
    }

    fn script(&mut self) -> bool {
        let plain = Vec::from_iter(self.rest().iter().map_while(|&c| signs::script(c)));
        let Some(&(sign, first)) = plain.first() else { return false };
        let text = String::from_iter(plain.iter().map(|(_, c)| c));
        self.push(Kind::Sign(sign), 0);
        self.push(if first.is_ascii_digit() { Kind::Number(text) } else { Kind::Name(text) }, plain.len());
        true
    }

    fn brace(&mut self, brace: char) {
        if brace == '{' && (self.is_maths || self.is_script()) {
            self.braces.push(Brace::Group);
            return self.push(Kind::Sign('{'), 1);
        }
        if brace == '{' {
            return self.push(Kind::Sign(SET_OPEN), 1);
        }
        match self.braces.pop() {
            Some(Brace::Group) => self.push(Kind::Sign('}'), 1),
            Some(Brace::Style) => self.at += 1,
            Some(Brace::Words) => {
                self.is_maths = true;
                self.at += 1;
            }
            None => self.push(Kind::Sign(SET_CLOSE), 1),
        }
    }

    fn command(&mut self) {
        let mut name = self.run_of(1, char::is_ascii_alphabetic);
        if name.is_empty() {
            name.extend(self.rest().get(1));
        }
        self.at += 1 + name.chars().count();
        if name.starts_with(char::is_alphabetic) {
            self.at += self.run_of(0, |c| *c == ' ').len();
        }
        let has_braces = self.rest().first() == Some(&'{');
        let argument =
            if has_braces { self.run_of(1, |c| *c != '}') } else { self.run_of(0, |c| !"} $,".contains(*c)) };
        let argument_length = argument.chars().count() + if has_braces { 2 } else { 0 };
        match signs::command(&name) {
            Command::Sign(sign) => self.push(Kind::Sign(sign), 0),
            Command::Name => self.push(Kind::Name(name), 0),
            Command::Space => self.skip_gap(0),
            Command::Skip => self.skip_gap(argument_length),
            Command::Typewriter => self.push(Kind::Quoted(unwrapped(&argument)), argument_length),
            Command::Text if has_braces && self.is_maths && !argument.chars().all(|c| c.is_ascii_alphanumeric()) => {
                self.braces.push(Brace::Words);
                self.is_maths = false;
                self.at += 1;
            }
            Command::Text | Command::Style if has_braces => {
                self.braces.push(Brace::Style);
                self.at += 1;
            }
            Command::Text | Command::Style => {}
        }
    }
}

/// What is quoted, without the further quotes and type styles that often wrap it.
fn unwrapped(quoted: &str) -> String {
    let mut text = quoted.trim();
    loop {
        let pairs = [("`", "`"), ("'", "'"), ("\"", "\""), ("‘", "’"), ("\\texttt{", "}"), ("\\text{", "}")];
        let mut inside = pairs.iter().filter_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
        let formula = text.strip_prefix('$').and_then(|text| text.strip_suffix('$')).filter(|text| !text.contains('$'));
        match inside.next().or(formula) {
            Some(inner) if !inner.trim().is_empty() => text = inner.trim(),
            _ if text.len() == 2 => return text.trim_start_matches('\\').into(),
            _ => return text.into(),
        }
    }
}
