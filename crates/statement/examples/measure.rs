//! Measures drafts against specs that were written from the same statements.
//!
//!     cargo run --release -p upsolve-statement --example measure -- DIR [--show]
//!
//! `DIR/SITE/NAME` holds `statement.*`, the sample inputs `*.in`, and a `*.spec`. In that spec, a limit that the
//! statement leaves open is written `WIDEST RULE // open: NARROWEST RULE`. `--show` prints each draft that falls short.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use upsolve_input::{Size, Spacing, Spec};
use upsolve_statement::Statement;

type Fallible<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Tally {
    statements: usize,
    accept_samples: usize,
    exact: usize,
    exact_but_for_open_limits: usize,
    exact_and_sure: usize,
    sure: usize,
    sure_and_safe: usize,
    slowest: Duration,
}

fn main() -> Fallible<()> {
    let folder = std::env::args().nth(1).ok_or("name the folder of statements")?;
    let shows = std::env::args().any(|argument| argument == "--show");
    let mut tallies = BTreeMap::<PathBuf, Tally>::new();
    for site in entries(Path::new(&folder))? {
        let tally = tallies.entry(site.clone()).or_default();
        for problem in entries(&site)? {
            if let Some(shortfall) = measure(&problem, tally)?.filter(|_| shows) {
                println!("== {}: {shortfall}", problem.display());
            }
        }
    }
    println!(
        "statements  accept samples  exact  exact but for open limits  exact and sure  sure  sure and safe  slowest"
    );
    for (site, tally) in tallies {
        let Tally {
            statements,
            accept_samples,
            exact,
            exact_but_for_open_limits,
            exact_and_sure,
            sure,
            sure_and_safe,
            slowest,
        } = tally;
        println!(
            "{statements:10}  {accept_samples:14}  {exact:5}  {exact_but_for_open_limits:25}  {exact_and_sure:14}  {sure:4}  {sure_and_safe:13}  {slowest:7.1?}  {}",
            site.display()
        );
    }
    Ok(())
}

fn entries(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Fallible<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn texts(problem: &Path, is_wanted: impl Fn(&str) -> bool) -> Fallible<Vec<String>> {
    let paths = entries(problem)?
        .into_iter()
        .filter(|path| path.file_name().and_then(|name| name.to_str()).is_some_and(&is_wanted));
    paths.map(|path| Ok(fs::read_to_string(path)?)).collect()
}

/// Counts one statement, and says how its draft falls short if it does.
fn measure(problem: &Path, tally: &mut Tally) -> Fallible<Option<String>> {
    let text = texts(problem, |name| name.starts_with("statement."))?.concat();
    let written = texts(problem, |name| name.ends_with(".spec"))?.concat();
    tally.statements += 1;
    let start = Instant::now();
    let draft = Statement::read(&text).ok().and_then(|statement| statement.draft());
    tally.slowest = tally.slowest.max(start.elapsed());
    let Some(draft) = draft else { return Ok(Some("no draft".into())) };

    let samples = texts(problem, |name| name.ends_with(".in"))?;
    let accepts_samples = samples.iter().all(|sample| draft.spec().validate(sample, Spacing::Pasted).is_ok());
    let narrowest = String::from_iter(
        written.lines().map(|line| format!("{}\n", line.split_once("// open:").map_or(line, |(_, rule)| rule))),
    );
    let (allows_illegal, refuses_legal) = match (Spec::parse(&written), Spec::parse(&narrowest)) {
        (Ok(widest), Ok(narrowest)) => (stray_input(draft.spec(), &widest), stray_input(&narrowest, draft.spec())),
        (Err(error), _) | (_, Err(error)) => (Some(format!("the written spec does not parse: {error}")), None),
    };
    let is_alike = allows_illegal.is_none() && refuses_legal.is_none();
    let is_exact = is_alike && !written.contains("// open:");
    let is_sure = draft.guesses().is_empty();
    tally.accept_samples += usize::from(accepts_samples);
    tally.exact += usize::from(is_exact);
    tally.exact_but_for_open_limits += usize::from(is_alike);
    tally.exact_and_sure += usize::from(is_exact && is_sure);
    tally.sure += usize::from(is_sure);
    tally.sure_and_safe += usize::from(is_sure && allows_illegal.is_none() && !written.contains("promise:"));
    if is_alike && accepts_samples && is_sure != written.contains("promise:") {
        return Ok(None);
    }
    let verdict = if is_alike { "alike" } else { "unlike" };
    let faults = String::from_iter(
        [("allows", allows_illegal), ("refuses", refuses_legal)]
            .into_iter()
            .filter_map(|(verb, fault)| Some(format!("{verb} {}\n", fault?))),
    );
    let drafted = draft.written(|guess| format!("{:?}", guess.kind));
    Ok(Some(format!("{verdict}, {}\n{faults}{drafted}-- written\n{written}", if is_sure { "sure" } else { "guessed" })))
}

/// Why `other` refuses some input of `spec`, if it does: one of the smallest, a random one, a largest, or an edit.
fn stray_input(spec: &Spec, other: &Spec) -> Option<String> {
    const SMALLEST: usize = 200;
    const SEEDS: u64 = 120;
    const LARGEST_SEEDS: u64 = 4;
    let sizes = [Size::Around(8), Size::Around(40), Size::Around(400)];
    let random = (0..SEEDS).filter_map(|seed| spec.generate(seed, sizes[seed as usize % sizes.len()]).ok());
    let edited = random.flat_map(|input| [input.mutate(0), Some(input)]).flatten();
    let largest = (0..LARGEST_SEEDS).filter_map(|seed| {
        spec.generate(seed, if spec.most_values() > 3_000_000 && seed > 0 { Size::Around(300_000) } else { Size::Max })
            .ok()
    });
    let mut inputs = spec.enumerate_tiny().take(SMALLEST).chain(edited).chain(largest).peekable();
    if inputs.peek().is_none() {
        return Some("nothing, since no input could be made".into());
    }
    inputs.find_map(|input| other.validate(&input.to_string(), Spacing::Lines).err()).map(|error| error.to_string())
}
