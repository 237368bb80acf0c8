use upsolve_problems::trace::Selection;
use upsolve_problems::{Fact, all, find};

#[test]
fn samples_have_the_published_answers() {
    let answers = |name| -> Vec<String> {
        let problem = find(name).unwrap();
        problem.samples().iter().map(|sample| problem.read(sample).unwrap().answer()).collect()
    };
    assert_eq!(answers("herdle"), ["1\n1\n", "1\n2\n"]);
    assert_eq!(answers("shell"), ["2\n"]);
    assert_eq!(answers("three-variables")[..3], ["Yes\nA\nC\n", "No\n", "No\n"]);
}

#[test]
fn names_aliases_and_urls_find_their_problem() {
    for problem in all() {
        for name in problem.aliases().iter().chain(problem.urls()).chain([&problem.name()]) {
            assert_eq!(find(name).unwrap().name(), problem.name());
            assert_eq!(find(&name.to_uppercase()).unwrap().name(), problem.name());
        }
    }
    assert!(find("https://example.com/problem/P8090").is_none());
}

#[test]
fn every_mistake_fails_its_example_and_the_suite() {
    for problem in all() {
        let suite: Vec<_> = problem.suite().iter().map(|(_, input)| problem.read(input).unwrap()).collect();
        assert!(suite.iter().all(|test| test.check(&test.answer()).is_ok()));
        for mistake in problem.mistakes() {
            let example = problem.read(mistake.example()).unwrap();
            let forms = example.mistaken_answers(mistake);
            assert!(example.check(&forms[0]).is_err(), "{}", mistake.id());
            for form in 0..forms.len() {
                let fails = suite.iter().any(|test| test.check(&test.mistaken_answers(mistake)[form]).is_err());
                assert!(fails, "{} form {form}", mistake.id());
            }
        }
    }
}

#[test]
fn wrong_plans_get_their_reason() {
    let game = find("three-variables").unwrap().read("3 1 1 0 AC AB AC").unwrap();
    let published = game.check("Yes\nA\nC\nA\n").unwrap_err();
    assert_eq!((published.id(), published.fact("step")), ("plan-goes-negative", Some(&Fact::Number(1))));
    for (output, id) in [
        ("\n", "output-empty"),
        ("No", "plan-exists"),
        ("YES C A A", "plan-not-yes-or-no"),
        ("Yes B", "plan-letter-not-named"),
        ("Yes C a A", "plan-letter-not-named"),
        ("Yes C A", "plan-too-short"),
        ("Yes C A A A", "plan-too-long"),
        ("Yes C A A done", "plan-too-long"),
    ] {
        assert_eq!(game.check(output).unwrap_err().id(), id, "{output}");
    }
    assert_eq!(game.check("Yes C A C"), Ok(()));
}

#[test]
fn a_long_run_keeps_its_ends_and_the_step_that_matters() {
    let problem = find("three-variables").unwrap();
    let game = problem.read(&format!("1000 1 1 0 {}{}", "AB ".repeat(501), "AC ".repeat(499))).unwrap();
    let shown = |selection| {
        let mut numbers = Vec::new();
        game.explain(problem.methods()[0], &selection, &mut |step| numbers.push(step.number));
        numbers
    };
    assert_eq!(shown(Selection::Digest), (1..=8).chain([501]).chain(993..=1000).collect::<Vec<_>>());
    assert_eq!(shown(Selection::Range(77..=79)), [77, 78, 79]);
}
