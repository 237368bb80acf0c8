//! The whole numbers that a source spells out or works out from other constants.

use std::collections::{BTreeSet, HashMap};

use crate::tokens::{Kind, Token};
use crate::{Language, Syntax};

/// Deeper brackets and longer towers of powers are not folded, which keeps the time linear.
const DEEPEST: usize = 16;
/// A name that starts below this is more likely a counter than a constant.
const LEAST_NAMED: u128 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Atom<'a> {
    Number(i128),
    Name(&'a str),
    Sign(&'a str),
    Other,
}

impl Syntax<'_> {
    /// Its whole numbers, rising and without repeats. They include `1e9` and `1e9 + 7`, what named constants and
    /// macros come to in such expressions, and what a `memset` leaves in an integer.
    ///
    /// ```
    /// use upsolve_source::{Language, Syntax};
    ///
    /// let syntax = Syntax::new(Language::Cpp, "const int N = 1e5; int a[N + 5];");
    /// assert_eq!(syntax.constants(), [5, 100_000, 100_005]);
    /// ```
    pub fn constants(&self) -> Vec<i128> {
        let atoms = self.atoms();
        let mut folder = Folder { atoms: &atoms, at: 0, names: HashMap::new(), found: BTreeSet::new() };
        while folder.at < atoms.len() {
            folder.fold_next();
        }
        let mut found = folder.found;
        for byte in [0x3f, 0x7f] {
            if found.contains(&byte) && self.has_word("memset") {
                found.extend([byte * 0x0101_0101, byte * 0x0101_0101_0101_0101]);
            }
        }
        found.into_iter().collect()
    }

    fn atoms(&self) -> Vec<Atom<'_>> {
        let (mut atoms, mut end, mut line) = (Vec::new(), 0, 1);
        for token in self.tokens() {
            if token.start < end {
                continue;
            }
            // There a line's end is an expression's.
            if token.line > line && (self.language == Language::Python || token.in_directive) {
                atoms.push(Atom::Other);
            }
            let (atom, length) = atom_at(token, &self.text[token.start..]);
            atoms.push(atom);
            (end, line) = (token.start + length, token.line);
        }
        atoms
    }
}

/// The atom that starts with `token`, and its length in `rest`. `1.5e+9` and `<<` are several tokens.
fn atom_at<'a>(token: &Token<'a>, rest: &'a str) -> (Atom<'a>, usize) {
    match token.kind {
        Kind::Word if rest.starts_with(|c: char| c.is_ascii_digit()) => {
            let bytes = rest.as_bytes();
            let is_part = |at: usize| match bytes[at] {
                b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E') && !token.text.starts_with("0x"),
                b'.' => bytes.get(at + 1) != Some(&b'.') && bytes[at - 1] != b'.',
                byte => byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'\''),
            };
            let length = (1..rest.len()).find(|&at| !is_part(at)).unwrap_or(rest.len());
            (whole_number(&rest[..length]).map_or(Atom::Other, Atom::Number), length)
        }
        Kind::Word => (Atom::Name(token.text), token.text.len()),
        Kind::Symbol => {
            let sign = ["**", "<<", ">>", "//", "=="].into_iter().find(|pair| rest.starts_with(pair));
            let sign = sign.unwrap_or(token.text);
            (Atom::Sign(sign), sign.len())
        }
        Kind::Quoted => (Atom::Other, token.text.len()),
    }
}

pub(crate) fn whole_number(literal: &str) -> Option<i128> {
    let literal = literal.replace(['_', '\''], "").to_ascii_lowercase();
    // Suffixes such as `ull` and `i64`.
    let literal = literal.split(['u', 'l', 'i']).next()?;
    for (prefix, radix) in [("0x", 16), ("0b", 2), ("0o", 8)] {
        if let Some(digits) = literal.strip_prefix(prefix) {
            return i128::from_str_radix(digits, radix).ok();
        }
    }
    let (mantissa, exponent) = literal.split_once('e').unwrap_or((literal, "0"));
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let decimals = decimals.trim_end_matches('0');
    let zeros = exponent.parse::<u32>().ok()?.checked_sub(decimals.len().try_into().ok()?)?;
    format!("{whole}{decimals}").parse::<i128>().ok()?.checked_mul(10_i128.checked_pow(zeros)?)
}

struct Folder<'a> {
    atoms: &'a [Atom<'a>],
    at: usize,
    names: HashMap<&'a str, i128>,
    found: BTreeSet<i128>,
}

impl Folder<'_> {
    /// Moves past one constant expression, or else one atom.
    fn fold_next(&mut self) {
        let start = self.at;
        let Some(value) = self.expression(0, 0) else {
            self.at = start + 1;
            return;
        };
        if let [.., Atom::Name(name), Atom::Sign("=")] | [.., Atom::Name("define"), Atom::Name(name)] =
            self.atoms[..start]
            && value.unsigned_abs() >= LEAST_NAMED
        {
            self.names.insert(name, value);
        }
    }

    /// As much as is constant, with operators that bind at least as tightly as `least`.
    fn expression(&mut self, least: u8, depth: usize) -> Option<i128> {
        let mut left = self.operand(depth)?;
        loop {
            self.found.insert(left);
            let start = self.at;
            let Some(&Atom::Sign(sign)) = self.atoms.get(start) else { return Some(left) };
            let (binding, right_binding) = match sign {
                "<<" | ">>" => (1, 2),
                "+" | "-" => (2, 3),
                "*" | "/" | "//" => (3, 4),
                "**" => (4, 4),
                _ => return Some(left),
            };
            if binding < least {
                return Some(left);
            }
            self.at += 1;
            let Some(value) = self.expression(right_binding, depth + 1).and_then(|right| apply(sign, left, right))
            else {
                self.at = start;
                return Some(left);
            };
            left = value;
        }
    }

    fn operand(&mut self, depth: usize) -> Option<i128> {
        if depth > DEEPEST {
            return None;
        }
        let follows_value = matches!(self.atoms[..self.at], [.., Atom::Sign(")" | "]") | Atom::Number(_)]);
        self.at += 1;
        match *self.atoms.get(self.at - 1)? {
            Atom::Number(number) => Some(number),
            Atom::Name(name) => self.names.get(name).copied(),
            Atom::Sign("-") if !follows_value => self.expression(4, depth + 1)?.checked_neg(),
            Atom::Sign("(") => {
                let inside = self.expression(0, depth + 1)?;
                self.at += 1;
                if self.atoms.get(self.at - 1) == Some(&Atom::Sign(")")) { Some(inside) } else { None }
            }
            Atom::Sign(_) | Atom::Other => None,
        }
    }
}

fn apply(sign: &str, left: i128, right: i128) -> Option<i128> {
    match sign {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "**" => left.checked_pow(right.try_into().ok()?),
        "<<" => left.checked_mul(2_i128.checked_pow(right.try_into().ok()?)?),
        ">>" => left.checked_shr(right.try_into().ok()?),
        _ => left.checked_div(right),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn constants_are_folded_as_each_language_writes_them() {
        for (language, text, wanted) in [
            (Language::Cpp, "const int MOD = (int)1e9 + 7;", 1_000_000_007),
            (Language::Cpp, "long long big = (1LL << 40) - 1'000;", (1 << 40) - 1000),
            (Language::C, "#define N 2.5e+3\nint a[2 * N + 1];", 5001),
            (Language::C, "void f() { memset(d, 0x3f, sizeof d); }", 0x3f3f_3f3f),
            (Language::Python, "M = 10**9 + 7\nx = -2 * M", -2_000_000_014),
            (Language::Python, "x = -2**3**2", -512),
            (Language::Java, "class A { long m = 998_244_353L; }", 998_244_353),
            (Language::Rust, "fn f() { for i in 0..1_000_003u64 {} }", 1_000_003),
        ] {
            let found = Syntax::new(language, text).constants();
            assert!(found.contains(&wanted), "{text}: {found:?}");
        }
    }

    #[test]
    fn comments_strings_fractions_and_overflows_give_none() {
        let text = "# 11\nprint('12', 1e-9, 0.5, x13)\ny = 9**999 // 0";
        assert_eq!(Syntax::new(Language::Python, text).constants(), [0, 9, 999]);
    }
}
