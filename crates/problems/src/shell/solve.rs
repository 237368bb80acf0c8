use super::{Best, Game};
use crate::trace::Lane;

/// The state after one round.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Step<'a> {
    /// The round, from 1.
    pub round: usize,
    /// The start, from 1, under which this round's guess is right.
    pub credited: usize,
    /// The pebble and the score under each start.
    pub lanes: &'a [Lane],
}

/// Follows the pebble from every start, side by side, and takes the best.
///
/// For n rounds and k shells: O(nk) time, O(k) memory.
///
/// ```
/// use upsolve_problems::shell::{Best, Game, enumerate};
/// let mut game = Game::new(3).unwrap();
/// game.push(1, 2, 1).unwrap();
/// assert_eq!(enumerate(&game, |_| {}), Best { start: 2, score: 1 });
/// ```
pub fn enumerate(game: &Game, mut observe: impl FnMut(Step<'_>)) -> Best {
    let mut lanes = starting_lanes(game);
    for (index, round) in game.rounds.iter().enumerate() {
        let mut credited = 0;
        for (start, lane) in lanes.iter_mut().enumerate() {
            let pebble = round.carry(lane.pebble as u32 - 1);
            lane.pebble = pebble as usize + 1;
            if pebble == round.guess {
                lane.score += 1;
                credited = start + 1;
            }
        }
        observe(Step { round: index + 1, credited, lanes: &lanes });
    }
    best(&lanes)
}

/// Tracks which start each position holds, and credits that start at each guess.
///
/// For n rounds and k shells: O(n + k) time, O(k) memory.
///
/// ```
/// use upsolve_problems::shell::{Best, Game, single_pass};
/// let mut game = Game::new(1000).unwrap();
/// game.push(1, 1000, 1).unwrap();
/// assert_eq!(single_pass(&game, |_| {}), Best { start: 1000, score: 1 });
/// ```
pub fn single_pass(game: &Game, mut observe: impl FnMut(Step<'_>)) -> Best {
    let mut lanes = starting_lanes(game);
    let mut start_at: Vec<usize> = (0..game.shells).collect();
    for (index, round) in game.rounds.iter().enumerate() {
        let (a, b) = (round.a as usize, round.b as usize);
        start_at.swap(a, b);
        lanes[start_at[a]].pebble = a + 1;
        lanes[start_at[b]].pebble = b + 1;
        let start = start_at[round.guess as usize];
        lanes[start].score += 1;
        observe(Step { round: index + 1, credited: start + 1, lanes: &lanes });
    }
    best(&lanes)
}

fn starting_lanes(game: &Game) -> Vec<Lane> {
    (1..=game.shells).map(|pebble| Lane { pebble, score: 0 }).collect()
}

fn best(lanes: &[Lane]) -> Best {
    let starts = lanes.iter().enumerate().map(|(index, lane)| Best { start: index + 1, score: lane.score });
    starts.rev().max_by_key(|best| best.score).expect("a game has a shell")
}
