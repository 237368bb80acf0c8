//! Sources that are very deep, very long or not programs at all.

use proptest::prelude::*;
use upsolve_source::{Language, Syntax};

const LANGUAGES: [Language; 6] =
    [Language::C, Language::Cpp, Language::Java, Language::Python, Language::Rust, Language::Other];

fn ask_everything(syntax: &Syntax<'_>) {
    syntax.takes_address_of_item();
    syntax.starts_with_include("a");
    syntax.stringified_words();
    syntax.java_classes();
    syntax.imported_modules();
    syntax.python2_sign();
    syntax.path_roots();
    for message in
        ["expected ';' before 'a'", "'a' was not declared", "missing terminating", "'a' does not name a type"]
    {
        syntax.explain_error("f", &format!("f:1:1: error: {message}"));
    }
}

#[test]
fn what_follows_a_deep_or_long_expression_is_found() {
    const SIZE: usize = 20_000;
    for middle in
        ["(".repeat(SIZE) + "1" + &")".repeat(SIZE), "1+".repeat(SIZE) + "1", format!("f({}1)", "1,".repeat(SIZE))]
    {
        for language in LANGUAGES {
            let text = format!("x = {middle};\nxrange(\"last\");\n");
            let syntax = Syntax::new(language, &text);
            ask_everything(&syntax);
            assert_eq!(Vec::from_iter(syntax.strings().map(|it| (it.line, it.text))), [(2, "last")], "{language:?}");
        }
    }
}

/// Python's grammar reads a run of comments again from each of them.
#[test]
fn a_long_run_of_comments_hides_no_import() {
    for lines in [300, 10_000] {
        let text = format!("x = 1\n{}import value\n", "# for i in range(n): total += a[i] * b[i]\n".repeat(lines));
        assert!(Syntax::new(Language::Python, &text).imported_modules().contains("value"), "{lines}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_text_gives_strings_that_start_on_their_lines(
        text in r##"(["'(){}\[\]<>#\\/*;:&\n\r ，“字aR0]|if |define |include |print |xrange|class |""")*"##,
    ) {
        for language in LANGUAGES {
            let syntax = Syntax::new(language, &text);
            ask_everything(&syntax);
            for literal in syntax.strings() {
                let line = text.split('\n').nth(literal.line - 1).unwrap();
                prop_assert!(line.contains(literal.text.split('\n').next().unwrap()));
            }
        }
    }
}
