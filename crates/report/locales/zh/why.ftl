about-why = 自动对拍：找出让程序出错的最小数据，并分析原因
arg-from = 从一组已知会出错的数据开始
arg-time = 对拍多少秒（默认 10）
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
found-undefined-behaviour = 出现未定义行为（运行时错误）
undefined-behaviour-explained = 正常编译时这组数据能通过，但加上检查后发现程序违反了语言的规则。在评测机上，它的结果是无法预料的。
nothing-found = { $exhaustive ->
    [true] spec 允许的 { $cases } 组数据全部测试完毕，没有发现错误。
   *[false] 没有发现错误。共测试 { $cases } 组数据，大小从 { $fewest } 到 { $most } 字节。
    }
nothing-found-advice = { $exhaustive ->
    [true] 这个结论取决于 spec 和标准答案是否正确。如果提交后仍然不通过，请对照题面检查它们。
   *[false] 没测到的数据里仍可能藏着错误。可以用 `--time 60` 多对拍一会儿。
    }
seed-used = 加上 `--seed { $seed }` 可以重现这次对拍。
label-your-output = 你的输出
label-reference-output = 标程的输出
label-source-line = { $file } 第 { $line } 行
heading-right-run = 正确答案是怎么来的
likely-cause = 可能的原因（{ $name }）

saw-overflow = 数值超出了类型的范围（溢出）。开启运行时检查后发现：`{ $report }`。
    .fix = 请在计算之前就换成更大的类型，例如 `long long` 或 `i64`。如果是哈希的自然溢出，请改用无符号类型。
saw-out-of-bounds = 数组下标越界。检测到：`{ $report }`。
    .fix = 请对照数据范围检查数组大小，并检查循环的两端。
saw-stack-run-out = 递归用完了全部 { $limit_mib } MB 的栈空间。
    .fix = 请检查递归是否一定会到达边界，并把大数组移到函数外面。
saw-recursion-limit = 递归深度达到了 Python 的上限（默认是 1000 层）。
    .fix = 请在开头加上 `import sys; sys.setrecursionlimit(10**6)`，并检查递归是否会结束。
saw-crash = { $report ->
    [SIGSEGV] 程序崩溃：访问了不属于它的内存（段错误）。
    [SIGFPE] 程序崩溃：除以了零。
   *[other] 程序崩溃：`{ $report }`。
    }
runs-differ = 同一组数据，一次得到 `{ $first }`，另一次得到 `{ $second }`。
    .fix = 请检查是否有未初始化的变量、随机数，或者依赖了集合的遍历顺序。
builds-differ = 同一组数据，换一种编译选项后，结果从 `{ $first }` 变成了 `{ $second }`。
    .fix = 请检查是否有未初始化的变量。
tests-pass-alone = 这 { $count } 组数据单独运行都正确，放在一起就出错。
    .fix = 多测要清空：每组数据开始时重置所有数组、计数器和容器，把每组数据读完，也不要在最后一组之前 `return` 或退出。
only-case-wrong = 除了字母大小写，输出都是对的。
    .fix = 请照抄题面中的写法。
only-spacing-wrong = 除了各项之间的分隔方式，输出都是对的。
    .fix = 空格和换行要和样例一致，不要输出逗号或方括号。
only-extra-text = 除了多余的内容（例如 `{ $extra }`），输出都是对的。
    .fix = 请删掉提示语和调试输出，或者把它们输出到标准错误。
only-number-format-wrong = 除了数字的写法，输出都是对的：`{ $expected }` 写成了 `{ $found }`。
    .fix = 整数请用整型输出，实数要保留足够的小数位。如果题目允许误差，请使用 `--tolerance`。
reads-other-file = 程序读取了文件 `{ $name }`，但这道题不提供这个文件。
    .fix = { $wanted ->
        [none] 请从标准输入读入。如果题目确实使用这个文件，请加上 `--input-file { $name }`。
       *[other] 请从 `{ $wanted }` 或标准输入读入。
    }
writes-other-file = 程序把结果写进了文件 `{ $name }`，评测不会读取这个文件。
    .fix = { $wanted ->
        [none] 请输出到标准输出。如果题目确实使用这个文件，请加上 `--output-file { $name }`。
       *[other] 请输出到 `{ $wanted }` 或标准输出。
    }
time-grows = { $power ->
    [none] 不同规模下的用时：{ $times }。
    [1] 不同规模下的用时：{ $times }。用时大约与规模 n 成正比。
   *[other] 不同规模下的用时：{ $times }。增长速度大约是 n^{ $power }。
    }
    .fix = 请检查是否有循环在重复计算，或者改用更快的算法。
never-ends = 程序在 { $limit_ms } 毫秒内没有结束，而更小的数据上看不出用时在逐渐增长。
    .fix = 请检查这组数据是否会导致死循环，或者算法是不是指数级的。
answers-like-mistake = 在全部 { $probes } 组试探数据上，你的程序都和这种错误写法的输出一致。

promise-to-check = 题目保证：{ $promise }
    .fix = （spec 无法检查这一点。如果这组数据不满足保证，它就不算反例。）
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
start-passes = 你的程序在 `--from` 给出的数据上没有出错，所以继续测试了其他数据。
saw-undefined = 程序出现了未定义行为。开启运行时检查后发现：`{ $report }`。
    .fix = 不能除以零；返回类型不是 `void` 的函数一定要有 `return`。
reference-is-program = 标程和你的程序是同一份代码，两者的答案不可能不同。
    .fix = 请用 `--ref` 指定另一种做法。
reference-reads-file = 标程 { $file } 读取了文件 `{ $name }`，但这道题不提供这个文件。
    .fix = 请让它读取标准输入。如果这道题确实使用这个文件，请加上 `--input-file { $name }`。
over-the-limit = 程序没能在 { $limit_ms } ms 内跑完这组大数据。upsolve 构造不出类似的较小数据，所以没有测量用时的增长。
    .fix = 请检查是否有重复计算，或者换用复杂度更低的算法。
wraps-around = 输出的 `{ $found }` 正好是 `{ $expected }` 只保留低 { $bits } 位的结果。
    .fix = 请改用更大的类型（如 `long long`、Java 的 `long`），并用 `%lld` 而不是 `%d` 输出。
reference-breaks-check = { $line ->
    [none] 标程开启运行时检查后，在这组数据上发现：`{ $report }`。
   *[other] 标程开启运行时检查后，在这组数据上发现第 { $line } 行有问题：`{ $report }`。
    }
    .fix = 除非这是有意的（比如哈希），否则请先修好标程。
generator-not-utf8 = 数据生成器的输出不是 UTF-8 文本。
    .fix = 请让它输出 UTF-8，并检查输出的每个字符是否都已赋值。
