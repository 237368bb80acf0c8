use upsolve_input::Spacing;
use upsolve_statement::{Draft, GuessKind};

use crate::{brief, draft};

fn input(text: &str, samples: &[&str]) -> Draft {
    draft(&format!("## Input\n\n{text}"), samples)
}

fn kinds(draft: &Draft) -> Vec<GuessKind> {
    draft.guesses().iter().map(|guess| guess.kind.clone()).collect()
}

/// Whether `input` is legal whatever was guessed.
fn is_safe(draft: &Draft, input: &str) -> bool {
    let mut rules = draft.guesses().iter().map(|guess| guess.safe_while.as_deref());
    rules.all(|rule| {
        rule.is_some_and(|rule| draft.spec().narrowed(rule).unwrap().validate(input, Spacing::Pasted).is_ok())
    })
}

#[test]
fn a_guarantee_that_is_not_understood_is_promised_in_its_own_words() {
    let draft = input(
        r"The only line contains an integer $n$ ($1 \le n \le 9$). It is guaranteed that $n$ is a Catalan number.",
        &["5"],
    );
    let sentence = "It is guaranteed that n is a Catalan number.";
    assert_eq!(draft.spec().promises(), [sentence]);
    assert_eq!(kinds(&draft), [GuessKind::UnreadSentence { sentence: sentence.into() }]);
    assert!(!is_safe(&draft, "2"));
}

#[test]
fn a_guarantee_in_the_story_is_not_lost() {
    let list = r"The first line contains $n$ ($1 \le n \le 9$). The next line contains $n$ integers $a_i$ ($1 \le a_i \le 9$).";
    let paired = draft(&format!("The socks always come in pairs of one colour.\n\n## Input\n\n{list}"), &["2\n4 4"]);
    assert_eq!(paired.spec().promises(), ["The socks always come in pairs of one colour."]);
}

#[test]
fn a_square_grid_is_no_guess() {
    let text = r"The first line contains $n$ ($2 \le n \le 9$). The next $n$ lines each contain $n$ characters. Every character is either `#` or `.`.";
    assert_eq!(brief(&input(text, &["2\n#.\n.."])), "n; n lines: a; 2 <= n <= 9; a is n chars from \".#\"");
}

#[test]
fn an_unstated_limit_is_modest_and_safe_within_the_samples() {
    let draft = input("The only line contains an integer $n$.", &["20", "37"]);
    assert_eq!(brief(&draft), "n; ??1 <= n <= 100");
    assert_eq!(["19", "20", "37", "38"].map(|input| is_safe(&draft, input)), [false, true, true, false]);
}

#[test]
fn a_flattened_power_is_restored_and_safe_within_its_digits() {
    let draft = input(
        "The first line contains n (1≤n≤2⋅105). The next line contains n integers a1,a2,…,an (0≤ai≤109).",
        &["2\n0 7"],
    );
    assert_eq!(brief(&draft), "n; a[n]; ?1 <= n <= 2*10^5; ?0 <= a <= 10^9");
    assert_eq!(["1 109", "1 110"].map(|input| is_safe(&draft, input)), [true, false]);
    assert_eq!(
        brief(&input("The only line contains a and b (1 ≤ a ≤ 105, 1 ≤ b ≤ 10^9).", &["1 2"])),
        "a b; 1 <= a <= 105; 1 <= b <= 10^9"
    );
}

#[test]
fn a_rule_that_a_sample_breaks_is_dropped_and_the_rest_is_kept() {
    let draft = input(r"The only line contains $a$ and $b$ ($1 \le a, b \le 50$).", &["0 7"]);
    assert_eq!(kinds(&draft)[0], GuessKind::DroppedRule { rule: "1 <= a".into() });
    assert_eq!(brief(&draft), "a b; ??0 <= a <= 50; 1 <= b <= 50");
}

#[test]
fn guessed_characters_are_safe_where_the_samples_have_them() {
    let draft = input("The only line contains a string $s$ of length $7$.", &["abcdefg"]);
    assert_eq!(brief(&draft), "s; ?s is 7 chars from a-z");
    assert_eq!(["gggabcd", "zggabcd"].map(|input| is_safe(&draft, input)), [true, false]);
}

#[test]
fn a_layout_with_no_sample_is_not_sure() {
    assert_eq!(kinds(&input(r"The only line contains $n$ ($1 \le n \le 9$).", &[])), [GuessKind::LayoutUnchecked]);
}

#[test]
fn a_map_is_taken_to_have_one_start() {
    let text = r"The first line contains $n$ ($2 \le n \le 9$). The next $n$ lines contain $n$ characters each: `.`, `#` or `S`.";
    assert!(brief(&input(text, &["3\nS..\n.#.\n..."])).contains("?count(a, \"S\") = 1"));
    assert!(!brief(&input(text, &["3\nS..\n.#.\n...", "3\n...\n.#.\n..."])).contains("count"));
}
