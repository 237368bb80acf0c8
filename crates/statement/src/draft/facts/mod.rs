//! What the sentences say about the values of a layout.

mod claims;
mod graph;
mod implied;
mod orders;
mod orphans;
mod properties;
mod sentence;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use orphans::adopt_orphans;

use super::expr::{Chain, Expr, Relation, Symbol};
use super::layout::{Layout, Observed, Placed};
use super::phrasing::Role;
use super::text::Sentence;
use crate::section::Topic;

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Fact {
    /// Where all the conditions hold, one of the options does.
    Holds {
        conditions: Vec<Chain>,
        options: Vec<Chain>,
    },
    /// In the input language.
    Rule(String),
    /// A name may have the characters of a class, such as [`Role::Lowercase`].
    Class(String, Role),
    /// A name may be this word, or have these characters.
    Quoted(String, String),
    Real(String),
    Decimals {
        name: String,
        count: i128,
        is_exact: bool,
    },
    NoLeadingZero(String),
}

#[derive(Debug, Clone)]
pub(super) struct Finding {
    pub(super) fact: Fact,
    /// `None` if only the layout and the samples suggest it.
    pub(super) sentence: Option<usize>,
    pub(super) standing: Standing,
}

/// Of two facts that contradict each other, the lower gives way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// The text only suggests it, so it is a guess, and is dropped without a word if a sample disagrees.
    Implied,
    InWords,
    InFormula,
}

/// Limits whose subject is not certain. They serve a name that has no others.
#[derive(Debug, Clone, Default)]
pub(super) struct LooseLimits {
    /// Empty if they could be about any name.
    pub(super) subjects: Vec<Expr>,
    pub(super) low: Option<Expr>,
    pub(super) high: Option<Expr>,
    pub(super) are_lengths: bool,
    /// Apart from the subjects, they may be about how many things there are, or about any values.
    pub(super) may_count: bool,
    pub(super) may_be_values: bool,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Tier {
    pub(super) points: Option<i128>,
    pub(super) limits: Vec<Chain>,
    /// It has a condition beyond its limits, so they alone do not say which inputs are in it.
    pub(super) is_partial: bool,
}

#[derive(Debug, Default)]
pub(super) struct Facts {
    pub(super) findings: Vec<Finding>,
    pub(super) loose: Vec<LooseLimits>,
    pub(super) tiers: Vec<Tier>,
    /// The names that are strings or words.
    pub(super) texts: BTreeSet<String>,
    /// The sentences about the input that were not wholly understood.
    pub(super) unread: BTreeSet<usize>,
}

/// Each part of the work adds its methods in a file of its own.
struct Gathering<'a> {
    layout: &'a Layout,
    vars: Vec<Placed<'a>>,
    observed: &'a BTreeMap<String, Observed>,
    facts: Facts,
    /// Such as the `n` of "a string of length n", where n is not in the input.
    aliases: Vec<(Symbol, Expr)>,
    graph_words: Vec<graph::Word>,
    /// The line that the text spoke of last.
    near: Option<usize>,
    /// The names in the kind of query that the sentence is about.
    kind: Vec<String>,
    /// Whether the sentences are still about the last tier.
    is_in_tier: bool,
}

/// Statements repeat themselves, but no real one has more to say.
const MOST_FINDINGS: usize = 200;

pub(super) fn gather(layout: &Layout, sentences: &[Sentence], observed: &BTreeMap<String, Observed>) -> Facts {
    let mut gathering = Gathering {
        layout,
        vars: layout.vars(),
        observed,
        facts: Facts { texts: evident_texts(layout, observed), ..Facts::default() },
        aliases: layout.hidden.iter().filter_map(|var| Some((var.symbol.clone()?, var.expr()))).collect(),
        graph_words: Vec::new(),
        near: None,
        kind: Vec::new(),
        is_in_tier: false,
    };
    // The story comes last, since it counts only where the rest is silent.
    for topics in [
        &[Topic::Input][..],
        &[Topic::Constraints, Topic::Scoring, Topic::Notes, Topic::Explanation],
        &[Topic::Story, Topic::Output],
    ] {
        gathering.near = None;
        for (index, sentence) in sentences.iter().enumerate().filter(|(_, sentence)| topics.contains(&sentence.topic)) {
            if gathering.facts.findings.len() + gathering.facts.tiers.len() + gathering.facts.unread.len()
                > MOST_FINDINGS
            {
                gathering.facts.unread.insert(index);
                break;
            }
            gathering.read(index, sentence);
        }
    }
    gathering.facts.drop_narrower_tiers(sentences);
    gathering.find_graph();
    gathering.find_implied(sentences);
    gathering.facts
}

/// The names that their noun or their samples show to be no numbers.
fn evident_texts(layout: &Layout, observed: &BTreeMap<String, Observed>) -> BTreeSet<String> {
    let vars = layout.vars().into_iter().map(|placed| placed.var);
    let texts = vars.filter(|var| {
        let mut words = observed.get(&var.name).into_iter().flat_map(|observed| &observed.words);
        var.text_length.is_some()
            || matches!(var.noun, Some(Role::String | Role::Character))
            || !words.all(|word| is_number(word))
    });
    texts.map(|var| var.name.clone()).collect()
}

/// Whether `word` is a number as a judge writes one.
fn is_number(word: &str) -> bool {
    let unsigned = word.strip_prefix('-').unwrap_or(word);
    let (whole, decimals) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    is_digits(whole) && is_digits(decimals) && (whole == "0" || !whole.starts_with('0'))
}

impl<'a> Gathering<'a> {
    fn var(&self, name: &str) -> Option<Placed<'a>> {
        self.vars.iter().copied().find(|placed| placed.var.name == name)
    }

    /// Where `subject` lies, if it is a name.
    fn placed(&self, subject: &Expr) -> Option<Placed<'a>> {
        if let Expr::Name(name, _) = subject { self.var(name) } else { None }
    }

    fn names_where(&self, is_wanted: impl Fn(&Placed<'_>) -> bool) -> Vec<Expr> {
        self.vars.iter().filter(|placed| is_wanted(placed)).map(|placed| placed.var.expr()).collect()
    }

    fn is_text(&self, subject: &Expr) -> bool {
        matches!(subject, Expr::Name(name, _) if self.facts.texts.contains(name))
    }

    /// The values that the samples give `name`.
    fn words(&self, name: &str) -> &'a [String] {
        self.observed.get(name).map_or(&[], |observed| &observed.words)
    }

    /// Adds a rule that no sentence states. It stays only if the samples meet it.
    fn suggest(&mut self, fact: Fact) {
        self.facts.findings.push(Finding { fact, sentence: None, standing: Standing::Implied });
    }
}

impl Fact {
    fn chain(chain: Chain) -> Self {
        Self::Holds { conditions: Vec::new(), options: vec![chain] }
    }

    /// The comparisons, if they hold in every case.
    pub(super) fn as_chain(&self) -> Option<&Chain> {
        match self {
            Self::Holds { conditions, options } if conditions.is_empty() && options.len() == 1 => options.first(),
            _ => None,
        }
    }
}

impl Facts {
    pub(super) fn chains(&self) -> impl Iterator<Item = &Chain> {
        self.findings.iter().filter_map(|finding| finding.fact.as_chain())
    }

    /// What `subject` is compared with in every case, each as in `subject RELATION other`.
    pub(super) fn limits_of(&self, subject: &Expr) -> Vec<(Relation, &Expr)> {
        self.chains().flat_map(|chain| chain.neighbours_of(subject)).collect()
    }

    /// Whether a formula or words that state it, and not a mere suggestion, limit the name's value or length.
    fn has_upper_limit(&self, name: &str) -> bool {
        let stated = self.findings.iter().filter(|finding| finding.standing > Standing::Implied);
        let chains = stated
            .filter_map(|finding| if let Fact::Holds { options, .. } = &finding.fact { Some(options) } else { None });
        let forms = [Expr::name(name), Expr::name(name).bars()];
        let mut limits = chains.flatten().flat_map(|chain| forms.iter().flat_map(|form| chain.neighbours_of(form)));
        limits.any(|(relation, other)| {
            relation.is_rising() || relation == Relation::Equal && !matches!(other, Expr::Bars(_))
        })
    }

    /// A sentence of limits that another one widens is about some of the tests, however it is worded.
    fn drop_narrower_tiers(&mut self, sentences: &[Sentence]) {
        let mut limits = Vec::new();
        for finding in &self.findings {
            let (Some(sentence), Some(chain)) = (finding.sentence, finding.fact.as_chain()) else { continue };
            if let ([.., names, most], [.., Relation::AtMost], Topic::Constraints | Topic::Notes) =
                (&chain.groups[..], &chain.relations[..], sentences[sentence].topic)
            {
                limits.extend(names.iter().filter_map(|name| Some((sentence, name, most[0].constant()?))));
            }
        }
        let is_widened = |&&(sentence, name, most): &&(usize, &Expr, i128)| {
            !sentences[sentence].has(Role::AllData)
                && limits.iter().any(|other| other.0 != sentence && other.1 == name && other.2 > most)
        };
        let narrower = BTreeSet::from_iter(limits.iter().filter(is_widened).map(|(sentence, ..)| *sentence));
        self.findings.retain(|finding| finding.sentence.is_none_or(|sentence| !narrower.contains(&sentence)));
        self.unread.retain(|sentence| !narrower.contains(sentence));
    }
}
