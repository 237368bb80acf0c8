use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use upsolve_source::repair::{Edit, Hints};
use upsolve_source::trace::Detail;
use upsolve_source::{Language, Syntax};

const TREE: &str = r#"#include <stdio.h>
#define rep(i, n) for (int i = 0; i < n; i++)
#define ls (p * 2)
#define rs (p * 2 + 1)
int sum[64], tag[64], mod = 1009; // 线段树
void push(int p) { tag[ls] += tag[p]; tag[rs] += tag[p]; tag[p] = 0; }
int get(int p, int l, int r) {
    if (l >= r) return sum[p] + tag[p];
    push(p);
    int mid = (l + r) / 2;
    return (get(ls, l, mid) + get(rs, mid + 1, r)) % mod;
}
int main() {
    int n = 5, total = 0;
    rep(i, 16) sum[i] = i * i;
    for (int k = 0; k < 3; k++) {
        tag[1] = k;
        if (k == 1) continue;
        else total += get(1, 1, n);
    }
    printf("%d\n", total);
}
"#;

fn edits(language: Language, text: &str) -> Vec<Edit> {
    Syntax::new(language, text).edits(&Hints::new(None, "Yes\n"), || false)
}

#[test]
fn the_usual_slips_are_undone() {
    let python = "mod = 7\na = [1]\nn, m = 1, 2\nfor i in range(n):\n    best = 0\n    best += a[i] * m\n    if best < m and n:\n        print('Yes')\nprint(max(n, m) // 2 % mod)\n";
    let nested = "void f() { for (int k = 0; k < 3; k++) for (int i = 0; i < 4; i++) g(k), h(i); }";
    let java =
        "class A { static long f(int n, String s) { long t = 0; if (s.equals(\"a\")) t += (long) n * n; return t; } }";
    for (language, right, slips) in [
        (
            Language::Python,
            python,
            &[
                ("range(n)", "range(n - 1)"),
                ("a[i]", "a[n]"),
                ("best < m", "best <= m"),
                (" and n", " or n"),
                ("'Yes'", "'YES'"),
                ("max(", "min("),
                ("// 2", "/ 2"),
                (" % mod", ""),
                ("best +=", "best -="),
                ("    best = 0\n", "    # best = 0\n"),
                ("\nprint(max", "\n    print(max"),
                ("a = [1]\n", "a = [1]\nprint(a)\n"),
            ][..],
        ),
        (
            Language::Cpp,
            nested,
            &[
                ("g(k), h(i)", "h(i), g(k)"),
                ("k = 0; k < 3; k++) for (int i = 0; i < 4; i++", "i = 0; i < 4; i++) for (int k = 0; k < 3; k++"),
            ],
        ),
        (Language::Java, java, &[("(long) n", "n"), ("long t", "int t"), ("s.equals(\"a\")", "s == \"a\"")]),
        (
            Language::C,
            TREE,
            &[
                ("    push(p);\n", ""),
                (" tag[p] = 0;", ""),
                ("get(rs", "get(ls"),
                ("mid + 1", "mid"),
                ("rep(i, 16)", "rep(i, 15)"),
                ("continue", "break"),
                ("k = 0; k < 3", "k = 1; k <= 3"),
            ],
        ),
    ] {
        for (old, new) in slips {
            let wrong = right.replacen(old, new, 1);
            assert_ne!(wrong, right);
            assert!(edits(language, &wrong).iter().any(|edit| edit.apply(&wrong) == right), "{new:?} for {old:?}");
        }
    }
}

#[test]
fn a_copy_of_the_reference_is_first_made_like_it() {
    let wrong = TREE.replace("return sum[p] + tag[p];", "return sum[p];");
    let hints = Hints::new(Some(&Syntax::new(Language::C, TREE)), "");
    let best = &Syntax::new(Language::C, &wrong).edits(&hints, || false)[0];
    assert_eq!((best.apply(&wrong).as_str(), best.line), (TREE, 8));
}

/// The naive twin builds each edit alone.
#[test]
#[cfg(target_os = "linux")]
fn a_choice_in_one_build_acts_as_the_edit_built_alone() {
    use std::process::Command;

    let folder = tempfile::tempdir().unwrap();
    let build = |name: &str, text: &str| {
        std::fs::write(folder.path().join("a.c"), text).unwrap();
        let mut gcc = Command::new("gcc");
        gcc.args(["-w", "-fsanitize=undefined", "-fno-sanitize-recover", "a.c", "-o", name]).current_dir(&folder);
        gcc.output().unwrap().status.success()
    };
    let run = |name: &str| {
        let ran = Command::new("prlimit").args(["--cpu=1", "--core=0", name]).current_dir(&folder).output().unwrap();
        if ran.status.success() { Some(ran.stdout) } else { None }
    };
    let all = edits(Language::C, TREE);
    let sample = all.iter().filter(|edit| edit.bulk().is_some()).step_by(all.len() / 40);
    let (chosen, alone): (Vec<_>, Vec<_>) =
        sample.filter(|edit| build("alone", &edit.apply(TREE))).map(|edit| (edit, run("./alone"))).unzip();
    let choosable = Syntax::new(Language::C, TREE).with_choice_of(chosen.clone()).unwrap();
    assert!(build("all", &choosable.copy.text) && BTreeSet::from_iter(&alone).len() > 10);
    for (nth, expected) in alone.iter().enumerate() {
        std::fs::write(folder.path().join("upsolve-choice"), choosable.choice(Some(nth), Default::default())).unwrap();
        assert_eq!(&run("./all"), expected, "{}", chosen[nth].apply(TREE));
    }
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_sources_in_any_language_are_no_danger(cut in 0..600usize, length in 0..60usize, junk in "[(){};#\"'\n é:=]{0,4}", language in 0..5usize) {
        let text = String::from_iter(TREE.chars().take(cut).chain(junk.chars()).chain(TREE.chars().skip(cut + length)));
        let syntax = Syntax::new([Language::C, Language::Cpp, Language::Java, Language::Python, Language::Rust][language], &text);
        let edits = syntax.edits(&Hints::new(Some(&Syntax::new(Language::C, TREE)), "é"), || false);
        for edit in &edits {
            prop_assert!(edit.apply(&text) != text && (1..=text.lines().count() + 1).contains(&edit.line));
        }
        syntax.with_choice_of(edits.iter().filter(|edit| edit.bulk().is_some()).collect());
        syntax.traceable(Detail::Values, &BTreeSet::new());
    }
}
