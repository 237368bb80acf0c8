use super::{Best, Game, Step};
use crate::Note;
use crate::note::note;
use crate::trace::{Cups, Event, Observer, Scene};

struct StepEvent<'a> {
    game: &'a Game,
    step: Step<'a>,
    takes_the_lead: bool,
    reason: fn(usize, usize) -> Note,
}

/// `reason` words a round from its guess and the credited start.
pub(super) fn trace(
    game: &Game,
    observer: Observer<'_>,
    reason: fn(usize, usize) -> Note,
    method: impl FnOnce(&mut dyn FnMut(Step<'_>)) -> Best,
) -> Vec<Note> {
    let mut leader = Best { start: 0, score: 0 };
    let best = method(&mut |step| {
        let score = step.lanes[step.credited - 1].score;
        let takes_the_lead = score > leader.score && step.credited != leader.start;
        if score > leader.score {
            leader = Best { start: step.credited, score };
        }
        observer(&StepEvent { game, step, takes_the_lead, reason });
    });
    vec![note!("shell-result", start = best.start, score = best.score)]
}

impl Event for StepEvent<'_> {
    fn number(&self) -> usize {
        self.step.round
    }

    fn matters(&self) -> bool {
        self.takes_the_lead
    }

    fn draw(&self) -> (Note, Scene) {
        let round = self.game.rounds[self.step.round - 1];
        let [a, b, guess] = [round.a, round.b, round.guess].map(|position| position as usize + 1);
        let cups = Cups { swap: [a, b], guess, lanes: self.step.lanes.to_vec() };
        ((self.reason)(guess, self.step.credited), Scene::Cups(cups))
    }
}
