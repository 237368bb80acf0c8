//! Characters that look like code and are not, and quotes that are left open.

use super::{Complaint, Explanation};
use crate::tokens::{Kind, Token};
use crate::{Language, Syntax};

/// GCC takes most of these for letters, so it may complain only lines later, and of something else.
pub(super) fn foreign(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let line = complaint.line?;
    // Higher up, a directive may be a macro that nothing uses.
    let may_matter = |token: &&Token<'_>| token.line == line || (token.line < line && !token.in_directive);
    let code = syntax.tokens().iter().filter(|token| token.kind != Kind::Quoted).filter(may_matter);
    code.flat_map(|token| token.text.chars().map(|character| (token.line, character)))
        .find_map(|(line, character)| explain(line, character))
}

/// `None` for a character that stands for none of ASCII's.
pub(super) fn explain(line: usize, character: char) -> Option<Explanation> {
    let wanted = match character {
        '\u{a0}' | '\u{2000}'..='\u{200d}' | '\u{202f}' | '\u{3000}' | '\u{feff}' => {
            return Some(Explanation::InvisibleCharacter { line, code: format!("U+{:04X}", u32::from(character)) });
        }
        // These are ASCII's own characters again, in the same order.
        '！'..='～' => char::from_u32(u32::from(character) - u32::from('！') + u32::from('!'))?,
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '−' | '–' | '—' => '-',
        '×' => '*',
        '÷' => '/',
        _ => return None,
    };
    Some(Explanation::FullWidthCharacter { line, character, wanted })
}

pub(super) fn unclosed_quote(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let line = complaint.line?;
    // Clang only warns of it, and then complains of something else.
    let is_open = |token: &Token<'_>| {
        token.kind == Kind::Quoted && syntax.text[token.start + token.text.len()..].starts_with('\n')
    };
    let is_unclosed = match syntax.language {
        Language::Python => complaint.says_any(&["unterminated string", "EOL while"]),
        _ => syntax.tokens().iter().any(|token| token.line == line && !token.in_directive && is_open(token)),
    };
    if !is_unclosed {
        return None;
    }
    // The string may have been closed with a quote of the wrong kind.
    let text = syntax.text.lines().nth(line.checked_sub(1)?)?;
    let curly = Vec::from_iter(text.matches(['“', '”', '‘', '’']).flat_map(str::chars));
    match curly[..] {
        [only] => explain(line, only),
        _ => Some(Explanation::UnclosedQuote { line }),
    }
}
