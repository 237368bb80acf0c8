//! Names and headers that the compiler does not know, or knows already.

use super::{Complaint, Explanation};
use crate::tokens::{Kind, start_with};
use crate::{Language, Syntax};

const WINDOWS_HEADERS: &str = "conio.h crtdbg.h direct.h dos.h easyx.h graphics.h intrin.h io.h mmsystem.h process.h \
    stdafx.h tchar.h winbase.h windef.h windows.h winsock.h winsock2.h winuser.h";
const WINDOWS_NAMES: &str = "__int64 _getch _getchar_nolock _itoa _putchar_nolock getch gets_s itoa printf_s scanf_s \
    Sleep sprintf_s strcat_s strcpy_s stricmp strlwr strrev strupr";

/// The library names that beginners use most, by header. Those of C++ are in the namespace `std`.
const C_LIBRARY: [(&str, &str); 5] = [
    ("stdio.h", "printf scanf getchar putchar puts freopen stdin stdout EOF"),
    ("string.h", "memset memcpy strlen strcmp strcpy strcat"),
    ("math.h", "sqrt pow fabs ceil floor"),
    ("stdbool.h", "bool true false"),
    ("limits.h", "INT_MAX INT_MIN LLONG_MAX LLONG_MIN"),
];
const CPP_LIBRARY: [(&str, &str); 10] = [
    ("iostream", "cin cout cerr endl"),
    ("iomanip", "setw setprecision setfill"),
    ("algorithm", "sort reverse lower_bound upper_bound next_permutation max_element min_element"),
    ("string", "string getline to_string"),
    ("vector", "vector"),
    ("queue", "queue priority_queue"),
    ("stack", "stack"),
    ("map", "map"),
    ("set", "set multiset"),
    ("unordered_map", "unordered_map"),
];
const JAVA_LIBRARY: [(&str, &str); 3] = [
    ("java.util", "Scanner Arrays Collections List ArrayList LinkedList Map HashMap TreeMap Set HashSet TreeSet Queue"),
    ("java.io", "BufferedReader InputStreamReader PrintWriter StreamTokenizer IOException"),
    ("java.math", "BigInteger BigDecimal"),
];

fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

fn home(library: &[(&'static str, &str)], name: &str) -> Option<&'static str> {
    library.iter().find(|(_, names)| lists(names, name)).map(|(home, _)| *home)
}

pub(super) fn windows_header(_: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let (line, message) = (complaint.line?, &complaint.message);
    let header = message.strip_suffix(": No such file or directory").or(message.strip_suffix(" file not found"))?;
    let header = header.trim_matches('\'');
    if header.contains('\\') {
        return Some(Explanation::BackslashInHeader { line, wanted: header.replace("\\\\", "/").replace('\\', "/") });
    }
    lists(WINDOWS_HEADERS, &header.to_lowercase()).then(|| Explanation::WindowsHeader { line, header: header.into() })
}

/// The same words are used where a source clashes with itself, so a note must point into a system header.
pub(super) fn taken_by_library(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let is_in_library = |line: &str| line.split_once(": note: ").is_some_and(|(place, _)| place.contains("/include/"));
    let is_clash = complaint.says_any(&["as different kind of", "conflicting types", "conflicts with a previous"])
        || (complaint.message.starts_with("reference to") && complaint.says_any(&["is ambiguous"]));
    if !is_clash || !complaint.details.lines().any(is_in_library) {
        return None;
    }
    // GCC quotes a whole declaration, such as `int y1 [100]`.
    let name = complaint.first_quoted()?.split(['[', '(']).next()?.trim_end().rsplit([' ', '*', '&']).next()?;
    syntax.has_word(name).then(|| Explanation::NameTakenByLibrary { name: name.into() })
}

pub(super) fn missing_main(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let is_missing = complaint.message == "undefined reference to 'main'" && !syntax.has_word("main");
    is_missing.then_some(Explanation::MissingMain)
}

pub(super) fn undeclared(syntax: &Syntax<'_>, complaint: &Complaint<'_>) -> Option<Explanation> {
    let name = unknown_name(syntax, complaint)?;
    let tokens = syntax.tokens();
    let first = tokens.iter().position(|token| token.code() == name)?;
    let line = complaint.line.unwrap_or(tokens[first].line);
    if lists(WINDOWS_NAMES, name) && syntax.language != Language::Java {
        return Some(Explanation::WindowsName { line, name: name.into() });
    }
    if let Some(needed) = needed_line(syntax, name) {
        return Some(Explanation::NameNeedsLine { line, name: name.into(), needed });
    }
    // The same is said of a statement outside any function, and the linker also misses what is only declared.
    let is_declared = if complaint.says_any(&["does not name a type", "unknown type name"]) {
        tokens[first].line < line || tokens.get(first + 1).is_none_or(|next| next.kind != Kind::Word)
    } else {
        complaint.line.is_none() && first > 0 && tokens[first - 1].kind == Kind::Word
    };
    if is_declared { None } else { Some(Explanation::UndeclaredName { line, name: name.into() }) }
}

fn unknown_name<'c>(syntax: &Syntax<'_>, complaint: &'c Complaint<'_>) -> Option<&'c str> {
    if complaint.message == "cannot find symbol" {
        let detail = |label: &str| complaint.details.lines().find_map(|line| line.trim_start().strip_prefix(label));
        // A member that some other class lacks is a different slip.
        let is_own_class = |class: &str| syntax.tokens().windows(2).any(|two| start_with(two, &["class", class]));
        if detail("location: ").is_some_and(|place| !place.strip_prefix("class ").is_some_and(is_own_class)) {
            return None;
        }
        return detail("symbol: ")?.split('(').next()?.split_whitespace().nth(1);
    }
    let is_unknown = match complaint.line {
        Some(_) => complaint.says_any(&[
            "was not declared",
            "has not been declared",
            "undeclared",
            "does not name a type",
            "unknown type name",
            "no template named",
            "is not a member of 'std'",
            "in namespace 'std'",
        ]),
        // C takes an unknown function on trust, and leaves it to the linker.
        None => syntax.language == Language::C && complaint.says_any(&["undefined reference"]),
    };
    if is_unknown { complaint.first_quoted() } else { None }
}

/// The line that would bring in a name of the library, if the source lacks it.
fn needed_line(syntax: &Syntax<'_>, name: &str) -> Option<String> {
    if syntax.language == Language::Java {
        return Some(format!("import {}.{name};", home(&JAVA_LIBRARY, name)?));
    }
    let lacks = |header: &str| !syntax.includes(header) && !syntax.includes("bits/stdc++.h");
    if let Some(header) = home(&C_LIBRARY, name) {
        return lacks(header).then(|| format!("#include <{header}>"));
    }
    if syntax.language != Language::Cpp {
        return None;
    }
    let header = home(&CPP_LIBRARY, name)?;
    let has = |codes: &[&str]| syntax.tokens().windows(codes.len()).any(|tokens| start_with(tokens, codes));
    // `<iostream>` brings strings with it.
    if lacks(header) && (header != "string" || lacks("iostream")) {
        Some(format!("#include <{header}>"))
    } else if !has(&["namespace", "std"]) && !has(&["std", ":", ":", name]) {
        Some("using namespace std;".into())
    } else {
        None
    }
}
