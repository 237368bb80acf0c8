//! What a phrase such as "distinct" says about its subjects.

use super::{Fact, Gathering};
use crate::draft::expr::{Chain, Expr, Operator, Relation, listed};
use crate::draft::phrasing::Role;

impl Gathering<'_> {
    /// The facts of a phrase that is no limit. `values` have the spec's names. `None` if it cannot be said of these
    /// subjects.
    pub(super) fn quality(&self, role: Role, values: &[Expr], subjects: &[Expr]) -> Option<Vec<Fact>> {
        let each = |fact: &dyn Fn(&Expr) -> Option<Fact>| subjects.iter().map(fact).collect::<Option<Vec<_>>>();
        let named = |fact: &dyn Fn(String) -> Fact| each(&|subject| Some(fact(self.placed(subject)?.var.name.clone())));
        let is = |quality: &str| named(&|name| Fact::Rule(format!("{name} is {quality}")));
        let leaves = |divisor: &Expr, remainder| {
            let remainders =
                subjects.iter().map(|subject| Expr::binary(Operator::Remainder, subject.clone(), divisor.clone()));
            Some(vec![Fact::chain(Chain::of(remainders.collect(), Relation::Equal, vec![Expr::number(remainder)]))])
        };
        let are_names = subjects.iter().all(|subject| subject.as_name().is_some());
        match (role, values) {
            _ if subjects.is_empty() => None,
            (Role::NonZero, _) => {
                Some(vec![Fact::chain(Chain::of(subjects.into(), Relation::Differs, vec![Expr::number(0)]))])
            }
            (Role::NotEqual, _) => {
                Some(vec![Fact::chain(Chain::of(subjects.into(), Relation::Differs, values.into()))])
            }
            (Role::Even, _) if are_names => is("even"),
            (Role::Odd, _) if are_names => is("odd"),
            (Role::Even, _) => leaves(&Expr::number(2), 0),
            (Role::Odd, _) => leaves(&Expr::number(2), 1),
            (Role::MultipleOf, [divisor]) => leaves(divisor, 0),
            (Role::SameLength, _) => {
                let lengths = Vec::from_iter(subjects.iter().map(|subject| vec![subject.clone().bars()]));
                let relations = vec![Relation::Equal; lengths.len() - 1];
                let are_strings = lengths.len() > 1 && subjects.iter().all(|subject| self.is_text(subject));
                if are_strings { Some(vec![Fact::chain(Chain { groups: lengths, relations })]) } else { None }
            }
            (Role::Prime, _) => is("prime"),
            (Role::Increasing, _) => is("strictly increasing"),
            (Role::NonDecreasing, _) => is("sorted"),
            (Role::Decreasing, _) => is("strictly decreasing"),
            (Role::NonIncreasing, _) => is("non-increasing"),
            (Role::Symmetric, _) => is("symmetric"),
            (Role::ZeroDiagonal, _) => named(&|name| Fact::Rule(format!("{name}[i][i] = 0"))),
            (Role::Balanced, _) => {
                Some([is("balanced brackets")?, named(&|name| Fact::Class(name, Role::Brackets))?].concat())
            }
            (Role::Distinct | Role::DistinctPlaces | Role::Unrepeated, _) => self.distinct(subjects),
            (Role::DistinctTogether, _) => {
                Some(vec![Fact::Rule(format!("{} together are distinct", listed(subjects)))])
            }
            (Role::Permutation, _) => Some(
                subjects.iter().map(|subject| self.permutation(subject, values)).collect::<Option<Vec<_>>>()?.concat(),
            ),
            (Role::NoLeadingZero, _) => named(&Fact::NoLeadingZero),
            (Role::Real, _) => named(&Fact::Real),
            (Role::Decimals | Role::MostDecimals, [count]) => {
                let count = count.constant()?;
                named(&|name| Fact::Decimals { name, count, is_exact: role == Role::Decimals })
            }
            (Role::DigitCount, [count]) => {
                Some(subjects.iter().map(|subject| self.digits(subject, count)).collect::<Option<Vec<_>>>()?.concat())
            }
            (Role::HasAtLeast | Role::HasExactly, _) => {
                let (characters, counts): (Vec<_>, Vec<_>) =
                    values.iter().partition(|value| matches!(value, Expr::Text(_)));
                let relation = if role == Role::HasExactly { "=" } else { ">=" };
                let count = counts.first().map_or("1".into(), |count| count.to_string());
                // The rows of a small grid may have a name each.
                let are_rows = subjects.iter().all(|subject| {
                    self.placed(subject)
                        .and_then(|placed| placed.var.symbol.as_ref())
                        .is_some_and(|symbol| !symbol.subscripts.is_empty())
                });
                let total = |(character, strings): (&Expr, &[Expr])| {
                    let counts = strings
                        .iter()
                        .map(|string| Some(format!("count({}, {character})", self.placed(string)?.var.name)));
                    let is_single = matches!(character, Expr::Text(text) if text.chars().count() == 1);
                    let total = counts.collect::<Option<Vec<_>>>().filter(|_| is_single)?.join(" + ");
                    Some(Fact::Rule(format!("{total} {relation} {count}")))
                };
                let wholes = subjects.chunks(if are_rows { subjects.len() } else { 1 });
                characters
                    .into_iter()
                    .flat_map(|character| wholes.clone().map(move |strings| (character, strings)))
                    .map(total)
                    .collect()
            }
            (Role::CharacterRange, [Expr::Text(first), .., Expr::Text(last)]) => {
                let range = first.parse::<char>().ok().filter(char::is_ascii)?
                    ..=last.parse::<char>().ok().filter(char::is_ascii)?;
                Some(range.map(|c| named(&|name| Fact::Quoted(name, c.into()))).collect::<Option<Vec<_>>>()?.concat())
            }
            (Role::Lowercase | Role::Uppercase | Role::Letters | Role::Digit | Role::Binary | Role::Brackets, _) => {
                named(&|name| Fact::Class(name, role))
            }
            _ => None,
        }
    }

    /// Lists have no value twice. Single values, and the values of one repeated line, differ from each other.
    pub(super) fn distinct(&self, subjects: &[Expr]) -> Option<Vec<Fact>> {
        let is_list =
            |subject: &Expr| subject.names().iter().all(|name| self.var(name).is_some_and(|placed| placed.axes() > 0));
        let is_column = |subject: &Expr| {
            self.placed(subject).is_some_and(|placed| placed.length.is_none() && placed.rows.is_some())
        };
        let differ = |(at, one): (usize, &Expr)| {
            Vec::from_iter(
                subjects[..at]
                    .iter()
                    .map(|other| Fact::chain(Chain::of(vec![other.clone()], Relation::Differs, vec![one.clone()]))),
            )
        };
        match subjects {
            [tuple @ Expr::Tuple(_)] if is_list(tuple) => Some(vec![Fact::Rule(format!("{tuple} are distinct"))]),
            [one] if is_list(one) || self.is_text(one) => {
                Some(vec![Fact::Rule(format!("{} is distinct", self.placed(one)?.var.name))])
            }
            [_] => None,
            _ if subjects.iter().any(|subject| {
                self.placed(subject).is_some_and(|placed| placed.var.is_copy) && !is_column(subject)
            }) =>
            {
                Some(subjects.iter().map(|list| Fact::Rule(format!("{list} is distinct"))).collect())
            }
            _ if subjects.iter().all(|subject| !is_list(subject) || is_column(subject)) => {
                Some(subjects.iter().enumerate().flat_map(differ).collect())
            }
            _ => Some(vec![Fact::Rule(format!("{} together are distinct", listed(subjects)))]),
        }
    }

    fn permutation(&self, subject: &Expr, values: &[Expr]) -> Option<Vec<Fact>> {
        let placed = self.placed(subject)?;
        let name = &placed.var.name;
        if self.is_text(subject) && values.is_empty() {
            return Some(vec![Fact::Rule(format!("{name} is distinct"))]);
        }
        let (first, last) = match values {
            [Expr::Text(word)] => {
                let count = |c: char| Fact::Rule(format!("count({name}, \"{c}\") = {}", word.matches(c).count()));
                let length = Chain::of(
                    vec![subject.clone().bars()],
                    Relation::Equal,
                    vec![Expr::number(word.chars().count() as i128)],
                );
                let others = [Fact::Quoted(name.clone(), word.clone()), Fact::chain(length)];
                return Some(word.chars().map(count).chain(others).collect());
            }
            [first, last] => (first.clone(), last.clone()),
            _ => {
                let first = i128::from(!self.words(name).iter().any(|word| word == "0"));
                (Expr::number(first), placed.length.or(placed.rows)?.plus(first - 1))
            }
        };
        Some(vec![Fact::Rule(format!("{name} is a permutation of {first}..{last}"))])
    }

    /// A short number with that many digits lies between two powers of ten. A long one is a string.
    fn digits(&self, subject: &Expr, count: &Expr) -> Option<Vec<Fact>> {
        let name = self.placed(subject)?.var.name.clone();
        if let Some(count @ 1..=18) = count.constant().filter(|_| !self.is_text(subject)) {
            let least = 10_i128.pow(count as u32 - 1);
            return Some(vec![Fact::chain(Chain::between(
                Expr::number(least),
                vec![subject.clone()],
                Expr::number(10 * least - 1),
            ))]);
        }
        let length = Chain::of(vec![subject.clone().bars()], Relation::Equal, vec![count.clone()]);
        let mut facts = vec![Fact::chain(length), Fact::Class(name.clone(), Role::Digit)];
        if !self.is_text(subject) {
            facts.push(Fact::NoLeadingZero(name));
        }
        Some(facts)
    }
}
