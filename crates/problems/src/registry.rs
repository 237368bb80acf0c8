use crate::{Builtin, herdle, shell, three_variables};

static ALL: &[&Builtin] = &[&herdle::PROBLEM, &shell::PROBLEM, &three_variables::PROBLEM];

/// Every built-in problem. Constant time.
///
/// ```
/// assert_eq!(upsolve_problems::all()[0].name(), "herdle");
/// ```
pub fn all() -> &'static [&'static Builtin] {
    ALL
}

/// The problem with this name, alias or URL, in any letter case. Linear in the name.
///
/// ```
/// let url = "http://www.usaco.org/index.php?page=viewproblem2&cpid=891&lang=zh";
/// assert_eq!(upsolve_problems::find(url).unwrap().name(), "shell");
/// assert!(upsolve_problems::find("cpid=8910").is_none());
/// ```
pub fn find(name: &str) -> Option<&'static Builtin> {
    let name = name.trim().to_ascii_lowercase();
    let name = id_in_url(&name).unwrap_or(&name);
    ALL.iter().copied().find(|problem| {
        problem.name() == name || problem.aliases().iter().any(|alias| alias.eq_ignore_ascii_case(name))
    })
}

/// The problem whose name or alias `name` is most likely a typo for. Linear in the name.
///
/// ```
/// assert_eq!(upsolve_problems::nearest("shel_game").unwrap().name(), "shell");
/// assert!(upsolve_problems::nearest("P8091").is_none());
/// ```
pub fn nearest(name: &str) -> Option<&'static Builtin> {
    // With other digits, an id such as `P8091` is another problem and no typo.
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    let could_be = |spelling: &&str| digits(spelling).is_empty() || digits(spelling) == digits(name);
    let spellings = ALL.iter().flat_map(|problem| problem.aliases().iter().copied().chain([problem.name()]));
    upsolve_input::text::nearest(name, spellings.filter(could_be)).and_then(find)
}

/// The part of a contest site's URL that names the problem.
fn id_in_url(url: &str) -> Option<&str> {
    let url = url.split('#').next()?;
    let (host, rest) = url.split_once("://").map_or(url, |(_, rest)| rest).split_once('/')?;
    let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
    match host.strip_prefix("www.").unwrap_or(host) {
        "usaco.org" => query.split('&').find(|field| field.starts_with("cpid=")),
        "luogu.com.cn" | "luogu.com" | "luogu.org" | "atcoder.jp" => path.trim_end_matches('/').rsplit('/').next(),
        _ => None,
    }
}
