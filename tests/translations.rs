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

/// Each message's id, with its syntax tree as `Debug` prints it.
fn trees(language: &str) -> BTreeMap<String, String> {
    let mut trees = BTreeMap::new();
    for file in files(&Path::new("crates/report/locales").join(language), "ftl") {
        let source = fs::read_to_string(&file).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let earlier = trees.insert(message.id.name.to_owned(), format!("{message:?}"));
            assert_eq!(earlier, None, "{} is defined twice", message.id.name);
        }
    }
    trees
}

/// What stands between each `opening` in `text` and the next double quote.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).map(|rest| rest.split('"').next().unwrap())
}

/// Each message's id, with its attributes (`.fix`) and variables.
fn messages(language: &str) -> BTreeMap<String, Names> {
    let names = |tree: &str| {
        let variables = quoted_after(tree, "VariableReference { id: Identifier { name: \"").map(String::from);
        let attributes = quoted_after(tree, "Attribute { id: Identifier { name: \"").map(|name| format!(".{name}"));
        variables.chain(attributes).collect()
    };
    trees(language).into_iter().map(|(id, tree)| (id, names(&tree))).collect()
}

/// Calls such as `note!("id", name = value)`.
fn macro_uses(tokens: TokenStream, uses: &mut Vec<(String, Names)>) {
    let tokens = Vec::from_iter(tokens);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        macro_uses(group.stream(), uses);
        let callee: String = tokens[at.saturating_sub(2)..at].iter().map(ToString::to_string).collect();
        let words = Vec::from_iter(group.stream().into_iter().map(|token| token.to_string()));
        if callee == "note!" && words[0].starts_with('"') {
            let names = words.windows(3).filter(|w| w[0] == "," && w[2] == "=").map(|w| w[1].clone());
            uses.push((words[0].trim_matches('"').into(), names.collect()));
        }
    }
}

/// The variants of enums that serialise with an `id`.
fn enum_uses(file: &syn::File, uses: &mut Vec<(String, Names)>) {
    for item in &file.items {
        let syn::Item::Enum(item) = item else { continue };
        if !serde_options(&item.attrs).contains("tag = \"id\"") {
            continue;
        }
        for variant in &item.variants {
            let options = serde_options(&variant.attrs);
            if options.contains("untagged") {
                continue;
            }
            let id = match quoted_after(&options, "rename = \"").next() {
                Some(id) => id.to_owned(),
                None => kebab_case(&variant.ident.to_string()),
            };
            let facts = variant.fields.iter().filter_map(|field| Some(field.ident.as_ref()?.to_string()));
            uses.push((id, facts.collect()));
        }
    }
}

fn serde_options(attributes: &[syn::Attribute]) -> String {
    let ours = attributes.iter().filter(|attribute| attribute.path().is_ident("serde"));
    ours.map(|attribute| attribute.meta.require_list().unwrap().tokens.to_string()).collect()
}

fn kebab_case(name: &str) -> String {
    let mut id = String::new();
    for c in name.chars() {
        if c.is_uppercase() && !id.is_empty() {
            id.push('-');
        }
        id.push(c.to_ascii_lowercase());
    }
    id
}

/// The report crate fills messages in itself, and knows only this much of Fluent.
#[test]
fn messages_keep_to_the_syntax_that_is_drawn() {
    let unknown = [
        "FunctionReference",
        "TermReference",
        "Inline(NumberLiteral",
        "Inline(Placeable",
        "attribute: Some",
        "Variant { key: Identifier { name: \"one\"",
    ];
    for (id, tree) in trees("en").into_iter().chain(trees("zh")) {
        for syntax in unknown {
            assert!(!tree.contains(syntax), "{id} has {syntax}");
        }
        assert_eq!(tree.matches("selector: ").count(), tree.matches("selector: VariableReference").count(), "{id}");
    }
    for file in files(Path::new("crates/report/locales"), "ftl") {
        for line in fs::read_to_string(&file).unwrap().lines() {
            assert_eq!(line.matches('`').count() % 2, 0, "{} leaves code open: {line}", file.display());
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
fn a_message_for_the_app_stands_for_one_with_its_facts() {
    let english = messages("en");
    for (id, names) in &english {
        if let Some(original) = id.strip_suffix("-in-app") {
            assert!(english.get(original).is_some_and(|original| names.is_subset(original)), "{id}");
        }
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
    for template in files(Path::new("crates/app/templates"), "html") {
        let text = fs::read_to_string(template).unwrap();
        uses.extend(quoted_after(&text, "\"app-").map(|rest| (format!("app-{rest}"), Names::new())));
    }
    for problem in upsolve_problems::all() {
        let parts = ["title", "source", "statement", "limits", "idea", "proof", "complexity"];
        let parts = parts.map(|part| format!("{}-{part}", problem.name()));
        let mistakes = problem.mistakes().into_iter().map(|mistake| mistake.id().replace('/', "-"));
        let mistakes = mistakes.flat_map(|id| [format!("{id}-title"), id]);
        uses.extend(mistakes.chain(parts).map(|id| (id, Names::new())));
    }
    for id in ["herdle-green", "test-title", "wanted-time", "request-from-page", "token-differs", "app-go"] {
        assert!(uses.iter().any(|(used, _)| used == id), "the scan misses the kind of message that {id} is");
    }
    let english = messages("en");
    let is_served = |id: &String, facts: &Names| {
        english.get(id).is_some_and(|wanted| wanted.iter().all(|name| name.starts_with('.') || facts.contains(name)))
    };
    uses.retain(|(id, facts)| !is_served(id, facts));
    assert_eq!(uses, []);
}
