//! Reads `locales/<language>/*.ftl`, and writes the catalogue against which `src/text` checks every message.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The variables of each message, by its key.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

fn main() {
    // The last three are embedded whole, and the compiler alone would not notice a new file in them.
    for folder in ["locales", "migrations", "src/web/page", "src/web/room_page"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    if let Err(error) = write_catalogue() {
        println!("cargo::error={error}");
    }
}

fn write_catalogue() -> Result<()> {
    let mut code = String::new();
    let mut catalogues = Vec::new();
    for folder in entries(Path::new("locales"))?.into_iter().filter(|path| path.is_dir()) {
        let language = Language::read(&folder)?;
        let name = folder.file_name().unwrap_or_default().to_string_lossy().to_uppercase();
        writeln!(code, "pub const {name}: &[&str] = &{:?};", language.sources)?;
        let catalogue = language.catalogue().map_err(|error| format!("{}: {error}", folder.display()))?;
        catalogues.push((folder, catalogue));
    }
    writeln!(code, "pub const MESSAGES: &[(&str, &[&str])] = &[")?;
    for (key, variables) in shared(&catalogues)? {
        writeln!(code, "    ({key:?}, &{:?}),", Vec::from_iter(variables))?;
    }
    writeln!(code, "];")?;
    let output = env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?;
    Ok(fs::write(Path::new(&output).join("catalogue.rs"), code)?)
}

/// The one catalogue that all languages must have, since the same call words a message in each.
fn shared(catalogues: &[(PathBuf, Catalogue)]) -> Result<&Catalogue> {
    for (folder, catalogue) in catalogues {
        for (other_folder, other) in catalogues {
            for (key, variables) in catalogue {
                let fault = match other.get(key) {
                    None => "is missing".to_owned(),
                    Some(others) if others != variables => format!("takes {others:?} instead of {variables:?}"),
                    Some(_) => continue,
                };
                return Err(format!("`{key}` of {} {fault} in {}", folder.display(), other_folder.display()).into());
            }
        }
    }
    let (_, catalogue) = catalogues.first().ok_or("locales has no language")?;
    Ok(catalogue)
}

/// Sorted, so that a build does not depend on the file system's order.
fn entries(folder: &Path) -> Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
}

/// The files of one language.
#[derive(Default)]
struct Language {
    sources: Vec<String>,
    messages: BTreeMap<String, Placeholders>,
}

impl Language {
    fn read(folder: &Path) -> Result<Language> {
        let mut language = Language::default();
        for file in entries(folder)?.into_iter().filter(|file| file.extension().is_some_and(|it| it == "ftl")) {
            let source = fs::read_to_string(&file)?;
            language.add(source).map_err(|error| format!("{}: {error}", file.display()))?;
        }
        Ok(language)
    }

    fn add(&mut self, source: String) -> Result<()> {
        let resource = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
            let line = source.bytes().take(errors[0].pos.start).filter(|&byte| byte == b'\n').count() + 1;
            format!("line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let Some(pattern) = message.value.filter(|_| message.attributes.is_empty()) else {
                return Err(format!("`{key}` has an attribute, which no code can say").into());
            };
            let mut placeholders = Placeholders::default();
            placeholders.add_pattern(&pattern)?;
            if self.messages.insert(key.to_owned(), placeholders).is_some() {
                return Err(format!("`{key}` is defined twice").into());
            }
        }
        self.sources.push(source);
        Ok(())
    }

    fn catalogue(&self) -> Result<Catalogue> {
        self.messages.keys().map(|key| Ok((key.clone(), self.variables(key, &[])?))).collect()
    }

    /// A message's variables with those of the messages inside it, which get the same arguments.
    fn variables(&self, key: &str, outer: &[&str]) -> Result<BTreeSet<String>> {
        let chain = [outer, &[key]].concat();
        if outer.contains(&key) {
            return Err(format!("a message contains itself: {}", chain.join(" → ")).into());
        }
        let placeholders = self.messages.get(key).ok_or_else(|| format!("no such message: {}", chain.join(" → ")))?;
        let mut variables = placeholders.variables.clone();
        for inner in &placeholders.messages {
            variables.extend(self.variables(inner, &chain)?);
        }
        Ok(variables)
    }
}

/// What one message names between braces.
#[derive(Default)]
struct Placeholders {
    variables: BTreeSet<String>,
    messages: Vec<String>,
}

impl Placeholders {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) -> Result<()> {
        pattern.elements.iter().try_for_each(|element| match element {
            PatternElement::Placeable { expression } => self.add_expression(expression),
            PatternElement::TextElement { .. } => Ok(()),
        })
    }

    fn add_expression(&mut self, expression: &Expression<&str>) -> Result<()> {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector)?;
                variants.iter().try_for_each(|variant| self.add_pattern(&variant.value))
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) -> Result<()> {
        match inline {
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, attribute: None } => self.messages.push(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } | InlineExpression::TermReference { id, .. } => {
                return Err(format!("`{}`: terms and attributes are not checked, so use a message", id.name).into());
            }
            // Fluent allows only literals as named arguments.
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().try_for_each(|argument| self.add_inline(argument))?;
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression)?,
        }
        Ok(())
    }
}
