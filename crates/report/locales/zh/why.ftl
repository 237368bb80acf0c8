about-why = 自动对拍：找出让程序出错的最小数据，并分析原因
arg-from = 从一组已知会出错的数据开始
arg-time = 对拍多少秒（默认 10）
arg-rules = 给 spec 加一条规则，只对这次对拍有效，例如 "N >= 2"
arg-save = 把找到的数据和正确答案存入这个文件夹，作为测试点
arg-format-of-why = { arg-format-of-show }

preparing = 正在检查题目自带的测试点
searching = 正在对拍：已测试 { $cases } 组数据（按 Ctrl-C 停止）
shrinking = 找到了出错的数据，正在缩小：{ $bytes } 字节
diagnosing = 正在分析原因

found = { $proved ->
    [true] 在下面这组数据上，{ $what }（已确认没有更小的；共测试 { $cases } 组）。
   *[false] 在下面这组数据上，{ $what }（目前找到的最小数据；共测试 { $cases } 组）。
    }
found-difference = 你的程序与标程的输出不同
found-only-form = 你的输出只在{ $forms }上有差异
spacing = 空格和换行
letter-case = 大小写
rounding = 浮点误差
nothing-worse = 测试过的数据中，没有发现更严重的差异。
accepted-with = { $sites ->
    [none] 如果题面允许这种差异，加上 `{ $flags }` 就能通过。
   *[other] 这种差异加上 `{ $flags }` 就能通过，这些 OJ 通常也会判对：{ $sites }。
    }
input-may-be-illegal = 这组数据可能不合法，那样就不是程序的错，请先对照题目的保证检查。
found-undefined-behaviour = 出现未定义行为（运行时错误）
undefined-behaviour-explained = 正常编译时这组数据能通过，但加上检查后发现程序违反了语言的规则。在评测机上，它的结果是无法预料的。
nothing-found = { $exhaustive ->
    [true] spec 允许的 { $cases } 组数据全部测试完毕，没有发现错误。
   *[false] 没有发现错误。共测试 { $cases } 组数据，大小从 { $fewest } 到 { $most } 字节。
    }
judge-it-yourself = { $refusal ->
    [true] 不过请手算一下这组数据：一边似乎认为无解，另一边却给出了解。
   *[false] 不过这道题答案不唯一，像下面这样的输出没法判对错，请手算检查。
    }
too-few-inputs = 只测试了 { $cases } 组数据，太少了，还不能下结论。
nothing-found-advice = { $exhaustive ->
    [true] 这个结论取决于 spec 和标准答案是否正确。如果提交后仍然不通过，请对照题面检查它们。
   *[false] 没测到的数据里仍可能藏着错误。可以用 `--time 60` 多对拍一会儿。
    }
lives-with = { $line ->
    [none] 警告：{ $evidence }
   *[other] 警告（第 { $line } 行）：{ $evidence }
    }程序能通过的数据大多也有这个现象，所以不算作错误。但换一个编译器，结果可能不同。
slowest-run = 最慢的一组用时 { $ms } ms。
seed-used = 加上 `--seed { $seed }` 可以重现这次对拍。
label-one-answer = 一种正确输出
label-your-output = 你的输出
label-reference-output = 标程的输出
label-source-line = { $file } 第 { $line } 行
heading-right-run = 正确答案是怎么来的
likely-cause = 可能的原因（{ $name }）

promise-to-check = 题目保证：{ $promise }。
    .fix = spec 无法检查这一点。如果这组数据不满足保证，可以用 `--where 规则` 排除这类数据，或者在标程里用 `assert` 检查。
promise-broken = 标程在 { $count } 组数据上出错，它们多半不满足题目的保证，已跳过。在最短的一组上：{ $finding }
rule-without-spec = `--where` 是给 spec 加规则，但这道题没有 spec。
    .fix = 请在 `input.spec` 中描述输入格式，`upsolve new` 可以生成示例。
timeout-shared = 你的程序在一组 { $bytes } 字节的数据上用时超过 { $limit_ms } ms，但标程也很慢，所以不算作错误。
    .fix = 如果标程只是暴力，那么你的程序多半也会超时；否则可能是这台电脑比评测机慢，可以调大 `--time-limit`。
fast-on-pypy = 在一组 { $bytes } 字节的数据上，Python 用时超过 { $limit_ms } ms，而 PyPy 只用了 { $pypy_ms } ms。
    .fix = 如果 OJ 支持 PyPy，请选择 PyPy 提交，否则可能会超时。
slow-on-pypy = 也用 PyPy 试过了，至少有一组数据同样超时。
no-pypy = 很多 OJ 支持 PyPy，它运行 Python 的循环要快很多倍。这台电脑没有安装，所以没有尝试。
    .fix = 安装 `pypy3` 之后，upsolve 会自动尝试。
reference-may-differ = { $checker ->
    [true] 出错的也可能是标程，请手算一下这组数据。
   *[false] 出错的也可能是标程，请手算一下这组数据。如果答案不唯一，需要用 `--checker` 指定 Special Judge。
    }
saved-as = { $answered ->
    [true] 数据已保存为 { $path }，答案在同一文件夹中。
   *[false] 数据已保存为 { $path }，但没有可供保存的正确答案。
    }
answers-not-checked = 没有标程，所以除了已有的测试点，答案没有被检查，只检查了崩溃和超时。
    .fix = 请写一个暴力，再加上 `--ref brute.py`。
reference-slow = 标程在 { $count } 组数据上太慢，这些数据的答案没有被检查。
only-own-tests = 没有 spec，也没有数据生成器，所以没有生成新的数据。
    .fix = 请在 `input.spec` 中描述输入格式，`upsolve new` 可以生成示例。
generator-repeats = 数据生成器一直在输出同一组数据。
    .fix = 它应该用第一个命令行参数作为随机种子。
inputs-rejected = 生成的数据中有 { $count } 组不合法，已跳过。
rule-hard-to-meet = `{ $rule }` 很难随机满足，有些数据没能生成。
    .fix = 可以自己写一个数据生成器。
no-sanitizers = 带检查的编译失败了，溢出和越界可能没有被发现。
    .fix = 请安装编译器的 sanitizer（libasan 和 libubsan）。
not-shrunk = 这是见到的最小的出错数据，但没有经过缩小。
    .fix = 如果提供 `input.spec`，upsolve 可以把它缩得小得多。
generator-keeps-promises = 只有数据生成器能满足 spec 中的保证，所以只使用了它生成的数据，也没有缩小。
    .fix = 如果再提供一个能检查这些保证的数据校验器，效果会更好。
stopped-early = 已被 Ctrl-C 中止，以上是目前最好的结果。

reference-wrong = 标程 { $file } 在测试点 { $name } 上就是错的。{ $finding }
    .fix = 请先修好标程。如果答案不唯一，请用 `--checker` 指定 Special Judge。
spec-rejects-test = 输入 { $name } 不符合 spec。{ $reason }
    .fix = 如果这是真实的数据，说明 spec 写错了，请对照题面检查；否则请修改或删除这组数据。
validator-rejects-test = 输入 { $name } 不合法。{ $rejection }
    .fix = 如果这是真实的数据，说明数据校验器写错了；否则请修改或删除这组数据。
keys-collide = 这组数据是专门用来卡哈希表的。Codeforces 的 hack 会这样做，但大多数比赛的官方数据不会。
    .fix = 如果你把这些数存进了哈希表，可以改用排序，或者给每个键混入一个随机数。
start-passes = 你的程序在 `--from` 给出的数据上没有出错，所以继续测试了其他数据。
reference-is-program = 标程和你的程序是同一份代码，两者的答案不可能不同。
    .fix = 请用 `--ref` 指定另一种做法。
reference-reads-file = 标程 { $file } 读取了文件 `{ $name }`，但这道题不提供这个文件。
    .fix = 请让它读取标准输入。如果这道题确实使用这个文件，请加上 `--input-file { $name }`。
reference-breaks-check = { $line ->
    [none] 标程开启运行时检查后，在这组数据上发现：`{ $report }`。
   *[other] 标程开启运行时检查后，在这组数据上发现第 { $line } 行有问题：`{ $report }`。
    }
    .fix = 除非这是有意的（比如哈希），否则请先修好标程。
generator-not-utf8 = 数据生成器的输出不是 UTF-8 文本。
    .fix = 请让它输出 UTF-8，并检查输出的每个字符是否都已赋值。
