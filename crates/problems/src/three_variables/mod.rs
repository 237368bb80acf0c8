//! Three Variables Game (AtCoder ABC166 F): move units between A, B and C, and keep all three
//! from going negative.
//!
//! ```
//! use upsolve_problems::three_variables::{Game, Pair, Variable, greedy, replay};
//! let game = Game::new([1, 3, 0], vec![Pair::AB, Pair::AC])?;
//! let plan = greedy(&game, |_| {}).unwrap();
//! assert_eq!(plan, [Variable::A, Variable::C]);
//! assert_eq!(replay(&game, &plan), Ok([1, 2, 1]));
//! # Ok::<(), upsolve_problems::three_variables::TooLarge>(())
//! ```

mod check;
mod definition;
mod explain;
mod mistakes;
mod solve;

use std::fmt;

pub use check::{PlanError, replay};
pub(crate) use definition::PROBLEM;
pub use solve::{Action, Reason, Step, dfs, greedy};

use crate::definition::MAX_VALUE;

/// One of the three variables.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are the statement's")]
pub enum Variable {
    A,
    B,
    C,
}

impl Variable {
    const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    fn letter(self) -> u8 {
        b'A' + self as u8
    }
}

impl From<Variable> for char {
    fn from(variable: Variable) -> char {
        variable.letter().into()
    }
}

/// The two variables that a step names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are the statement's")]
pub enum Pair {
    AB,
    AC,
    BC,
}

impl Pair {
    const ALL: [Self; 3] = [Self::AB, Self::AC, Self::BC];

    fn variables(self) -> (Variable, Variable) {
        let first = if self == Self::BC { Variable::B } else { Variable::A };
        let second = if self == Self::AB { Variable::B } else { Variable::C };
        (first, second)
    }

    fn names(self, variable: Variable) -> bool {
        // AB, AC and BC leave out C, B and A, in that order.
        self as u8 + variable as u8 != 2
    }

    /// The named variable that is not `variable`.
    fn other(self, variable: Variable) -> Variable {
        let (first, second) = self.variables();
        if variable == first { second } else { first }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// The starting values and the steps.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    start: [u64; 3],
    steps: Vec<Pair>,
}

/// A starting value is above 10^18.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0} is above 10^18")]
pub struct TooLarge(u64);

impl Game {
    /// A game from the values of A, B and C, and any number of steps. Constant time.
    ///
    /// # Errors
    /// If a value is above 10^18. Up to there, the total fits in 63 bits.
    ///
    /// ```
    /// use upsolve_problems::three_variables::{Game, Pair};
    /// assert!(Game::new([10_u64.pow(18); 3], vec![Pair::AB]).is_ok());
    /// assert!(Game::new([u64::MAX, 0, 0], vec![Pair::AB]).is_err());
    /// ```
    pub fn new(start: [u64; 3], steps: Vec<Pair>) -> Result<Self, TooLarge> {
        match start.into_iter().find(|&value| value > MAX_VALUE) {
            Some(value) => Err(TooLarge(value)),
            None => Ok(Self { start, steps }),
        }
    }
}

/// Moves one unit from `giver` to `gainer`, unless the giver has none.
fn give(values: &mut [u64; 3], giver: Variable, gainer: Variable) -> bool {
    let Some(left) = values[giver as usize].checked_sub(1) else {
        return false;
    };
    values[giver as usize] = left;
    values[gainer as usize] += 1;
    true
}
