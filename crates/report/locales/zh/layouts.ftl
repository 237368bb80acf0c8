zip-damaged = { $path } 不完整、已损坏，或者不是 zip 文件（{ $detail }）。
    .fix = 请重新下载，或者自己解压后指定文件夹。
zip-encrypted = { $path } 有密码保护。
    .fix = 请自己解压，然后指定文件夹。
zip-too-large = { $path } 超过了上限：最多 { $entries } 个文件，解压后最多 { $gib } GiB。
    .fix = 如果你信任它，可以自己解压后指定文件夹。
zip-escapes = { $path } 里的 `{ $entry }` 指向了压缩包之外。
    .fix = 请不要解压它，建议重新获取测试数据。
unsupported-kind = 这道题的类型是 `{ $kind }`，upsolve 无法评测。
    .fix = 目前只支持读入一份输入、给出一份输出的传统题。
no-program-in = 题目包需要 { $path } 里的程序，但其中没有 upsolve 能编译的。
    .fix = 请放入一个用 C、C++、Rust、Java 或 Python 写的程序。
bad-package-value = { $path } 中的 `{ $key }` 不能是 `{ $value }`。
    .fix = 请检查写法和单位：洛谷使用毫秒和 KB，ICPC 题目包使用秒和 MiB。
no-score-computed = 这道题按分数计。upsolve 只给出各测试点的结果，不计算得分。
time-limit-guessed = 题目包没有给出时间限制，暂按 { $seconds } 秒计。
    .fix = 可以用 `--time-limit` 指定。
validators-skipped = 这些数据校验器无法运行，已跳过：{ $names }。
unsupported-extra = { $extra ->
    [arguments] { $path } 要给程序传命令行参数，upsolve 不支持。
   *[files] { $path } 里是随程序或测试点一起提供的文件，upsolve 不支持。
    }
    .fix = 缺少它们，正确的程序也可能出错。如果你的程序用不到，可以复制一份题目包，把它们删掉。
zip-method-unknown = upsolve 不支持 { $path } 所用的压缩算法。
    .fix = 请自己解压，然后指定文件夹。
keys-not-used = upsolve 没有使用 { $path } 中的这些配置项：{ $keys }。
    .fix = 请检查拼写。如果它们会影响评测，这里的结果可能和评测机不同。
files-not-used = upsolve 没有使用这些文件：{ $names }。
    .fix = 如果其中设置了时空限制或 checker，请用 `--time-limit`、`--memory-limit` 和 `--checker` 指定。
checkers-not-used = 这些文件看起来是 checker，但没有被使用：{ $names }。
    .fix = 如果答案不唯一，请用 `--checker` 指定。
links-not-followed = 这些链接已失效或指向压缩包之外，已跳过：{ $names }。
may-be-several-tasks = 这些文件夹看起来是不同的题目，但被当作同一道题评测了：{ $names }。
    .fix = 如果确实不是同一道题，请只指定其中一个文件夹。
case-left-to-checker = 这道题的输出由 checker 判定，`ignore-case` 不起作用。
usaco-time-doubled = 这道题给所有语言的时限都是 4 秒，但 USACO 通常只给 C 和 C++ 2 秒。
    .fix = 如果题面没有另外说明，请在 `problem.toml` 里写 `time-limit = "2s"` 和 `slow-time-limit = "4s"`。
