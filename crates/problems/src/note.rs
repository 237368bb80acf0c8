use std::fmt;

use serde::ser::{Serialize, SerializeMap, Serializer};

/// Something to tell a person, in no language yet: a message id and the facts that fill it in.
///
/// It serialises as one object: `{"id": "herdle-green", "row": 1, ...}`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Note {
    pub(crate) id: &'static str,
    pub(crate) facts: Vec<(&'static str, Fact)>,
}

/// One value in a [`Note`].
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Fact {
    /// A count or a value.
    Number(u64),
    /// A name or a piece of the input.
    Text(String),
}

/// Builds a [`Note`]: `note!("herdle-green", row = 1_usize)`.
macro_rules! note {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Note { id: $id, facts: vec![$((stringify!($name), $crate::Fact::from($value))),*] }
    };
}
pub(crate) use note;

impl Note {
    /// The message's id, the same in every language.
    ///
    /// ```
    /// # let shell = upsolve_problems::find("shell").unwrap();
    /// let why = shell.read("1 1 2 1").unwrap().check("7").unwrap_err();
    /// assert_eq!(why.id(), "numbers-differ");
    /// ```
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The fact called `name`.
    ///
    /// ```
    /// # let shell = upsolve_problems::find("shell").unwrap();
    /// let why = shell.read("1 1 2 1").unwrap().check("7").unwrap_err();
    /// assert_eq!(why.fact("given"), Some(&upsolve_problems::Fact::Text("7".into())));
    /// ```
    pub fn fact(&self, name: &str) -> Option<&Fact> {
        self.facts.iter().find(|(key, _)| *key == name).map(|(_, fact)| fact)
    }
}

impl Serialize for Note {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.facts.len() + 1))?;
        map.serialize_entry("id", self.id)?;
        for (name, fact) in &self.facts {
            map.serialize_entry(name, fact)?;
        }
        map.end()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id)?;
        self.facts.iter().try_for_each(|(name, fact)| match fact {
            Fact::Number(number) => write!(f, " {name}={number}"),
            Fact::Text(text) => write!(f, " {name}={text:?}"),
        })
    }
}

impl std::error::Error for Note {}

impl From<u64> for Fact {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Fact {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<char> for Fact {
    fn from(letter: char) -> Self {
        Self::Text(letter.into())
    }
}

impl From<String> for Fact {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}
