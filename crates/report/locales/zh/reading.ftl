type-the-input = 请在这里输入或粘贴，完成后按回车，再按 { $keys }。
cannot-read = 无法读取 { $path }：{ $reason }
cannot-write = 无法写入 { $path }：{ $reason }
cannot-print = 无法输出结果：{ $reason }
file-not-found = 文件或文件夹不存在。请检查名字，以及当前所在的目录。
file-denied = 没有权限。
file-is-a-folder = 这是一个文件夹，请指定其中的文件。
file-too-large = 超过了 { $mib } MiB 的上限。
file-exists = 文件已经存在，upsolve 不会覆盖它。
disk-full = 磁盘已满。请清理出一些空间后重试，这与你的程序无关。
too-many-open-files = 打开的文件太多。请关闭其他程序，或者用 `ulimit -n 4096` 提高上限后重试，这与你的程序无关。
ran-short = { $path ->
    [none] 无法继续：{ $shortage }
   *[other] 无法使用 { $path }：{ $shortage }
    }
file-trouble = { $detail }

binary-data = 这是二进制数据，不是文本。
    .fix = 请确认文件没有选错，并保存为纯文本。
empty-input = 输入是空的。
    .fix = 把输入数据粘贴到文件里并保存。
cut-off = 输入提前结束了：这里应该还有 { $name }。
    .fix = 请把输入复制完整，或者把前面表示个数的数改小。
left-over = 输入已经结束，后面却还有 `{ $found }`。
    .fix = 请删掉多余的数据，或者把前面表示个数的数改大。
not-a-number = { $name } 应该是整数，这里却是 `{ $found }`。
    .fix = 只写数字，例如 1。
out-of-range = { $name } 是 { $found }，不在 { $min } 到 { $max } 的范围内。
    .fix = 请改成 { $min } 到 { $max } 之间的数。
not-a-choice = { $name } 不能是 `{ $found }`。
    .fix = 只能是 { $choices } 之一。
must-differ = { $first } 和 { $second } 不能相同，这里却都是 { $found }。
    .fix = 请修改其中一个。
row-length = 每行应该有 { $wanted } 个字母，这一行却有 { $count } 个。
    .fix = 请检查有没有漏掉字母，或者把字母写到了别的行。
not-a-letter = `{ $found }` 不是字母。
    .fix = 只能使用字母 A 到 Z。
heading-after-input = 输入已经结束，但样例的其他部分也被一起复制了进来。
    .fix = 请删掉从这个标题开始的所有内容。
rows-missing = 输入提前结束了：应该有 { $wanted } 行，只有 { $count } 行。
    .fix = 请复制完整的输入。
not-a-real = { $name } 应该是一个数，这里却是 `{ $found }`。
    .fix = 只写数字和小数点，例如 1.5。
too-many-decimals = { $name } 最多只能有 { $decimals } 位小数，这里却是 `{ $found }`。
    .fix = 请四舍五入，或者在 spec 里允许更多位小数。
