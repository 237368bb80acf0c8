use proptest::prelude::*;

use crate::{read, saved, seeded};

#[track_caller]
fn assert_samples(text: &str, expected: &[(&str, &str)]) {
    let samples = read(text).samples;
    let found: Vec<_> = samples.iter().map(|sample| (sample.input.as_str(), sample.output.as_str())).collect();
    assert_eq!(found, expected, "{text}");
}

#[test]
fn each_site_gives_its_samples_however_the_file_was_saved() {
    for (name, input, output) in [
        ("atcoder.html", "1 1\n1\n", "1\n1\n"),
        ("atcoder-katex.txt", "1 1\n1\n", "1\n1\n"),
        ("luogu.md", "2\n2 2\n", "2\n"),
        ("luogu-katex.txt", "2\n2 2\n", "2\n"),
        ("codeforces.html", "2\n\n1  2\n", "YES\nNO\n"),
        ("codeforces-mathjax.txt", "1\n", "1.0\n"),
        ("polygon.tex", "2\n#.\n", "7\n"),
        ("usaco.txt", "2\nAnn\t3\nBob\t4\n", "Case 1: 4\n\nCase 2: 3\n"),
        ("noi.txt", "2\n5 6\n7\n", "6\n"),
    ] {
        let text = saved(name);
        assert_samples(&text, &[(input, output)]);
        assert_samples(&format!("\u{feff}{}", text.replace('\n', "\r\n")), &[(input, output)]);
    }
}

#[test]
fn school_judges_name_their_samples_in_many_ways() {
    for (input, output) in [
        ("输入样例#1：", "输出样例#1："),
        ("输入 #1 复制", "输出 #1 复制"),
        ("示例1\n输入\n复制", "输出\n复制"),
        ("【输入样例】", "【输出样例】"),
        ("样例输入 Copy", "样例输出 Copy"),
        ("Examples\ninputCopy", "outputCopy"),
        ("入力例 1", "出力例 1"),
        ("**Sample Input**", "**Sample Output**"),
    ] {
        let text = format!("输入描述：\n两个整数。\n输出描述：\n它们的和。\n\n{input}\n\n１\u{a0}2\n\n{output}\n\n3\n");
        assert_samples(&text, &[("1 2\n", "3\n")]);
    }
}

#[test]
fn an_unfenced_output_ends_where_its_explanation_starts() {
    for (after_heading, output) in [
        ("3\nThe sum of the two is 3.", "3\n"),
        ("3\n两数之和为 3。", "3\n"),
        ("3\n\n1 + 2 = 3", "3\n"),
        ("2\nAnn Lee\nBob", "2\nAnn Lee\nBob\n"),
        (
            "Ann wins the game.\nBob wins the game.\n\nShe takes both stones at once.",
            "Ann wins the game.\nBob wins the game.\n",
        ),
        ("#.\n.#\n\n##\n..", "#.\n.#\n\n##\n..\n"),
        ("3\nCodeforces (c) Copyright", "3\n"),
        ("\nNothing is printed, since $n=0$.", ""),
    ] {
        assert_samples(&format!("Sample Input\n1 2\nSample Output\n{after_heading}"), &[("1 2\n", output)]);
    }
}

#[test]
fn a_sample_may_be_empty_but_not_elsewhere() {
    assert_samples("样例输入\n无\n样例输出\n你好，世界", &[("", "你好，世界\n")]);
    assert_samples("```input1\n0\n```\n```output1\n```", &[("0\n", "")]);
    assert_samples("样例输入 1\n1\n样例输出 1\n2\n样例输入 2\n见附件\n样例输出 2\n见附件", &[("1\n", "2\n")]);
}

#[test]
fn a_sample_may_have_the_words_of_headings() {
    assert_samples("Sample Input\ninput\nTask\nSample Output\nnote", &[("input\nTask\n", "note\n")]);
}

#[test]
fn samples_may_stand_side_by_side() {
    let kattis = "<h2>Input</h2><p>Two numbers.</p><table><tr><th>Sample Input 1<th>Sample Output 1\
        <tr><td><pre>1\n2\n</pre><td><pre>3\n</pre></table>";
    assert_samples(kattis, &[("1\n2\n", "3\n")]);
    let table = "## Examples\n|Input|Output|\n|:-|:-|\n";
    assert_samples(&format!("{table}|1<br>2|3|\n|4|5|"), &[("1\n2\n", "3\n"), ("4\n", "5\n")]);
    assert_samples(&format!("{table}|1|3|\n|2||"), &[("1\n2\n", "3\n")]);
}

#[test]
fn inputs_may_all_come_before_the_outputs() {
    let text = "```input1\n1\n```\n```input2\n2\n```\n```output1\n3\n```\n```output2\n4\n```";
    assert_samples(text, &[("1\n", "3\n"), ("2\n", "4\n")]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_sample_comes_back_as_it_was_written(
        input in "(([0-2]|-1|[ab]{1,3}|[.#*]{1,4})( [0-2])?\n){1,6}",
        output in "(([0-2]|YES|[.#*]{1,4})( [0-2])?\n){1,4}",
    ) {
        for text in [
            format!("Constraints\n1\n≤\nN\n1≤N\nSample Input 1\n{input}Sample Output 1\n{output}This is the only way to do it."),
            format!("## 样例输入\n```\n{input}```\n## 样例输出\n```\n{output}```\n"),
            format!("<h3>Sample Input</h3><pre>{input}</pre><h3>Sample Output</h3><pre>{output}</pre>"),
            format!("\\exmp{{{input}}}{{{output}}}"),
        ] {
            assert_samples(&text, &[(&input, &output)]);
        }
    }
}
