//! The inputs that a setter would write to catch slow programs.

use super::manner::{Manner, Role, Way};
use super::network::{Network, Numbering, Shape};
use super::sequence::{GCC_GENERATIONS, Sequence, Spelling, Word};
use super::style::{Order, Style};
use crate::domain::is_prime;
use crate::model::Model;
use crate::{Clues, HashTable};

/// With fewer keys to choose from, too few of them collide.
const LEAST_KEYS: i128 = 100_000;
/// A prime of this size in a source may be the size of its own hash table.
const OWN_TABLES: std::ops::RangeInclusive<i128> = 1000..=2_000_000;
const MOST_WORDS: usize = 2;
/// A Python set tries this many neighbouring slots before it jumps.
const SET_RUN: usize = 10;
/// Java's lists, records and `Objects.hash` multiply by this, and so do most hashes that people write there.
const JAVA_MULTIPLIER: usize = 31;

/// A style for each role. It changes several at once, so that a few inputs try them all.
#[derive(Clone, Copy)]
struct Case {
    lengths: Lengths,
    amounts: (Style, Order),
    /// In place of that, for an amount which another follows on its line, as the x of a point.
    leading: Option<Style>,
    lone: Style,
    letters: Style,
    labels: [Style; 2],
    kinds: Order,
    graph: (Shape, Numbering),
    length: Option<usize>,
}

#[derive(Clone, Copy)]
enum Lengths {
    Longest,
    /// Each of them as short as can be.
    MostGroups,
    /// The others are as short as can be: a sparse graph, or one column.
    FirstLongest,
    /// It is tiny: a few long strings, or few vertices and many queries.
    FirstShort,
}

const PLAIN: Case = Case {
    lengths: Lengths::Longest,
    amounts: (Style::Uniform, Order::AsDrawn),
    leading: None,
    lone: Style::Highest,
    letters: Style::Uniform,
    labels: [Style::Uniform; 2],
    kinds: Order::AsDrawn,
    graph: (Shape::Bushy, Numbering::Shuffled),
    length: None,
};

/// The likeliest first.
#[rustfmt::skip]
const CASES: [Case; 28] = {
    use {Numbering::*, Order::*, Sequence::*, Shape::*, Style::*};
    let (up, down) = (Ruled(Counting), Ruled(CountingDown));
    [
        PLAIN,
        Case { amounts: (Highest, AsDrawn), letters: Lowest, labels: [Lowest, Highest], graph: (Path, Plain), ..PLAIN },
        Case { lengths: Lengths::MostGroups, ..PLAIN },
        Case { amounts: (Uniform, Rising), lone: Middle, letters: Ruled(LastDiffers), labels: [Lowest, up], kinds: Rising, graph: (Star, Plain), ..PLAIN },
        Case { amounts: (Uniform, Falling), lone: Middle, letters: Highest, labels: [up, Lowest], kinds: Falling, graph: (Path, Backwards), ..PLAIN },
        Case { amounts: (Lowest, AsDrawn), letters: Ruled(Periodic(2)), labels: [up, up], kinds: Rising, graph: (Star, Flipped), ..PLAIN },
        Case { amounts: (Uniform, OrganPipe), letters: Ruled(MiddleDiffers), labels: [Highest, Highest], graph: (Broom, Plain), ..PLAIN },
        Case { amounts: (Ruled(LargestPrime), AsDrawn), lone: Ruled(LargestPrime), letters: Few(2), labels: [down, down], graph: (Path, Flipped), ..PLAIN },
        Case { leading: Some(Middle), letters: Ruled(Halves), graph: (Fan, Backwards), ..PLAIN },
        Case { graph: (Funnel, Plain), ..PLAIN },
        Case { graph: (Spider(2), Plain), ..PLAIN },
        Case { lengths: Lengths::FirstLongest, graph: (Path, Shuffled), ..PLAIN },
        Case { amounts: (Ruled(Alternating), AsDrawn), lone: Lowest, letters: Ruled(FirstDiffers), labels: [Lowest, Lowest], graph: (Binary, Plain), ..PLAIN },
        Case { amounts: (up, AsDrawn), letters: Ruled(FibonacciWord), labels: [Tiny, NearHighest], graph: (Caterpillar, Plain), ..PLAIN },
        Case { lengths: Lengths::FirstShort, letters: Ruled(ThueMorse), length: Some(4096), ..PLAIN },
        Case { amounts: (Ruled(MostDivisors), AsDrawn), lone: Ruled(MostDivisors), letters: Ruled(ThueMorse), graph: (Deep, Shuffled), ..PLAIN },
        Case { amounts: (Middle, AsDrawn), leading: Some(Uniform), ..PLAIN },
        Case { amounts: (down, AsDrawn), leading: Some(up), ..PLAIN },
        Case { graph: (Grid(10), Shuffled), ..PLAIN },
        Case { graph: (Rings(3), Plain), ..PLAIN },
        Case { amounts: (Uniform, Valley), lone: Middle, letters: Ruled(Periodic(3)), graph: (Deep, Plain), ..PLAIN },
        Case { amounts: (down, AsDrawn), letters: up, labels: [up, Highest], graph: (Broom, Flipped), ..PLAIN },
        Case { lengths: Lengths::FirstShort, letters: Ruled(LastDiffers), ..PLAIN },
        Case { amounts: (Few(2), AsDrawn), lone: Uniform, letters: Few(3), graph: (Star, Shuffled), ..PLAIN },
        Case { amounts: (Uniform, Zigzag), lone: Tiny, ..PLAIN },
        Case { amounts: (Ruled(Fibonacci), AsDrawn), lone: Ruled(Fibonacci), ..PLAIN },
        Case { amounts: (Ruled(LastDiffers), AsDrawn), lone: Ruled(Alternating), ..PLAIN },
        Case { amounts: (Ruled(Doubling), AsDrawn), ..PLAIN },
    ]
};

/// Those that differ for this spec, with keys that collide in the program's tables among the first.
pub(crate) fn worst_cases(model: &Model, clues: &Clues) -> Vec<Manner> {
    let plain = Manner::plain(model);
    let has_keys =
        plain.ways.iter().zip(&model.spans).any(|(way, span)| way.role == Role::Amount && span.hi >= LEAST_KEYS);
    let [likely, unlikely] = if has_keys { colliding(clues) } else { Default::default() };
    let keyed = |sequence| {
        let leading = matches!(sequence, Sequence::Offsetting(_)).then_some(Style::Ruled(Sequence::Counting));
        Case { amounts: (Style::Ruled(sequence), Order::AsDrawn), leading, ..PLAIN }
    };
    let (first, later) = CASES.split_at(3);
    let cases = first.iter().copied().chain(likely.into_iter().map(keyed)).chain(spelled(model, clues));
    let mut manners = Vec::new();
    for case in cases.chain(later.iter().copied()).chain(unlikely.into_iter().map(keyed)) {
        let manner = case.applied_to(model, &plain);
        if !manners.contains(&manner) {
            manners.push(manner);
        }
    }
    manners
}

/// Strings made of the programs' first words that the spec's first alphabet can spell.
fn spelled(model: &Model, clues: &Clues) -> impl Iterator<Item = Case> {
    let alphabet = model.vars.iter().find_map(|var| var.text()).map_or(&[][..], |text| &text.alphabet);
    let words = clues.words.iter().filter_map(move |word| Word::new(word, alphabet)).take(MOST_WORDS);
    let sequences =
        words.flat_map(|word| [Spelling::Nested, Spelling::DrawnOut].map(|way| Sequence::Spelled(word, way)));
    sequences.map(|sequence| Case { letters: Style::Ruled(sequence), ..PLAIN })
}

/// The keys for today's libraries, and those for older ones and for tables of the program's own.
fn colliding(clues: &Clues) -> [Vec<Sequence>; 2] {
    let likely = clues.tables.iter().map(|table| match table {
        HashTable::Unordered => Sequence::OneBucket(0),
        HashTable::LowBits => Sequence::Multiples(1 << 16),
        HashTable::Dict => Sequence::ProbeChain(1),
        HashTable::Set => Sequence::ProbeChain(SET_RUN),
        HashTable::Pairs => Sequence::Offsetting(JAVA_MULTIPLIER),
    });
    let own = clues.numbers.iter().filter(|&&number| OWN_TABLES.contains(&number) && is_prime(number));
    let mut unlikely = Vec::from_iter(own.take(2).map(|&size| Sequence::Multiples(size)));
    if clues.tables.contains(&HashTable::Unordered) {
        unlikely.extend((1..GCC_GENERATIONS).map(Sequence::OneBucket));
    }
    [likely.collect(), unlikely]
}

impl Case {
    fn applied_to(self, model: &Model, plain: &Manner) -> Manner {
        let has = |wanted: fn(Role) -> bool| plain.ways.iter().any(|way| wanted(way.role));
        let has_groups = has(|role| matches!(role, Role::Groups { .. }));
        let has_text = has(|role| role == Role::Text);
        if self.length.is_some() && !has_text {
            return plain.clone();
        }
        let lengths = Vec::from_iter((0..plain.ways.len()).filter(|&id| plain.ways[id].role == Role::Length));
        let can_give_way = lengths.len() > 1 || model.vars.iter().any(|var| var.text().is_some() && var.depth() > 0);
        let is_leading =
            |id: usize| id + 1 < model.blocks[model.vars[id].block].vars.end && plain.ways[id + 1].role == Role::Amount;
        // Only those with chords differ from what the labels' styles make of links.
        let shapes_edges = plain.links.is_none() || self.graph.0.has_chords();
        let network = Network { shape: self.graph.0, numbering: self.graph.1 };
        let way = |(id, &way): (usize, &Way)| {
            let is_first = lengths.first() == Some(&id);
            let style = match (way.role, self.lengths) {
                (Role::Groups { .. }, Lengths::MostGroups) => Style::Highest,
                (Role::Length, Lengths::MostGroups) if has_groups => Style::Lowest,
                (Role::Length, Lengths::FirstLongest) if !is_first => Style::Lowest,
                (Role::Length, Lengths::FirstShort) if is_first && can_give_way => Style::Tiny,
                (Role::Groups { .. } | Role::Length | Role::End, _) => way.style,
                (Role::Kind, _) => return Way { order: self.kinds, ..way },
                (Role::Amount, _)
                    if is_leading(id)
                        && let Some(style) = self.leading =>
                {
                    style
                }
                (Role::Amount, _) => return Way { style: self.amounts.0, order: self.amounts.1, ..way },
                (Role::Label { is_second }, _) => self.labels[usize::from(is_second)],
                (Role::Lone, _) => self.lone,
                (Role::Text, _) => self.letters,
            };
            Way { style, ..way }
        };
        Manner {
            ways: plain.ways.iter().enumerate().map(way).collect(),
            network: plain.network.map(|plain| if shapes_edges { network } else { plain }),
            links: plain.links,
            length: self.length,
        }
    }
}
