use proptest::prelude::*;
use upsolve_input::text::{ReadFault, decode};
use upsolve_problems::{all, find};

#[test]
fn pasted_samples_read_like_clean_ones() {
    let full_width = |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    for problem in all() {
        for clean in problem.samples() {
            for pasted in [
                clean.to_lowercase(),
                clean.replace('\n', " "),
                clean.replace('\n', " \n\n"),
                clean.replace(' ', "\t"),
                clean.replace(' ', "\u{a0}"),
                clean.replace(' ', "\u{3000}").chars().map(full_width).collect(),
                clean.trim_end().into(),
                format!("SAMPLE INPUT:\n{clean}"),
                format!("输入 ＃１：\n```text\n{clean}```\n"),
            ] {
                let answer = |text| problem.read(text).unwrap_or_else(|error| panic!("{text:?}: {error}")).answer();
                assert_eq!(answer(&pasted), answer(clean));
            }
        }
    }
}

#[test]
fn herdle_letters_may_be_spaced_or_joined() {
    for text in
        ["C O W\nS A Y\nM O O\nW I N\nT H E\nI O I", "C O W S A Y M O O W I N T H E I O I", "COWSAYMOOWINTHEIOI"]
    {
        assert_eq!(find("herdle").unwrap().read(text).unwrap().answer(), "1\n1\n");
    }
}

#[test]
fn bad_inputs_name_the_fault_and_its_line() {
    for (problem, text, line, message) in [
        ("shell", " \n", 1, "the input is empty"),
        ("shell", "2\n1 2 1\n1 2\n", 3, "the input ends before g"),
        ("shell", "1000000000000000000\n1 2 1\n", 2, "the input ends before a"),
        ("shell", "1\n1 2 1\n3\n", 3, "\"3\" is left over at the end"),
        ("shell", "1\n2 2 1\n", 2, "a and b must differ, but both are 2"),
        ("shell", "1\n1 4 1\n", 2, "b must be from 1 to 3, not 4"),
        ("abc166_f", "1 -1 0 0\nAB", 1, "A must be from 0 to 1000000000000000000, not -1"),
        ("abc166_f", "1 1(A) 0 0\nAB", 1, "A must be a whole number, not \"1(A)\""),
        ("abc166_f", "999999999999 1 0 0\nAB\nAC\n", 3, "the input ends before S[3]"),
        ("abc166_f", "1 1 0 0\nAB\nAC\n", 3, "\"AC\" is left over at the end"),
        ("herdle", "COW\nSA\nYMOO\nWIN\nTHE\nIOI", 2, "a row must have 3 letters, not 2"),
        ("herdle", "C O W\nS A\nY M O O\n", 2, "a row must have 3 letters, not 2"),
        ("herdle", "C0W", 1, "\"0\" is not a letter from A to Z"),
    ] {
        let error = find(problem).unwrap().read(text).err().unwrap();
        assert_eq!(error.to_string(), format!("line {line}: {message}"));
    }
    for step in ["AA", "BA", "ABC", "AD"] {
        let error = find("abc166_f").unwrap().read(&format!("3 1 1 1\nAB\n{step}\nAB\n")).err().unwrap();
        assert!(matches!(error.fault(), ReadFault::NotAChoice { name, .. } if name == "S[2]"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, ..crate::seeded() })]

    #[test]
    fn any_bytes_give_an_answer_or_a_placed_error(
        bytes in prop_oneof![any::<Vec<u8>>(), "([0-3ABC \n\r:#`输入]|input|```|AB|\\PC){0,40}".prop_map(String::into_bytes)],
    ) {
        let Ok(text) = decode(bytes) else { return Ok(()) };
        for problem in all() {
            match problem.read(&text) {
                Ok(input) => prop_assert!(input.check(&input.answer()).is_ok()),
                Err(error) => prop_assert!(error.place().context().get(error.place().span()).is_some()),
            }
        }
    }
}
