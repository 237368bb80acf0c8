//! A precompiled `bits/stdc++.h`, which is most of what a contest program takes to compile.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::context::{BuildContext, words};
use super::{cache, seal};
use crate::platform;

const COMPILED: &str = "bits/stdc++.h.gch";

pub(super) struct Header {
    precompilation: Precompilation,
    _lease: File,
}

/// The making of one header, which goes on in the background.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Precompilation {
    compiler_and_flags: Vec<OsString>,
    folder: PathBuf,
}

impl Header {
    /// The header for these flags, made or not, if it cannot change what the source means.
    pub(super) fn wanted(context: &BuildContext<'_>, compiler_and_flags: &[OsString]) -> Option<Self> {
        platform::PRECOMPILER?;
        let tool = context.tool.file_name()?.to_str()?;
        let redirects = |flag: &String| flag.starts_with("-I") || flag.starts_with("-i");
        let has_own_headers = context.language.flags.iter().any(redirects)
            || ["CPATH", "CPLUS_INCLUDE_PATH"].iter().any(|name| std::env::var_os(name).is_some());
        // A macro or a pragma before the header could change it, so only comments may come first.
        if !tool.contains("g++")
            || tool.contains("clang")
            || has_own_headers
            || !context.syntax.starts_with_include("bits/stdc++.h")
        {
            return None;
        }
        let (folder, _lease) = context
            .builder
            .cache
            .shared(&format!("{} {compiler_and_flags:?}", context.language.identify(context.tool)))
            .ok()?;
        Some(Self { precompilation: Precompilation { compiler_and_flags: compiler_and_flags.into(), folder }, _lease })
    }

    fn is_made(&self) -> bool {
        seal::is_intact(&self.precompilation.folder.join(COMPILED))
    }

    /// The compiler takes the header from this folder only if it fits.
    pub(super) fn flags(&self) -> Vec<OsString> {
        if self.is_made() { words!["-I", self.precompilation.folder] } else { Vec::new() }
    }

    /// Has it made for the next build.
    pub(super) fn request(&self) {
        if let Some(precompile) = platform::PRECOMPILER
            && !self.is_made()
        {
            precompile(self.precompilation.clone());
        }
    }
}

#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux has a precompiler"))]
impl Precompilation {
    pub(crate) fn run(&self) -> io::Result<()> {
        let _lease = cache::lease(&self.folder)?;
        let turn = File::create(self.folder.join("turn"))?;
        turn.try_lock()?;
        fs::create_dir_all(self.folder.join("bits"))?;
        fs::write(self.folder.join("all.h"), "#include <bits/stdc++.h>\n")?;
        let mut compiler = Command::new(&self.compiler_and_flags[0]);
        compiler.args(&self.compiler_and_flags[1..]).args(["-x", "c++-header", "all.h", "-o", "draft"]);
        if seal::is_intact(&self.folder.join(COMPILED)) || !compiler.current_dir(&self.folder).status()?.success() {
            return Ok(());
        }
        seal::place(&self.folder.join("draft"), &self.folder.join(COMPILED))
    }
}
