arg-fix = 如果找到了能改对程序的小改动，就把它显示出来
arg-locate-time = 花多少秒查找出错的行（默认 10，0 表示跳过）
locating = 正在查找出错的行：已尝试 { $edits } 处小改动（按 Ctrl-C 停止）
locating-in-app = 正在查找出错的行：已尝试 { $edits } 处小改动
lines-rejected = upsolve 为做实验而生成的程序副本无法编译。

mended-by-edit = 请看第 { $line } 行。在这里做一处小改动后重新对拍，{ $inputs } 组数据全部通过。{ $unchecked ->
    [0] {""}
   *[other] 另有 { $unchecked } 组数据耗时太长，没能检查。
    }{ $has_others ->
    [true] 改第 { $others } 行也能通过。
   *[false] {""}
    }
ask-for-fix = 先试着自己找一找。加上 `--fix` 可以看到怎么改。
no-small-fix = 没有定位到具体的行：尝试了 { $edits } 处小改动，都没能确认可以改对程序。错误可能不止一处，也可能是思路有问题。
hint-line = 下一条提示：错在哪一行？
hint-change = 最后一条提示：怎么改？
label-change = 改法（{ $file } 本身没有被修改）
printed-by = 第一个错误的值是第 { $line } 行输出的。
lines-unreached = 这组数据没有执行到的行：{ $lines }{ $has_more ->
    [true] {" "}等。
   *[false] 。
    }
time-goes-to = { $is_loop ->
    [true] 跟踪运行时，{ $percent }% 的时间花在第 { $line } 行的循环上。
   *[false] 跟踪运行时，{ $percent }% 的时间花在第 { $line } 行。
    }

about-trace = 逐行显示程序的运行过程和变量的变化
arg-program-of-trace = C、C++、Python 或 Java 源文件
arg-format-of-trace = { arg-format-of-show }
tracing = 正在逐行跟踪运行过程
trace-line = 行
trace-code = 代码
trace-changes = 变化
trace-shortened = { $has_end ->
    [true] 运行过程太长，只显示开头和结尾。换一组更小的数据可以看到全过程。
   *[false] 运行过程太长，只显示开头。换一组更小的数据可以看到更多。
    }
cannot-trace-source = 只能显示 C、C++、Python 和 Java 源程序的运行过程，且源文件不能超过 100 kB。
traced-copy-refused = 用来记录运行过程的程序副本无法编译，所以没有显示运行过程。这不是程序的错。
    .fix = 只代表半条语句的宏可能导致这种情况。请把宏展开后再试。
traced-run-differs = 记录过程的那次运行与正常运行的输出或结束方式不同，所以没有显示运行过程。
    .fix = 请检查是否用了随机数或时钟，是否有未初始化的变量、下标越界，或者混用了 `cout` 和 `printf`。
heading-runs = 在这组数据上单步运行
run-withheld = { $file }：
page-run-step = 第 { $step } 步（共 { $last } 步），第 { $line } 行。
page-gap = （此处省略了若干步。）
page-values = 各变量最近的值
