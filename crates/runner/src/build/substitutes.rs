//! What a C or C++ toolchain lacks beside a judge's, and upsolve can supply.

use std::fs;
use std::io;
use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Substitute {
    /// `bits/stdc++.h`
    AllHeaders,
    /// `getchar_unlocked` and its like.
    UnlockedStreams,
    /// Some builds of MinGW cannot link their own if its path has a space, as under `Program Files`.
    Manifest,
}

const FOLDER: &str = "substitutes";
/// A linker takes it for any object or library.
pub(super) const EMPTY_ARCHIVE: &str = "!<arch>\n";

impl Substitute {
    /// The one that would answer a complaint in what a compiler `printed`.
    pub(super) fn wanted_in(printed: &str) -> Option<Self> {
        let is_error = |line: &&str| line.contains("error: ") || line.contains("undefined reference");
        printed.lines().filter(is_error).find_map(|line| {
            if line.contains(".cpp:") && line.contains("bits/stdc++.h") {
                Some(Self::AllHeaders)
            } else if line.contains("_unlocked") && !line.contains("redefinition") {
                Some(Self::UnlockedStreams)
            } else {
                None
            }
        })
    }

    /// Puts its files into a build's `folder`, and gives its flags.
    pub(super) fn supply(self, folder: &Path) -> io::Result<Vec<String>> {
        Ok(match self {
            Self::AllHeaders => {
                fs::create_dir_all(folder.join(FOLDER).join("bits"))?;
                fs::write(folder.join(FOLDER).join("bits/stdc++.h"), include_str!("../../support/all_headers.h"))?;
                vec!["-idirafter".into(), FOLDER.into()]
            }
            Self::Manifest => {
                fs::create_dir_all(folder.join(FOLDER))?;
                fs::write(folder.join(FOLDER).join("default-manifest.o"), EMPTY_ARCHIVE)?;
                vec![format!("-B{FOLDER}/")]
            }
            Self::UnlockedStreams => {
                let functions =
                    ["getchar", "putchar", "getc", "putc", "fgetc", "fputc", "fread", "fwrite", "fgets", "fputs"];
                functions.map(|function| format!("-D{function}_unlocked={function}")).into()
            }
        })
    }
}
