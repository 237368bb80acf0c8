//! Inputs that are made on purpose: coincidences, worst cases, and smaller rivals of a failure.

use std::collections::HashSet;

use upsolve_input::{Clues, HashTable, Input, Manner, Size, Spacing, Spec};

use crate::{SPECS, assert_round_trip, numbers, spec};

const LIST: &str = "N; A[N]; 1 <= N <= 20000; 1 <= A <= 10^9";
/// Their limits are where arithmetic on values overflows.
const EXTREME: [&str; 4] = [
    "N; A[N]; x; 1 <= N <= 9; -2^126 <= A, x <= 2^126",
    "a b; 2^125 <= a, b <= 2^126",
    "N; A[N]; 1 <= N <= 9; -10^18 <= A <= -10^17",
    "N; A[N]; S; 0 <= N <= 9; A = 0; S is N chars from \"x\"",
];

fn clues(numbers: &[i128], words: &[&str]) -> Clues {
    let mut clues = Clues::default();
    clues.numbers = numbers.into();
    clues.words = words.iter().map(|&word| word.into()).collect();
    clues.tables = vec![HashTable::Unordered, HashTable::LowBits, HashTable::Dict, HashTable::Set, HashTable::Pairs];
    clues
}

fn made(spec: &Spec, manner: &Manner, size: Size) -> Input {
    spec.generate_in(Some(manner), 1, size, || false).unwrap().unwrap()
}

fn contrives(text: &str, clues: &Clues, is_wanted: impl Fn(&str) -> bool) -> bool {
    let spec = spec(text);
    let contrived = |seed| spec.generate(seed, Size::Around(2 + seed as usize % 9)).unwrap().contrived(!seed, clues);
    (0..9000).filter_map(contrived).any(|input| is_wanted(&input.to_string()))
}

#[test]
fn whatever_is_edited_or_made_in_a_manner_is_legal() {
    let clues = clues(&[i128::MIN, -7, 0, 3, 1009, 1_000_000_007, i128::MAX], &["", "ab", "对", "()", "10"]);
    for text in SPECS.iter().chain(&EXTREME) {
        let spec = spec(text);
        let manners = spec.worst_cases(&clues).into_iter().chain((0..20).map(|seed| spec.manner().redrawn(seed)));
        for (seed, manner) in (0..).zip(manners) {
            let input = made(&spec, &manner.varied(seed), Size::Around(1 + seed as usize % 12));
            assert_round_trip(&spec, &made(&spec, &manner, Size::Around(40)).to_string());
            let contrived = (0..12).map(|nth| input.contrived(100 * seed + nth, &clues));
            let steered = [(1, 2), (97, 98), (0, i128::MAX), (-1, i128::MIN), (i128::MAX, i128::MIN)]
                .map(|(from, to)| input.steered(seed, from, to));
            for edited in contrived.chain(steered).chain([input.lengthened(seed)]).flatten() {
                assert_round_trip(&spec, &edited.to_string());
            }
        }
    }
}

#[test]
fn constants_turn_up_as_sums_and_words_after_a_false_start() {
    let clues = clues(&[1_000_000_007], &["heidi"]);
    assert!(contrives(LIST, &clues, |text| numbers(text)[1..].iter().sum::<i128>() == 1_000_000_007));
    assert!(contrives("S; S is 1..99 chars from a-z", &clues, |text| text.contains("heheidi")));
    let sorted = format!("{LIST}; A is strictly increasing");
    assert!(contrives(&sorted, &clues, |text| numbers(text)[1..].iter().sum::<i128>() == 2_000_000_014));
}

#[test]
fn the_hackers_numbers_turn_up_with_no_clue() {
    let (pair, clues) = ("a b; 1 <= a, b <= 10^18", Clues::default());
    let is_below_square = |n: i128| n > 1 << 56 && (n + 1).isqrt().pow(2) == n + 1;
    assert!(contrives(pair, &clues, |text| is_below_square(numbers(text)[0])));
    assert!(contrives(pair, &clues, |text| text == "420196140727489673 679891637638612258\n"));
    assert!(contrives("n; 2 <= n <= 10^10", &clues, |text| text == "3215031751\n"));
}

#[test]
fn steering_moves_a_sum_and_a_character() {
    let steers = |text, input, from, to, is_wanted: fn(&str) -> bool| {
        let input = spec(text).validate(input, Spacing::Pasted).unwrap();
        (0..9).filter_map(|seed| input.steered(seed, from, to)).any(|input| is_wanted(&input.to_string()))
    };
    assert!(steers(LIST, "2 5 6", 11, 1_999_999_999, |text| numbers(text)[1..].iter().sum::<i128>() == 1_999_999_999));
    assert!(steers("S; S is 3 chars from a-z", "abc", 98, 113, |text| text == "aqc\n"));
}

#[test]
fn the_worst_cases_have_the_most_tests_and_keys_of_one_bucket() {
    let tests = spec("T\nT tests:\n N\n A[N]\n1 <= T <= 500; 1 <= N, A <= 3000; sum(N) <= 3000");
    let sizes =
        Vec::from_iter(tests.worst_cases(&Clues::default()).iter().map(|it| made(&tests, it, Size::Max).size()));
    assert_eq!([sizes[0], sizes[2]], [3002, 1001]);

    let list = spec(LIST);
    assert!(!list.worst_cases(&Clues::default()).iter().any(Manner::is_colliding));
    let colliding = list.worst_cases(&clues(&[], &[])).into_iter().find(Manner::is_colliding).unwrap();
    let keys = HashSet::<i128>::from_iter(numbers(&made(&list, &colliding, Size::Max).to_string()).split_off(1));
    assert!(keys.len() == 20_000 && keys.iter().all(|key| key % 20_753 == 0));
}

#[test]
fn the_worst_cases_have_the_identity_a_column_of_points_and_nested_words() {
    let has = |text, is_wanted: &dyn Fn(&str) -> bool| {
        let spec = spec(text);
        let manners = spec.worst_cases(&clues(&[], &["fox"]));
        manners.iter().any(|manner| is_wanted(&made(&spec, manner, Size::Max).to_string()))
    };
    assert!(has("N; A[N]; 1 <= N <= 9; 1 <= A <= N", &|text| text == "9\n1 2 3 4 5 6 7 8 9\n"));
    let points = "N\nN lines: x y\n1 <= N <= 9; 0 <= x, y <= 10^9; (x, y) are distinct";
    assert!(has(points, &|text| text.matches("\n500000000 ").count() == 9));
    for word in ["fofofoxxx\n", "fffoooxxx\n"] {
        assert!(has("S; S is 1..9 chars from a-z", &|text| text == word));
    }
}

#[test]
fn some_worst_case_has_points_with_one_hash() {
    let points = spec("N\nN lines: x y\n1 <= N <= 500; 0 <= x, y <= 10^9");
    let is_one_hash = |manner: &Manner| {
        let values = numbers(&made(&points, manner, Size::Max).to_string()).split_off(1);
        let hashes = HashSet::<i128>::from_iter(values.chunks(2).map(|point| 31 * point[0] + point[1]));
        manner.is_colliding() && hashes.len() == 1 && HashSet::<&[i128]>::from_iter(values.chunks(2)).len() == 500
    };
    assert!(points.worst_cases(&clues(&[], &[])).iter().any(is_one_hash));
}

#[test]
fn edges_come_in_shapes_whether_or_not_a_rule_calls_them_a_graph() {
    for rule in ["(u, v) is a simple graph on 1..N", "1 <= u, v <= N; u != v", "1 <= u < v <= N"] {
        let spec = spec(&format!("N M\nM lines: u v\n2 <= N <= 6; 1 <= M <= 6; {rule}"));
        let edges = |seed| {
            let values = numbers(&made(&spec, &spec.manner().redrawn(seed), Size::Max).to_string());
            let mut edges =
                Vec::from_iter(values[2..].chunks(2).map(|edge| [edge[0].min(edge[1]), edge[0].max(edge[1])]));
            edges.sort_unstable();
            edges
        };
        assert!((0..300).any(|seed| edges(seed) == [[1, 2], [1, 3], [2, 3], [4, 5], [4, 6], [5, 6]]), "{rule}");
        assert!((0..300).any(|seed| edges(seed) == [[1, 2], [1, 3], [2, 3], [3, 4], [3, 5], [4, 5]]), "{rule}");
    }
}

#[test]
fn some_worst_case_makes_every_detour_cheaper() {
    let roads = spec("N M\nM lines: u v w\n2 <= N <= 4; 1 <= M <= 5; 1 <= u, v <= N; 0 <= w <= 10^9");
    let fan = "4 5\n1 4 9\n1 3 4\n3 4 1\n2 3 1\n1 2 1\n";
    assert!(
        roads.worst_cases(&Clues::default()).iter().any(|manner| made(&roads, manner, Size::Max).to_string() == fan)
    );
}

#[test]
fn one_string_turns_up_in_another_with_an_overlap() {
    let overlaps = |text: &str| {
        let (whole, pattern) = text.trim().split_once('\n').unwrap();
        let places = (0..whole.len()).filter(|&at| whole[at..].starts_with(pattern)).count();
        pattern.len() > 5 && pattern.contains("ab") && places > whole.matches(pattern).count()
    };
    assert!(contrives("S; P; S is 1..99 chars from a-z; P is 1..99 chars from a-z", &Clues::default(), overlaps));
}

#[test]
fn most_inputs_at_the_limits_have_many_different_values() {
    let list = spec(LIST);
    let distinct =
        |seed| HashSet::<i128>::from_iter(numbers(&list.generate(seed, Size::Max).unwrap().to_string())).len();
    assert!((0..40).filter(|&seed| distinct(seed) > 1000).count() >= 20);
}

#[test]
fn rivals_are_smaller_and_the_short_ones_come_first() {
    let (list, clues) = (spec(LIST), Clues::default());
    let input = made(&list, &list.manner(), Size::Around(500));
    let rivals = Vec::from_iter(input.rivals(None, &clues, 1, &|| false));
    assert!(rivals.iter().all(|rival| rival.rank() < input.rank()));
    assert!(rivals[0].size() <= 3 && rivals[rivals.len() - 50..].iter().any(|rival| rival.size() > 100));
    assert_eq!(input.rivals(None, &clues, 1, &|| true).count(), 0);
}

#[test]
fn a_lone_number_loses_the_digits_that_do_not_matter() {
    let input = spec("N; 0 <= N < 10^9").validate("392471959", Spacing::Pasted).unwrap();
    assert_eq!(input.shrink(|text| text.contains('7') && text.contains('4'), || false).to_string(), "47\n");
}

#[test]
fn a_long_number_goes_below_a_power_of_ten() {
    let input = spec("A; A is 1..99 digits").validate("1000000", Spacing::Pasted).unwrap();
    let is_large = |text: &str| numbers(text)[0] >= 200_000;
    assert_eq!(input.shrink(is_large, || false).to_string(), "200000\n");
}
