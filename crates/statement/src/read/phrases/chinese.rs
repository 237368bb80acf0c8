//! Chinese, as Luogu, school judges and NOI papers write it.

use super::{Language, Role, Rule, Side};
use crate::section::Topic;

pub(super) const CHINESE: Language = Language {
    headings: &[
        (
            Role::Section(Topic::Story),
            "题目描述|问题描述|题目背景|描述|背景|试题描述|题面|题意|题目内容|题目|題目描述|題目敘述",
        ),
        (Role::Bare(Side::Input), "输入|輸入|标准输入"),
        (Role::Bare(Side::Output), "输出|輸出|标准输出"),
        (
            Role::Section(Topic::Input),
            "输入格式|输入描述|输入说明|输入要求|输入数据|输入文件|输入形式|输入输出格式|輸入格式|輸入說明",
        ),
        (
            Role::Section(Topic::Output),
            "输出格式|输出描述|输出说明|输出要求|输出数据|输出文件|输出形式|輸出格式|輸出說明",
        ),
        (
            Role::Section(Topic::Constraints),
            "数据范围|数据规模|数据限制|数据约定|数据约束|数据说明|限制|约定|约束|约束条件|限制条件|限制与约定|数据规模与约定|\
             数据规模和约定|数据范围与约定|数据范围及约定|数据范围和约定|评测用例规模与约定|數據範圍",
        ),
        (Role::Section(Topic::Scoring), "子任务|测试点性质|评分规则|评分标准|评分方式|计分方式|部分分|测试点约束"),
        (
            Role::Section(Topic::Explanation),
            "样例解释|样例说明|样例解析|样例分析|解释|解释样例|输入输出样例解释|输入输出样例说明|示例说明",
        ),
        (
            Role::Section(Topic::Notes),
            "提示|说明|说明提示|提示说明|提示与说明|说明与提示|备注|注意|注释|补充说明|来源|题目来源|数据范围与提示|后记",
        ),
        (Role::Samples, "样例|示例|输入输出样例|样例输入输出|输入输出示例|测试样例|样例数据|样例组|範例"),
        (Role::Sample(Side::Input), "样例输入|输入样例|示例输入|输入示例|範例輸入|輸入範例"),
        (Role::Sample(Side::Output), "样例输出|输出样例|示例输出|输出示例|範例輸出|輸出範例"),
        (Role::Interaction, "交互格式|交互方式|交互协议|交互过程"),
        (Role::Translation, "题目翻译|题意翻译|题面翻译|中文翻译|翻译"),
    ],
    heading_words: &[
        (Role::Section(Topic::Constraints), "数据范围|数据规模|约定|数据限制"),
        (Role::Section(Topic::Explanation), "样例|解释"),
        (Role::Section(Topic::Scoring), "子任务|测试点|评分"),
    ],
    buttons: "复制|运行|复制运行|已复制|展开|收起",
    menus: "提交|题解|复制|收藏|加入题单",
    footers: "在洛谷,|关于洛谷|加入题单|题目提供者",
    nothing: "无|(无)|无输入|(无输入)|本题无输入|没有输入|无输出|(空)",
    elsewhere: "见选手|见附|见下发|详见",
    format: "格式|形式|如下",
    limits: &[
        Rule::all(&["%|所有|全部|全体|其余|其他|另外", "数据|测试点|评测用例|测试用例"]).unless("样例"),
        Rule::all(&["数据保证|数据范围|数据规模|数据满足|捆绑测试|子任务|测试点"]).unless("样例"),
        Rule::all(&["保证", "\\le|≤|<"]).unless("样例"),
    ],
    explanation: &[Rule::all(&["样例"]).unless("数据范围|%|测试点|子任务|保证")],
    time_limit: "时间限制|时限|时间上限|时空限制",
    memory_limit: "内存限制|空间限制|内存上限|空限|时空限制",
    any_answer: &[
        Rule::all(&[
            "输出任意|输出任一|输出任何一|任意输出|输出其中任|输出其中一|任选一|随意输出|给出任意|构造任意|spj",
        ])
        .unless("大小写|任意两"),
        Rule::all(&[
            "任意一|任何一|任一|其中一|其中之一|一种|一组|一个解",
            "即可|均可|都可|都算|都会被|均算|均视为",
            "输出|给出|答案|方案",
        ])
        .unless("字典序|最小的一|最大的一|大小写"),
        Rule::all(&["多解|多种|多组解|多个|不唯一", "任意|任一|任何", "输出"]).unless("字典序|任意两|大小写"),
        Rule::all(&["任意顺序|任意的顺序|顺序不限|顺序任意|顺序随意", "输出"]),
        Rule::all(&[
            "请构造|你需要构造|请你构造|输出一种|给出一种|输出一组可行|输出一组合法|输出一个合法|输出一个可行",
        ])
        .unless("字典序|是否"),
        Rule::all(&["答案不唯一|自定义校验器|自定义比较器"]).unless("字典序"),
    ],
    any_case: &[Rule::all(&["大小写", "不敏感|不区分|任意|忽略|不限|均可|都可", "输出|答案|yes"])],
    interactive: &[
        Rule::all(&["交互题|交互式问题|交互式题|交互库|交互型"]).unless("不是交互|非交互|原题|改为传统"),
        Rule::all(&["刷新缓冲|清空缓冲"]),
    ],
    tolerance: &[
        Rule::all(&["误差", "不超过|小于|以内|之内|不大于|不能超过|不得超过|范围内|至多|低于|\\le|≤|允许"]),
        Rule::all(&["标准答案|标准输出|正确答案|参考答案", "差", "不超过|小于|以内|之内|不大于"]),
    ],
    answer: "答案|输出|正确|结果|得分",
    input_file: &[Rule::all(&["从文件|输入文件|读入文件"])],
    output_file: &[Rule::all(&["到文件|输出文件|至文件"])],
};
