//! The reports, as a front end uses them.

use std::io::{self, Write};
use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};
use upsolve_input::text::Place;
use upsolve_judge::{Fault, Finding};
use upsolve_problems::trace::Selection;
use upsolve_report::{
    CheckReport, Diagnostic, ExplainReport, Format, Language, Markup, Report, ShowReport, Span, Terminal,
};

fn text() -> Format {
    Format::Document(Markup::Text(Terminal::default()))
}

const MARKDOWN: Format = Format::Document(Markup::Markdown);
const HTML: Format = Format::Document(Markup::Html);

fn written(report: &impl Report, format: Format, language: Language) -> String {
    let mut bytes = Vec::new();
    report.write(&mut bytes, format, language).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn english(report: &impl Report, format: Format) -> String {
    written(report, format, Language::ENGLISH)
}

fn found(token: &str) -> Finding {
    Finding::TokenExtra { line: 1, token: 2, found: token.into() }
}

#[test]
fn two_threads_draw_one_report_in_two_languages_at_once() {
    let report = ShowReport::new(upsolve_problems::find("shell").unwrap()).unwrap();
    let together = Barrier::new(2);
    let draw = |language| {
        [text(), MARKDOWN, HTML, Format::Json].map(|format| {
            together.wait();
            written(&report, format, language)
        })
    };
    let (english, chinese) = thread::scope(|scope| {
        let chinese = scope.spawn(|| draw(Language::CHINESE));
        (draw(Language::ENGLISH), chinese.join().unwrap())
    });
    let has_chinese = |text: &str| text.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c));
    for (english, chinese) in english.iter().zip(&chinese) {
        assert!(english.contains("Three shells lie in a row") && !has_chinese(english), "{english}");
        assert!(has_chinese(chinese) && !chinese.contains("pebble is"), "{chinese}");
    }
}

#[test]
fn every_character_comes_out_as_itself_or_as_an_escape() {
    let characters = ('\0'..='\u{17f}').chain('\u{2000}'..='\u{206f}').chain('\u{fdd0}'..='\u{fdef}');
    for c in characters.chain(['\u{e000}', '\u{feff}', '\u{fffc}', '\u{ffff}', '\u{10ffff}']) {
        let token = format!("x{c}y");
        let report = CheckReport::new(Some(found(&token)));
        let spans = Language::ENGLISH.say(&found(&token)).spans().to_vec();
        let [Span::Words(_), Span::Code(shown), Span::Words(_)] = &spans[..] else { panic!("{c:?}: {spans:?}") };
        let escaped = if c == '\t' { "x    y".into() } else { format!("x{}y", c.escape_default()) };
        assert!(*shown == escaped || (*shown == token && !c.is_control()), "{c:?} became {shown:?}");

        assert!(english(&report, text()).contains(&format!("`{shown}`")), "{c:?}");
        let in_markdown = if c == '`' { "``` x`y ```".into() } else { format!("`{shown}`") };
        assert!(english(&report, MARKDOWN).contains(&in_markdown), "{c:?}");
        let in_html = if "<>&\"'".contains(c) { format!("x&#{};y", u32::from(c)) } else { shown.clone() };
        assert!(english(&report, HTML).contains(&format!("<code>{in_html}</code>")), "{c:?}");

        let json = english(&report, Format::Json);
        assert!(!json.contains(|c: char| c.is_control() && c != '\n'), "{c:?}");
        let json: Value = serde_json::from_str(&json).unwrap();
        assert_eq!(json["reason"]["found"], token);
        assert!(json["message"].as_str().unwrap().contains(shown), "{c:?}");
    }
}

#[test]
fn a_user_s_word_none_is_not_an_absent_fact() {
    let said = |words: Option<&str>| {
        Language::ENGLISH.say(&Finding::ExitCode { code: 1, words: words.map(String::from) }).to_string()
    };
    assert_eq!(said(None), "It ended with exit code 1.");
    assert_eq!(said(Some("none")), "It ended with exit code 1, after saying `none`.");
}

#[test]
fn width_and_colour_are_the_caller_s_choice() {
    let document = CheckReport::new(Some(found("7"))).document(Language::ENGLISH);
    let mut terminal = Terminal::default();
    let plain = "Wrong answer.\n\nLine 1, token 2: expected nothing more, found `7`.\n";
    assert_eq!(document.render(Markup::Text(terminal)), plain);
    terminal.width = Some(30);
    assert_eq!(document.render(Markup::Text(terminal)), plain.replace("expected ", "expected\n"));
    terminal.has_colour = true;
    assert!(document.render(Markup::Text(terminal)).starts_with("\x1b[1m\x1b[31mWrong answer."));
}

#[test]
fn a_diagnostic_has_its_place_in_every_format() {
    let fault = Fault::BadSetting { key: "io".into() };
    let diagnostic = Diagnostic::error(&fault).at("problem.toml", &Place::new("\nio = <3>\n", 6..9));
    assert!(english(&diagnostic, text()).contains("problem.toml:2:6"));
    assert!(english(&diagnostic, MARKDOWN).contains("problem.toml, line 2\n\n```text\nio = <3>\n```\n\nWrite a name"));
    assert!(english(&diagnostic, HTML).contains("<span>io = <mark>&#60;3&#62;</mark></span>"));
    let json = serde_json::to_value(diagnostic.json(Language::CHINESE)).unwrap();
    assert_eq!(json["reason"], json!({ "id": "bad-setting", "key": "io" }));
    let span = json!({ "start": 5, "end": 8 });
    assert_eq!(json["place"], json!({ "file": "problem.toml", "line": 2, "context": "io = <3>", "span": span }));
}

#[derive(Default)]
struct Pieces {
    whole: Vec<u8>,
    longest: usize,
}

impl Write for Pieces {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.longest = self.longest.max(piece.len());
        self.whole.write(piece)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn a_long_range_of_steps_is_written_whole_and_in_pieces() {
    let problem = upsolve_problems::find("shell").unwrap();
    let instance = problem.read(&format!("9000\n{}", "1 2 1\n".repeat(9000))).unwrap();
    let report = ExplainReport::new(problem, instance, problem.methods()[0], Selection::Range(1..=usize::MAX));
    for (format, each_step) in [(Format::Json, "\"number\":"), (text(), "a point"), (MARKDOWN, "a point")] {
        let mut pieces = Pieces::default();
        report.write(&mut pieces, format, Language::ENGLISH).unwrap();
        assert!(pieces.longest < pieces.whole.len() / 8, "{format:?}");
        assert_eq!(String::from_utf8(pieces.whole).unwrap().matches(each_step).count(), 9000, "{format:?}");
    }
    assert!(english(&report, HTML).contains("This page stops before step 201"));
}
