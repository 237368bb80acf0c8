//! Mends the rules until the spec parses and accepts every sample.

use upsolve_input::{CycleFault, InputFault, Spacing, Spec, SpecError, SpecFault};

use super::evidence::Evidence;
use super::layout::Var;
use super::rule::Rule;
use super::unstated::Side;
use super::written::{self, DraftLine};
use super::{Guess, GuessKind};

/// Each round mends one thing. Real statements need two dozen at most.
const MOST_ROUNDS: usize = 100;
const MOST_TIERS: usize = 25;
const MOST_PROMISES: usize = 30;

struct Assembly<'a> {
    evidence: Evidence<'a>,
    /// The layout, and `where`.
    head: Vec<DraftLine>,
    rules: Vec<Rule>,
}

/// `None` if a fault lies in the layout or in a type, which nothing here can mend.
pub(super) fn lines(evidence: Evidence<'_>, samples: &[&str]) -> Option<Vec<DraftLine>> {
    let mut head = written::layout(&evidence.layout);
    head.push(DraftLine::plain("where".into()));
    let mut assembly = Assembly { rules: evidence.rules(), head, evidence };
    for _ in 0..MOST_ROUNDS {
        match Spec::parse(&written::text(&assembly.lines())) {
            Err(error) => assembly.mend_spec(&error)?,
            Ok(spec) => match samples.iter().find_map(|sample| spec.validate(sample, Spacing::Pasted).err()) {
                Some(error) => assembly.mend_for_sample(error.fault())?,
                None if let Some(rule) = assembly.least_size(&spec) => assembly.rules.push(rule),
                None => return Some(assembly.finish()),
            },
        }
    }
    None
}

impl Assembly<'_> {
    fn lines(&self) -> Vec<DraftLine> {
        let rules = self.rules.iter().map(|rule| DraftLine { text: rule.text.clone(), guesses: rule.guesses.clone() });
        self.head.iter().cloned().chain(rules).collect()
    }

    fn finish(self) -> Vec<DraftLine> {
        let mut lines = written::with_limits_joined(self.lines());
        let text = written::text(&lines);
        let tiers = self.evidence.tiers().into_iter().take(MOST_TIERS);
        let tiers = tiers.filter(|tier| Spec::parse(&format!("{text}{tier}")).is_ok()).map(DraftLine::plain);
        let unread = self.evidence.facts.unread.iter().take(MOST_PROMISES);
        for line in tiers.chain(unread.map(|&index| DraftLine::promise(&self.evidence.sentences[index].text))) {
            if !lines.iter().any(|known| known.text == line.text) {
                lines.push(line);
            }
        }
        lines
    }

    /// A lower limit for a size that may be 0 only because nothing says otherwise.
    fn least_size(&self, spec: &Spec) -> Option<Rule> {
        let Evidence { layout, facts, .. } = &self.evidence;
        let is_open = |size: &&Var| {
            let is_stated = facts.limits_of(&size.expr()).iter().any(|(relation, _)| relation.is_falling());
            let is_guessed = self.rules.iter().any(|rule| rule.text.ends_with(&format!("<= {}", size.name)));
            let may_be_zero =
                || layout.counts_groups(&size.name) || spec.narrowed(&format!("{} <= 0", size.name)).is_ok();
            layout.is_size(&size.name) && !is_stated && !is_guessed && may_be_zero()
        };
        let size = layout.vars().into_iter().map(|placed| placed.var).chain(&layout.hidden).find(is_open)?;
        self.evidence.missing_limit(&size.name, Side::Lower)
    }

    fn mend_spec(&mut self, error: &SpecError) -> Option<()> {
        let at = match error.fault() {
            SpecFault::MissingBound { name, side, .. } => {
                let side = if *side == "upper" { Side::Upper } else { Side::Lower };
                let is_limited =
                    |other: &&str| self.rules.iter().any(|rule| rule.text.starts_with(&format!("{other} <= ")));
                let partner =
                    self.evidence.greater_partner(name).filter(|other| side == Side::Upper && !is_limited(other));
                self.rules.push(self.evidence.missing_limit(partner.unwrap_or(name), side)?);
                return Some(());
            }
            SpecFault::Contradiction { rule, others, .. } => {
                let is_involved =
                    |own: &Rule| own.says(rule) || others.iter().any(|other| own.says(other.trim_matches('`')));
                let involved = self.rules.iter().enumerate().rev().filter(|(_, own)| is_involved(own));
                involved.min_by_key(|(_, own)| (own.is_needed, own.standing, !own.says(rule)))?.0
            }
            _ => (error.place().line() - 1).checked_sub(self.head.len()).filter(|&at| at < self.rules.len())?,
        };
        let lost = self.refuse(at)?;
        self.evidence.facts.unread.extend(lost.stated_in);
        Some(())
    }

    fn mend_for_sample(&mut self, fault: &InputFault) -> Option<()> {
        let at = match fault {
            InputFault::NotADecimal { name, .. } => {
                self.rules.iter().position(|own| own.text.starts_with(&format!("{name} is real")))?
            }
            InputFault::BreaksRule { rule, .. }
            | InputFault::RepeatsValue { rule, .. }
            | InputFault::EdgeIsLoop { rule, .. }
            | InputFault::Cycle(CycleFault::EdgeOnCycle { rule, .. })
            | InputFault::NotConnected { rule } => self.rules.iter().position(|own| own.says(rule))?,
            _ => return None,
        };
        if let Rule { text, stated_in: Some(_), .. } = self.refuse(at)? {
            self.head.last_mut()?.guesses.push(Guess { kind: GuessKind::DroppedRule { rule: text }, safe_while: None });
        }
        Some(())
    }

    /// Takes a rule out, and puts its stand-ins in its place. If it has some, they answer for its sentence.
    fn refuse(&mut self, at: usize) -> Option<Rule> {
        let mut rule = self.rules.remove(at);
        if rule.instead.is_empty() {
            return if rule.is_needed { None } else { Some(rule) };
        }
        self.rules.splice(at..at, std::mem::take(&mut rule.instead));
        Some(Rule { stated_in: None, ..rule })
    }
}
