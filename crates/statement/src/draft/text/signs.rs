//! The many spellings of a sign, in LaTeX and in Unicode, each with the one character that stands for it.

pub(in crate::draft) const DOTS: char = '…';
pub(super) const FRACTION: char = '⁄';
/// The braces of a set, as opposed to those that only group.
pub(super) const SET_OPEN: char = '⦃';
pub(super) const SET_CLOSE: char = '⦄';

pub(super) enum Command {
    Sign(char),
    /// A gap, which keeps two names apart.
    Space,
    /// Its argument is a length, and it makes a gap.
    Skip,
    /// It changes only how its argument looks.
    Style,
    /// Its argument is words.
    Text,
    /// Its argument is typed as it stands.
    Typewriter,
    /// A function or a Greek letter.
    Name,
}

pub(super) fn command(name: &str) -> Command {
    Command::Sign(match name {
        "le" | "leq" | "leqslant" | "leqq" => '≤',
        "ge" | "geq" | "geqslant" | "geqq" => '≥',
        "ne" | "neq" => '≠',
        "lt" => '<',
        "gt" => '>',
        "not" => '¬',
        "times" | "cdot" | "ast" => '*',
        "div" => '/',
        "bmod" | "mod" | "%" => '%',
        "frac" | "dfrac" | "tfrac" | "cfrac" => FRACTION,
        "dots" | "ldots" | "cdots" | "vdots" | "ddots" | "dotsb" | "dotsc" | "dotsm" => DOTS,
        "sum" | "Sigma" => '∑',
        "in" => '∈',
        "notin" => '∉',
        "sim" => '~',
        "implies" | "Rightarrow" | "Longrightarrow" => '⇒',
        "forall" => '∀',
        "land" | "wedge" => '∧',
        "lor" | "vee" => '∨',
        "|" | "vert" | "lvert" | "rvert" | "mid" => '|',
        "{" | "lbrace" => SET_OPEN,
        "}" | "rbrace" => SET_CLOSE,
        "lbrack" => '[',
        "rbrack" => ']',
        "lfloor" => '(',
        "rfloor" => ')',
        "#" => '#',
        "_" => '_',
        "&" => '&',
        "*" => '*',
        "," | ";" | ":" | " " | "\\" | "quad" | "qquad" | "space" | "enspace" | "thinspace" => return Command::Space,
        "hspace" | "vspace" | "kern" | "phantom" | "hphantom" | "color" | "textcolor" => return Command::Skip,
        "text" | "textrm" | "textbf" | "textit" | "textsf" | "mbox" => return Command::Text,
        "texttt" | "mathtt" | "tt" => return Command::Typewriter,
        "mathrm" | "mathit" | "mathbf" | "mathsf" | "mathcal" | "mathbb" | "bm" | "boldsymbol" | "bf" | "rm" | "it"
        | "operatorname" | "displaystyle" | "textstyle" | "limits" | "nolimits" | "left" | "right" | "big" | "Big"
        | "bigl" | "bigr" | "small" | "large" | "!" | "(" | ")" => return Command::Style,
        _ => return Command::Name,
    })
}

/// The sign that `text` starts with, and how many characters spell it.
pub(super) fn sign(text: &[char]) -> (char, usize) {
    let dots = text.iter().take_while(|c| ['.', '…', '⋯', '⋮', '︙', '・', '·'].contains(c)).count();
    match text {
        ['<', '=', ..] | ['=', '<', ..] => ('≤', 2),
        ['>', '=', ..] => ('≥', 2),
        ['!', '=', ..] | ['<', '>', ..] | ['\u{338}' | '\u{e020}', '=', ..] | ['=', '\u{338}', ..] => ('≠', 2),
        ['=', '=', ..] => ('=', 2),
        ['*', '*', ..] => ('^', 2),
        ['-', '-', ..] | ['—', '—', ..] => ('—', 2),
        ['.', ' ', '.', ' ', '.', ..] => (DOTS, 5),
        ['…' | '⋯' | '⋮' | '︙', ..] => (DOTS, dots),
        _ if dots > 1 => (DOTS, dots),
        ['≦' | '⩽', ..] => ('≤', 1),
        ['≧' | '⩾', ..] => ('≥', 1),
        ['×' | '·' | '⋅' | '∗', ..] => ('*', 1),
        ['∼' | '〜', ..] => ('~', 1),
        ['∣', ..] => ('|', 1),
        ['Σ', ..] => ('∑', 1),
        ['⟹', ..] => ('⇒', 1),
        ['、', ..] => (',', 1),
        ['。', ..] => ('.', 1),
        ['【' | '「' | '⌊', ..] => ('(', 1),
        ['】' | '」' | '⌋', ..] => (')', 1),
        ['–', ' ', ..] | ['―', ..] => ('—', 1),
        ['–', ..] => ('-', 1),
        [other, ..] => (*other, 1),
        [] => (' ', 0),
    }
}

/// The plain character of a raised or lowered one, with `^` or `_`.
pub(super) fn script(c: char) -> Option<(char, char)> {
    let among = |scripts: &str, plain: &str| scripts.chars().zip(plain.chars()).find(|pair| pair.0 == c);
    let raised = among("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789").map(|(_, plain)| ('^', plain));
    raised.or_else(|| among("₀₁₂₃₄₅₆₇₈₉ᵢⱼₙₘₖ", "0123456789ijnmk").map(|(_, plain)| ('_', plain)))
}
