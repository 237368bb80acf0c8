use super::{Action, Game, Reason, Step, Variable};
use crate::Note;
use crate::note::note;
use crate::trace::{Bar, Bars, Event, Motion, Observer, Scene};

struct StepEvent<'a> {
    game: &'a Game,
    step: Step,
}

pub(super) fn trace(
    game: &Game,
    observer: Observer<'_>,
    method: impl FnOnce(&mut dyn FnMut(Step)) -> Option<Vec<Variable>>,
) -> Vec<Note> {
    let mut stuck_at = 0;
    let plan = method(&mut |step| {
        if step.action == Action::DeadEnd {
            stuck_at = stuck_at.max(step.index);
        }
        observer(&StepEvent { game, step });
    });
    if plan.is_some() {
        return vec![note!("three-variables-yes")];
    }
    // With a total of 2 or more, only the first step can be a true dead end.
    let why = if game.start == [0; 3] {
        note!("three-variables-total-zero")
    } else if stuck_at == 0 {
        note!("three-variables-first-step")
    } else {
        note!("three-variables-total-one")
    };
    vec![note!("three-variables-no", step = stuck_at + 1, pair = game.steps[stuck_at].to_string()), why]
}

impl StepEvent<'_> {
    fn reason(&self) -> Note {
        let pair = self.game.steps[self.step.index];
        let (gainer, reason) = match self.step.action {
            Action::Gain(gainer, reason) => (gainer, reason),
            Action::Undo(gainer) => return note!("three-variables-undo", gainer = char::from(gainer)),
            Action::DeadEnd => {
                let (x, y) = pair.variables();
                return note!("three-variables-dead-end", x = char::from(x), y = char::from(y));
            }
        };
        let tie = self.step.values[gainer as usize] - 1;
        let (gainer, giver) = (char::from(gainer), char::from(pair.other(gainer)));
        match reason {
            Reason::Smaller => note!("three-variables-smaller", gainer = gainer),
            Reason::NeededNext => note!("three-variables-needed-next", gainer = gainer, giver = giver, tie = tie),
            Reason::FreeTie => note!("three-variables-free-tie", gainer = gainer, giver = giver, tie = tie),
            Reason::FirstTry => note!("three-variables-first-try", gainer = gainer),
            Reason::OnlyChoice => note!("three-variables-only-choice", gainer = gainer),
            Reason::SecondTry => note!("three-variables-second-try", gainer = gainer),
        }
    }
}

impl Event for StepEvent<'_> {
    fn number(&self) -> usize {
        self.step.index + 1
    }

    fn matters(&self) -> bool {
        match self.step.action {
            // A tie is dangerous only when it empties the giver.
            Action::Gain(gainer, Reason::NeededNext) => self.step.values[gainer as usize] == 2,
            Action::Gain(_, reason) => reason == Reason::SecondTry,
            Action::DeadEnd | Action::Undo(_) => true,
        }
    }

    fn draw(&self) -> (Note, Scene) {
        let pair = self.game.steps[self.step.index];
        let (motion, rises) = match self.step.action {
            Action::Gain(gainer, _) => (Motion::Forward, Some(gainer)),
            Action::DeadEnd => (Motion::DeadEnd, None),
            Action::Undo(gainer) => (Motion::Back, Some(pair.other(gainer))),
        };
        let bar = |variable: Variable| Bar {
            name: variable.into(),
            value: self.step.values[variable as usize],
            change: match rises {
                Some(rises) if rises == variable => 1,
                Some(_) if pair.names(variable) => -1,
                _ => 0,
            },
            looked_ahead: self.step.action == Action::Gain(variable, Reason::NeededNext),
        };
        (self.reason(), Scene::Bars(Bars { label: pair.to_string(), motion, bars: Variable::ALL.map(bar).into() }))
    }
}
