use super::{Game, Round};
use crate::definition::WrongSolver;

pub(super) const ALL: &[WrongSolver<Game>] = &[
    WrongSolver {
        id: "shell/guess-before-swap",
        example: "2\n1 2 3\n1 3 1\n",
        forms: 1,
        solve: |game, _| best(game, 0..3, |round, pebble| (round.carry(pebble), pebble)),
    },
    WrongSolver {
        id: "shell/missing-start",
        example: "1\n1 2 3\n",
        forms: 3,
        solve: |game, form| best(game, (0..3).filter(|&start| start as usize != 2 - form), rightly),
    },
    WrongSolver {
        id: "shell/score-not-reset",
        example: "2\n1 2 1\n1 2 1\n",
        forms: 1,
        solve: |game, _| (0..3).map(|start| best(game, [start], rightly)).sum(),
    },
    WrongSolver { id: "shell/moves-twice", example: "2\n1 2 1\n1 2 1\n", forms: 2, solve: moves_twice },
];

fn rightly(round: Round, pebble: u32) -> (u32, u32) {
    (round.carry(pebble), round.carry(pebble))
}

/// Two `if`s with no `else`. Form 1 tests `b` first.
fn moves_twice(game: &Game, form: usize) -> usize {
    best(game, 0..3, |round, pebble| {
        let tested_first = if form == 0 { round.a } else { round.b };
        let pebble = if pebble == round.a || pebble == round.b { tested_first } else { pebble };
        (pebble, pebble)
    })
}

/// `play` gives the pebble's next position, and the position that the guess is compared with.
fn best(game: &Game, starts: impl IntoIterator<Item = u32>, play: impl Fn(Round, u32) -> (u32, u32)) -> usize {
    let score = |mut pebble: u32| {
        let mut hits = 0;
        for &round in &game.rounds {
            let (next, compared) = play(round, pebble);
            pebble = next;
            if compared == round.guess {
                hits += 1;
            }
        }
        hits
    };
    starts.into_iter().map(score).max().unwrap_or(0)
}
