page-back = 上一步
page-next = 下一步
page-play = 播放
page-pause = 暂停
page-keys = 快捷键：← → 空格
page-start = 初始状态
page-step = 第 { $step } / { $last } 步：
page-skipped = （此前省略 { $count } 步）
page-cut = 为了控制页面大小，只显示到第 { $step } 步之前。用 `--steps { $step }..` 查看后面的部分。
page-tiles-legend = ✓ 是绿色格子，↔ 是黄色格子。
page-round = 交换 { $a } 和 { $b }，然后猜 { $guess }（▲）。● 是石子。
page-score = 得分 { $count }
page-dead-end = ✕ 走不通
page-backtrack = ↶ 回溯
page-looked-ahead = 下一步要用
page-graph = 输入中的图
page-grid = 输入中的网格
page-cause = 可能的原因
cause-title = { $name ->
    [overflow] 整数溢出
    [out-of-bounds] 下标越界
    [stack-overflow] 递归太深，爆栈了
    [exception] 程序运行出错
    [unstable] 结果不稳定
    [state-not-reset] 多测没有清空
    [output-format] 输出格式不对
    [wrong-io-file] 读写的文件不对
    [small-fix] 改一处就能通过
    [too-slow] 程序太慢
   *[other] { $name }
    }
