about-validate = 检查输入是否符合格式和数据范围
about-gen = 随机生成一组合法的数据
about-new = 为你自己的题目新建一个文件夹
arg-strict = 严格检查，连空格和换行都必须和评测数据一致
arg-validator = 判断输入是否合法的程序（数据校验器）
arg-generator = 根据种子输出数据的程序（数据生成器）
arg-seed = 随机种子，相同的种子生成相同的数据（默认每次不同）
arg-size = 小数据（默认）或极限数据
arg-count = 生成多少组数据
arg-out = 保存数据的文件夹
arg-dir = 要新建的文件夹，或者题目的链接

label-invalid = 不合法
input-valid = 输入合法。
promise-unchecked = spec 无法检查这条保证：{ $promise }
inputs-written = { $count ->
    [1] 已在 { $folder } 生成 1 组数据。
   *[other] 已在 { $folder } 生成 { $count } 组数据。
    }
no-spec = 这道题没有 `input.spec`，upsolve 不知道输入是什么样的。
    .fix = 对题目文件夹运行 `upsolve new`，再把题面的输入格式和数据范围抄进 `input.spec`。
validator-says = 数据校验器认为输入不合法。{ $text }
nothing-valid = 生成的数据全都不合法。{ $rejection }
    .fix = 请在 spec 里补上缺少的规则，或者自己写一个数据生成器，用 `--generator` 指定。
cannot-meet = 无法生成满足 `{ $rule }` 的数据。
    .fix = 请检查这条规则是否写对。如果满足它的数据很少，可以自己写一个数据生成器，用 `--generator` 指定。
too-many-values = 即使是最小的数据也超过了 { $limit } 个值。
    .fix = 请检查各个长度的下界。

already-a-problem = { $folder } 里已经有 `problem.toml` 和 `input.spec`，没有做任何改动。
    .fix = 直接编辑它们，或者换一个文件夹。
new-made = 已在 { $folder } 中创建 { $names }。
new-kept = { $name } 已经存在，保持不变。
new-next = 接下来：
new-go-there = 用 `cd { $folder }` 进入文件夹。
new-add-sample = 把样例存为 `tests/1.in` 和 `tests/1.out`，运行 `upsolve test . mine.cpp`。
new-write-spec = 把输入格式和数据范围抄进 `input.spec`。
new-write-reference = 写一个暴力，运行 `upsolve why . mine.cpp --ref brute.py` 开始对拍。
template-problem =
    # 每一项都可以不写。需要哪一项，就去掉它前面的 `#`。
    time-limit = "2s"
    memory-limit = "256MiB"
    # reference = "brute.py"   # 暴力或标程
    # checker = "check.cpp"    # 答案不唯一时使用（Special Judge）
    # tolerance = 1e-6         # 答案是实数时允许的误差
    # io = "name"              # 比赛使用 name.in 和 name.out 时
template-spec =
    // 请把这个例子改成你的题目。先画出输入：第一行是 N，第二行是 N 个数。
    // 其他写法：  M lines: u v w     T tests: n k
    N
    A[N]
    where
    // 再抄下数据范围。
    // 其他写法：  S is N chars from a-z     A is distinct     (u, v) is a tree on 1..N
    1 <= N <= 2*10^5
    1 <= A <= 10^9

breaks-rule = { $values } 不满足 `{ $rule }`。
repeats-value = { $values } 在前面出现过，不满足 `{ $rule }`。
edge-is-loop = { $values } 是自环，不满足 `{ $rule }`。
not-connected = 图不连通，不满足 `{ $rule }`。
edge-on-cycle = 边 { $values } 在一个环上，不满足 `{ $rule }`。
edge-on-odd-cycle = 加上边 { $values } 后出现了奇环，不满足 `{ $rule }`。
not-a-decimal = { $name } 应该恰好有 { $decimals } 位小数，这里却是 `{ $found }`。
number-not-plain = 评测数据会把 `{ $found }` 写成 `{ $plain }`。
negative-length = 按这些值算，后面内容的长度是负数。
line-end-missing = 按照 spec，这里应该换行。
line-ends-early = 按照 spec，这一行还没有结束。
stray-spacing = 这里有多余的空格、制表符或空行。
stray-byte = 这里有看不见的字节，例如 Windows 换行符或 BOM。
    .fix = 请把文件存为 UTF-8 编码、LF 换行，或者去掉 `--strict`。

no-layout = spec 没有描述输入的内容。
    .fix = 请从输入的第一行写起，例如 `N M`。
spec-too-large = { $of ->
    [bytes] spec 最多只能有 { $limit } 字节。
    [names] spec 最多只能有 { $limit } 个名字。
    [rules] spec 最多只能有 { $limit } 条规则。
    [tokens] 一行最多只能有 { $limit } 个词和符号。
    [levels] 括号最多只能嵌套 { $limit } 层。
    [kinds] `each one of` 后面要有 1 到 { $limit } 行缩进的内容。
    [lines] 不含变量的行最多只能重复 { $limit } 次。
    [decimals] 实数最多只能有 { $limit } 位小数。
    [subtasks] spec 最多只能有 { $limit } 个子任务。
    [patterns] spec 最多只能有 { $limit } 个正则表达式。
   *[bits] 质数不能超过 { $limit } 位二进制。
    }
    .fix = 请确认文件没有选错，并把这部分写得简单一些。
unexpected-text = 这里不应该出现 `{ $found }`。
    .fix = 这类内容的写法是 `{ $line }`。题面里的文字说明请在前面加 `promise:`，注释以 `//` 开头。
unfinished-line = 这一行没有写完。
    .fix = 这类内容的写法是 `{ $line }`。
unclosed = 引号或花括号没有闭合。
    .fix = 请在同一行内闭合，例如 `S is N chars from ".#"`。
number-too-large = { $found } 的位数太多。
    .fix = 很长的数请写成 `N is 1..100 digits`。
unknown-name = `where` 上面的输入格式里没有 `{ $name }`。
    .fix = { $near ->
        [none] 请把它加到所在的那一行，或者改用已有的名字。实在写不出的规则可以写成 `promise:`。
       *[other] 你是想写 `{ $near }` 吗？
    }
reserved-name = `{ $name }` 是 spec 的保留字。
    .fix = 请换一个名字，例如 `{ $name }1`。
name-twice = `{ $name }` 已经用过了。
    .fix = 请给它另起一个名字，例如 `{ $name }2`。
subscript-in-layout = 这里的名字不带下标，序列也不用省略号表示。
    .fix = 一行 N 个数请写 `{ $line }`；其他情况去掉下标即可，例如 `N lines: x y`。
read-later = 这个长度用到了 `{ $name }`，但它在输入中出现得更晚。
    .fix = 请把 `{ $name }` 所在的行放到前面，或者写成范围，例如 `S is 1..100 chars from a-z`。
not-one-number = 这里的 `{ $name }` 必须是单个整数。
    .fix = 长度只能来自单个的值，或者同一行的值，例如 `N lines: K A[K]`。
nested-group = `lines` 只能重复一行，这里下面却缩进了好几行。
    .fix = 要重复多行，请把 `lines`（`行`）换成 `groups`（`组`）。
needs-indent = 冒号后面没有内容。
    .fix = 请在属于它的各行前面加两个空格，或者直接写在冒号后面，例如 `N lines: a b`。
kinds-alike = 每种操作都必须以各不相同的固定数字或单词开头。
    .fix = 写法如 `1 k x` 和 `2 k`，或者 `"ADD" x`。
comma-in-number = 数字中间不能有逗号或空格。
    .fix = 请写成 `{ $line }`。
comma-between-rules = 这里的逗号只能并列名字，或者后面跟一条完整的规则。
    .fix = 如果这里是另一条规则的开头，请写成 `{ $line }`。
ambiguous-distinct = 这句话可以有三种意思。
    .fix = 点互不相同写 `{ $tuples }`；所有数放在一起互不相同写 `{ $together }`；各自互不相同写 `{ $each }`；同一行内不相等写 `{ $differ }`。
ambiguous-increasing = `increasing` 没有说明相邻两项能否相等。
    .fix = 可以相等写 `{ $name } is sorted`，不能相等写 `{ $name } is strictly increasing`。
lost-exponent = 复制时指数丢失了。
    .fix = 请写成 `{ $line }`。
suspect-exponent = { $found } 可能是复制时丢了指数的 10 的幂。
    .fix = 如果是，请写成 `{ $line }`。
missing-bound = { $side ->
    [lower] { $name } 没有下界。
    [upper] { $name } 没有上界。
   *[both] { $name } 没有数据范围。
    }
    .fix = 请按题面在 `where` 下面加一行，例如 `{ $line }`。如果它是字符串，写 `{ $name } is 1..100 chars from a-z`。
contradiction = { $count ->
    [0] 没有任何值能满足 `{ $rule }`。
   *[other] `{ $rule }` 与 { $others } 互相矛盾。
    }
    .fix = 请对照题面检查。较小的界写在左边，例如 `1 <= N <= 100`。
unrelated-lists = { $first } 和 { $second } 属于不同的序列，无法一一对应。
    .fix = 可以整体比较，例如 `max({ $first }) <= min({ $second })`，或者写成 `promise:`。
not-a-list = `{ $name }` 是单个的值，而这里需要一个序列。
    .fix = 如果它是序列，请写成 `{ $name }[N]` 或 `N lines: { $name }`。
compared-with-itself = 这条规则是在拿每个 { $name } 和它自己比较。
    .fix = 互不相同请写 `{ $name } is distinct`，相邻不同请写 `{ $name }[i] != { $name }[i+1]`。
text-as-number = `{ $found }` 不是整数，而这里需要整数。
    .fix = 字符串的长度写 `len(S)`；字符要和带引号的文本比较，例如 `S[1] = "a"`。
not-a-string = `{ $name }` 没有长度。
    .fix = `len` 的括号里应该是字符串或序列的名字，例如 `len(S)`。
never-that-text = { $name } 里不可能出现 `{ $found }`。
    .fix = 请检查拼写，或者把它加进规定 { $name } 取值的那条规则。
type-twice = 有两条规则都在规定 { $name } 是什么。
    .fix = 请只保留一条。
unknown-property = upsolve 不认识这个性质。
    .fix = `{ $name } is` 后面可以写 `distinct`、`sorted`、`strictly increasing`、`strictly decreasing`、`a permutation of 1..N`、`even`、`odd`、`prime`、`symmetric`、`hidden`、`N chars from a-z`、`N digits`、`balanced brackets` 或 `real`。其他性质可以写成 `promise:`。
bad-alphabet = 无法识别这个字符集。
    .fix = 请写成范围（如 `a-z 0-9`）或加引号（如 `".#"`）。带空格的字符串请写成 `S matches "[a-z ]+"`。
too-many-indices = { $name } 没有这么多下标。
    .fix = 序列的一项写 `A[1]`，网格的一格写 `S[x][y]`。
no-position = `i` 表示在序列中的位置，但这条规则里没有序列。
    .fix = 去掉它即可：`1 <= A <= 100` 本来就对 A 的每一项生效。
no-query-type = `type` 表示 `each one of` 中每行的第一个词，但这里无法确定指的是哪一组。
    .fix = 请在只有一组 `Q lines, each one of:` 时使用它。
suspect-string = { $name } 在这里是整数，所以 `|{ $name }|` 表示绝对值。
    .fix = 如果它是字符串，请按题面写成 `{ $name } is 1..100 chars from a-z` 的形式。
long-arithmetic = { $name } 太长了，不能在规则里参与这种运算。
    .fix = 它可以和 `10^100` 这样的数比较，也可以写成 `{ $name } % 7 = 0`。其他条件请写成 `promise:`。
suspect-long-number = { $name } 在这里是普通整数，最多只有 39 位。
    .fix = 如果它是高精度整数，请按题面的位数加上 `{ $name } is 1..100 digits`。
index-below-one = spec 里的下标从 1 开始，不是从 0 开始。
    .fix = 第一项请写成 `{ $line }`。
cell-compared = { $name } 的格子只能和另一个格子或引号里的一个字符比较。
    .fix = 请写成 `count({ $name }, "#") >= 1` 这样的规则，或者写成 `promise:`。
two-positions = 一条规则每次只看一个位置，不能让每个 `i` 和每个 `j` 两两配对。
    .fix = 点互不相同写 `(x, y) are distinct`；所有值互不相同写 `A, B together are distinct`；限制极差写 `max(A) - min(A) <= 2`。其他条件请写成 `promise:`。
part-of-list = 规则总是对整个序列生效，`i` 从它的第 1 项数起。
    .fix = 如果这正是你的意思，去掉这个括号即可。2 到 N 号点的父亲请写成 `1 <= P <= i`。只对部分项生效的条件请写成 `promise:`。
dotted-chain = 规则里不能写省略号。
    .fix = 范围写一次即可，如 `1 <= A <= 100`。如果还要求有序，请加上 `{ $line }`。
not-a-set-item = 集合里只能列出具体的数或单词，`{ $found }` 会被原样输出。
    .fix = 范围请写成 `1 <= A <= N` 或 `c is 1 char from a-z`，数请完整写出。如果确实是指这段文字，请给它加上引号。
quoted-list = 引号里的每个字符都会算进字符集，逗号和减号也不例外。
    .fix = 你可能想写 `{ $line }`。如果确实需要逗号或减号，请把它放在引号里的最前面。
half-indented = 这一行有缩进，但它所在的那一组已经在冒号后面写了内容。
    .fix = 如果它属于 `T tests:`，请把每组数据的所有行都写成缩进的形式；如果它在这一组之后，请去掉缩进。
nested-total = 只有对所有组求和时，才能把求和或计数套在一起。
    .fix = 写法是 `sum(sum(K)) <= 10^5`。其他条件请写成 `promise:`。
not-conditional = `{ $rule }` 不能这样和 `if`（`如果`）或 `or`（`或`）一起用。
    .fix = 条件只能是比较或集合。关于整个序列的规则只能以单个的值为条件，类型则不能带条件。其他情况请写成 `promise:`。
bad-pattern = 这个正则表达式有误，或者没有任何单词或一行文字能匹配它。
    .fix = 请检查括号。要表示 `(`、`.`、`+` 这些符号本身，请把它放在方括号里，例如 `"[0-9]+[.][0-9]+"`。
pattern-too-large = 这个正则表达式的状态太多了。
    .fix = 请把很大的重复次数换成 `+`，再加一条 `len(S) <= 1000` 这样的限制。
spaces-inside-line = { $name } 可能含有空格，所以它必须是行末的单个字符串。
    .fix = 请给每个单词各起一个名字。如果本来不该有空格，请注意 `.` 和 `[^x]` 也能匹配空格。
hidden-misused = { $name } 不在输入里，所以只能用来表示个数。
    .fix = 请把它从所在的行里删掉，只在 `A[{ $name }]` 或 `{ $name } lines: a b` 这样的地方使用。由它计数的那些行里不能再用到它。
hidden-endless = { $name } 不在输入里，却看不出这些内容到哪里结束。
    .fix = 请把它们放在最后，或者紧接着写出表示结束的固定内容，例如 `0 0` 或 `"END"`。
not-a-matrix = { $name } 不是矩阵或网格。
    .fix = 请写成 `N lines: { $name }[N]`，或者 N 行、每行一个字符串。
index-past-end = `{ $found }` 超出了最后一项，所以这条规则对任何输入都成立。
    .fix = 下标从 1 开始，`A[N]` 的最后一项就是 `A[N]`。
suspect-bullet = 这个短横线被当成了负号。
    .fix = 如果它只是列表的项目符号，请写成 `{ $line }`。
query-too-deep = 询问的后续各行只能是普通的一行，或者是重复若干次、不含序列的行。
    .fix = 请在询问的第一行下面写 `K A[K]` 或 `K lines: x y` 这样的行。
