use proptest::prelude::*;
use upsolve_problems::herdle::{Puzzle, Score, histogram, two_pass};

/// Crosses out matched cells one at a time, as a person would.
fn naive(answer: &[char], guess: &[char]) -> Score {
    let (mut left, guesses): (Vec<char>, Vec<char>) = answer.iter().zip(guess).filter(|(a, g)| a != g).unzip();
    let green = answer.len() - left.len();
    let mut yellow = 0;
    for letter in guesses {
        if let Some(at) = left.iter().position(|&other| other == letter) {
            left.remove(at);
            yellow += 1;
        }
    }
    Score { green, yellow }
}

fn agree(answer: &[char], guess: &[char]) {
    let puzzle = Puzzle::from_words(&String::from_iter(answer), &String::from_iter(guess)).unwrap();
    assert_eq!(two_pass(&puzzle, |_| {}), naive(answer, guess), "{puzzle:?}");
    assert_eq!(histogram(&puzzle, |_| {}), naive(answer, guess), "{puzzle:?}");
}

#[test]
fn all_short_words() {
    for length in 0..=5 {
        let words = crate::sequences(&['A', 'B', 'Z'], length);
        for answer in &words {
            for guess in &words {
                agree(answer, guess);
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn long_words(cells in prop::collection::vec((prop::char::range('A', 'Z'), prop::char::range('A', 'Z')), 0..80)) {
        let (answer, guess): (Vec<char>, Vec<char>) = cells.into_iter().unzip();
        agree(&answer, &guess);
    }
}
