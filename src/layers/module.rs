//! What one module's code declares and mentions.

use std::collections::BTreeSet;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Item, Lit, Meta, UseTree, Visibility};

/// A path as it is written: `["super", "Link"]`.
pub type Segments = Vec<String>;

/// A module without its children's code and without its tests.
#[derive(Default)]
pub struct Module {
    pub children: Vec<syn::ItemMod>,
    pub bindings: Vec<Binding>,
    /// The paths in its code, outside `use`.
    pub paths: BTreeSet<Segments>,
    /// The names of its variables, which look like paths of one segment.
    pub variables: BTreeSet<String>,
    pub strings: Vec<String>,
    pub macro_calls: Vec<MacroCall>,
}

/// What an item or one leaf of a `use` brings into scope.
pub struct Binding {
    pub kind: BindingKind,
    /// Whether it has any kind of `pub`.
    pub public: bool,
}

pub enum BindingKind {
    Item { name: String },
    Import { name: String, path: Segments },
    Glob { path: Segments },
}

pub struct MacroCall {
    pub name: String,
    /// What stands between its brackets.
    pub tokens: TokenStream,
}

impl Module {
    pub fn of(items: &[Item]) -> Module {
        let mut module = Module::default();
        items.iter().for_each(|item| module.visit_item(item));
        module
    }

    fn bind(&mut self, kind: BindingKind, visibility: &Visibility) {
        self.bindings.push(Binding { kind, public: !matches!(visibility, Visibility::Inherited) });
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree, visibility: &Visibility) {
        let extended = |last: &Ident| match last.to_string() {
            last if last == "self" && !prefix.is_empty() => prefix.to_vec(),
            last => [prefix, &[last]].concat(),
        };
        match tree {
            UseTree::Path(step) => self.add_use(&extended(&step.ident), &step.tree, visibility),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_use(prefix, tree, visibility)),
            UseTree::Glob(_) => self.bind(BindingKind::Glob { path: prefix.to_vec() }, visibility),
            UseTree::Name(leaf) => {
                let path = extended(&leaf.ident);
                let name = path[path.len() - 1].clone();
                self.bind(BindingKind::Import { name, path }, visibility);
            }
            UseTree::Rename(leaf) => {
                let name = leaf.rename.to_string();
                self.bind(BindingKind::Import { name, path: extended(&leaf.ident) }, visibility);
            }
        }
    }

    /// Finds paths, strings and macro calls where the syntax is a macro's own.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = &tokens[..];
        while let [token, after @ ..] = rest {
            rest = match (token, after) {
                (TokenTree::Group(group), _) => {
                    self.add_tokens(group.stream());
                    after
                }
                (TokenTree::Literal(literal), _) => {
                    self.visit_lit(&Lit::new(literal.clone()));
                    after
                }
                (TokenTree::Ident(first), _) => self.add_path_of_tokens(first, after),
                (_, [second, after @ ..]) if is_punct(token, '.') && is_punct(second, '.') => after,
                // A field or a method.
                (_, [TokenTree::Ident(_), after @ ..]) if is_punct(token, '.') => after,
                _ => after,
            };
        }
    }

    /// Returns the tokens after the path.
    fn add_path_of_tokens<'a>(&mut self, first: &Ident, mut rest: &'a [TokenTree]) -> &'a [TokenTree] {
        let mut path = vec![first.to_string()];
        while let [colon, second_colon, TokenTree::Ident(next), after @ ..] = rest
            && is_punct(colon, ':')
            && is_punct(second_colon, ':')
        {
            path.push(next.to_string());
            rest = after;
        }
        match rest {
            [bang, TokenTree::Group(group), ..] if is_punct(bang, '!') => {
                self.macro_calls.push(MacroCall { name: path[path.len() - 1].clone(), tokens: group.stream() });
            }
            // The name of an argument or of a field.
            [TokenTree::Punct(sign), ..]
                if path.len() == 1 && matches!(sign.as_char(), '=' | ':') && sign.spacing() == Spacing::Alone =>
            {
                return rest;
            }
            _ => {}
        }
        self.paths.insert(path);
        rest
    }
}

/// Visits these kinds of node unless they are test code, and binds the name of those that are items.
macro_rules! outside_tests {
    ($($visit:ident($kind:ident) $(binds $($name:ident).+)?;)*) => {$(
        fn $visit(&mut self, node: &syn::$kind) {
            if !is_test(&node.attrs) {
                $(self.bind(BindingKind::Item { name: node.$($name).+.to_string() }, &node.vis);)?
                visit::$visit(self, node);
            }
        }
    )*};
}

impl Visit<'_> for Module {
    outside_tests! {
        visit_item_const(ItemConst) binds ident;
        visit_item_enum(ItemEnum) binds ident;
        visit_item_fn(ItemFn) binds sig.ident;
        visit_item_static(ItemStatic) binds ident;
        visit_item_struct(ItemStruct) binds ident;
        visit_item_trait(ItemTrait) binds ident;
        visit_item_type(ItemType) binds ident;
        visit_item_union(ItemUnion) binds ident;
        visit_item_impl(ItemImpl);
        visit_impl_item_const(ImplItemConst);
        visit_impl_item_fn(ImplItemFn);
        visit_trait_item_fn(TraitItemFn);
        visit_field(Field);
        visit_field_value(FieldValue);
        visit_variant(Variant);
        visit_arm(Arm);
        visit_local(Local);
        visit_expr_block(ExprBlock);
        visit_stmt_macro(StmtMacro);
    }

    fn visit_item_mod(&mut self, node: &syn::ItemMod) {
        if !is_test(&node.attrs) {
            self.children.push(node.clone());
        }
    }

    fn visit_item_use(&mut self, node: &syn::ItemUse) {
        if !is_test(&node.attrs) {
            self.add_use(&[], &node.tree, &node.vis);
        }
    }

    fn visit_item_macro(&mut self, node: &syn::ItemMacro) {
        if is_test(&node.attrs) {
            return;
        }
        if let Some(name) = &node.ident {
            self.bind(BindingKind::Item { name: name.to_string() }, &Visibility::Inherited);
        }
        self.visit_macro(&node.mac);
    }

    fn visit_macro(&mut self, node: &syn::Macro) {
        self.visit_path(&node.path);
        let name = node.path.segments.last().map(|last| last.ident.to_string()).unwrap_or_default();
        self.macro_calls.push(MacroCall { name, tokens: node.tokens.clone() });
        self.add_tokens(node.tokens.clone());
    }

    /// An attribute's paths count, as in `#[derive(sqlx::FromRow)]`, but its strings do not.
    fn visit_attribute(&mut self, node: &Attribute) {
        self.visit_path(node.path());
        if let Meta::List(list) = &node.meta {
            let strings_before = self.strings.len();
            self.add_tokens(list.tokens.clone());
            self.strings.truncate(strings_before);
        }
    }

    fn visit_path(&mut self, node: &syn::Path) {
        self.paths.insert(node.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, node);
    }

    fn visit_pat_ident(&mut self, node: &syn::PatIdent) {
        self.variables.insert(node.ident.to_string());
        visit::visit_pat_ident(self, node);
    }

    fn visit_lit_str(&mut self, node: &syn::LitStr) {
        self.strings.push(node.value());
    }

    /// `pub(in path)` imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

/// Whether the attributes keep their item out of every build but a test's.
pub fn is_test(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        Meta::List(list) if list.path.is_ident("cfg") => list.parse_args().is_ok_and(|it| needs_test(&it)),
        other => other.path().segments.last().is_some_and(|last| last.ident == "test"),
    })
}

fn needs_test(condition: &Meta) -> bool {
    match condition {
        Meta::List(all) if all.path.is_ident("all") => {
            let parts = all.parse_args_with(syn::punctuated::Punctuated::<Meta, syn::Token![,]>::parse_terminated);
            parts.is_ok_and(|parts| parts.iter().any(needs_test))
        }
        other => other.path().is_ident("test") || other.path().is_ident("doctest"),
    }
}

fn is_punct(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}
