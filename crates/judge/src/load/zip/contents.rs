//! What a zip holds, and which files that comes to once its links are followed.
//!
//! Links are followed in this list and never on the disk, so none can lead out of the zip.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{DEEPEST, MOST_ENTRIES, MOST_GIB};

/// Linux allows as many on the way to one file.
const MOST_HOPS: usize = 40;

#[derive(Default)]
pub(super) struct Contents(BTreeMap<PathBuf, Entry>);

pub(super) enum Entry {
    File(Stored),
    Folder,
    Link(String),
}

/// Where the zip keeps a file's bytes, and how many it claims.
#[derive(Clone, Copy)]
pub(super) struct Stored {
    pub(super) index: usize,
    pub(super) size: u64,
}

#[derive(Default)]
pub(super) struct Plan {
    pub(super) files: Vec<(PathBuf, Stored)>,
    /// Those that lead nowhere or out of the zip, each with its target.
    pub(super) broken_links: Vec<(PathBuf, String)>,
}

/// What a zip has too much of.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Excess {
    Size,
    Depth,
}

impl Contents {
    pub(super) fn add(&mut self, place: PathBuf, entry: Entry) {
        self.0.insert(place, entry);
    }

    /// The files to write. Those that links repeat count towards the limits each time.
    pub(super) fn plan(&self) -> Result<Plan, Excess> {
        let mut plan = Plan::default();
        let (mut entries_left, mut bytes_left) = (MOST_ENTRIES, MOST_GIB << 30);
        // Where to write, and which file or folder of the zip to write there.
        let mut pending = vec![(PathBuf::new(), PathBuf::new())];
        while let Some((destination, source)) = pending.pop() {
            for (real, entry) in self.under(&source) {
                let place = PathBuf::from_iter(destination.iter().chain(real.iter().skip(source.iter().count())));
                if place.iter().count() > DEEPEST {
                    return Err(Excess::Depth);
                }
                entries_left = entries_left.checked_sub(1).ok_or(Excess::Size)?;
                match entry {
                    Entry::Folder => {}
                    Entry::File(stored) => {
                        bytes_left = bytes_left.checked_sub(stored.size).ok_or(Excess::Size)?;
                        plan.files.push((place, *stored));
                    }
                    Entry::Link(target) => match self.follow(real) {
                        // A link to a folder that holds it adds nothing new.
                        Some(end) if real.starts_with(&end) || place.starts_with(&end) => {}
                        Some(end) => pending.push((place, end)),
                        None => plan.broken_links.push((place, target.clone())),
                    },
                }
            }
        }
        Ok(plan)
    }

    /// The entry at `place`, and all that are inside it.
    fn under<'a>(&'a self, place: &'a Path) -> impl Iterator<Item = (&'a PathBuf, &'a Entry)> {
        self.0.range(place.to_owned()..).take_while(move |(path, _)| path.starts_with(place))
    }

    /// The file or folder that `link` ends at, if the zip has it.
    fn follow(&self, link: &Path) -> Option<PathBuf> {
        let mut place = PathBuf::new();
        let mut ahead = link.iter().rev().map(|part| part.to_str()).collect::<Option<Vec<_>>>()?;
        let mut hops = 0;
        while let Some(part) = ahead.pop() {
            match part {
                "" | "." => continue,
                ".." => place = place.parent()?.into(),
                name => place.push(name),
            }
            if let Some(Entry::Link(target)) = self.0.get(&place) {
                hops += 1;
                if hops > MOST_HOPS || target.starts_with('/') {
                    return None;
                }
                place.pop();
                ahead.extend(target.rsplit('/'));
            }
            // Nothing that the zip lacks leads anywhere, which also keeps the way short.
            self.under(&place).next()?;
        }
        Some(place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A zip with the file `a/1.in` of this size, and these links.
    fn plan(size: u64, links: &[(&str, &str)]) -> Result<Plan, Excess> {
        let mut contents = Contents::default();
        contents.add("a/1.in".into(), Entry::File(Stored { index: 0, size }));
        for &(link, target) in links {
            contents.add(link.into(), Entry::Link(target.into()));
        }
        contents.plan()
    }

    #[test]
    fn links_repeat_files_and_folders_through_other_links() {
        let plan = plan(1, &[("b", "a/"), ("c/2.in", "../b/./1.in"), ("d", "c"), ("a/up", "..")]).unwrap();
        let mut places = Vec::from_iter(plan.files.into_iter().map(|(place, _)| place));
        places.sort();
        assert_eq!(places, ["a/1.in", "b/1.in", "c/2.in", "d/2.in"].map(PathBuf::from));
        assert_eq!(plan.broken_links, []);
    }

    #[test]
    fn a_link_that_leads_out_or_nowhere_is_broken() {
        for target in ["/a/1.in", "../a/1.in", "a/../../a", "a/2.in", "x"] {
            assert_eq!(plan(1, &[("x", target)]).unwrap().broken_links, [("x".into(), target.into())]);
        }
    }

    #[test]
    fn links_cannot_make_a_zip_endless_or_huge() {
        assert_eq!(plan(1, &[("a/x", "../b"), ("b/y", "../a")]).unwrap().files.len(), 2);
        assert_eq!(plan(1, &[("a/x", "../b"), ("b/y", "../a"), ("c", "a")]).err(), Some(Excess::Depth));
        assert_eq!(plan(1 << 30, &[("b", "a"), ("c", "a")]).err(), Some(Excess::Size));
    }
}
