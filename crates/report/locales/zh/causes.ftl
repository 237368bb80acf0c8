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
saw-undefined = 程序出现了未定义行为。开启运行时检查后发现：`{ $report }`。
    .fix = 请修改这一行：这样的程序在评测机上的结果是无法预料的。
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
time-grows = 较小数据上的用时：{ $times }。{ $power ->
    [none] {""}
    [1] 规模翻倍，用时也大约翻倍，是线性增长。
    [2] 规模翻倍，用时大约变成 4 倍，增长速度接近 n^2。
    [3] 规模翻倍，用时大约变成 8 倍，增长速度接近 n^3。
   *[other] 增长速度大约是 n^{ $power }。
    }
    .fix = 请检查是否有循环在重复计算，或者改用更快的算法。
never-ends = 程序在 { $limit_ms } 毫秒内没有结束，而更小的数据上看不出用时在逐渐增长。
    .fix = 请检查这组数据是否会导致死循环、算法是不是指数级的，或者与输入无关的预处理是不是太多了。
over-the-limit = 程序没能在 { $limit_ms } ms 内跑完这组大数据。upsolve 构造不出类似的较小数据，所以没有测量用时的增长。
    .fix = 请检查是否有重复计算，或者换用复杂度更低的算法。
wraps-around = 输出的 `{ $found }` 正好是 `{ $expected }` 只保留低 { $bits } 位的结果。
    .fix = 请改用更大的类型（如 `long long`、Java 的 `long`），并用 `%lld` 而不是 `%d` 输出。
answers-like-mistake = 在全部 { $probes } 组试探数据上，你的程序都和这种错误写法的输出一致。
depends-on-start = { $is_array ->
    [true] 数组 `{ $name }` 没有初始化，而结果取决于它的初值：把各元素的初值从 0 换成 { $start }，结果就变了。
   *[false] 变量 `{ $name }` 没有初始化，而结果取决于它的初值：把 `{ $name }` 的初值从 0 换成 { $start }，结果就变了。
    }
    .fix = { $is_array ->
        [true] 函数里的数组不会自动清零。请先赋值再使用，或者把它定义成全局数组（初值都是 0）。
       *[false] 函数里的变量不会自动清零。请在定义时就给它赋初值。
    }
depends-on-no-return = 函数 `{ $function }` 执行到末尾也没有 `return`，而结果取决于它的返回值。
    .fix = 请保证函数的每个分支都用 `return` 返回一个值。

index-outside = { $array ->
    [none] 下标 { $index } 越界了。
   *[other] { $index ->
        [none] `{ $array }` 的下标越界了。
       *[other] 程序访问了 `{ $array }[{ $index }]`，超出了 `{ $array }` 的范围。
        }
    }{ $length ->
    [none] {""}
    [0] 这个数组是空的。
    [1] 这个数组只有 1 个元素，下标只能是 0。
   *[other] 这个数组有 { $length } 个元素，下标只能从 0 到 { $last }。
    }
    .fix = 请对照数据范围检查数组大小，并检查循环的两端。
container-empty = 程序对空的容器调用了 `{ $method }()`。
    .fix = 请先用 `empty()` 判断是否为空。
memory-gone = 程序访问了已经失效的内存。
    .fix = `vector` 变长之后，指向其中元素的引用和迭代器会失效；局部变量离开作用域之后也不能再访问。
result-too-large = `{ $calculation }` 的结果超出了 `{ $type_name }` 的范围{ $bits ->
    [32] （最大约 2.1 × 10^9）。
    [64] （最大约 9.2 × 10^18）。
   *[other] 。
    }
    .fix = { $bits ->
        [32] 请在计算之前就转成 `long long`，例如 `1LL * a * b`。如果是哈希的自然溢出，请改用无符号类型。
       *[other] 请让中间结果小一些：每一步都取模、先除后乘，或者使用 `__int128`。如果是哈希的自然溢出，请改用无符号类型。
    }
shift-too-far = 程序把一个 { $bits } 位的整数移了 { $amount } 位，而移动的位数必须小于 { $bits }。
    .fix = { $bits ->
        [32] 请把 `1 << k` 写成 `1LL << k`，或者检查移动的位数最大是多少。
       *[other] 请检查移动的位数最大是多少。
    }
shift-negative = 程序把一个整数移了 { $amount } 位，而移动的位数不能是负数。
    .fix = 请检查 `<<` 或 `>>` 右边的值。
divided-by-zero = 程序除以了零，或者对零取模。
    .fix = 请想一想 `/` 或 `%` 右边的值什么时候会是 0，并特判这种情况。
missing-return = { $function ->
    [none] 从这一行开始的函数执行到末尾也没有 `return`。
   *[other] 函数 `{ $function }` 执行到末尾也没有 `return`。
    }
    .fix = 请保证它的每个分支都用 `return` 返回一个值；如果不需要返回值，请把类型改成 `void`。开启 `-O2` 后，这样的程序可能崩溃、死循环或输出错误的结果。
