//! The Chinese phrases, each with the English words that it stands for.

/// Where the English words go.
#[derive(Debug, Clone, Copy)]
pub(super) enum Meaning {
    /// In the phrase's place. An `is` is left out if the clause has a verb already.
    Here(&'static str),
    /// The first after the verb, where English has it, and the second in the phrase's place.
    Fronted(&'static str, &'static str),
    /// A function of the name before it.
    Of(&'static str),
}

use Meaning::{Fronted, Here, Of};

/// The longest phrase that fits is taken. Those of one meaning are separated by spaces.
pub(super) const PHRASES: &[(&str, Meaning)] = &[
    // The layout.
    ("行", Here("lines")),
    ("组", Here("groups")),
    ("组数据 组测试 组测试数据 组测试用例", Here("tests")),
    ("每行是以下之一 每行为以下之一 每组是以下之一 每组为以下之一", Here("each one of")),
    ("空行", Here("blank line")),
    ("其中 数据范围 数据规模 数据规模与约定 数据范围与约定 约束条件", Here("where")),
    // Comparisons and logic.
    ("不超过 不大于 小于等于 小于或等于", Here("<=")),
    ("不小于 不少于 大于等于 大于或等于", Here(">=")),
    ("小于", Here("<")),
    ("大于", Here(">")),
    ("等于", Here("=")),
    ("不等于", Here("!=")),
    ("如果 若 当", Here("if")),
    ("那么 则 时", Here("then")),
    ("或 或者", Here("or")),
    ("且 并且 而且", Here("and")),
    ("和 与", Here(",")),
    ("的长度", Of("len")),
    ("之和 的和 的总和", Of("sum")),
    ("的最大值", Of("max")),
    ("的最小值", Of("min")),
    // Properties.
    ("是 为 构成 组成", Here("is")),
    ("属于 在", Here("in")),
    ("匹配", Here("matches")),
    ("合起来", Here("together")),
    ("互不相同 两两不同 各不相同 互不相等", Here("is distinct")),
    ("单调不降 单调不减 不降 非递减", Here("is sorted")),
    ("单调不增 单调不升 不增 非递增", Here("is non - increasing")),
    ("严格递增 严格单调递增", Here("is strictly increasing")),
    ("严格递减 严格单调递减", Here("is strictly decreasing")),
    ("递增 单调递增 升序", Here("is increasing")),
    ("对称 对称矩阵", Here("is symmetric")),
    ("不在输入中 未给出 不给出", Here("is hidden")),
    ("合法括号序列 合法的括号序列", Here("is balanced brackets")),
    ("偶数", Here("even")),
    ("奇数", Here("odd")),
    ("质数 素数", Here("prime")),
    ("整数", Here("integers")),
    ("正整数", Here("positive integers")),
    ("非负整数", Here("non - negative integers")),
    ("实数", Here("real")),
    ("最多 至多", Here("up to")),
    ("位小数", Fronted("real with", "decimals")),
    ("位数 位整数", Here("digits")),
    ("的排列 的一个排列", Fronted("a permutation of", "")),
    // Strings.
    ("个字符 的字符串", Here("chars")),
    ("取自 由 仅由 只由 只包含 仅包含", Here("from")),
    ("个小写字母 的小写字母串", Here("chars from a - z")),
    ("个大写字母 的大写字母串", Here("chars from A - Z")),
    ("的01串", Here("chars from 0 - 1")),
    ("小写字母", Here("a - z")),
    ("大写字母", Here("A - Z")),
    // Graphs, as in `(u, v) 是 1..N 上的简单连通图`.
    ("上的", Fronted("a", "")),
    ("简单", Fronted("simple", "")),
    ("连通", Fronted("connected", "")),
    ("有向", Fronted("directed", "")),
    ("无向", Fronted("undirected", "")),
    ("无环", Fronted("acyclic", "")),
    ("二分", Fronted("bipartite", "")),
    ("图", Fronted("graph on", "")),
    ("树", Fronted("tree on", "")),
    ("森林", Fronted("forest on", "")),
    // Subtasks, and sentences as statements have them.
    ("子任务", Here("subtask")),
    ("分", Here("points")),
    ("对于", Here("For")),
    ("另外 另 其余", Here("another")),
    ("所有 全部 全体 すべて 全て", Here("all")),
    ("数据 测试数据 测试点 测试用例 评测用例", Here("data")),
    ("输入 入力 入力される", Here("input")),
    ("数 数值 值 値", Here("values")),
    ("は", Here("is")),
    ("的 中 均 都 皆 有 前 保证 满足 一个 一棵 长度为 接下来 である", Here("")),
];
