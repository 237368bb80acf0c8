// 请把这个例子改成你的题目。先画出输入：第一行是 N，第二行是 N 个数。
// 其他写法：  M lines: u v w     T tests: n k
N
A[N]
where
// 再抄下数据范围。
// 其他写法：  S is N chars from a-z     A is distinct     (u, v) is a tree on 1..N
1 <= N <= 2*10^5
1 <= A <= 10^9
