//! The numbers and names in a report, in the same form whichever tool wrote it.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// The rule that a program broke, with as much as the report tells.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the facts of each report")]
pub enum Violation {
    /// An index in brackets is outside its array. A `column` counts bytes from 1.
    #[non_exhaustive]
    Subscript { array: Option<String>, index: Option<i64>, length: Option<u64>, column: Option<usize> },
    /// The same for a C++ container, whose assertion has no numbers.
    ContainerSubscript,
    /// An index that was given to a method, such as `at`, is outside its container.
    #[non_exhaustive]
    Lookup { index: i64, length: Option<u64> },
    /// A method that needs an item, such as `back`, found none.
    #[non_exhaustive]
    EmptyContainer { method: String },
    /// `width` bytes were touched beside these regions. It `is_direct` if no library function did so.
    #[non_exhaustive]
    Overrun { regions: Vec<Region>, width: u64, is_direct: bool },
    /// Memory was used after its life had ended.
    DeadMemory,
    /// The result of a `calculation`, such as `2147483647 + 1`, does not fit its type.
    #[non_exhaustive]
    Overflow { calculation: String, type_name: String },
    /// A shift was by a negative amount, or by at least the `bits` of its type.
    #[non_exhaustive]
    Shift { amount: i64, bits: Option<u32> },
    /// A division or a remainder had a divisor of zero.
    DivisionByZero,
    /// A function ended with no value. A lambda has no name.
    #[non_exhaustive]
    MissingReturn { function: Option<String> },
}

/// Memory that belongs to the program, near an address that does not.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Region {
    /// The variable that it is, unless it is on the heap.
    pub variable: Option<String>,
    /// Its size.
    pub bytes: u64,
    /// Where the bad address lies, in bytes from its start.
    pub offset: i64,
}

/// All that was printed from the report on, and the source's name in it.
struct Trace<'a> {
    text: &'a str,
    source_name: &'a str,
}

type Reader = fn(&Captures<'_>, &Trace<'_>) -> Option<Violation>;

const READERS: &[(&str, Reader)] = &[
    (r"^index (?<index>-?\d+) out of bounds for type '[^\[]*\[(?<length>\d+)?", native_subscript),
    (r"^ArrayIndexOutOfBoundsException: Index (?<index>-?\d+) out of bounds for length (?<length>\d+)", subscript),
    (r"^index out of bounds: the len is (?<length>\d+) but the index is (?<index>\d+)", subscript),
    (r"^IndexError: (?:list|string|tuple) (?:assignment )?index out of range", python_subscript),
    (
        r"OutOfBoundsException: [Ii]ndex:? (?<index>-?\d+)(?: out of bounds for|,) ?(?:length|Size:) (?<length>\d+)",
        lookup,
    ),
    (r"OutOfBoundsException: String index out of range: (?<index>-?\d+)", lookup),
    (r"__n \(which is (?<index>\d+)\) ?>= \S+ \(which is (?<length>\d+)\)", lookup),
    (r"^Assertion '(?:__n < this->size|__pos <= size)\(\)", |_, _| Some(Violation::ContainerSubscript)),
    (r"^Assertion '!(?:this->)?empty\(\)", empty_container),
    (r"^attempt to subscript container", |_, _| Some(Violation::ContainerSubscript)),
    (r"^attempt to access an element in an empty container", empty_container_in_trace),
    (r"buffer-(?:over|under)flow$", overrun),
    (r"^(?:heap|stack)-use-after-", |_, _| Some(Violation::DeadMemory)),
    (r"^signed integer overflow: (.+) cannot be represented in type '([^']+)'", |found, _| {
        Some(Violation::Overflow { calculation: found[1].into(), type_name: found[2].into() })
    }),
    (r"^negation of (\S+) cannot be represented in type '([^']+)'", |found, _| {
        Some(Violation::Overflow { calculation: format!("-({})", &found[1]), type_name: found[2].into() })
    }),
    (r"^shift exponent (?<amount>-?\d+) is (?:negative|too large for (?<bits>\d+)-bit)", |found, _| {
        Some(Violation::Shift { amount: number(found, "amount")?, bits: number(found, "bits") })
    }),
    (r"^division by zero|^ZeroDivisionError|/ by zero$|^attempt to .*(?:divide by|divisor of) zero", |_, _| {
        Some(Violation::DivisionByZero)
    }),
    (r"^execution reached the end of a value-returning function", missing_return),
];

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("a fixed pattern")
}

/// `report` is the line that says what happened, and `text` all that was printed from that line on.
pub(super) fn read(report: &str, text: &str, source_name: &str) -> Option<Violation> {
    static COMPILED: LazyLock<Vec<(Regex, Reader)>> =
        LazyLock::new(|| READERS.iter().map(|&(pattern, reader)| (regex(pattern), reader)).collect());
    COMPILED.iter().find_map(|(pattern, reader)| reader(&pattern.captures(report)?, &Trace { text, source_name }))
}

fn number<T: std::str::FromStr>(found: &Captures<'_>, name: &str) -> Option<T> {
    found.name(name)?.as_str().parse().ok()
}

/// An unsigned index just below 2^64 is a negative one that has wrapped.
fn index(found: &Captures<'_>) -> Option<i64> {
    number::<i128>(found, "index").map(|index| index as i64)
}

fn subscript(found: &Captures<'_>, _: &Trace<'_>) -> Option<Violation> {
    Some(Violation::Subscript { array: None, index: index(found), length: number(found, "length"), column: None })
}

fn native_subscript(found: &Captures<'_>, trace: &Trace<'_>) -> Option<Violation> {
    let (place, _) = trace.text.split_once(": runtime error")?;
    // In a header of the user's, the source's own subscripts are not the ones meant.
    if !place.contains(trace.source_name) {
        return lookup(found, trace);
    }
    let column = place.rsplit(':').next().and_then(|column| column.parse().ok());
    Some(Violation::Subscript { array: None, index: index(found), length: number(found, "length"), column })
}

/// Since 3.11, Python draws `~~~` under the list and `^^^` under its brackets.
fn python_subscript(_: &Captures<'_>, trace: &Trace<'_>) -> Option<Violation> {
    let (_, innermost) = trace.text.rsplit_once("\n  File ")?;
    let mut lines = innermost.lines();
    if !lines.next()?.contains(trace.source_name) {
        return None;
    }
    let array = match (lines.next(), lines.next()) {
        (Some(code), Some(marks)) if code.is_ascii() && marks.ends_with('^') => {
            marks.find('~').zip(marks.find('^')).and_then(|(start, end)| code.get(start..end))
        }
        _ => None,
    };
    Some(Violation::Subscript {
        array: array.map(|array| array.trim().into()),
        index: None,
        length: None,
        column: None,
    })
}

fn lookup(found: &Captures<'_>, _: &Trace<'_>) -> Option<Violation> {
    Some(Violation::Lookup { index: index(found)?, length: number(found, "length") })
}

fn empty_container(_: &Captures<'_>, trace: &Trace<'_>) -> Option<Violation> {
    static METHOD: LazyLock<Regex> = LazyLock::new(|| regex(r">::(\w+)\(\)"));
    Some(Violation::EmptyContainer { method: METHOD.captures(trace.text.lines().next()?)?[1].into() })
}

fn empty_container_in_trace(_: &Captures<'_>, trace: &Trace<'_>) -> Option<Violation> {
    static METHOD: LazyLock<Regex> = LazyLock::new(|| regex(r"(?m)^ +#\d+ .*?\b(front|back|top|pop\w*)\b"));
    Some(Violation::EmptyContainer { method: METHOD.captures_iter(trace.text).last()?[1].into() })
}

fn overrun(_: &Captures<'_>, trace: &Trace<'_>) -> Option<Violation> {
    static ACCESS: LazyLock<Regex> = LazyLock::new(|| regex(r"(?:READ|WRITE) of size (?<width>\d+).*\n(?<frame>.*)"));
    static BESIDE: LazyLock<Regex> = LazyLock::new(|| {
        regex(concat!(
            r"is located (?<distance>\d+) bytes (?<side>to the right of|after|to the left of|before|inside of) ",
            r"(?:global variable '(?<name>[^']+)' .* of size (?<size>\d+)|(?<block>\d+)-byte region)",
        ))
    });
    static IN_FRAME: LazyLock<Regex> = LazyLock::new(|| {
        regex(r"\[(?<start>\d+), (?<end>\d+)\) '(?<name>[^']+)'.* <== Memory access at offset (?<offset>\d+)")
    });
    let access = ACCESS.captures(trace.text)?;
    let outside_stack = BESIDE.captures_iter(trace.text).filter_map(|found| region_beside(&found));
    let on_stack = IN_FRAME.captures_iter(trace.text).filter_map(|found| region_in_frame(&found));
    Some(Violation::Overrun {
        regions: outside_stack.chain(on_stack).collect(),
        width: number(&access, "width")?,
        is_direct: access["frame"].contains(trace.source_name),
    })
}

fn region_beside(found: &Captures<'_>) -> Option<Region> {
    let bytes: u64 = number(found, "size").or_else(|| number(found, "block"))?;
    let distance: i64 = number(found, "distance")?;
    let offset = match &found["side"] {
        "to the left of" | "before" => -distance,
        // The access starts inside, and its first bad byte is the one past the end.
        "inside of" => bytes.try_into().ok()?,
        _ => distance.checked_add_unsigned(bytes)?,
    };
    Some(Region { variable: found.name("name").map(|name| name.as_str().into()), bytes, offset })
}

fn region_in_frame(found: &Captures<'_>) -> Option<Region> {
    let [start, end, offset] = ["start", "end", "offset"].map(|name| number::<i64>(found, name));
    let (length, offset) = (end? - start?, offset? - start?);
    let offset = if offset < 0 { offset } else { offset.max(length) };
    Some(Region { variable: Some(found["name"].into()), bytes: length.try_into().ok()?, offset })
}

fn missing_return(_: &Captures<'_>, trace: &Trace<'_>) -> Option<Violation> {
    static FUNCTION: LazyLock<Regex> = LazyLock::new(|| regex(r"#0 \S+ in (?:[^(<\n]*[ :])?(\w+)(?:[(<]| \S+:\d)"));
    let name = FUNCTION.captures(trace.text).map(|found| found[1].to_owned());
    Some(Violation::MissingReturn { function: name.filter(|name| !name.starts_with("operator")) })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn violation(stderr: &str) -> Option<Violation> {
        crate::crash::read(stderr, "a.x").unwrap().violation
    }

    #[test]
    fn each_runtime_s_bad_index_is_read() {
        let subscript = |array: Option<&str>, index, length, column| {
            Some(Violation::Subscript { array: array.map(String::from), index, length, column })
        };
        for (stderr, expected) in [
            (
                "a.x:5:10: runtime error: index -1 out of bounds for type 'int [5][6]'",
                subscript(None, Some(-1), Some(5), Some(10)),
            ),
            (
                "a.x:5:1: runtime error: index 3 out of bounds for type 'int [*]'",
                subscript(None, Some(3), None, Some(1)),
            ),
            (
                "thread 'main' panicked at a.x:2:5:\nindex out of bounds: the len is 3 but the index is 4",
                subscript(None, Some(4), Some(3), None),
            ),
            (
                "Exception in thread \"main\" java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2",
                subscript(None, Some(2), Some(2), None),
            ),
            (
                "Exception in thread \"main\" java.lang.IndexOutOfBoundsException: Index 2 out of bounds for length 1",
                Some(Violation::Lookup { index: 2, length: Some(1) }),
            ),
            (
                "Traceback (most recent call last):\n  File \"a.x\", line 3\n    f(g[i][j])\n      ~~~~^^^\n\
                IndexError: list index out of range\n",
                subscript(Some("g[i]"), None, None, None),
            ),
            (
                "terminate called after throwing an instance of 'std::out_of_range'\n  what():  \
                vector::_M_range_check: __n (which is 18446744073709551615) >= this->size() (which is 3)",
                Some(Violation::Lookup { index: -1, length: Some(3) }),
            ),
        ] {
            assert_eq!(violation(stderr), expected, "{stderr}");
        }
    }

    #[test]
    fn regions_are_read_in_the_old_words_and_the_new() {
        for (place, variable, offset) in [
            (
                "is located 4 bytes to the right of global variable 'a' defined in 'a.x:2:5' (0x1) of size 20",
                Some("a"),
                24,
            ),
            ("is located 4 bytes before global variable 'a' defined in 'a.x:2:5' (0x1) of size 20", Some("a"), -4),
            ("is located 0 bytes after 20-byte region [0x1,0x15)", None, 20),
            ("[48, 68) 'a' (line 3) <== Memory access at offset 68 overflows this variable", Some("a"), 20),
        ] {
            let stderr =
                format!("ERROR: AddressSanitizer: x-buffer-overflow\nREAD of size 4 at 0x1\n #0 in f a.x:3\n{place}");
            let regions = vec![Region { variable: variable.map(String::from), bytes: 20, offset }];
            assert_eq!(violation(&stderr), Some(Violation::Overrun { regions, width: 4, is_direct: true }));
        }
    }

    #[test]
    fn a_function_with_no_return_is_named_unless_it_has_no_name() {
        let report = "a.x:2:5: runtime error: execution reached the end of a value-returning function without";
        for (frame, name) in [
            ("dfs(int, std::vector<int>&)", Some("dfs")),
            ("Tree::add(int)", Some("add")),
            ("solve", Some("solve")),
            ("int twice<int>(int)", Some("twice")),
            ("operator()", None),
            ("Edge::operator<(Edge const&) const", None),
        ] {
            let found = violation(&format!("{report}\n    #0 0x1 in {frame} /c/a.x:2\n    #1 0x2 in main /c/a.x:9"));
            assert_eq!(found, Some(Violation::MissingReturn { function: name.map(String::from) }), "{frame}");
        }
    }
}
