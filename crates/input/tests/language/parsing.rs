use proptest::prelude::*;
use upsolve_input::{Size, Spacing, Spec};

use crate::{SPECS, assert_round_trip, spec};

#[test]
fn every_trap_gets_its_fix() {
    for (text, message) in [
        ("", "names no value"),
        ("N\nwhere\nN <= 9", "add `1 <= N`"),
        ("N; A[N]; N <= 9; 1 <= A <= 9", "add `1 <= N`"),
        ("N; A[N]; 1 <= N <= 9", "add `1 <= A <= 100`"),
        ("N\n1 <= n <= 9", "line 2: n is not in the layout"),
        ("N; 9 <= N <= 1", "no value meets"),
        ("N; A[N]; 0 <= N <= 9; 5 <= A <= 3", "no value meets"),
        ("A[5]; 1 <= A <= 3; A is distinct", "no value meets `A is distinct`"),
        ("A[5]; 1 <= A <= 3; sum(A) > 15", "no value meets"),
        ("N; 1 <= N <= 2×105", "write `1 <= N <= 2×10^5`"),
        ("N; 1 <= N <= 1,000,000", "write `1 <= N <= 1000000`"),
        ("T D; 1 <= T <= 9; 1 <= D <= T, 9", "write `1 <= D <= T; 9`"),
        (
            "2 lines: x y; x, y are distinct",
            "`(x, y) are distinct`, `x, y together are distinct` or `x is distinct; y is distinct`",
        ),
        ("A[2]; A is increasing", "`A is sorted` or `A is strictly increasing`"),
        ("A[2]; A_i != A_j", "write `A is distinct`"),
        ("A[2]; B[3]; A < B", "A and B come from unrelated lists"),
        ("A[N]; N", "N, which is read later"),
        ("S N; S is N chars from a-z", "N, which is read later"),
        ("N; A_1 A_2", "`A[N]`"),
        ("N; A1 A2 ... AN", "`A[N]`"),
        ("N\nwehre", "`where`"),
        ("N i", "reserved"),
        ("N N", "twice"),
        ("2 lines: K; A[K]", "K is not one number"),
        ("2 lines:\n a\n b", "write `groups`"),
        ("2 tests:\na", "indented"),
        ("2 lines, each one of:\n 1 x\n 1 y", "different fixed word"),
        ("S; S is 2 chars from a-z; S <= 5", "S is text"),
        ("S; S is 2 chars from abc", "unusable characters"),
        ("S; S is 2 chars from \"ab", "not closed"),
        ("S; S in {L, R}; S != \"X\"", "can never be"),
        ("N; N is distinct", "not a list"),
        ("N; N <= i", "`i` needs a list"),
        ("N; type = 1", "`type` needs"),
        ("N; 1 <= N <= 2\\,000 000", "write `1 <= N <= 2000000`"),
        ("X; X is 1..99 digits; X * 2 > 9", "too long to calculate"),
        ("X; X is 1..99 digits; X < 2^200", "too long to calculate"),
        ("X[2]; X is 1..99 digits; sum(X) > 9", "too long to calculate"),
        ("S; S is 2 chars from 0-9; S[0] != \"0\"", "write `S[1] != \"0\"`"),
        ("2 lines: S; S is 2 chars from a-z; S[i][j] < \"c\"", "a cell of S"),
        ("A[2]; B[2]; A_i != B_j", "cannot pair"),
        ("A[2]; |A_i - A_j| <= 2", "cannot pair"),
        ("2 lines: x y; (x_i, y_i) != (x_j, y_j) (i != j)", "cannot pair"),
        ("N K; A[N]; A_i = 0 (1 <= i <= K)", "a whole list"),
        ("N K; A[N]; A_i < A_{i+1} (1 <= i < K)", "a whole list"),
        ("N; P[N-1]; 1 <= P_i < i (2 <= i <= N)", "a whole list"),
        ("N; A[N]; 1 <= A_1 < A_2 < \\cdots < A_N <= 9", "`A is strictly increasing`"),
        ("N A; A in {1..N}", "1..N in a set"),
        ("N A; A in {-1, N}", "N in a set"),
        ("A; A in {0, 10^9}", "10^9 in a set"),
        ("c; c in {a-z}", "a-z in a set"),
        ("S; S is 2 chars from \"a-z\"", "write `S is 2 chars from a-z`"),
        ("S; S is 2 chars from \"A,B,C\"", "from \"ABC\"`"),
        ("S; S is 2 chars from a-z and .", "unusable characters"),
        ("2 tests: n\n  m", "not both"),
        ("2 tests: n\nS; S is n chars from a-z", "n is not one number"),
        ("A[2]; count(A = max(A)) = 1", "a total within a total"),
        ("A[2]; sum(A) is even", "`sum(A) % 2 = 0`"),
        ("2 lines, each one of:\n + x", "`\"+\" x`"),
        ("N; N lines: \"x\"; 1 <= N <= 10^10", "1000000 lines"),
        ("N A; 1 <= N, A <= 9; if N = 1 then A is prime", "cannot be a condition"),
        ("A[2] B[2]; 1 <= A, B <= 9; if A = 1 then B is sorted", "cannot be a condition"),
        ("A[2] N; 1 <= A, N <= 9; if A is sorted then N = 1", "`A is sorted` cannot be a condition"),
        ("N; 1 <= N <= 9\nsubtask 30: M <= 5", "line 2: M is not in the layout"),
        ("N; 1 <= N <= 9\nsubtask 30: N > 9", "no value meets"),
        ("S; S matches \"[a-\"", "not a pattern"),
        ("S; S matches \"[a-z]+\"", "add `len(S) <= 100`"),
        ("S; S matches \"[ab]*a[ab]{20}\"", "too large"),
        ("S N; S matches \"[a-z ]{3}\"; N = 1", "end of its line"),
        ("S; S is 3 chars from \"()\"; S is balanced brackets", "no value meets"),
        ("N; A[N]; N is hidden", "on no line"),
        ("A[2]; N is hidden", "on no line"),
        ("A[N*N]; N is hidden", "plain length"),
        ("N lines: A[N]; N is hidden", "plain length"),
        ("N lines: a; b; N is hidden", "where the N items end"),
        ("A[3]; A is symmetric", "not a matrix"),
        ("2 groups, each one of:\n 1\n  2 lines: A[2]", "further lines"),
        ("x A[2]; x in x", "not a list"),
        ("N; 1 <= N <=", "ends too early"),
        (&format!("N; N < {}1{}", "(".repeat(40), ")".repeat(40)), "32 levels"),
        (&"N\n".repeat(40_000), "65536 bytes"),
    ] {
        let error = Spec::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    assert!(spec("S; 1 =< |S| <= 10").warnings()[0].to_string().contains("if it is a string"));
    assert!(spec("N S; 1 <= N <= 9; |S| = N").warnings()[0].to_string().contains("if it is a string"));
    assert!(spec("N; 1 <= N <= 10^100").warnings()[0].to_string().contains("digits"));
    spec("N; A[N]; B[N]; 1 <= N <= 9; 1 <= A_i, B_j <= 9 (1 <= i <= N); sum(A_i) = sum(B_j)");
    spec("N; A[N-1]; 2 <= N <= 9; 1 <= A_i <= 9 (1 <= i < N)");
    assert!(format!("{:?}", Spec::parse("M C; MC <= 9").unwrap_err()).contains("M*C"));
    assert_eq!(
        spec("N; 1 <= N <= 109").warnings()[0].to_string(),
        "line 1: 109 may have lost its exponent; `1 <= N <= 10^9` may be meant"
    );
}

#[test]
fn pasted_limits_mean_what_they_say() {
    for rule in [
        "1 <= N <= 2*10^5.",
        "$1 \\le N \\leq 2 \\times 10^{5}$",
        "１≤Ｎ≤２×１０⁵。",
        "0 \\lt N; 2e5 ≥ N // comment; N < 5",
        "2·10^5 >= N > −0; N ≠ 0",
        "1 <= N; 2N <= 400001 / 1.0",
        "1 <= N <= min(2^999, 400(501-1)); abs(N) >= -7 / 2 + 4",
        "where: 0 < N <= 200000.5",
    ] {
        let valid = ["0", "1", "200000", "200001"]
            .map(|input| spec(&format!("N\n{rule}")).validate(input, Spacing::Pasted).is_ok());
        assert_eq!(valid, [false, true, true, false], "{rule}");
    }
    assert_eq!(spec("N; N in {1}\npromise: a < b；\"so\"").promises(), ["a < b；\"so\""]);
}

#[test]
fn a_caret_is_under_what_the_user_wrote() {
    for (text, line, written, marked) in [
        ("N\n1 \\le N \\le \\infty", 2, "1 \\le N \\le \\infty", "\\infty"),
        ("N\nN \\neg 1 < 2", 2, "N \\neg 1 < 2", "\\neg"),
        ("N\r\n\r\n1 ≤ N ≤ M\r\n", 3, "1 ≤ N ≤ M", "M"),
        ("N\r1 ≤ N ≤ ≥ 9\r", 2, "1 ≤ N ≤ ≥ 9", "≥"),
        ("Ｎ\n１≤Ｎ≤２×１０５。", 2, "１≤Ｎ≤２×１０５。", "１０５"),
        ("2 tests:\n\tN\tN", 2, "\tN\tN", "N"),
        ("```\nN\n$10⁵ \\leq N \\lt 7$\n```", 3, "$10⁵ \\leq N \\lt 7$", "10⁵ \\leq N \\lt 7"),
        ("S\nS is 2 chars from “a-z”", 2, "S is 2 chars from “a-z”", "“a-z”"),
        ("N\n1 ≤ N ≤ // 很大", 2, "1 ≤ N ≤ // 很大", ""),
    ] {
        let error = Spec::parse(text).unwrap_err();
        let place = error.place();
        assert_eq!((place.line(), place.context(), &place.context()[place.span()]), (line, written, marked), "{error}");
    }
    let warning = spec("N; 1 ≤ N ≤ １０５").warnings()[0].place().clone();
    assert_eq!(&warning.context()[warning.span()], "１０５");
}

#[test]
fn a_name_may_touch_a_latex_command() {
    assert_eq!(spec("n M; 1\\len\\leqM\\le9").to_string(), "n M\nwhere\n1 <= n <= M <= 9\n");
}

#[test]
fn the_first_mistake_is_reported_whether_of_syntax_or_of_meaning() {
    for (text, message) in [
        ("N\nM < 9\nN < <", "line 2: M is not in the layout"),
        ("N\nN < <\nM < 9", "line 2: \"<\" is not expected"),
        ("N\nwhere\nall values fit", "line 3: all is not in the layout"),
        ("S\nS != \"a\"\nS is 1.. chars from a-z", "line 3"),
    ] {
        let error = Spec::parse(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
}

/// A spec with a few words replaced by others of the language.
fn damaged_spec() -> impl Strategy<Value = String> {
    let words = Vec::from_iter(
        SPECS.iter().flat_map(|text| text.split(' ')).chain(["0", "-1", "10^99", "(", "\n", "i", "_", "é", "/0", "|"]),
    );
    (
        prop::sample::select(SPECS),
        prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(words)), 1..3),
    )
        .prop_map(|(text, edits)| {
            let mut words = Vec::from_iter(text.split(' '));
            for (at, word) in edits {
                *at.get_mut(&mut words) = word;
            }
            words.join(" ")
        })
}

proptest! {
    #![proptest_config(crate::seeded(6000))]

    #[test]
    fn any_text_is_a_working_spec_or_a_placed_error(text in prop_oneof![9 => damaged_spec(), 1 => "\\PC{0,40}"]) {
        match Spec::parse(&text) {
            Err(error) => prop_assert!(error.place().context().get(error.place().span()).is_some()),
            Ok(spec) => {
                let printed = Spec::parse(&spec.to_string()).unwrap();
                prop_assert_eq!(printed.to_string(), spec.to_string());
                let first = |spec: &Spec| spec.generate(1, Size::Small).ok().map(|input| input.to_string());
                prop_assert_eq!(first(&printed), first(&spec));
                for input in spec.generate(1, Size::Small).into_iter().chain(spec.enumerate_tiny().take(2)) {
                    assert_round_trip(&spec, &input.to_string());
                    // Damage can fix a large size, and then every value gets its tries.
                    let tries = std::cell::Cell::new(0);
                    let stop = || tries.replace(tries.get() + 1) > 1000;
                    assert_round_trip(&spec, &input.shrink(|text| text.len() % 3 != 0, stop).to_string());
                }
            }
        }
    }
}
