//! Explanations of compile errors, from what GCC 12 and Clang 23 really say.

use upsolve_source::Explanation::{self, *};
use upsolve_source::{Language, Syntax};

/// `body` starts on line 3, and each of `errors` is a line and a message.
#[track_caller]
fn check(body: &str, errors: &[(usize, &str)], expected: Option<Explanation>) {
    let text = format!("#include <iostream>\nint main() {{\n{body}\nreturn 0;\n}}\n");
    for (line, message) in errors {
        let error = format!("a.cpp:{line}:1: error: {message}");
        assert_eq!(Syntax::new(Language::Cpp, &text).explain_error("a.cpp", &error), expected, "{message}");
    }
}

#[test]
fn a_full_width_character_counts_only_in_code() {
    let errors = [(4, "‘c’ was not declared in this scope"), (3, "character <U+FF0C> not allowed in an identifier")];
    check("int c，d;\nc++;", &errors, Some(FullWidthCharacter { line: 3, character: '，', wanted: ',' }));
    check("puts(\"，\"); // ；\nc++;", &errors[..1], Some(UndeclaredName { line: 4, name: "c".into() }));
    let errors = [(3, "missing terminating \" character"), (3, "expected expression")];
    check("auto s = \"hi”;", &errors, Some(FullWidthCharacter { line: 3, character: '”', wanted: '"' }));
    check("auto s = \"hi;", &errors, Some(UnclosedQuote { line: 3 }));
    let errors = [(3, "extended character \u{3000} is not valid in an identifier")];
    check("\u{3000}int a;", &errors, Some(InvisibleCharacter { line: 3, code: "U+3000".into() }));
}

#[test]
fn a_missing_semicolon_is_placed_at_the_end_of_its_statement() {
    let missing = || Some(MissingSemicolon { line: 3 });
    let errors = [(5, "expected initializer before ‘cin’"), (3, "expected ';' at end of declaration")];
    check("int c // c;\n\ncin >> c;", &errors, missing());
    check("do { a++; } while (a < 3)\nb = 1;", &[(3, "expected ‘;’ before ‘b’")], missing());
    check(
        "if (a) a++ else b++;",
        &[(3, "expected ‘;’ before ‘else’"), (3, "expected ';' after expression")],
        missing(),
    );
    check("struct P { int x; }\nint y;", &[(3, "expected ‘;’ after struct definition")], missing());
}

#[test]
fn nothing_is_said_where_a_semicolon_would_not_help() {
    for body in ["cout << a b;", "cout << a\n  b << endl;", "if (a) a++; else (a > 1)\n  b++;", "int a\n  b, c;"] {
        check(body, &[(3, "expected ‘;’ before ‘b’"), (3, "expected ';' after expression")], None);
    }
}

#[test]
fn brackets_are_counted_outside_strings_and_macros() {
    let errors = [(5, "expected ‘}’ at end of input"), (5, "expected '}'")];
    check("if (a) { puts(\"}\");", &errors, Some(UnpairedBraces { opening: 2, closing: 1 }));
    check("#define END }\nif (a) { END", &errors, None);
    let errors = [(3, "expected ‘;’ before ‘{’ token"), (3, "expected ')'")];
    check("if ((a > b) { a++; }", &errors, Some(UnpairedBracket { line: 3, bracket: '(', partner: ')' }));
}

#[test]
fn a_name_of_the_library_comes_with_the_line_that_it_needs() {
    let needs = |name: &str, needed: &str| Some(NameNeedsLine { line: 3, name: name.into(), needed: needed.into() });
    let errors = [(3, "‘vector’ was not declared in this scope"), (3, "no template named 'vector'")];
    check("vector<int> v;", &errors, needs("vector", "#include <vector>"));
    let errors = [(3, "use of undeclared identifier 'cout'; did you mean 'std::cout'?")];
    check("cout << 1;", &errors, needs("cout", "using namespace std;"));
    check("__int64 x;", &[(3, "unknown type name '__int64'")], Some(WindowsName { line: 3, name: "__int64".into() }));
}

#[test]
fn a_clash_is_the_librarys_only_if_a_note_says_so() {
    let error =
        |file| format!("redefinition of 'y1' as different kind of symbol\n{file}:2:1: note: previous definition");
    check("int y1;", &[(3, &error("/usr/include/math.h"))], Some(NameTakenByLibrary { name: "y1".into() }));
    check("int y1;", &[(3, &error("a.cpp"))], None);
}

#[test]
fn only_headers_of_windows_are_called_so() {
    let errors = [(3, "conio.h: No such file or directory"), (3, "'conio.h' file not found")];
    check("#include <conio.h>", &errors, Some(WindowsHeader { line: 3, header: "conio.h".into() }));
    check("#include <iosteam>", &[(3, "'iosteam' file not found")], None);
}
