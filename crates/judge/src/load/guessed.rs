//! What a folder's statement and samples add to what it states: above all a spec, if nothing makes inputs.

use std::path::Path;

use upsolve_statement::Draft;

use super::resolve::{Layer, Sources};
use super::stated::Stated;
use super::statement;
use crate::problem::{Data, Description, Drafted, DraftedFrom, Origin, is_real_test};
use crate::{Notice, Purpose, StatementFile};

/// Tests that are more or longer than this are a judge's data, and no samples.
const MOST_SAMPLES: usize = 20;
const LONGEST_SAMPLE: usize = 16 << 10;

/// Adds, under all that `sources` say, what the folder's statement or else its samples suggest.
pub(super) fn add(sources: &mut Sources, purpose: Purpose) {
    let known = sources.combined();
    let Some(Origin::Folder(folder)) = sources.origins.first() else { return };
    let file = StatementFile::in_folder(folder);
    let has_validator = known.validators.is_some_and(|validators| !validators.is_empty());
    if purpose == Purpose::Judging || known.spec.is_some() || known.generator.is_some() || has_validator {
        // Whatever else is known, a different answer must not be called wrong against the statement's word.
        let several_answers = file.and_then(|file| file.config().several_answers);
        sources.layers.insert(0, Layer::User(Stated { several_answers, ..Stated::default() }));
        return;
    }
    let mut stated = file.as_ref().map_or_else(Stated::default, statement::for_folder);
    let folder_name = folder.display().to_string();
    if let (Some(file), Some(_)) = (&file, &stated.spec) {
        sources.notices.push(Notice::SpecFromStatement { file: file.name().into(), folder: folder_name });
    } else if let Some(drafted) = from_samples(sources, folder) {
        // With no reference to object to them, illegal inputs would give nothing but false crashes.
        if purpose == Purpose::Searching && known.reference.is_none() {
            sources.notices.push(Notice::GuessNeedsReference);
        } else {
            stated.spec = Some(Description::Drafted(drafted));
            sources.notices.push(Notice::SpecFromSamples { folder: folder_name });
        }
    }
    sources.layers.insert(0, Layer::User(stated));
}

fn from_samples(sources: &Sources, folder: &Path) -> Option<Drafted> {
    let layout = sources.layers.iter().rev().find_map(|layer| match layer {
        Layer::Contest(layout) => Some(layout),
        Layer::User(_) => None,
    })?;
    let samples = layout.pairs().filter(|pair| is_real_test(&pair.name, pair.answer.is_some()));
    let samples = Vec::from_iter(samples.map(|pair| &pair.input));
    if samples.is_empty() || samples.len() > MOST_SAMPLES || samples.iter().any(|input| input.size() > LONGEST_SAMPLE) {
        return None;
    }
    let inputs: Vec<String> = samples.into_iter().map(Data::cleaned).collect::<Result<_, _>>().ok()?;
    let draft = Draft::from_samples(&Vec::from_iter(inputs.iter().map(String::as_str)))?;
    Some(Drafted { draft, name: folder.display().to_string(), from: DraftedFrom::Samples })
}
