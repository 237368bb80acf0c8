use upsolve_statement::{Draft, GuessKind};

fn layout(samples: &[&str]) -> String {
    let spec = Draft::from_samples(samples).unwrap().spec().to_string();
    spec.split("\nwhere").next().unwrap().replace('\n', "; ")
}

#[test]
fn samples_alone_give_a_layout() {
    for (samples, expected) in [
        (&["3 50\n", "7 8\n"][..], "a b"),
        (&["4\n9 8 7 7\n", "1\n5\n"], "n; a[n]"),
        (&["5 3\n1 2\n2 3\n4 5\n"], "a n; n lines: b c"),
        (&["2\n3\n1 5 9\n4\n2 2 2 7\n"], "t; t tests:;   n;   a[n]"),
        (&["2 4\n..#.\n#...\n"], "n a; n lines: b"),
        (&["3\n2 5 6\n1 9\n4 1 1 2 8\n"], "n; n lines: k a[k]"),
        (&["4\n1 5 6\n2 7\n1 3 3\n2 9\n"], "n; n lines, each one of:;   1 x y;   2 x"),
        (&["3\n\n3\nabc\n\n1\nz\n\n2\nxy\n"], "t; t tests:;   blank line;   a;   b"),
        (&["15 27\n33 41\n8 19\n0 0\n"], "n lines: a b; \"0 0\""),
    ] {
        assert_eq!(layout(samples), expected);
    }
}

#[test]
fn values_stay_near_the_samples_and_all_is_a_guess() {
    let draft = Draft::from_samples(&["3\n-40 250 7\n12:30\n"]).unwrap();
    assert_eq!(draft.guesses()[0].kind, GuessKind::LayoutFromSamples);
    assert_eq!(draft.guesses()[0].safe_while, None);
    let expected = "n\na[n]\nb\nwhere\nb matches \"([01][0-9]|2[0-3]):[0-5][0-9]\"\n1 <= n <= 10\n-1000 <= a <= 1000\n";
    assert_eq!(draft.spec().to_string(), expected);
}

#[test]
fn nothing_gives_no_draft() {
    assert!(Draft::from_samples(&[]).is_none());
    assert!(Draft::from_samples(&[" \n"]).is_none());
}
