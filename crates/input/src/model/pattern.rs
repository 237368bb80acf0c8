//! A regular expression as an automaton that also knows which lengths it can still reach. That is
//! what lets a string of a given length be written without a wrong turn.

use foldhash::{HashMap, HashMapExt};
use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::DFA;
use regex_automata::nfa::thompson;
use regex_automata::util::start;
use regex_automata::{Anchored, MatchKind};
use regex_syntax::ParserBuilder;
use regex_syntax::hir::{Hir, HirKind, Repetition};

use crate::span::{OPEN, Span};

const MOST_STATES: usize = 1200;
const MOST_NFA_BYTES: usize = 1 << 20;
/// The state from which nothing matches.
const DEAD: usize = 0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PatternError {
    /// It does not parse, or nothing that can stand in an input matches it.
    Unusable,
    TooLarge,
}

/// The strings that match a regular expression, and neither start nor end with a space.
#[derive(Debug, PartialEq)]
pub(crate) struct Pattern {
    /// Sorted.
    chars: Vec<char>,
    /// For each state, where each of `chars` leads.
    next: Vec<Vec<u16>>,
    /// For each number of characters, the states that can end in a match after just that many.
    endings: Vec<Vec<bool>>,
    /// After its last row, `endings` goes on from this one.
    cycle_start: usize,
    /// Limits on the length that the states do not keep.
    limits: Span,
}

impl Pattern {
    pub(crate) const START: usize = 1;

    /// The strings of `chars` that match all of `source`.
    pub(crate) fn new(source: &str, mut chars: Vec<char>) -> Result<Self, PatternError> {
        // Without Unicode, `\w` is 63 characters and not a hundred thousand.
        let is_ascii = source.is_ascii() && chars.iter().all(char::is_ascii);
        let mut parser = ParserBuilder::new().unicode(!is_ascii).utf8(false).nest_limit(32).build();
        let hir = parser.parse(source).map_err(|_| PatternError::Unusable)?;
        let (hir, limits) = match with_free_count(&hir) {
            Some(loosened) if is_ascii => loosened,
            _ => (hir, Span::from(0)),
        };
        chars.sort_unstable();
        let (next, matches) = explore(&hir, &chars).ok_or(PatternError::TooLarge)?;
        let (endings, cycle_start) = endings(&next, matches).ok_or(PatternError::TooLarge)?;
        let pattern = Self { chars, next, endings, cycle_start, limits };
        if pattern.lengths().hi < 1 { Err(PatternError::Unusable) } else { Ok(pattern) }
    }

    pub(crate) fn step(&self, state: usize, c: char) -> usize {
        self.chars.binary_search(&c).map_or(DEAD, |column| self.next[state][column].into())
    }

    /// Whether some string of just `length` characters leads from `state` to a match.
    pub(crate) fn can_end(&self, state: usize, length: usize) -> bool {
        let period = self.endings.len() - self.cycle_start;
        let row = length.checked_sub(self.cycle_start).map_or(length, |past| self.cycle_start + past % period);
        self.endings[row][state] && (state != Self::START || self.limits.contains(length as i128))
    }

    pub(crate) fn table_length(&self) -> usize {
        self.endings.len()
    }

    /// No match is shorter or longer.
    pub(crate) fn lengths(&self) -> Span {
        let Some(last) = self.endings.iter().rposition(|row| row[Self::START]) else { return Span::point(0) };
        self.limits.meet(Span::up_to(if last < self.cycle_start { last as i128 } else { OPEN }))
    }

    /// Whether `c` can stand anywhere in a match.
    pub(crate) fn uses(&self, c: char) -> bool {
        let is_alive = |state: usize| state != DEAD && self.endings.iter().any(|row| row[state]);
        (0..self.next.len()).any(|state| is_alive(self.step(state, c)))
    }
}

/// `[1-9][0-9]{0,99999}` would take a state for each count. If just one part varies in length, the
/// length of the whole can say what its count did.
fn with_free_count(hir: &Hir) -> Option<(Hir, Span)> {
    let has_one_length = |part: &Hir| part.properties().minimum_len() == part.properties().maximum_len();
    let mut parts = match hir.kind() {
        HirKind::Concat(parts) => parts.clone(),
        _ => vec![hir.clone()],
    };
    let longest =
        (0..parts.len()).max_by_key(|&at| (!has_one_length(&parts[at]), parts[at].properties().minimum_len()))?;
    let HirKind::Repetition(counted) = parts.remove(longest).into_kind() else { return None };
    if !has_one_length(&counted.sub) || !parts.iter().all(has_one_length) {
        return None;
    }
    parts.insert(longest, Hir::repetition(Repetition { min: 0, max: None, ..counted }));
    let whole = hir.properties();
    let limits = Span::new(whole.minimum_len()? as i128, whole.maximum_len().map_or(OPEN, |most| most as i128));
    Some((Hir::concat(parts), limits))
}

/// Where each character leads from each state, and which states match. `None` if they are too many.
fn explore(hir: &Hir, chars: &[char]) -> Option<(Vec<Vec<u16>>, Vec<bool>)> {
    let config = thompson::Config::new().utf8(false).nfa_size_limit(Some(MOST_NFA_BYTES));
    let nfa = thompson::Compiler::new().configure(config).build_from_hir(hir).ok()?;
    // Clearing the cache would change what the states are called.
    let config = DFA::config().match_kind(MatchKind::All).minimum_cache_clear_count(Some(0));
    let dfa = DFA::builder().configure(config).build_from_nfa(nfa).ok()?;
    let cache = &mut dfa.create_cache();
    let start = dfa.start_state(cache, &start::Config::new().anchored(Anchored::Yes)).ok()?;

    // Each state with the character before it, as far as that matters: none, a space, or another.
    let mut found: Vec<(LazyStateID, Option<bool>)> = vec![(start, None)];
    let mut numbers = HashMap::new();
    let mut next = vec![vec![DEAD as u16; chars.len()]];
    let mut matches = vec![false];
    while let Some(&(from, follows_space)) = found.get(next.len() - Pattern::START) {
        let mut row = Vec::with_capacity(chars.len());
        for &c in chars {
            let mut to = from;
            for byte in c.encode_utf8(&mut [0; 4]).bytes() {
                to = dfa.next_state(cache, to, byte).ok()?;
            }
            if to.is_dead() || (c == ' ' && follows_space.is_none()) {
                row.push(DEAD as u16);
                continue;
            }
            row.push(*numbers.entry((to, c == ' ')).or_insert_with(|| {
                found.push((to, Some(c == ' ')));
                found.len() as u16
            }));
        }
        next.push(row);
        matches.push(dfa.next_eoi_state(cache, from).ok()?.is_match() && follows_space != Some(true));
        if found.len() > MOST_STATES {
            return None;
        }
    }
    Some((next, matches))
}

/// The rows of [`Pattern::endings`] up to the first that repeats one, and which one that is.
fn endings(next: &[Vec<u16>], matches: Vec<bool>) -> Option<(Vec<Vec<bool>>, usize)> {
    let distinct = |row: &Vec<u16>| {
        let mut states = row.clone();
        states.sort_unstable();
        states.dedup();
        states
    };
    let successors = Vec::from_iter(next.iter().map(distinct));
    let mut rows = Vec::new();
    let mut numbers = HashMap::new();
    let mut row = matches;
    while rows.len() <= MOST_STATES {
        if let Some(earlier) = numbers.insert(row.clone(), rows.len()) {
            return Some((rows, earlier));
        }
        let longer = successors.iter().map(|states| states.iter().any(|&state| row[usize::from(state)])).collect();
        rows.push(std::mem::replace(&mut row, longer));
    }
    None
}
