//! The type of a number, and how one is written.

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Number {
    /// A real number is kept as a whole number of its last decimal place.
    pub(crate) decimals: u32,
    pub(crate) notation: Notation,
    /// Sorted.
    pub(crate) set: Option<Vec<i128>>,
    pub(crate) parity: Option<i128>,
    pub(crate) prime: bool,
}

/// How many of a number's decimals are written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Notation {
    #[default]
    All,
    /// Zeros at the end may be left out.
    Trimmed,
    /// As many as the writer likes. Those that are not kept are rounded off.
    Free,
}

/// Why a word is no number of some type.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum NumberError {
    NotANumber,
    WrongDecimals,
    TooLarge,
}

impl Number {
    /// The value of `word`, in units of the last decimal place.
    pub(crate) fn parse(&self, word: &str) -> Result<i128, NumberError> {
        let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
        let point = if self.decimals > 0 { word.split_once('.') } else { None };
        let (whole, fraction) = point.unwrap_or((word, ""));
        if !is_digits(whole.strip_prefix(['-', '+']).unwrap_or(whole)) || (point.is_some() && !is_digits(fraction)) {
            return Err(NumberError::NotANumber);
        }
        let width = self.decimals as usize;
        let (kept, dropped) = fraction.split_at(width.min(fraction.len()));
        match self.notation {
            Notation::All if fraction.len() != width => return Err(NumberError::WrongDecimals),
            Notation::Trimmed if !dropped.is_empty() => return Err(NumberError::WrongDecimals),
            _ => {}
        }
        let parsed = if width > 0 { format!("{whole}{kept:0<width$}").parse() } else { word.parse::<i128>() };
        let number = parsed.ok().filter(|number| number.unsigned_abs() < i128::MAX as u128);
        let number = number.ok_or(NumberError::TooLarge)?;
        // Rounding onto a shorter number could carry a value across a limit, as from 0.0000000001 to 0.
        if dropped.bytes().any(|digit| digit != b'0') && number % 10 == 0 {
            return Ok(number + if word.starts_with('-') { -1 } else { 1 });
        }
        Ok(number)
    }
}
