//! The contest sites that upsolve knows, and how each usually compares outputs.

use std::time::Duration;

use crate::compare::{Comparison, LetterCase};
use crate::page::Page;

#[derive(Debug, PartialEq)]
pub(crate) struct Site {
    pub(crate) name: &'static str,
    domains: &'static [&'static str],
    /// Never stricter than `lines`, so that a link fails no program that passes without it.
    pub(crate) comparison: Comparison,
}

pub(crate) const LUOGU: Site =
    Site { name: "Luogu", domains: &["luogu.com.cn", "luogu.com", "luogu.org"], comparison: Comparison::LINES };
pub(crate) const USACO: Site = Site { name: "USACO", domains: &["usaco.org"], comparison: Comparison::LINES };

/// USACO's usual time limit for C and C++.
pub(crate) const USACO_TIME: Duration = Duration::from_secs(2);
/// That for Java and Python. Competitive Companion reports it for every language.
pub(crate) const USACO_SLOW_TIME: Duration = Duration::from_secs(4);

const ALL: [Site; 5] = [
    Site { name: "AtCoder", domains: &["atcoder.jp"], comparison: Comparison::TOKENS },
    Site {
        name: "Codeforces",
        domains: &["codeforces.com"],
        comparison: Comparison::TOKENS.with_case(LetterCase::IgnoredInYesAndNo),
    },
    Site { name: "Kattis", domains: &["kattis.com"], comparison: Comparison::TOKENS.with_case(LetterCase::Ignored) },
    LUOGU,
    USACO,
];

impl Site {
    pub(crate) fn of(link: &str) -> Option<&'static Self> {
        Page::of(link)?.site()
    }

    pub(crate) fn at(host: &str) -> Option<&'static Self> {
        let is_under =
            |domain: &&str| host.strip_suffix(domain).is_some_and(|rest| rest.is_empty() || rest.ends_with('.'));
        ALL.iter().find(|site| site.domains.iter().any(is_under))
    }
}

/// The names of the sites that usually ignore letter case this far, and if asked, any spacing too.
pub(crate) fn forgiving(spacing: bool, case: LetterCase) -> Vec<&'static str> {
    let ignores_spacing = |site: &Site| matches!(site.comparison, Comparison::Tokens(rules) if !rules.same_spacing);
    let forgives = |site: &&Site| site.comparison.case() >= case && (!spacing || ignores_spacing(site));
    ALL.iter().filter(forgives).map(|site| site.name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_site_is_known_by_its_host_alone() {
        assert_eq!(Site::of("http://www.usaco.org/index.php"), Some(&USACO));
        assert_eq!(Site::of("open.kattis.com/problems/hello").unwrap().name, "Kattis");
        assert_eq!(Site::of("https://example.com/usaco.org"), None);
        assert_eq!(Site::of("https://notusaco.org/"), None);
    }

    #[test]
    fn the_sites_that_forgive_a_difference_are_named() {
        assert_eq!(forgiving(true, LetterCase::Counts), ["AtCoder", "Codeforces", "Kattis"]);
        assert_eq!(forgiving(false, LetterCase::IgnoredInYesAndNo), ["Codeforces", "Kattis"]);
        assert_eq!(forgiving(true, LetterCase::Ignored), ["Kattis"]);
    }
}
