use super::{Counts, LETTERS, Letter, Puzzle, Score, count_letters};

/// What a Herdle method has just done.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// This cell, counted from 0, is green.
    Green(usize),
    /// This cell is not green, so the answer's letter in it goes into stock.
    Stocked(usize),
    /// This cell takes its letter from stock and turns yellow.
    Yellow(usize),
    /// This cell finds its letter out of stock.
    OutOfStock(usize),
    /// A guessed letter, and how often the answer and the guess have it.
    Matched(Letter, usize, usize),
}

/// A step of a Herdle method.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Step<'a> {
    /// What was done.
    pub action: Action,
    /// How many of each letter, A to Z, are in stock afterwards.
    pub stock: &'a [usize; 26],
}

/// Marks the greens, stocks the answer's other letters, then hands them out in reading order.
///
/// Any length n. O(n) time, O(1) memory.
///
/// ```
/// use upsolve_problems::herdle::{Action, Puzzle, two_pass};
/// let puzzle = Puzzle::from_words("AAABBBCCC", "AYYAAAZZZ").unwrap();
/// let mut yellows = Vec::new();
/// two_pass(&puzzle, |step| {
///     if let Action::Yellow(cell) = step.action {
///         yellows.push(cell);
///     }
/// });
/// assert_eq!(yellows, [3, 4]);
/// ```
pub fn two_pass(puzzle: &Puzzle, mut observe: impl FnMut(Step<'_>)) -> Score {
    let mut score = Score::default();
    let mut stock: Counts = [0; LETTERS];
    for (cell, (answer, guess)) in puzzle.cells().enumerate() {
        let action = if answer == guess {
            score.green += 1;
            Action::Green(cell)
        } else {
            stock[answer.index()] += 1;
            Action::Stocked(cell)
        };
        observe(Step { action, stock: &stock });
    }
    for (cell, (_, guess)) in puzzle.cells().enumerate().filter(|(_, (answer, guess))| answer != guess) {
        let action = if stock[guess.index()] > 0 {
            stock[guess.index()] -= 1;
            score.yellow += 1;
            Action::Yellow(cell)
        } else {
            Action::OutOfStock(cell)
        };
        observe(Step { action, stock: &stock });
    }
    score
}

/// Adds up, letter by letter, the smaller of the two counts, and takes the greens off.
///
/// Any length n. O(n) time, O(1) memory.
///
/// ```
/// use upsolve_problems::herdle::{Puzzle, Score, histogram};
/// let puzzle = Puzzle::from_words("COWSAYMOO", "WINTHEIOI").unwrap();
/// assert_eq!(histogram(&puzzle, |_| {}), Score { green: 1, yellow: 1 });
/// ```
pub fn histogram(puzzle: &Puzzle, mut observe: impl FnMut(Step<'_>)) -> Score {
    let mut stock = count_letters(puzzle.answer.iter().copied());
    let guessed = count_letters(puzzle.guess.iter().copied());
    let mut green = 0;
    let mut coloured = 0;
    for (cell, _) in puzzle.cells().enumerate().filter(|(_, (answer, guess))| answer == guess) {
        green += 1;
        observe(Step { action: Action::Green(cell), stock: &stock });
    }
    for letter in (0..LETTERS as u8).map(Letter).filter(|letter| guessed[letter.index()] > 0) {
        let (in_answer, in_guess) = (stock[letter.index()], guessed[letter.index()]);
        let matched = in_answer.min(in_guess);
        coloured += matched;
        stock[letter.index()] -= matched;
        observe(Step { action: Action::Matched(letter, in_answer, in_guess), stock: &stock });
    }
    Score { green, yellow: coloured - green }
}
