use upsolve_input::{Input, Size, Spacing};

use crate::{SPECS, assert_round_trip, numbers, spec};

#[track_caller]
fn shrinks(start: &Input, fails: impl Fn(&str) -> bool, minimum: &str, budget: usize) {
    assert!(fails(&start.to_string()));
    let mut calls = 0;
    let counted = |text: &str| {
        calls += 1;
        fails(text)
    };
    let shrunk = start.shrink(counted, || false);
    assert_eq!(shrunk.to_string(), minimum);
    assert!(calls < budget, "{calls} calls");
}

/// The first maximum-size input that fails.
fn failing(text: &str, fails: impl Fn(&str) -> bool) -> Input {
    (0..200).map(|seed| spec(text).generate(seed, Size::Max).unwrap()).find(|input| fails(&input.to_string())).unwrap()
}

fn given(text: &str, values: impl IntoIterator<Item = i128>) -> Input {
    spec(text)
        .validate(&String::from_iter(values.into_iter().map(|value| format!("{value} "))), Spacing::Pasted)
        .unwrap()
}

const LIST: &str = "N; A[N]; 1 <= N <= 10^5; 1 <= A <= 10^9";

fn scattered(count: i128) -> impl Iterator<Item = i128> {
    [count].into_iter().chain((1..=count).map(|at| at * 7_919_311 % 999_999_937))
}

#[test]
fn three_particular_values_among_a_hundred_thousand() {
    let all = Vec::from_iter(scattered(100_000));
    let mut needed = [all[12_345], all[50_001], all[98_765]].map(|value| value.to_string());
    needed.sort_by_key(|word| word.parse::<i128>().unwrap());
    let fails = |text: &str| needed.iter().all(|value| text.split_ascii_whitespace().any(|word| word == value));
    shrinks(&given(LIST, all), fails, &format!("3\n{}\n", needed.join(" ")), 300);
}

#[test]
fn a_tree_with_a_vertex_of_degree_three() {
    let tree = "N; N-1 lines: u v; 2 <= N <= 20000; (u, v) is a tree on 1..N";
    let has_degree_three = |text: &str| {
        let mut degrees = vec![0; 20_001];
        for &end in &numbers(text)[1..] {
            degrees[end as usize] += 1;
        }
        degrees.contains(&3)
    };
    let trees = (0..8).map(|seed| spec(tree).generate(seed, Size::Max).unwrap());
    for start in trees.filter(|tree| has_degree_three(&tree.to_string())) {
        shrinks(&start, has_degree_three, "4\n1 2\n1 3\n1 4\n", 250);
    }
}

#[test]
fn a_grid_with_one_wall_above_another() {
    let fails = |text: &str| {
        Vec::from_iter(text.lines().skip(1))
            .windows(2)
            .any(|two| two[0].chars().zip(two[1].chars()).any(|pair| pair == ('#', '#')))
    };
    shrinks(&failing("H W; H lines: S; 1 <= H, W <= 200; S is W chars from \".#\"", fails), fails, "2 1\n#\n#\n", 80);
}

#[test]
fn a_permutation_with_three_falling_neighbours() {
    let fails = |text: &str| numbers(text)[1..].windows(3).any(|three| three[0] > three[1] && three[1] > three[2]);
    shrinks(&failing("N; P[N]; 1 <= N <= 5000; P is a permutation of 1..N", fails), fails, "3\n3 2 1\n", 80);
}

#[test]
fn one_bad_test_among_a_thousand() {
    let tests = (0..1000).flat_map(|test| [3, test + 1, if test == 637 { 5000 } else { 9 }, 7]);
    let start = given("t\nt tests:\n n\n a[n]\n1 <= t, n <= 1000; 1 <= a <= 10^4", [1000].into_iter().chain(tests));
    shrinks(&start, |text| numbers(text).iter().any(|&value| value > 4000), "1\n1\n4001\n", 60);
}

#[test]
fn a_query_that_reads_what_another_wrote() {
    let fails = |text: &str| {
        let queries = Vec::from_iter(text.lines().skip(3).map(numbers));
        let wrote = |earlier: &[Vec<i128>], k| earlier.iter().any(|query| query[..2] == [1, k] && query[2] > 0);
        (0..queries.len()).any(|at| queries[at][0] == 2 && wrote(&queries[..at], queries[at][1]))
    };
    shrinks(&failing(SPECS[9], fails), fails, "1\n0\n2\n1 1 1\n2 1\n", 120);
}

#[test]
fn two_values_that_must_stay_equal() {
    let mut all = Vec::from_iter(scattered(500));
    all[400] = all[77];
    let fails = |text: &str| {
        let values = &numbers(text)[1..];
        (0..values.len()).any(|at| values[at] >= 1000 && values[..at].contains(&values[at]))
    };
    shrinks(&given(LIST, all), fails, "2\n1000 1000\n", 130);
}

#[test]
fn a_sum_that_overflows() {
    let fails = |text: &str| numbers(text)[1..].iter().sum::<i128>() > i32::MAX.into();
    shrinks(&given(LIST, scattered(1000)), fails, "3\n147483648 1000000000 1000000000\n", 300);
}

#[test]
fn every_candidate_is_legal_and_smaller() {
    for (text, seed) in SPECS.iter().flat_map(|text| (0..6).map(move |seed| (text, seed))) {
        let spec = spec(text);
        let start = spec.generate(seed, Size::Around(12)).unwrap();
        let mut best = start.rank();
        let fails = |text: &str| {
            assert_round_trip(&spec, text);
            let rank = spec.validate(text, Spacing::Exact).unwrap().rank();
            assert!(rank < best);
            let fails = text.bytes().fold(seed, |hash, byte| hash.wrapping_mul(31) ^ u64::from(byte)) % 7 < 2;
            if fails {
                best = rank;
            }
            fails
        };
        assert_eq!(start.shrink(fails, || false).rank(), best);
    }
}

#[test]
fn two_strings_that_must_stay_equally_long() {
    let fails = |text: &str| {
        let words = Vec::from_iter(text.split_ascii_whitespace());
        words[0].len() == words[1].len() && words[0].starts_with('b')
    };
    let start = spec("S T; S, T are 1..500 chars from \"ab\"");
    let start = start.validate(&format!("b{0} a{0}\n", "a".repeat(300)), upsolve_input::Spacing::Pasted).unwrap();
    shrinks(&start, fails, "b a\n", 120);
}

#[test]
fn a_list_that_must_keep_its_sum() {
    let fails = |text: &str| numbers(text)[0] >= 3 && numbers(text)[1..].iter().sum::<i128>() == 40;
    let start = given("N; A[N]; 1 <= N <= 50; 1 <= A <= 99", [40].into_iter().chain([1; 40]));
    shrinks(&start, fails, "3\n1 1 38\n", 150);
}

#[test]
fn shaped_inputs_keep_their_shape() {
    let deep = |text: &str| text.contains("(((");
    shrinks(
        &failing("N; S; N <= 2000; S is N chars from \"()\"; S is balanced brackets", deep),
        deep,
        "6\n((()))\n",
        60,
    );
    let late = |text: &str| text.lines().skip(1).any(|time| time > "19:30");
    let times = "N; N lines: S; 1 <= N <= 500; S matches \"([01][0-9]|2[0-3]):[0-5][0-9]\"";
    shrinks(&failing(times, late), late, "1\n20:00\n", 80);
    let far = |text: &str| numbers(text)[1..].iter().any(|&distance| distance >= 50);
    let matrix = "N; N lines: d[N]; 1 <= N <= 60; 0 <= d <= 99; d is symmetric; d[i][i] = 0";
    shrinks(&failing(matrix, far), far, "2\n0 50\n50 0\n", 80);
    let long = |text: &str| text.lines().count() > 2;
    let ended = "N lines: a b; 0 0; N is hidden; 0 <= N <= 999; 0 <= a, b <= 99";
    shrinks(&failing(ended, long), long, "0 1\n0 1\n0 0\n", 80);
    let large = |text: &str| numbers(text).last() >= Some(&500);
    let members = "N; A[N]; x; 1 <= N <= 999; 1 <= A <= 10^9; x in A";
    shrinks(&failing(members, large), large, "1\n500\n500\n", 120);
}
