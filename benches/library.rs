//! The in-process parts, each at its usual size and at ten times that.
#![allow(missing_docs, reason = "criterion's macros make public items")]

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use upsolve_input::{Size, Spacing, Spec};
use upsolve_problems::{herdle, shell, three_variables};

/// Times `work` on what `prepare` makes for each size.
fn scaling<T, R>(
    criterion: &mut Criterion,
    name: &str,
    usual: usize,
    prepare: impl Fn(usize) -> T,
    work: impl Fn(&T) -> R,
) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10);
    for size in [usual, 10 * usual] {
        group.throughput(Throughput::Elements(size as u64));
        group.bench_with_input(BenchmarkId::from_parameter(size), &prepare(size), |bencher, input| {
            bencher.iter(|| work(input))
        });
    }
}

/// Numbers below `limit` in no pattern that a processor could learn.
fn scattered(count: usize, limit: u64) -> impl Iterator<Item = usize> {
    (1..=count as u64).map(move |at| ((at.wrapping_mul(at).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) % limit) as usize)
}

fn solvers(criterion: &mut Criterion) {
    let puzzle = |size| {
        let letters = String::from_iter(scattered(2 * size, 26).map(|at| char::from(b'A' + at as u8)));
        herdle::Puzzle::from_words(&letters[..size], &letters[size..]).unwrap()
    };
    scaling(criterion, "two-pass", 100_000, puzzle, |puzzle| herdle::two_pass(puzzle, |_| {}));
    scaling(criterion, "histogram", 100_000, puzzle, |puzzle| herdle::histogram(puzzle, |_| {}));
    let rounds = |size| {
        let mut game = shell::Game::new(3).unwrap();
        for at in scattered(size, 9).map(|at| at as u32) {
            game.push(at % 3 + 1, (at + 1) % 3 + 1, at / 3 + 1).unwrap();
        }
        game
    };
    scaling(criterion, "enumerate", 100_000, rounds, |game| shell::enumerate(game, |_| {}));
    scaling(criterion, "single-pass", 100_000, rounds, |game| shell::single_pass(game, |_| {}));
    let steps = |size| {
        use three_variables::Pair::{AB, AC, BC};
        three_variables::Game::new([1, 1, 1], scattered(size, 3).map(|at| [AB, AC, BC][at]).collect()).unwrap()
    };
    scaling(criterion, "greedy", 100_000, steps, |game| three_variables::greedy(game, |_| {}));
    scaling(criterion, "dfs", 100_000, steps, |game| three_variables::dfs(game, |_| {}));
}

fn language(criterion: &mut Criterion) {
    let spec = |size| Spec::parse(&format!("N; A[N]; 1 <= N <= {size}; 1 <= A <= 10^9")).unwrap();
    let text =
        |size| scattered(size, 999_999).fold(size.to_string(), |text, value| text + " " + &(value + 1).to_string());
    scaling(criterion, "generate", 200_000, spec, |spec| spec.generate(1, Size::Max));
    scaling(
        criterion,
        "validate",
        200_000,
        |size| (spec(size), text(size)),
        |(spec, text)| spec.validate(text, Spacing::Pasted),
    );
    let input = |size| {
        spec(size)
            .validate(
                &(text(size - 1).replacen(&(size - 1).to_string(), &size.to_string(), 1) + " 7777777"),
                Spacing::Pasted,
            )
            .unwrap()
    };
    scaling(criterion, "shrink", 20_000, input, |input| input.shrink(|text| text.contains("7777777"), || false));
}

criterion_group!(benches, solvers, language);
criterion_main!(benches);
