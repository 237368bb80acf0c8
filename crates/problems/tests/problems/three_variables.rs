use proptest::prelude::*;
use upsolve_problems::three_variables::{Game, Pair, Variable, dfs, greedy, replay};

const PAIRS: [Pair; 3] = [Pair::AB, Pair::AC, Pair::BC];
const VARIABLES: [Variable; 3] = [Variable::A, Variable::B, Variable::C];

fn indices(pair: Pair) -> (usize, usize) {
    [(0, 1), (0, 2), (1, 2)][pair as usize]
}

/// Every valid plan, those where the second letter gains first.
fn all_plans(values: [u64; 3], steps: &[Pair]) -> Vec<Vec<Variable>> {
    let Some((&pair, rest)) = steps.split_first() else { return vec![Vec::new()] };
    let (x, y) = indices(pair);
    let mut plans = Vec::new();
    for (gainer, giver) in [(y, x), (x, y)].into_iter().filter(|&(_, giver)| values[giver] > 0) {
        let mut next = values;
        next[gainer] += 1;
        next[giver] -= 1;
        plans.extend(all_plans(next, rest).into_iter().map(|plan| [vec![VARIABLES[gainer]], plan].concat()));
    }
    plans
}

/// The greedy's rules, word for word.
fn plain_greedy(mut values: [u64; 3], steps: &[Pair]) -> Option<Vec<Variable>> {
    let mut plan = Vec::new();
    for (at, &pair) in steps.iter().enumerate() {
        let (x, y) = indices(pair);
        let names_y = steps.get(at + 1).is_some_and(|&next| indices(next).0 == y || indices(next).1 == y);
        let (gainer, giver) =
            if values[y] < values[x] || (values[y] == values[x] && names_y) { (y, x) } else { (x, y) };
        values[giver] = values[giver].checked_sub(1)?;
        values[gainer] += 1;
        plan.push(VARIABLES[gainer]);
    }
    Some(plan)
}

#[test]
fn all_small_games() {
    for steps in (1..=6).flat_map(|length| crate::sequences(&PAIRS, length)) {
        for start in crate::sequences(&[0, 1, 2, 3], 3) {
            let start = [start[0], start[1], start[2]];
            let game = Game::new(start, steps.clone()).unwrap();
            let plans = all_plans(start, &steps);
            assert_eq!(dfs(&game, |_| {}).as_ref(), plans.first(), "{game:?}");
            let plan = greedy(&game, |_| {});
            assert_eq!(plan, plain_greedy(start, &steps), "{game:?}");
            assert!(plan.map_or(plans.is_empty(), |plan| plans.contains(&plan)), "{game:?}");
        }
    }
}

#[test]
fn replay_accepts_exactly_the_valid_plans() {
    for steps in crate::sequences(&PAIRS, 3) {
        for start in crate::sequences(&[0, 1, 2], 3) {
            let start = [start[0], start[1], start[2]];
            let (game, valid) = (Game::new(start, steps.clone()).unwrap(), all_plans(start, &steps));
            for plan in (2..=4).flat_map(|length| crate::sequences(&VARIABLES, length)) {
                assert_eq!(replay(&game, &plan).is_ok(), valid.contains(&plan));
            }
        }
    }
}

#[test]
fn dfs_unwinds_a_million_steps_on_a_small_stack() {
    let mut steps = vec![Pair::AB; 1_000_000];
    steps.push(Pair::BC);
    assert_eq!(dfs(&Game::new([1, 0, 0], steps).unwrap(), |_| {}), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn long_games(start in [0..3_u64, 0..3_u64, 0..3_u64], steps in prop::collection::vec(prop::sample::select(&PAIRS[..]), 0..300)) {
        let game = Game::new(start, steps.clone()).unwrap();
        let mut visited = 0;
        let (first, second) = (greedy(&game, |_| {}), dfs(&game, |_| visited += 1));
        prop_assert_eq!(&first, &plain_greedy(start, &steps));
        prop_assert_eq!(first.is_some(), second.is_some());
        prop_assert!(visited <= 4 * steps.len());
        for plan in first.into_iter().chain(second) {
            prop_assert!(replay(&game, &plan).is_ok());
        }
    }
}
