//! C, C++, Java and Rust.

use upsolve_source::{Language, Syntax};

fn cpp(text: &str) -> Syntax<'_> {
    Syntax::new(Language::Cpp, text)
}

#[test]
fn comments_and_strings_are_not_code_even_where_macros_break_the_parse() {
    for head in ["", "#define rep(i, n) for (int i = 0; i < n; i++)\nvoid f() { rep(i, 3) rep(j, 3) cin >> a[i]; }\n"] {
        let has_thread = |code: &str| cpp(&format!("{head}{code}")).has_name_with(&["thread"]);
        for code in ["#include <thread>\n", "#define GO pthread_create(0)\n", "#if 0\n#else\nthread t;\n#endif\n"] {
            assert!(has_thread(code), "{head}{code}");
        }
        for code in [
            "// thread\n/* thread */",
            r#"auto s = "\" thread";"#,
            "auto s = R\"(\n\" thread)\";",
            "#define SAY puts(\"thread\") // thread\n",
            "#if 0\n#if 1\n#endif\nthread t;\n#endif\n",
        ] {
            assert!(!has_thread(code), "{head}{code}");
        }
    }
}

#[test]
fn strings_are_found_in_macros_with_their_lines() {
    let syntax = cpp("// \"no\"\n#define LLD \"%I64d\"\nint main() {\n  puts(\"a\\n\");\n}");
    assert_eq!(Vec::from_iter(syntax.strings().map(|it| (it.line, it.text))), [(2, "%I64d"), (4, "a\\n")]);
    assert!(syntax.has_string_with(&["%I64"]) && !syntax.has_string_with(&["no", "main"]));
}

#[test]
fn only_comments_may_come_before_the_first_include() {
    let starts = |before: &str| cpp(&format!("{before}#include<bits/stdc++.h>\n")).starts_with_include("bits/stdc++.h");
    for before in ["", "// a\n\n", "/* a ** b */ /**/"] {
        assert!(starts(before), "{before}");
    }
    for before in ["#define _GLIBCXX_DEBUG\n", "#pragma GCC optimize(3)\n", "// ", "// a \\\n", "/* */ int a; /* */"] {
        assert!(!starts(before), "{before}");
    }
}

#[test]
fn an_address_of_an_item_is_told_from_a_bitwise_and() {
    let takes = |code: &str| cpp(&format!("void f() {{\n{code}\n}}")).takes_address_of_item();
    for code in ["sort(&a[0], &a[n]);", "p = &(s.a[n]);", "return &p->a[n];", "#define END(a) (&a[n])"] {
        assert!(takes(code), "{code}");
    }
    for code in ["x = y & a[0];", "if (x && a[0]) g();", "scanf(\"%d;\", &a[i]);", "// f(&a[n])", "puts(\"(&a[n]\");"] {
        assert!(!takes(code), "{code}");
    }
}

#[test]
fn extern_inline_is_found_however_it_is_spaced() {
    assert!(Syntax::new(Language::C, "extern\n  inline int f() { return 1; }").has_extern_inline());
    assert!(!Syntax::new(Language::C, "/* extern inline */ inline int f() { return 1; }").has_extern_inline());
}

#[test]
fn the_main_class_is_found_past_helpers_comments_and_strings() {
    let text = r#"package a.b; // public class No {
        class Pair<T> { char c = '{'; String s = "void main()"; }
        class Main { void main(int n) {} }
        public @SuppressWarnings({"a", ")"}) final class 解法 {
            static class In { public static void main(String[] x) {} }
        }"#;
    let classes = Syntax::new(Language::Java, text).java_classes();
    assert_eq!((classes.public, &*classes.main), (Some("解法"), "a.b.解法$In"));

    let text = "class Main { static void main(String... x) {} } class Test { static void main(String x[]) {} }";
    let classes = Syntax::new(Language::Java, text).java_classes();
    assert_eq!((classes.public, &*classes.main), (None, "Main"));
}

#[test]
fn rust_paths_start_with_crates_and_not_with_modules() {
    let text = r#"use proconio::input; use itertools as it; extern crate maplit; use std::{io, num::Wrapping};
        mod rand { pub fn f<'a>(_: &'a str) {} }
        /* regex::Regex */ fn main() { rand::f("petgraph::x"); println!("{}", superslice::f()); }"#;
    let roots = Syntax::new(Language::Rust, text).path_roots();
    assert_eq!(Vec::from_iter(roots), ["itertools", "maplit", "proconio", "std", "superslice"]);
}
