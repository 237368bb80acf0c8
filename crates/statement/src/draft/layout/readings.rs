//! The ways to read what is said of a line, from the plainest to the most strained.

use super::prose::{Described, Manner, Mention, Part};
use super::{Body, Cost, Item, Line, Spot, Step, Var};
use crate::draft::expr::{Expr, Symbol};
use crate::draft::phrasing::Role;

/// A reading that the words allow, though another comes to mind first.
const LESS_PLAIN: Cost = 1;
/// For each value that gets no name. It lets kinds of query that the statement shows go first.
const UNNAMED: Cost = 2;
/// A reading that goes against the words.
const STRAINED: Cost = 4;
const SHAPE_FROM_SAMPLES: Cost = 5;
const SKIPPING_A_DESCRIPTION: Cost = 14;
/// For a line that a sentence starts with, though it does not say what values are on it.
const SKIPPING_A_SUBJECT: Cost = 8;
const SKIPPING_A_MENTION: Cost = 2;

/// More values of one kind are a list.
const MOST_SEPARATE_VALUES: i128 = 8;
/// So many values may be called just "integers".
const MOST_UNCOUNTED: usize = 3;
const MOST_READINGS: usize = 12;

type Readings = Vec<(Cost, Vec<Item>)>;

/// What the lines before this one had, in their plainest readings.
#[derive(Default)]
pub(super) struct Earlier {
    symbols: Vec<Symbol>,
    last_items: Vec<Item>,
}

pub(super) fn step(line: &Described, earlier: &mut Earlier) -> Step {
    let names = Vec::from_iter(fresh(line, &earlier.symbols).iter().map(|mention| var(Some(mention), line.origin)));
    let mut contents = contents(line, &earlier.symbols);
    contents.sort_by_key(|(cost, _)| *cost);
    contents.truncate(MOST_READINGS);
    let is_described =
        line.parts.iter().any(|part| !part.is_aside) || contents.first().is_some_and(|(cost, _)| *cost == 0);

    let mut readings = Vec::new();
    // "Three lines, with the year y, the month m and the day d"
    if line.count.as_ref().and_then(Expr::constant) == Some(names.len() as i128) {
        let alone = |name: &Var| match contents.first().map(|(_, items)| &items[..]) {
            Some([Item::List(_, length)]) => Some(Item::List(vec![name.clone()], length.clone())),
            _ if line.mentions.iter().any(|mention| mention.symbol.is_generic()) => None,
            _ => Some(Item::Value(name.clone())),
        };
        let lines = names.iter().map(|name| Some(Line::of(None, vec![alone(name)?]))).collect::<Option<_>>();
        readings.extend(lines.map(|lines| (0, lines)));
    }
    if !is_described && !earlier.last_items.is_empty() {
        let mut items = earlier.last_items.clone();
        for var in items.iter_mut().flat_map(Item::vars_mut) {
            var.is_copy = true;
        }
        let copy = Line { is_guessed: !line.is_like_previous, ..Line::of(line.count.clone(), items) };
        if line.is_like_previous
            || copy.forms()[0].iter().flat_map(Item::vars).all(|var| var.noun == Some(Role::String))
        {
            readings.push((if line.is_like_previous { 0 } else { LESS_PLAIN }, vec![copy]));
        }
    }
    for (cost, items) in &contents {
        readings.extend(arrangements(&line.count, items).into_iter().map(|(extra, lines)| (cost + extra, lines)));
    }
    let from_samples = if is_described { SHAPE_FROM_SAMPLES + STRAINED } else { SHAPE_FROM_SAMPLES };
    readings
        .push((from_samples, vec![Line::new(line.count.clone(), Body::Open { names, model: var(None, line.origin) })]));

    if let Some((_, plainest)) = contents.into_iter().next() {
        earlier.symbols.extend(plainest.iter().flat_map(Item::vars).flat_map(|var| var.symbol.clone()));
        earlier.last_items = plainest;
    }
    let skipping = match line.origin {
        _ if is_described => SKIPPING_A_DESCRIPTION,
        Some(Spot { cue: 0, .. }) if line.count.is_none() => SKIPPING_A_SUBJECT,
        _ => SKIPPING_A_MENTION,
    };
    Step::Lines { readings, skipping }
}

/// How the items may lie on lines. Statements are often wrong about line breaks.
fn arrangements(count: &Option<Expr>, items: &[Item]) -> Vec<(Cost, Vec<Line>)> {
    let mut found = vec![(0, vec![Line::of(count.clone(), items.into())])];
    match (count, items) {
        (None, [Item::List(vars, length)]) => {
            found.push((
                STRAINED,
                vec![Line::of(Some(length.clone()), vars.iter().cloned().map(Item::Value).collect())],
            ));
        }
        (Some(count), [Item::Value(var)]) => {
            found.push((STRAINED, vec![Line::of(None, vec![Item::List(vec![var.clone()], count.clone())])]));
        }
        (None, [_, _, ..]) => {
            for (before, after) in (1..items.len()).map(|at| items.split_at(at)) {
                found.push((STRAINED, vec![Line::of(None, before.into()), Line::of(None, after.into())]));
            }
            found.push((STRAINED, items.iter().map(|item| Line::of(None, vec![item.clone()])).collect()));
        }
        // "Two lines, with n and m integers"
        (Some(count), _)
            if count.constant() == Some(items.len() as i128)
                && items.iter().all(|item| matches!(item, Item::List(..))) =>
        {
            found.push((LESS_PLAIN, items.iter().map(|item| Line::of(None, vec![item.clone()])).collect()));
        }
        _ => {}
    }
    if let (None | Some(Expr::Unknown), [Item::Value(string)]) = (count, items)
        && string.noun == Some(Role::String)
    {
        found.push((
            STRAINED,
            vec![Line::of(count.clone(), vec![Item::Value(Var { has_spaces: true, ..string.clone() })])],
        ));
    }
    if *count == Some(Expr::Unknown) {
        // "Each line" may be the one line of each test.
        found.insert(0, (LESS_PLAIN, vec![Line::of(None, items.into())]));
    } else {
        found.push((STRAINED + LESS_PLAIN, vec![Line::of(Some(Expr::Unknown), items.into())]));
    }
    found
}

fn contents(line: &Described, known: &[Symbol]) -> Readings {
    let main = line.parts.iter().filter(|part| !part.is_aside).count();
    let mut contents = Vec::new();
    for taken in 0..=line.parts.len() {
        let cost =
            if taken < main { STRAINED * (main - taken) as Cost } else { 2 * LESS_PLAIN * (taken - main) as Cost };
        let parts = Vec::from_iter(
            line.parts.iter().filter(|part| !part.is_aside).chain(line.parts.iter().filter(|part| part.is_aside)),
        );
        let found = if taken == 0 { bare_names(line, known) } else { with_parts(line, &parts[..taken], known) };
        contents.extend(found.into_iter().map(|(extra, items)| (cost + extra, items)));
    }
    contents
}

/// The symbol without subscripts that only count.
fn own_symbol(mention: &Mention) -> Symbol {
    if mention.symbol.is_generic() { Symbol::plain(&mention.symbol.base) } else { mention.symbol.clone() }
}

/// The mentions that may name new values, each symbol once. Those in limits come last.
fn fresh<'a>(line: &'a Described, known: &[Symbol]) -> Vec<&'a Mention> {
    let mut mentions = Vec::from_iter(&line.mentions);
    mentions.sort_by_key(|mention| mention.manner == Manner::InLimit);
    let mut fresh: Vec<&Mention> = Vec::new();
    for mention in mentions {
        let symbol = own_symbol(mention);
        let is_like = |other: &Symbol| {
            other.base == symbol.base
                && (other.subscripts.is_empty() || symbol.subscripts.is_empty() || other.label() == symbol.label())
        };
        let is_old = known.iter().any(is_like) || ["i", "j"].contains(&symbol.base.as_str());
        let is_length =
            line.parts.iter().any(|part| part.text_length.as_ref().and_then(Expr::as_symbol) == Some(&symbol));
        if !is_length
            && (!is_old || mention.manner == Manner::Listed)
            && !fresh.iter().any(|earlier| is_like(&own_symbol(earlier)))
        {
            fresh.push(mention);
        }
    }
    fresh
}

fn var(mention: Option<&&Mention>, origin: Option<Spot>) -> Var {
    let run = mention.and_then(|mention| mention.run.as_ref());
    let shift = run.and_then(|run| run.first.constant()).map_or(0, |first| first - 1);
    Var { symbol: mention.map(|mention| own_symbol(mention)), shift, origin, ..Var::default() }
}

/// For "the first line contains N and K", which has no noun.
fn bare_names(line: &Described, known: &[Symbol]) -> Readings {
    let fresh = fresh(line, known);
    let plain = fresh.iter().take_while(|mention| mention.manner <= Manner::Plain).count();
    let mut readings = Vec::new();
    for taken in 1..=fresh.len().min(MOST_SEPARATE_VALUES as usize) {
        let cost = LESS_PLAIN * taken.abs_diff(plain) as Cost;
        readings.extend(named_items(line, &fresh[..taken]).into_iter().map(|(extra, items)| (cost + extra, items)));
    }
    readings
}

/// A value for each name, and a list for each run.
fn named_items(line: &Described, mentions: &[&Mention]) -> Readings {
    let value = |mention| Item::Value(var(Some(mention), line.origin));
    let values = Vec::from_iter(mentions.iter().map(value));
    if mentions.iter().all(|mention| mention.run.is_none()) {
        return vec![(0, values)];
    }
    let together = mentions.chunk_by(|a, b| a.run.is_some() && a.at == b.at);
    let lists = together.map(|mentions| match &mentions[0].run {
        Some(run) => Item::List(mentions.iter().map(|mention| var(Some(mention), line.origin)).collect(), run.length()),
        None => value(&mentions[0]),
    });
    // "The next N lines describe a_1 … a_N", with one on each.
    vec![(Cost::from(line.count.is_some()), lists.collect()), (Cost::from(line.count.is_none()), values)]
}

fn with_parts(line: &Described, parts: &[&Part], known: &[Symbol]) -> Readings {
    let mut parts = parts.to_vec();
    parts.sort_by_key(|part| part.noun_at);
    let mut free = fresh(line, known);
    // A count that is a new name is read on this line, before the values that it counts.
    let counts = Vec::from_iter(parts.iter().flat_map(|part| &part.count).flat_map(Expr::symbols));
    let is_leading = |mention: &&Mention| mention.at < parts[0].noun_at && mention.manner == Manner::Plain;
    let has_own_names = free.iter().any(|mention| mention.manner == Manner::Listed);
    let leading = Vec::from_iter(free.extract_if(.., |mention| {
        is_leading(&&**mention) && (has_own_names || counts.iter().any(|count| count.base == mention.symbol.base))
    }));

    let mut readings = named_items(line, &leading);
    if !leading.is_empty() {
        readings.push((LESS_PLAIN, Vec::new()));
    }
    for (at, part) in parts.iter().enumerate() {
        let end = parts.get(at + 1).map(|next| next.noun_at);
        let is_own =
            |mention: &Mention| (at == 0 || mention.at > part.noun_at) && end.is_none_or(|end| mention.at < end);
        let mut names = Vec::from_iter(free.extract_if(.., |mention| is_own(mention)));
        let wanted = part.count.as_ref().and_then(Expr::constant).and_then(|count| usize::try_from(count).ok());
        // "Two integers and a character: x, y and c"
        let is_listed_later = wanted.is_some_and(|wanted| names.len() < wanted) && end.is_some();
        if is_listed_later
            && free
                .iter()
                .all(|mention| mention.manner != Manner::Listed || mention.at > parts[parts.len() - 1].noun_at)
            && names.is_empty()
            && free.len() > 1
        {
            names.extend(free.drain(..wanted.unwrap_or(0).min(free.len())));
        }
        let options = part_readings(line, part, &names);
        let joined = |(cost, items): &(Cost, Vec<Item>)| {
            Vec::from_iter(options.iter().map(|(extra, more)| (cost + extra, [&items[..], more].concat())))
        };
        readings = readings.iter().flat_map(joined).collect();
        readings.sort_by_key(|(cost, _)| *cost);
        readings.truncate(MOST_READINGS);
    }
    readings
}

fn part_readings(line: &Described, part: &Part, names: &[&Mention]) -> Readings {
    let var = |at: usize| Var {
        noun: part.noun,
        text_length: part.text_length.clone(),
        ..var(names.get(at), Some(part.origin))
    };
    let listed = names.iter().take_while(|mention| mention.manner == Manner::Listed).count();
    let unnamed = |wanted: usize| if names.len() < wanted { UNNAMED } else { 0 };
    // Names that come only in an explanation tend to be those of the last values.
    let values = |count: usize| {
        let skipped = if listed == 0 { count.saturating_sub(names.len()) } else { 0 };
        let value = |at: usize| Item::Value(var(at.checked_sub(skipped).unwrap_or(names.len())));
        (unnamed(count), Vec::from_iter((0..count).map(value)))
    };
    let run = names.first().and_then(|mention| mention.run.as_ref());
    // "n integers, where the i-th is a_i" may mention other new names first.
    let item_at = names
        .iter()
        .position(|mention| mention.manner == Manner::Listed || mention.run.is_some() || mention.symbol.is_generic());
    let item = Var {
        symbol: var(item_at.unwrap_or(0)).symbol.map(|symbol| Symbol::plain(&symbol.base)),
        ..var(item_at.unwrap_or(0))
    };
    let width = if part.noun == Some(Role::Pair) { 2 } else { run.map_or(1, |run| run.bases.len()) };
    let list = |length: &Expr| {
        let vars = if width == 1 { vec![item.clone()] } else { (0..width).map(var).collect() };
        (unnamed(1), vec![Item::List(vars, length.clone())])
    };
    let string =
        |length: &Expr| (unnamed(1), vec![Item::Value(Var { text_length: Some(length.clone()), ..item.clone() })]);
    let costing = |extra: Cost, (cost, items): (Cost, Vec<Item>)| (cost + extra, items);

    let count = part
        .count
        .clone()
        .filter(|count| run.is_none() || count.constant() != Some(1))
        .or_else(|| run.map(|run| run.length()));
    let small = count.as_ref().and_then(Expr::constant).filter(|count| (1..=MOST_SEPARATE_VALUES).contains(count));
    let mut readings = Vec::new();
    match (&count, small) {
        (None, _) => {
            readings.push(values(listed.max(1)));
            readings.extend((listed.max(1) + 1..=names.len()).map(|count| costing(LESS_PLAIN, values(count))));
            readings.extend((names.len().max(1) + 1..=MOST_UNCOUNTED).map(|count| costing(LESS_PLAIN, values(count))));
            readings.push(costing(STRAINED, list(&Expr::Unknown)));
        }
        (Some(count), Some(small)) if run.is_none() => {
            let is_item = |mention: &Mention| {
                mention.symbol.is_generic() && mention.symbol.subscripts.len() > usize::from(line.count.is_some())
            };
            let is_list = small > 1 && names.len() < small as usize && item_at.is_some_and(|at| is_item(names[at]));
            readings.push(costing(if is_list { STRAINED } else { 0 }, values(small as usize * width)));
            if small > 1 {
                readings.push(costing(if is_list { 0 } else { STRAINED }, list(count)));
            }
            if listed > small as usize {
                readings.push(costing(LESS_PLAIN, values(listed)));
            }
        }
        (Some(count), _) => {
            readings.push(costing(Cost::from(part.noun == Some(Role::Character)) * 2 * LESS_PLAIN, list(count)));
            readings.extend(run.map(|run| costing(LESS_PLAIN, list(&run.length()))));
            readings.push(costing(STRAINED, list(&Expr::Unknown)));
            if line.count.is_some() {
                // "n lines with n numbers" may be one on each, but "n characters" on each make a square grid.
                let is_in_all = line.count.as_ref() == Some(count) && part.noun != Some(Role::Character);
                readings.push(costing(if is_in_all { LESS_PLAIN } else { STRAINED }, values(width)));
            }
        }
    }
    if let Some(count) = count.filter(|count| count.constant() != Some(1)) {
        let is_text = matches!(part.noun, None | Some(Role::Character | Role::Digit))
            || part.noun == Some(Role::String) && run.is_some();
        readings.push(costing(if is_text { LESS_PLAIN } else { STRAINED }, string(&count)));
    }
    readings
}
