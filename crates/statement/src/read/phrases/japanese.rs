//! Japanese, as AtCoder writes it.

use super::{Language, Role, Rule, Side};
use crate::section::Topic;

pub(super) const JAPANESE: Language = Language {
    headings: &[
        (Role::Section(Topic::Story), "問題文|問題|ストーリー|課題"),
        (Role::Bare(Side::Input), "入力"),
        (Role::Bare(Side::Output), "出力"),
        (Role::Section(Topic::Input), "入力形式|入出力"),
        (Role::Section(Topic::Output), "出力形式"),
        (Role::Section(Topic::Constraints), "制約|制限|入力制約"),
        (Role::Section(Topic::Scoring), "部分点|小課題|採点"),
        (Role::Section(Topic::Notes), "注記|注釈|注意点|ヒント|備考|補足"),
        (Role::Samples, "入出力例|サンプル"),
        (Role::Sample(Side::Input), "入力例"),
        (Role::Sample(Side::Output), "出力例"),
    ],
    heading_words: &[],
    buttons: "コピー",
    menus: "配点|解説",
    footers: "ルール 用語集|ソースコード",
    nothing: "(なし)",
    elsewhere: "",
    format: "形式|以下の|次の",
    limits: &[],
    explanation: &[],
    time_limit: "時間制限",
    memory_limit: "メモリ制限",
    any_answer: &[
        Rule::all(&[
            "どれを出力|いずれを出力|どちらを出力|何を出力しても|どの順|任意の順|順番は問|順序は問|どれを答えても",
        ]),
        Rule::all(&["複数", "どれ|いずれ|どの|任意", "正解|構いません|構わない|かまいません|よい|良い"]),
        Rule::all(&[
            "一つ出力|1 つ出力|1つ出力|ひとつ出力|一つ求め|1 つ求め|ひとつ求め|一つ構築|1 つ構築|一つ示|1 つ示|一例を",
        ]),
        Rule::all(&["出力しても正解|も正解と|なども正解|も正答と"]).unless("誤差|大文字"),
    ],
    any_case: &[Rule::all(&[
        "大文字",
        "小文字",
        "区別しない|区別しません|区別されない|区別されません|どちらで出力|問いません",
    ])],
    interactive: &[Rule::all(&["インタラクティブ|対話式|対話形式|リアクティブ"])],
    tolerance: &[Rule::all(&["誤差", "以下|以内|未満|許容|まで"])],
    answer: "答|出力|正解",
    input_file: &[],
    output_file: &[],
};
