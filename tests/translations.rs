//! Every message that the code can say exists in both languages, and gets the facts it uses.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use proc_macro2::{TokenStream, TokenTree};

type Names = BTreeSet<String>;

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let found = entries.flat_map(|path| if path.is_dir() { files(&path, extension) } else { vec![path] });
    found.filter(|path| path.extension().is_some_and(|other| other == extension)).collect()
}

/// Each message's id, with its attributes (`.fix`) and variables.
fn messages(language: &str) -> BTreeMap<String, Names> {
    let mut messages = BTreeMap::new();
    for file in files(&Path::new("locales").join(language), "ftl") {
        let source = fs::read_to_string(&file).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{message:?}");
            let variables = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
            let variables = variables.map(|rest| rest.split('"').next().unwrap().to_owned());
            let attributes = message.attributes.iter().map(|attribute| format!(".{}", attribute.id.name));
            let earlier = messages.insert(message.id.name.to_owned(), variables.chain(attributes).collect());
            assert_eq!(earlier, None, "{} is defined twice", message.id.name);
        }
    }
    messages
}

/// Calls such as `t!("id", name = value)`.
fn macro_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        macro_uses(group.stream(), uses);
        let callee: String = tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string).collect();
        let words = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
        if ["t!", "message!", "note!", "Wanted"].contains(&callee.as_str()) && words[0].starts_with('"') {
            let names = words.windows(3).filter(|w| w[0] == "," && w[2] == "=").map(|w| w[1].clone());
            uses.push((words[0].trim_matches('"').into(), names.collect()));
        }
    }
}

/// The variants of enums that serialise with an `id`.
fn enum_uses(file: &syn::File, uses: &mut Vec<(String, Names)>) {
    let says = |attributes: &[syn::Attribute], text: &str| {
        attributes.iter().any(|a| a.meta.require_list().is_ok_and(|list| list.tokens.to_string().contains(text)))
    };
    for item in &file.items {
        let syn::Item::Enum(item) = item else { continue };
        for variant in item.variants.iter().filter(|v| says(&item.attrs, "tag = \"id\"") && !says(&v.attrs, "untagged"))
        {
            let id = variant.ident.to_string().chars().fold(String::new(), |id, c| {
                let dash = if c.is_uppercase() && !id.is_empty() { "-" } else { "" };
                format!("{id}{dash}{}", c.to_lowercase())
            });
            uses.push((
                id,
                variant.fields.iter().filter_map(|field| Some(field.ident.as_ref()?.to_string())).collect(),
            ));
        }
    }
}

#[test]
fn both_languages_have_the_same_messages() {
    let (english, chinese) = (messages("en"), messages("zh"));
    for id in english.keys().chain(chinese.keys()) {
        assert_eq!(english.get(id), chinese.get(id), "{id}");
    }
}

#[test]
fn every_message_in_the_code_is_translated() {
    let mut uses = Vec::new();
    let sources = [files(Path::new("src"), "rs"), files(Path::new("crates"), "rs")].concat();
    for source in sources.iter().map(|path| fs::read_to_string(path).unwrap()) {
        macro_uses(source.parse().unwrap(), &mut uses);
        enum_uses(&syn::parse_file(&source).unwrap(), &mut uses);
    }
    for problem in upsolve_problems::all() {
        let parts = ["title", "source", "statement", "limits", "idea", "proof", "complexity"];
        let parts = parts.map(|part| format!("{}-{part}", problem.name()));
        let mistakes = problem.mistakes().into_iter().map(|mistake| mistake.id().replace('/', "-"));
        uses.extend(mistakes.chain(parts).map(|id| (id, Names::new())));
    }
    assert!(uses.len() > 100, "the scan found only {} messages", uses.len());
    let english = messages("en");
    let is_served = |id: &String, facts: &Names| {
        english.get(id).is_some_and(|wanted| wanted.iter().all(|name| name.starts_with('.') || facts.contains(name)))
    };
    uses.retain(|(id, facts)| !is_served(id, facts));
    assert_eq!(uses, []);
}
