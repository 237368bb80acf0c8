use proptest::prelude::*;
use upsolve_problems::shell::{Game, enumerate, single_pass};

/// Really hides a pebble and really swaps the shells.
fn naive(shells: u32, rounds: &[[u32; 3]]) -> usize {
    let score = |start| {
        let mut table: Vec<bool> = (0..=shells).map(|shell| shell == start).collect();
        let hit = |&&[a, b, guess]: &&[u32; 3]| {
            table.swap(a as usize, b as usize);
            table[guess as usize]
        };
        rounds.iter().filter(hit).count()
    };
    (1..=shells).map(score).max().unwrap()
}

fn agree(shells: u32, rounds: &[[u32; 3]]) {
    let mut game = Game::new(shells).unwrap();
    for &[a, b, guess] in rounds {
        game.push(a, b, guess).unwrap();
    }
    let (mut first, mut second) = (Vec::new(), Vec::new());
    let best = enumerate(&game, |step| first.push((step.credited, step.lanes.to_vec())));
    assert_eq!(best, single_pass(&game, |step| second.push((step.credited, step.lanes.to_vec()))));
    assert_eq!(first, second);
    assert_eq!(best.score, naive(shells, rounds), "{rounds:?}");
}

#[test]
fn all_short_games() {
    let rounds = crate::sequences(&[1, 2, 3], 3);
    let rounds: Vec<[u32; 3]> = rounds.iter().filter(|r| r[0] != r[1]).map(|r| [r[0], r[1], r[2]]).collect();
    for game in (0..=4).flat_map(|length| crate::sequences(&rounds, length)) {
        agree(3, &game);
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn many_shells(shells in 2..9_u32, draws in prop::collection::vec(any::<[u8; 3]>(), 0..120)) {
        let rounds = draws.iter().map(|draw| draw.map(|value| u32::from(value) % shells + 1));
        agree(shells, &rounds.filter(|[a, b, _]| a != b).collect::<Vec<_>>());
    }
}
