//! A compiler's first error, taken apart.

pub(super) struct Complaint<'a> {
    /// `None` if it is about another file, or comes from the linker.
    pub(super) line: Option<usize>,
    /// The one line that says what is wrong, with every quote as `'`.
    pub(super) message: String,
    /// The lines after that one.
    pub(super) details: &'a str,
}

impl<'a> Complaint<'a> {
    /// From `a.cpp:3:5: error: message`, or a linker's `undefined reference`.
    pub(super) fn of_compiler(file: &str, error: &'a str) -> Option<Self> {
        let (first, details) = error.split_once('\n').unwrap_or((error, ""));
        let (place, message) = match first.find("undefined reference") {
            Some(at) => ("", &first[at..]),
            None => first.split_once(" error: ")?,
        };
        let line = place.strip_prefix(file).and_then(|place| place.split(':').nth(1)?.parse().ok());
        Some(Self { line, message: message.replace(['‘', '’', '`'], "'"), details })
    }

    /// From `File "a.py", line 3`, and a last line such as `SyntaxError: message`.
    pub(super) fn of_python(error: &str) -> Option<Self> {
        let (_, number) = error.lines().find_map(|line| line.rsplit_once("\", line "))?;
        Some(Self { line: number.parse().ok(), message: error.lines().last()?.into(), details: "" })
    }

    pub(super) fn says_any(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.message.contains(phrase))
    }

    /// What is in the first quotes after `words`.
    pub(super) fn quoted_after(&self, words: &str) -> Option<&str> {
        self.message.split_once(words)?.1.split('\'').nth(1)
    }

    pub(super) fn first_quoted(&self) -> Option<&str> {
        self.quoted_after("")
    }
}
