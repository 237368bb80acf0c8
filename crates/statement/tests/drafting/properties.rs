use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use upsolve_input::{Size, Spacing, Spec};
use upsolve_statement::{Draft, Sample, Statement};

use crate::draft;

/// A line that may follow `n m`: in a spec, in English, in Chinese and in a picture. `X` and `Y` are its names.
const LINES: [[&str; 4]; 4] = [
    ["X Y", "The next line contains two integers $X$ and $Y$.", "接下来一行两个整数 $X,Y$。", "$X$ $Y$"],
    [
        "X[n]\nY",
        "The next line contains $n$ integers $X_1, \\ldots, X_n$. The next line contains an integer $Y$.",
        "接下来一行 $n$ 个整数 $X_i$。接下来一行一个整数 $Y$。",
        "$X_1$ $\\dots$ $X_n$\n$Y$",
    ],
    [
        "m lines: X Y",
        "Each of the next $m$ lines contains two integers $X_i$ and $Y_i$.",
        "接下来 $m$ 行，每行两个整数 $X_i,Y_i$。",
        "$X_1$ $Y_1$\n$\\vdots$\n$X_m$ $Y_m$",
    ],
    [
        "n lines: Y X[m]",
        "Each of the next $n$ lines contains an integer $Y_i$, followed by $m$ integers $X_{i,j}$.",
        "接下来 $n$ 行，每行一个整数 $Y_i$，然后是 $m$ 个整数 $X_{i,j}$。",
        "$Y_1$ $X_{1,1}$ $\\dots$ $X_{1,m}$\n$\\vdots$\n$Y_n$ $X_{n,1}$ $\\dots$ $X_{n,m}$",
    ],
];
const FIRST_LINE: [&str; 4] =
    ["n m", "The first line contains two integers $n$ and $m$.", "第一行两个整数 $n,m$。", "$n$ $m$"];
const NAMES: [[&str; 2]; 3] = [["a", "b"], ["c", "d"], ["p", "q"]];

const FRAGMENTS: [&str; 44] = [
    "$",
    "`",
    "\"",
    "(",
    ")",
    "{",
    "}",
    "[",
    "]",
    "|",
    "_",
    "^",
    ",",
    ". ",
    "…",
    "≤",
    "<",
    "=",
    "-",
    "/",
    "0",
    "1",
    "105",
    "99999999999999999999999999999999999999999",
    " n ",
    " a_i ",
    " i ",
    " m lines ",
    " next line ",
    " each test case ",
    " integers ",
    " string ",
    " distinct ",
    " tree ",
    " sum of ",
    " if ",
    " or ",
    " length ",
    " permutation ",
    "\\frac",
    "\\sum",
    "接下来 n 行",
    "对于 30% 的数据",
    "\n\n",
];

/// The input in the `style`-th way of [`LINES`], and then the limits.
fn described(lines: &[(usize, i32, u32)], style: usize) -> (String, Vec<String>) {
    let mut input = vec![FIRST_LINE[style].to_owned()];
    let mut limits = vec!["1 <= n, m <= 40".to_owned()];
    for (&(line, low, power), [x, y]) in lines.iter().zip(NAMES) {
        input.push(LINES[line][style].replace('X', x).replace('Y', y));
        limits.push(format!("{low} <= {x}, {y} <= 10^{power}"));
    }
    (input.join("\n"), limits)
}

fn spec_and_statement(lines: &[(usize, i32, u32)], style: usize) -> (Spec, String) {
    let (layout, limits) = described(lines, 0);
    let spec = Spec::parse(&format!("{layout}\nwhere\n{}", limits.join("\n"))).unwrap();
    let (mut input, _) = described(lines, style);
    if style == 3 {
        input = format!("> {}", input.replace('\n', "\n>\n> "));
    }
    let constraints = String::from_iter(limits.iter().map(|limit| format!("- ${}$\n", limit.replace("<=", "\\le"))));
    (spec, format!("## Input\n\n{input}\n\n## Constraints\n\n{constraints}"))
}

fn sample(spec: &Spec, seed: u64) -> String {
    spec.generate(seed, Size::Around(20)).unwrap().to_string()
}

fn assert_keeps_its_word(draft: &Draft, sample: &str) {
    let spec = Spec::parse(&draft.written(|guess| format!("{guess:?}"))).unwrap();
    assert_eq!(spec.to_string(), draft.spec().to_string());
    spec.validate(sample, Spacing::Lines).unwrap_or_else(|error| panic!("{error}:\n{spec}{sample}"));
}

fn any_lines() -> impl Strategy<Value = Vec<(usize, i32, u32)>> {
    prop::collection::vec((0..LINES.len(), -9..2, 1..10_u32), 1..=NAMES.len())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::with_cases(120) })]

    #[test]
    fn a_spec_that_is_put_into_words_comes_back(lines in any_lines(), style in 1..4_usize, seed: u64) {
        let (spec, text) = spec_and_statement(&lines, style);
        let draft = draft(&text, &[sample(&spec, seed).trim_end()]);
        prop_assert_eq!(draft.spec().to_string(), spec.to_string());
        prop_assert_eq!(draft.guesses(), []);
    }

    #[test]
    fn a_draft_from_samples_accepts_them(lines in any_lines(), seeds: [u64; 2]) {
        let (spec, _) = spec_and_statement(&lines, 1);
        let samples = seeds.map(|seed| sample(&spec, seed));
        let draft = Draft::from_samples(&[&samples[0], &samples[1]]).unwrap_or_else(|| panic!("{samples:?}"));
        for sample in &samples {
            assert_keeps_its_word(&draft, sample);
        }
    }

    #[test]
    fn a_damaged_statement_gets_a_draft_that_accepts_its_sample(
        lines in any_lines(),
        style in 1..4_usize,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, prop::sample::select(&FRAGMENTS[..])), 1..12),
    ) {
        let (spec, mut text) = spec_and_statement(&lines, style);
        for (place, length, fragment) in edits {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), fragment);
        }
        let mut statement = Statement::read(&format!("{text}\n\n## Output\n\nPrint it.")).unwrap_or_default();
        let input = sample(&spec, 0);
        statement.samples = vec![Sample { input: input.clone(), output: String::new() }];
        assert_keeps_its_word(&statement.draft().unwrap_or_else(|| panic!("{text}\n{input}")), &input);
    }
}

#[test]
fn long_repeats_overflow_no_stack() {
    for fragment in FRAGMENTS {
        for text in [fragment.repeat(1500), format!("1 <= n <= {}", format!("{fragment}2").repeat(700))] {
            let draft = draft(&format!("## Input\n\nThe first line contains n.\n\n{text}"), &["5"]);
            assert_keeps_its_word(&draft, "5\n");
        }
    }
}
