use super::definition::SIDE;
use super::{Action, Letter, Puzzle, Score, Step};
use crate::Note;
use crate::note::note;
use crate::trace::{Colour, Event, Observer, Scene, Tiles};

struct StepEvent<'a> {
    number: usize,
    puzzle: &'a Puzzle,
    colours: &'a [Colour],
    step: Step<'a>,
}

pub(super) fn trace(
    puzzle: &Puzzle,
    observer: Observer<'_>,
    method: impl FnOnce(&mut dyn FnMut(Step<'_>)) -> Score,
) -> Vec<Note> {
    let mut colours = vec![Colour::Plain; puzzle.guess.len()];
    let mut number = 0;
    let score = method(&mut |step| {
        match step.action {
            Action::Green(cell) => colours[cell] = Colour::Green,
            Action::Yellow(cell) => colours[cell] = Colour::Yellow,
            Action::Matched(letter, in_answer, _) => colour_first(puzzle, &mut colours, letter, in_answer),
            Action::Stocked(_) | Action::OutOfStock(_) => {}
        }
        number += 1;
        observer(&StepEvent { number, puzzle, colours: &colours, step });
    });
    vec![note!("herdle-result", green = score.green, yellow = score.yellow)]
}

/// The histogram only counts, so its yellows are drawn on the first cells that could have them.
fn colour_first(puzzle: &Puzzle, colours: &mut [Colour], letter: Letter, in_answer: usize) {
    let cells = colours.iter_mut().zip(&puzzle.guess).filter(|(_, guess)| **guess == letter);
    let (green, plain): (Vec<_>, Vec<_>) = cells.partition(|(colour, _)| **colour == Colour::Green);
    for (colour, _) in plain.into_iter().take(in_answer - green.len()) {
        *colour = Colour::Yellow;
    }
}

impl Event for StepEvent<'_> {
    fn number(&self) -> usize {
        self.number
    }

    fn matters(&self) -> bool {
        matches!(self.step.action, Action::Green(_) | Action::Yellow(_))
    }

    fn draw(&self) -> (Note, Scene) {
        let spell = |letters: &[Letter]| -> Vec<char> { letters.iter().map(|&letter| letter.into()).collect() };
        let (answer, guess) = (spell(&self.puzzle.answer), spell(&self.puzzle.guess));
        let (focus, reason) = match self.step.action {
            Action::Green(cell) => (Some(cell), note!("herdle-green", letter = guess[cell])),
            Action::Stocked(cell) => (Some(cell), note!("herdle-stocked", guess = guess[cell], answer = answer[cell])),
            Action::Yellow(cell) => (Some(cell), note!("herdle-yellow", letter = guess[cell])),
            Action::OutOfStock(cell) => (Some(cell), note!("herdle-out-of-stock", letter = guess[cell])),
            Action::Matched(letter, answer, guess) => {
                let letter = char::from(letter);
                let matched = answer.min(guess);
                (None, note!("herdle-matched", letter = letter, answer = answer, guess = guess, matched = matched))
            }
        };
        let stock = ('A'..='Z').zip(*self.step.stock).filter(|&(_, count)| count > 0).collect();
        (reason, Scene::Tiles(Tiles { columns: SIDE, answer, guess, colours: self.colours.to_vec(), focus, stock }))
    }
}
