//! The commonest compile errors, explained.
//!
//! Compilers word one slip in many ways, and use the same words for other slips. So an explanation needs both the
//! compiler's complaint and something in the source that bears it out.

mod brackets;
mod characters;
mod complaint;
mod names;
mod python;
mod semicolon;

use serde::Serialize;

use self::complaint::Complaint;
use crate::{Language, Syntax};

/// What is wrong with a source that does not compile.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the facts of each explanation")]
pub enum Explanation {
    /// The code has a character of a Chinese keyboard or a word processor in place of the `wanted` one.
    FullWidthCharacter { line: usize, character: char, wanted: char },
    /// The code has a space that is not ASCII's, or a character that takes no room. `code` is such as `U+3000`.
    InvisibleCharacter { line: usize, code: String },
    /// A quote is opened and not closed.
    UnclosedQuote { line: usize },
    /// A statement lacks its `;`.
    MissingSemicolon { line: usize },
    /// The source has different numbers of `{` and `}`.
    UnpairedBraces { opening: usize, closing: usize },
    /// A line has a `bracket` with no `partner`.
    UnpairedBracket { line: usize, bracket: char, partner: char },
    /// A line of Python lacks its `:`.
    MissingColon { line: usize },
    /// A line of Python is not indented as its place calls for.
    WrongIndentation { line: usize },
    /// Python 3 has `print` without brackets.
    PrintNeedsBrackets { line: usize },
    /// A name is not declared where it is used.
    UndeclaredName { line: usize, name: String },
    /// A name of the library is used without the line that brings it in, such as `#include <vector>`.
    NameNeedsLine { line: usize, name: String, needed: String },
    /// The source declares a name that the library has already.
    NameTakenByLibrary { name: String },
    /// There is no function `main`.
    MissingMain,
    /// It includes a header that only Windows has.
    WindowsHeader { line: usize, header: String },
    /// It uses a function or a type that only Windows has.
    WindowsName { line: usize, name: String },
    /// A header's name has a `\`, which only Windows takes for a `/`.
    BackslashInHeader { line: usize, wanted: String },
}

type Rule = fn(&Syntax<'_>, &Complaint<'_>) -> Option<Explanation>;

/// A slip that misleads the compiler about what follows comes before the slips that it could be taken for.
const RULES: [Rule; 8] = [
    names::windows_header,
    characters::foreign,
    characters::unclosed_quote,
    names::taken_by_library,
    brackets::unpaired,
    semicolon::missing,
    names::missing_main,
    names::undeclared,
];

impl Syntax<'_> {
    /// Explains `error`, the first that GCC, Clang, javac or Python gave for this source under the name `file`.
    /// It is `None` for any slip that is not certain.
    pub fn explain_error(&self, file: &str, error: &str) -> Option<Explanation> {
        match self.language {
            Language::C | Language::Cpp | Language::Java => {
                let complaint = Complaint::of_compiler(file, error)?;
                RULES.iter().find_map(|rule| rule(self, &complaint))
            }
            Language::Python => python::explain(self, &Complaint::of_python(error)?),
            Language::Rust | Language::Other => None,
        }
    }
}
