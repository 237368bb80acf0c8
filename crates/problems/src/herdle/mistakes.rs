use super::{Counts, Puzzle, Score, count_letters};
use crate::definition::WrongSolver;

pub(super) const ALL: &[WrongSolver<Puzzle>] = &[
    WrongSolver {
        id: "herdle/yellow-before-green",
        example: "BAB\nBBB\nBBB\nAAB\nBBB\nBBB\n",
        forms: 2,
        solve: yellow_before_green,
    },
    WrongSolver {
        id: "herdle/green-counted-again",
        example: "ABB\nBBB\nBBB\nAAB\nBBB\nBBB\n",
        forms: 1,
        solve: |puzzle, _| hand_out(puzzle, full_stock(puzzle), 1),
    },
    WrongSolver {
        id: "herdle/no-stock-limit",
        example: "ABB\nBBB\nBBB\nCAA\nBBB\nBBB\n",
        forms: 1,
        solve: |puzzle, _| hand_out(puzzle, count_letters(puzzle.misses().map(|(answer, _)| answer)), 0),
    },
    WrongSolver {
        id: "herdle/any-letter-counts",
        example: "ABB\nBBB\nBBB\nAAA\nBBB\nBBB\n",
        forms: 1,
        solve: |puzzle, _| hand_out(puzzle, full_stock(puzzle), 0),
    },
];

fn full_stock(puzzle: &Puzzle) -> Counts {
    count_letters(puzzle.answer.iter().copied())
}

/// The second pass, from any stock, with each yellow taking `taken` letters.
fn hand_out(puzzle: &Puzzle, mut stock: Counts, taken: usize) -> Score {
    let mut yellow = 0;
    for (_, guess) in puzzle.misses() {
        if stock[guess.index()] > 0 {
            stock[guess.index()] -= taken;
            yellow += 1;
        }
    }
    Score { green: puzzle.greens(), yellow }
}

/// In form 1 a green whose letter was taken is lost as well.
fn yellow_before_green(puzzle: &Puzzle, form: usize) -> Score {
    let mut stock = full_stock(puzzle);
    let mut score = Score::default();
    for (answer, guess) in puzzle.cells() {
        let left = &mut stock[guess.index()];
        if answer == guess && (form == 0 || *left > 0) {
            score.green += 1;
        } else if *left > 0 {
            score.yellow += 1;
        }
        *left = left.saturating_sub(1);
    }
    score
}
