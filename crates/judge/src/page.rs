//! Links to problems.

use percent_encoding::percent_decode_str;
use url::Url;

use crate::sites::{LUOGU, Site};

/// A link, without the parts that are known to differ between visits to one problem.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Page {
    host: String,
    port: Option<u16>,
    path: Vec<String>,
    query: Vec<(String, String)>,
    fragment: Vec<String>,
}

impl Page {
    pub(crate) fn of(link: &str) -> Option<Self> {
        let link = link.trim();
        // People leave the scheme out of a link that they type.
        let url = if link.contains("://") { Url::parse(link) } else { Url::parse(&format!("https://{link}")) }.ok()?;
        let segments = |text: &str| text.split('/').filter(|segment| !segment.is_empty()).map(String::from).collect();
        let mut page = Self {
            host: url.host_str()?.trim_start_matches("www.").into(),
            port: url.port(),
            path: segments(url.path()),
            query: url.query_pairs().into_owned().filter(|(key, _)| key != "lang" && key != "locale").collect(),
            fragment: segments(url.fragment().unwrap_or_default()),
        };
        // Elsewhere, these may be all that tells two problems apart.
        if page.site() == Some(&LUOGU) {
            page.query.retain(|(key, _)| key != "contestId");
            page.fragment.clear();
        }
        Some(page)
    }

    pub(crate) fn site(&self) -> Option<&'static Site> {
        Site::at(&self.host)
    }

    /// A few words that tell the problem from others, such as `codeforces 1234 A`.
    pub(crate) fn title(&self) -> String {
        let values = self.query.iter().map(|(_, value)| value);
        let parts = Vec::from_iter(self.path.iter().chain(values).chain(&self.fragment).map(String::as_str));
        // `B1` is only a place in a contest.
        let is_id = |part: &&str| part.parse::<u64>().is_ok() || part.matches(|c: char| c.is_ascii_digit()).count() > 1;
        let start = parts.iter().rposition(is_id).unwrap_or(parts.len().saturating_sub(1));
        let mut title = self.site().map_or(&*self.host, |site| site.name).to_lowercase();
        for part in &parts[start..] {
            if !part.starts_with("problem") {
                title = format!("{title} {}", percent_decode_str(part).decode_utf8_lossy());
            }
        }
        title
    }
}

#[cfg(test)]
mod tests {
    use super::Page;

    fn page(link: &str) -> Page {
        Page::of(link).unwrap()
    }

    #[test]
    fn links_to_one_problem_are_one_page() {
        let sum = page("https://www.luogu.com.cn/problem/P1001");
        assert_eq!(sum, page("http://LUOGU.com.cn/problem/P1001/?contestId=5#submit"));
        assert_eq!(sum, page("luogu.com.cn/problem/P1001"));
        assert_ne!(sum, page("https://www.luogu.com.cn/problem/P1002"));
        assert_eq!(page("atcoder.jp/contests/a/tasks/a_b?lang=en"), page("atcoder.jp/contests/a/tasks/a_b"));
    }

    #[test]
    fn a_title_has_the_site_and_the_problem_s_id() {
        for (link, title) in [
            ("https://atcoder.jp/contests/abc166/tasks/abc166_f", "atcoder abc166_f"),
            ("https://codeforces.com/contest/4/problem/B1", "codeforces 4 B1"),
            ("https://usaco.org/index.php?page=viewproblem2&cpid=891&lang=zh", "usaco 891"),
            ("https://open.kattis.com/problems/hello", "kattis hello"),
            ("https://vjudge.net/contest/77#problem/A", "vjudge.net 77 A"),
            ("https://example.com/题/加法", "example.com 加法"),
            ("https://example.com", "example.com"),
        ] {
            assert_eq!(page(link).title(), title);
        }
    }

    #[test]
    fn a_query_or_a_fragment_tells_problems_apart() {
        assert_ne!(page("usaco.org/index.php?cpid=1"), page("usaco.org/index.php?cpid=2"));
        assert_ne!(page("example.com/p?contestId=1&id=A"), page("example.com/p?contestId=2&id=A"));
        assert_ne!(page("vjudge.net/contest/1#problem/A"), page("vjudge.net/contest/1#problem/B"));
    }
}
