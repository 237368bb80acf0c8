//! Herdle (USACO 2022 January, Bronze): count the green and yellow cells of a guess.
//!
//! The solvers score words of any equal length, so they serve for Wordle too.
//!
//! ```
//! use upsolve_problems::herdle::{Puzzle, Score, two_pass};
//! let puzzle = Puzzle::from_words("crane", "react")?;
//! assert_eq!(two_pass(&puzzle, |_| {}), Score { green: 1, yellow: 3 });
//! # Ok::<(), upsolve_problems::herdle::PuzzleError>(())
//! ```

mod definition;
mod explain;
mod mistakes;
mod solve;

pub(crate) use definition::PROBLEM;
pub use solve::{Action, Step, histogram, two_pass};

/// A letter from A to Z.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

const LETTERS: usize = 26;

/// How many there are of each letter.
type Counts = [usize; LETTERS];

impl Letter {
    /// The letter, given in either case. Constant time.
    ///
    /// ```
    /// use upsolve_problems::herdle::Letter;
    /// assert_eq!(Letter::new('z'), Letter::new('Z'));
    /// assert_eq!(Letter::new('1'), None);
    /// ```
    pub fn new(letter: char) -> Option<Self> {
        if !letter.is_ascii_alphabetic() {
            return None;
        }
        Some(Self(letter.to_ascii_uppercase() as u8 - b'A'))
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> char {
        (b'A' + letter.0).into()
    }
}

fn count_letters(letters: impl Iterator<Item = Letter>) -> Counts {
    let mut counts = [0; LETTERS];
    for letter in letters {
        counts[letter.index()] += 1;
    }
    counts
}

/// An answer and a guess of the same length.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    answer: Vec<Letter>,
    guess: Vec<Letter>,
}

/// Why two words make no [`Puzzle`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The words differ in length.
    #[error("the answer has {0} letters but the guess has {1}")]
    UnequalLengths(usize, usize),
    /// A character is not from A to Z.
    #[error("{0:?} is not a letter from A to Z")]
    NotALetter(char),
}

impl Puzzle {
    /// A puzzle from letters in reading order. Constant time.
    ///
    /// # Errors
    /// If the lengths differ.
    ///
    /// ```
    /// use upsolve_problems::herdle::{Letter, Puzzle};
    /// let a = Letter::new('A').unwrap();
    /// assert!(Puzzle::new(vec![a], vec![a]).is_ok());
    /// assert!(Puzzle::new(vec![a], vec![a, a]).is_err());
    /// ```
    pub fn new(answer: Vec<Letter>, guess: Vec<Letter>) -> Result<Self, PuzzleError> {
        if answer.len() != guess.len() {
            return Err(PuzzleError::UnequalLengths(answer.len(), guess.len()));
        }
        Ok(Self { answer, guess })
    }

    /// A puzzle from two words, in either case. Linear time.
    ///
    /// # Errors
    /// If the lengths differ, or a character is not from A to Z.
    ///
    /// ```
    /// use upsolve_problems::herdle::{Puzzle, PuzzleError};
    /// assert_eq!(Puzzle::from_words("cow", "c0w"), Err(PuzzleError::NotALetter('0')));
    /// ```
    pub fn from_words(answer: &str, guess: &str) -> Result<Self, PuzzleError> {
        let letters = |word: &str| -> Result<Vec<Letter>, PuzzleError> {
            word.chars().map(|c| Letter::new(c).ok_or(PuzzleError::NotALetter(c))).collect()
        };
        Self::new(letters(answer)?, letters(guess)?)
    }

    /// The answer's and the guess's letter in each cell.
    fn cells(&self) -> impl Iterator<Item = (Letter, Letter)> + Clone {
        self.answer.iter().copied().zip(self.guess.iter().copied())
    }

    fn misses(&self) -> impl Iterator<Item = (Letter, Letter)> {
        self.cells().filter(|(answer, guess)| answer != guess)
    }

    fn greens(&self) -> usize {
        self.answer.len() - self.misses().count()
    }
}

/// How many cells of a guess are green and yellow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Score {
    /// The right letter in the right place.
    pub green: usize,
    /// A right letter in the wrong place.
    pub yellow: usize,
}
