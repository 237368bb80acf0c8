about-doctor = 查看找到了哪些编译器、对程序有哪些限制，以及缺少的工具如何安装
column-language = 语言
column-version = 版本
column-found-at = 位置
column-enforced = 是否生效
column-rule = 限制
doctor-not-found = 未找到
doctor-enforced = { $enforced ->
    [true] 是
   *[false] 否
    }
doctor-guard = { $guard ->
    [limits] 限制时间、内存和输出大小
    [processes] 限制进程数量
    [cleanup] upsolve 被强制结束时，程序也随之结束
    [writing] 程序不能修改你的文件
    [reading] 程序不能读取你的文件
   *[network] 程序不能联网
    }
doctor-cache = 编译结果保存在 `{ $path }`。
doctor-settings = 想换用别的编译器，可以写在 `{ $path }` 里。

only-writing-guarded = 在 Windows 上，upsolve 运行的程序不能修改你的文件，但可以读取文件，也可以联网。
    .fix = 请只运行你信任的程序。
unconfined = 在这个系统上，upsolve 运行的程序可以读写你的文件，也可以联网。
    .fix = 请只运行你信任的程序。
strays-unguarded = 如果 upsolve 被强制结束，正在等待的程序可能会留在后台。

compiler-too-old = { $file } 似乎用到了 { $tool } { $version } 还不支持的 C++ 新特性，所以没有评测。
    .fix = 请安装较新的编译器，例如小熊猫 C++ 自带的（https://github.com/royqh1979/RedPanda-CPP）。如果比赛只允许 C++14，请改写这一行。
only-on-linux = 程序用到了 `{ $name }`，评测机的 Linux 上有它，但这个系统上没有，所以没有评测。
    .fix = 在本机测试时请先去掉用到它的代码。upsolve 已经把栈开到和内存限制一样大，不需要手动扩栈。
console-call-skipped = 第 { $line } 行有 `system("{ $command }")`，这次运行时已跳过。
    .fix = 提交前请删掉它，否则可能被判 RE。
narrow-long = 第 { $line } 行用了 `long`，它在 Windows 上是 32 位，在 Linux 上是 64 位，所以评测机上的结果可能不同。
    .fix = 请改用 `long long`，它在哪里都是 64 位。
