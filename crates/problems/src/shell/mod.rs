//! Shell Game (USACO 2019 January, Bronze): the most right guesses that any start gives.
//!
//! The solvers take any number of shells. Positions count from 1, as in the statement.
//!
//! ```
//! use upsolve_problems::shell::{Game, enumerate};
//! let mut game = Game::new(3)?;
//! for (a, b, guess) in [(1, 2, 1), (3, 2, 1), (1, 3, 1)] {
//!     game.push(a, b, guess)?;
//! }
//! assert_eq!(enumerate(&game, |_| {}).score, 2);
//! # Ok::<(), upsolve_problems::shell::GameError>(())
//! ```

mod definition;
mod explain;
mod mistakes;
mod solve;

pub(crate) use definition::PROBLEM;
pub use solve::{Step, enumerate, single_pass};

/// Some shells and the rounds played with them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    shells: usize,
    rounds: Vec<Round>,
}

/// Positions here count from 0, to index with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Round {
    a: u32,
    b: u32,
    guess: u32,
}

impl Round {
    /// Where a pebble at `position` is after the swap.
    fn carry(self, position: u32) -> u32 {
        if position == self.a {
            self.b
        } else if position == self.b {
            self.a
        } else {
            position
        }
    }
}

/// Why a [`Game`] or a round is not possible.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The pebble needs a shell to lie under.
    #[error("a game needs at least one shell")]
    NoShells,
    /// A position is 0 or above the number of shells.
    #[error("there is no shell {0}")]
    NoSuchShell(u32),
    /// A swap needs two shells.
    #[error("shell {0} cannot be swapped with itself")]
    SameShell(u32),
}

impl Game {
    /// A game with this many shells and no rounds yet. Constant time.
    ///
    /// # Errors
    /// If there are no shells.
    ///
    /// ```
    /// use upsolve_problems::shell::{Game, GameError};
    /// assert_eq!(Game::new(0), Err(GameError::NoShells));
    /// ```
    pub fn new(shells: u32) -> Result<Self, GameError> {
        if shells == 0 {
            return Err(GameError::NoShells);
        }
        Ok(Self { shells: shells as usize, rounds: Vec::new() })
    }

    /// Adds a round: `a` and `b` are swapped, then `guess` is guessed. Amortised constant time.
    ///
    /// # Errors
    /// If a position is no shell's, or `a` equals `b`.
    ///
    /// ```
    /// use upsolve_problems::shell::{Game, GameError};
    /// let mut game = Game::new(5).unwrap();
    /// assert_eq!(game.push(1, 5, 2), Ok(()));
    /// assert_eq!(game.push(1, 6, 2), Err(GameError::NoSuchShell(6)));
    /// ```
    pub fn push(&mut self, a: u32, b: u32, guess: u32) -> Result<(), GameError> {
        if let Some(stray) = [a, b, guess].into_iter().find(|&at| at == 0 || at as usize > self.shells) {
            return Err(GameError::NoSuchShell(stray));
        }
        if a == b {
            return Err(GameError::SameShell(a));
        }
        self.rounds.push(Round { a: a - 1, b: b - 1, guess: guess - 1 });
        Ok(())
    }
}

/// The best start and what it scores.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Best {
    /// The lowest position, from 1, that gives the best score.
    pub start: usize,
    /// The number of right guesses.
    pub score: usize,
}
