use super::{Game, Pair, Variable, dfs};
use crate::definition::WrongSolver;

pub(super) const ALL: &[WrongSolver<Game>] = &[
    WrongSolver {
        id: "three-variables/no-look-ahead",
        example: "2 1 1 0\nAB\nBC\n",
        // Each of the three pairs can break its ties either way.
        forms: 8,
        solve: |game, form| play(game, EmptyGiver::Fails, |pair, _| form >> pair as usize & 1 == 1),
    },
    WrongSolver {
        id: "three-variables/look-ahead-reversed",
        example: "2 1 1 0\nAB\nAC\n",
        forms: FREE_TIE_FORMS,
        solve: |game, form| play(game, EmptyGiver::Fails, |pair, next| !look_ahead(form, pair, next)),
    },
    WrongSolver {
        id: "three-variables/names-the-giver",
        example: "1 1 0 0\nAB\n",
        forms: FREE_TIE_FORMS + 1,
        solve: names_the_giver,
    },
    WrongSolver {
        id: "three-variables/goes-negative",
        example: "1 0 0 0\nAB\n",
        forms: FREE_TIE_FORMS,
        solve: |game, form| play(game, EmptyGiver::GoesNegative, |pair, next| look_ahead(form, pair, next)),
    },
];

/// A right program may break a tie either way before the same pair, and either way at the end.
const FREE_TIE_FORMS: usize = 4;

/// Whether the second letter gains on a tie, in a program that looks ahead rightly.
fn look_ahead(form: usize, pair: Pair, next: Option<Pair>) -> bool {
    match next {
        None => form & 1 == 1,
        Some(next) if next == pair => form & 2 == 0,
        Some(next) => next.names(pair.variables().1),
    }
}

fn names_the_giver(game: &Game, form: usize) -> Option<Vec<Variable>> {
    let plan = match form {
        FREE_TIE_FORMS => dfs(game, |_| {}),
        _ => play(game, EmptyGiver::Fails, |pair, next| look_ahead(form, pair, next)),
    };
    Some(plan?.into_iter().zip(&game.steps).map(|(gainer, pair)| pair.other(gainer)).collect())
}

/// What a program does when the variable that must give is 0.
#[derive(Clone, Copy, PartialEq, Eq)]
enum EmptyGiver {
    Fails,
    GoesNegative,
}

/// The greedy, with any rule for ties, and with or without its check of the giver.
fn play(
    game: &Game,
    empty_giver: EmptyGiver,
    second_gains: impl Fn(Pair, Option<Pair>) -> bool,
) -> Option<Vec<Variable>> {
    let mut values = game.start.map(i128::from);
    let mut plan = Vec::new();
    for (index, &pair) in game.steps.iter().enumerate() {
        let (x, y) = pair.variables();
        let lead = values[x as usize] - values[y as usize];
        let y_gains = lead > 0 || (lead == 0 && second_gains(pair, game.steps.get(index + 1).copied()));
        let (gainer, giver) = if y_gains { (y, x) } else { (x, y) };
        values[gainer as usize] += 1;
        values[giver as usize] -= 1;
        if values[giver as usize] < 0 && empty_giver == EmptyGiver::Fails {
            return None;
        }
        plan.push(gainer);
    }
    Some(plan)
}
