use std::env::consts::{ARCH, OS};
use std::path::Path;

use serde::Serialize;
use upsolve_runner::{Gap, Guard, Tool, Toolchain};

use crate::document::{Block, Table, TableCell, Tone};
use crate::phrase::Phrase;
use crate::{Document, Language, Prose, Report};

/// What this computer can build and enforce, and how to get what it lacks.
#[derive(Debug, Clone, Copy)]
pub struct DoctorReport<'a> {
    toolchain: &'a Toolchain,
    gaps: &'a [Gap],
    settings: Option<&'a Path>,
}

#[derive(Serialize)]
struct DoctorJson<'a> {
    system: &'static str,
    processor: &'static str,
    tools: Vec<ToolJson<'a>>,
    guards: Vec<GuardJson>,
    cache: Option<String>,
    settings: Option<String>,
}

#[derive(Serialize)]
struct ToolJson<'a> {
    language: &'a str,
    path: Option<String>,
    version: Option<&'a str>,
    /// Why there is no path, and what to do.
    message: Option<Prose>,
}

#[derive(Serialize)]
struct GuardJson {
    id: Guard,
    enforced: bool,
    message: Prose,
}

impl<'a> DoctorReport<'a> {
    /// `settings` is where the settings file is looked for.
    pub fn new(toolchain: &'a Toolchain, gaps: &'a [Gap], settings: Option<&'a Path>) -> Self {
        Self { toolchain, gaps, settings }
    }

    fn is_enforced(&self, guard: Guard) -> bool {
        !self.gaps.iter().any(|gap| gap.guards().contains(&guard))
    }

    fn tools(&self, language: Language) -> Table {
        let columns = [Phrase::ColumnLanguage, Phrase::ColumnVersion, Phrase::ColumnFoundAt];
        let mut table = Table::new(columns.map(|column| language.plain(&column)));
        for tool in &self.toolchain.tools {
            let place = match &tool.path {
                Ok(path) => TableCell::from(shown(path)),
                Err(_) => TableCell::new(Tone::Caution, language.plain(&Phrase::DoctorNotFound)),
            };
            table.row([tool.language.clone().into(), tool.version.clone().unwrap_or_default().into(), place]);
        }
        table
    }

    fn guards(&self, language: Language) -> Table {
        let mut table = Table::new([Phrase::ColumnEnforced, Phrase::ColumnRule].map(|column| language.plain(&column)));
        for &guard in Guard::ALL {
            let enforced = self.is_enforced(guard);
            let tone = if enforced { Tone::Good } else { Tone::Caution };
            let answer = TableCell::new(tone, language.plain(&Phrase::DoctorEnforced { enforced }));
            table.row([answer, language.plain(&Phrase::DoctorGuard { guard }).into()]);
        }
        table
    }
}

impl Report for DoctorReport<'_> {
    fn document(&self, language: Language) -> Document {
        let mut document = Document::new(language);
        document.add(Block::Table(self.tools(language)));
        for missing in self.toolchain.tools.iter().filter_map(|tool| tool.path.as_ref().err()) {
            document.say_with_fix(missing);
        }
        document.add(Block::Table(self.guards(language)));
        for gap in self.gaps {
            document.note(gap);
        }
        if let Some(cache) = &self.toolchain.cache {
            document.say(&Phrase::DoctorCache { path: &shown(cache) });
        }
        if let Some(settings) = self.settings {
            document.say(&Phrase::DoctorSettings { path: &shown(settings) });
        }
        document
    }

    fn json(&self, language: Language) -> impl Serialize {
        let guard = |&guard| GuardJson {
            id: guard,
            enforced: self.is_enforced(guard),
            message: language.say(&Phrase::DoctorGuard { guard }),
        };
        DoctorJson {
            system: OS,
            processor: ARCH,
            tools: self.toolchain.tools.iter().map(|tool| ToolJson::new(tool, language)).collect(),
            guards: Guard::ALL.iter().map(guard).collect(),
            cache: self.toolchain.cache.as_deref().map(shown),
            settings: self.settings.map(shown),
        }
    }
}

impl<'a> ToolJson<'a> {
    fn new(tool: &'a Tool, language: Language) -> Self {
        Self {
            language: &tool.language,
            path: tool.path.as_deref().ok().map(shown),
            version: tool.version.as_deref(),
            message: tool.path.as_ref().err().map(|missing| language.say_with_fix(missing)),
        }
    }
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
