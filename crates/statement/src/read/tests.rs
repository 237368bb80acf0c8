//! The sections, which only this crate sees. `tests/reading` has the rest.

use proptest::prelude::*;

use super::inline::{Span, spans};
use super::statement;
use crate::section::{Block, Topic};

macro_rules! saved {
    ($name:literal) => {
        include_str!(concat!("../../tests/reading/statements/", $name))
    };
}

/// A line for each block under `topic`.
fn under(topic: Topic, text: &str) -> Vec<String> {
    let sections = statement(text).unwrap().sections.into_iter().filter(|section| section.topic == topic);
    let shown = |block| match block {
        Block::Paragraph(text) => text,
        Block::Item { depth, text } => format!("{} {text}", "-".repeat(depth + 1)),
        Block::Lines(lines) => format!("[{}]", lines.join(" / ")),
        Block::Table(rows) => rows.iter().map(|row| row.join("|")).collect::<Vec<_>>().join(" / "),
    };
    sections.flat_map(|section| section.blocks).map(shown).collect()
}

#[test]
fn english_is_kept_and_a_picture_keeps_its_lines_in_a_copy_too() {
    for text in [saved!("atcoder.html"), saved!("atcoder-katex.txt"), saved!("atcoder-katex-selection.txt")] {
        assert_eq!(under(Topic::Story, text), ["A fence has $N$ planks. The $i$-th is $A_i$ high."]);
        assert_eq!(under(Topic::Input, text)[1..], [r"[$N$ $M$ / $A_1$ $\ldots$ $A_N$]"]);
        assert_eq!(under(Topic::Explanation, text), ["$1$ is the only height."]);
    }
}

#[test]
fn a_copy_of_katex_gets_back_its_powers_fractions_and_subscripts() {
    assert_eq!(
        under(Topic::Constraints, saved!("atcoder-katex.txt")),
        [r"$1 \le N \le 2 \times 10^5$", r"$0 \le M \le \frac{N(N-1)}{2}$", r"$A_i \ne A_{i+1}$"]
    );
    assert_eq!(under(Topic::Story, saved!("luogu-katex.txt")), ["篱笆有 $n$ 块木板，第$i$块高 $a_i$。"]);
    assert_eq!(
        under(Topic::Constraints, saved!("luogu-katex.txt")),
        [
            r"测试点|$n \le$|性质 / $1 \sim 3$|$10^3$| / $4 \sim 10$|$10^5$|$a_i<9$",
            r"对于 $100\%$ 的数据，$1 \le a_1 \le a_2 \le 10^{10}$。"
        ]
    );
    assert_eq!(
        under(Topic::Constraints, saved!("luogu-katex-drawn.txt"))[1],
        r"对于 100% 的数据，$1 \le a_1 \le a_2 \le 10^{10}$。"
    );
}

#[test]
fn a_copy_of_mathjax_gets_a_power_only_if_it_shows_one() {
    assert_eq!(
        under(Topic::Input, saved!("codeforces-mathjax.txt")),
        ["The first line contains n (1≤n≤105), the number of planks."]
    );
    assert_eq!(
        under(Topic::Input, saved!("codeforces-mathjax-tokens.txt")),
        [r"The first line contains $n$ ($1 \le n \le 10^5$), the number of planks."]
    );
}

#[test]
fn a_formula_that_comes_again_on_its_line_comes_once() {
    for (copy, meant) in [
        (r"整数 nnn，1≤n≤1051 \le n \le 10^51≤n≤105。", r"整数 $n$，$1 \le n \le 10^5$。"),
        (r"整数 n n n， 1 ≤ n ≤ 1 0 5 1 \le n \le 10^{5} 1≤n≤105。", r"整数 $n$， $1 \le n \le 10^{5}$。"),
        ("整数 nn，1 \\le n \\le 10^51≤n≤10 \n5\n 。", r"整数 n，$1 \le n \le 10^5$。"),
        ("Read nn (1≤n≤1051≤n≤105), not 1 1.", "Read n (1≤n≤105), not 1 1."),
        ("Read n, where 1≤n≤10\n5\n.", "Read n, where 1≤n≤10^{5}."),
        ("Read 11 numbers, 1≤x1≤x2≤10⁹.", "Read 11 numbers, 1≤x1≤x2≤10^{9}."),
    ] {
        assert_eq!(under(Topic::Input, &format!("Input\n{copy}\nOutput\nPrint it.")), [meant]);
    }
}

#[test]
fn a_saved_page_gives_each_kind_of_formula_and_no_menus() {
    let page = saved!("codeforces.html");
    assert_eq!(under(Topic::Story, page), ["A fence has $n$ planks, and costs 5＄."]);
    assert_eq!(under(Topic::Input, page), [r"The only line has $a_{1} ≤ 10^{5}$ and $n^2$ and $b_i$ and $k \le 9$."]);
    assert_eq!(under(Topic::Output, page), ["Print `YES` in any case."]);
    assert_eq!(under(Topic::Explanation, page), ["Both planks stand."]);
}

#[test]
fn latex_loses_its_markup() {
    let text = saved!("polygon.tex");
    assert_eq!(under(Topic::Story, text), ["A fence has $n$ planks — all of them white."]);
    assert_eq!(under(Topic::Input, text), ["The first line has $n$ and the word \"`go_on`\".", "- It costs ＄5."]);
    assert_eq!(under(Topic::Scoring, text), [r"Group|$n \le$ / 1|$10$ / 2|$10$"]);
}

#[test]
fn wrapped_lines_are_joined_and_prices_are_no_formulas() {
    let text = saved!("usaco.txt");
    assert_eq!(
        under(Topic::Story, text),
        ["Farmer John has ＄5 and wants a fence, but one plank costs ＄2. He has N planks (1 <= N <= 100)."]
    );
    assert_eq!(
        under(Topic::Input, text),
        ["- Line 1: The number of planks, N, and then the height of each of the planks."]
    );
    assert_eq!(under(Topic::Scoring, text), ["Inputs 2-3: N <= 10"]);
}

#[test]
fn markdown_leaves_formulas_and_arithmetic_alone() {
    let text = "## Input\n\n$ a_1*b_1 $ and $|c_1|<d$, 2*n*m, a<b and c>d, 1~n~m\n\n\
        > $N$\n>\n> $A_1$ ... $A_N$\n\n- x\n  - y\n\n## Output\n";
    assert_eq!(
        under(Topic::Input, text),
        ["$a_1*b_1$ and $|c_1|<d$, 2*n*m, a<b and c>d, 1~n~m", "[$N$ / $A_1$ ... $A_N$]", "- x", "-- y"]
    );
}

#[test]
fn a_spanning_cell_is_in_each_of_its_places() {
    let html = "<h2>Input</h2><table><tr><th colspan=2>a<th>b<tr><td rowspan=9>c<td>d<td>e<tr><td>f<td>g</table>";
    assert_eq!(under(Topic::Input, html), ["a|a|b / c|d|e / c|f|g"]);
    let markdown = "## Input\n\n|a|b|\n|:-:|:-:|\n|c|<|\n|^|d|\n";
    assert_eq!(under(Topic::Input, markdown), ["a|b / c|c / c|d"]);
}

#[test]
fn chinese_notes_are_split_and_nothing_is_dropped() {
    let text = "## 输入格式\n一个整数。\n## 提示\n请用快速读入。\n\n样例中有 $3$ 块。\n\n它们一样高。\n\n对于 $30\\%$ 的数据，$n<9$。";
    assert_eq!(under(Topic::Notes, text), ["请用快速读入。"]);
    assert_eq!(under(Topic::Explanation, text), ["样例中有 $3$ 块。", "它们一样高。"]);
    assert_eq!(under(Topic::Constraints, text), ["对于 $30\\%$ 的数据，$n<9$。"]);
    assert_eq!(under(Topic::Scoring, saved!("noi.txt")), ["子任务 1（30 分）：n ≤ 10。"]);
}

#[test]
fn a_doubled_section_and_a_translation_are_left_out() {
    let original = "## Input\nRead one number.\n## Output\nPrint it again.\n";
    assert_eq!(under(Topic::Input, &original.repeat(2)), ["Read one number."]);
    let translated = format!("{original}## 题目翻译\n### 输入格式\n一个整数。\n");
    assert_eq!(under(Topic::Input, &translated), ["Read one number."]);
    let japanese_first = format!(
        "## 問題文\n板があります。\n## 入力\n整数が与えられる。\n## 出力\n答えよ。\n## Problem Statement\nA fence.\n{original}"
    );
    assert_eq!(under(Topic::Input, &japanese_first), ["Read one number."]);
}

#[test]
fn a_copied_page_loses_its_menus_and_keeps_its_story() {
    let codeforces = "Virtual participation lets you take a past contest again.\n\
        A. Fence\ntime limit per test\n1 second\n\
        input\nstandard input\noutput\nstandard output\nA fence is white.\n\
        Input\nRead one number.\nOutput\nPrint it again.";
    assert_eq!(under(Topic::Story, codeforces), ["A fence is white."]);
    assert_eq!(under(Topic::Input, codeforces), ["Read one number."]);
    assert_eq!(
        under(Topic::Story, "P1234 篱笆\n提交答案\n时间限制\n1.00s\n题目描述\n求和\n输入格式\n一个整数"),
        ["求和"]
    );
}

#[test]
fn a_formula_that_is_yet_to_be_drawn_is_one() {
    let html = r#"<h1>Input</h1><p><span class="math math-inline">n \le 9</span> <var>\(m\)</var></p>"#;
    assert_eq!(under(Topic::Input, html), [r"$n \le 9$ $m$"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn spans_make_up_their_text(text in r"[$`\\()\[\] a5≤]{0,30}") {
        let whole = |span| match span {
            Span::Words(whole) | Span::Code(whole) | Span::Formula { whole, .. } => whole,
        };
        prop_assert_eq!(spans(&text).into_iter().map(whole).collect::<String>(), text.as_str());
    }

    #[test]
    fn dollars_come_in_pairs(text in r"[$`\\() a5\n]{0,30}") {
        for block in under(Topic::Input, &format!("Input\nRead it. {text}")) {
            prop_assert_eq!(block.matches('$').count() % 2, 0);
        }
    }
}
