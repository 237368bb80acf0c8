## Explanations of compile errors

full-width-character = 第 { $line } 行的 `{ $character }` 是中文（全角）符号或特殊符号，请切换到英文输入法，把它改成 `{ $wanted }`。
invisible-character = 第 { $line } 行有一个看不见的字符（{ $code }），多半是全角空格，或者是从网页复制来的，请切换到英文输入法，把这一行连同空格重新输入一遍。
unclosed-quote = 第 { $line } 行的引号没有配对。
missing-semicolon = 第 { $line } 行的语句末尾少了分号 `;`。
unpaired-braces = 大括号没有配对：程序里有 { $opening } 个 `{"{"}`，却有 { $closing } 个 `{"}"}`。
unpaired-bracket = 第 { $line } 行有一个 `{ $bracket }` 找不到与它配对的 `{ $partner }`。
missing-colon = 第 { $line } 行末尾少了冒号 `:`。
wrong-indentation = 第 { $line } 行附近的缩进不对：`:` 的下一行要多缩进一层，同一层的各行要对齐，Tab 和空格不能混用。
print-needs-brackets = 第 { $line } 行的 `print` 要加括号，写成 `print(x)`；如果这是 Python 2 程序，请加上 `--language python2`。
undeclared-name = 第 { $line } 行用到的 `{ $name }` 没有声明，请检查它有没有拼错、是不是先声明再使用、是不是声明在了别的大括号里。
name-needs-line = 第 { $line } 行用到了标准库的 `{ $name }`，需要在程序开头部分加一行 `{ $needed }`。
name-taken-by-library = `{ $name }` 和标准库里的名字重名了，请给你的换个名字，比如 `my_{ $name }`。
missing-main = 程序里没有 `main` 函数，请检查是不是拼错了。
windows-header = 第 { $line } 行的头文件 `{ $header }` 只有 Windows 上才有，而评测机大多是 Linux，请删掉这一行和用到它的代码。
windows-name = 第 { $line } 行的 `{ $name }` 只有 Windows 上才有，而评测机大多是 Linux，请改用标准的 C 或 C++ 写法。
backslash-in-header = 第 { $line } 行的头文件名里有 `\`，这只在 Windows 上能用，请写成 `{ $wanted }`。

## Python 2

python2-missing = { $file } 看起来是 Python 2 程序（{ $sign }），但这台电脑上没有安装 Python 2。
    .fix = 如果你想写的是 Python 3，请给 `print` 加上括号，写成 `print(x)`，把 `raw_input` 改成 `input`、`xrange` 改成 `range`，并去掉 `#!` 那一行。否则请安装 `python2` 或 `pypy2`。程序还没有被评测。
python2-shebang = 第一行指定了 Python 2
python2-print = 第 { $line } 行的 `print` 没有括号
python2-builtin = 第 { $line } 行用了 `{ $name }`
ran-as-python2 = 程序是按 Python 2 运行的，提交时也要选 Python 2。Python 3 的 `print(x)` 必须加括号，也没有 `raw_input` 和 `xrange`。
