//! Messages in the user's language, from the Fluent files in `locales/`.
//!
//! The library crates say things as data that serialises to `{"id": ..., facts...}`. The id
//! names the message, and the facts are its variables.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;
use serde_json::{Map, Value};

use crate::report::{OWN_BACKTICK, printable};

/// Translates a message: `t!("step-count", steps = 3)`.
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::say(&message!($id $(, $name = $value)*))
    };
}

/// A message as data, to be translated later.
macro_rules! message {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        serde_json::json!({ "id": $id $(, stringify!($name): $value)* })
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Language {
    En,
    Zh,
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

impl Language {
    /// Takes effect only before the first message.
    pub(crate) fn choose(self) {
        LANGUAGE.get_or_init(|| self);
    }

    pub(crate) fn current() -> Self {
        *LANGUAGE.get_or_init(|| {
            let chinese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh"));
            if chinese { Self::Zh } else { Self::En }
        })
    }

    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh-CN",
        }
    }
}

/// Loaded on first use, so that `solve` never pays for it.
static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let language = Language::current();
    let source = match language {
        Language::En => include_str!(concat!(env!("OUT_DIR"), "/en.ftl")),
        Language::Zh => include_str!(concat!(env!("OUT_DIR"), "/zh.ftl")),
    };
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the tests parse every message"));
    bundle
});

pub(crate) fn exists(id: &str) -> bool {
    BUNDLE.has_message(id)
}

/// The message's text.
pub(crate) fn say(message: &impl Serialize) -> String {
    render(&facts(message), None).unwrap_or_default()
}

/// The message's `.fix`, if it has one.
pub(crate) fn fix(message: &impl Serialize) -> Option<String> {
    render(&facts(message), Some("fix"))
}

/// The message's text and its `.fix` as one paragraph.
pub(crate) fn say_with_fix(message: &impl Serialize) -> String {
    sentences([say(message)].into_iter().chain(fix(message)))
}

pub(crate) fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let space = if Language::current() == Language::Zh { "" } else { " " };
    Vec::from_iter(sentences).join(space)
}

/// The message as data, with its text under `message`.
pub(crate) fn to_json(message: &impl Serialize) -> Value {
    let mut facts = facts(message);
    facts.insert("message".into(), say_with_fix(message).into());
    facts.into()
}

fn facts(message: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(message) {
        Ok(Value::Object(facts)) => facts,
        other => unreachable!("a message is an object, not {other:?}"),
    }
}

fn render(facts: &Map<String, Value>, attribute: Option<&str>) -> Option<String> {
    let message = BUNDLE.get_message(facts.get("id")?.as_str()?)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let args: FluentArgs<'_> = facts.iter().map(|(name, fact)| (name.as_str(), variable(fact))).collect();
    Some(BUNDLE.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
}

fn variable(fact: &Value) -> FluentValue<'static> {
    // Fluent's numbers are floats, so only small ones may choose a plural.
    fact.as_u64().and_then(|number| u32::try_from(number).ok()).map_or_else(|| spell(fact).into(), FluentValue::from)
}

fn spell(fact: &Value) -> String {
    match fact {
        Value::Null => "none".into(),
        Value::String(text) => printable(text).replace('`', OWN_BACKTICK),
        Value::Array(items) => Vec::from_iter(items.iter().map(spell)).join(&t!("list-separator")),
        Value::Object(message) => render(message, None).unwrap_or_default(),
        Value::Bool(_) | Value::Number(_) => fact.to_string(),
    }
}
