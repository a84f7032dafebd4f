//! Reads Fluent's syntax tree. The build script uses this too.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement, Resource};

/// A name between a message's braces, without any `$` or `-` before it.
pub struct Reference<'s> {
    pub name: &'s str,
    /// Whether it names a variable, and not a message, a term or a function.
    pub is_variable: bool,
}

pub fn messages(resource: Resource<&str>) -> impl Iterator<Item = Message<&str>> {
    resource.body.into_iter().filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None })
}

pub fn variables<'s>(message: &Message<&'s str>) -> impl Iterator<Item = &'s str> + use<'s> {
    let references = message.value.as_ref().map(references).unwrap_or_default();
    references.into_iter().filter(|reference| reference.is_variable).map(|reference| reference.name)
}

pub fn references<'s>(pattern: &Pattern<&'s str>) -> Vec<Reference<'s>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            found.extend(in_expression(expression));
        }
    }
    found
}

fn in_expression<'s>(expression: &Expression<&'s str>) -> Vec<Reference<'s>> {
    match expression {
        Expression::Inline(inline) => in_inline(inline),
        Expression::Select { selector, variants } => {
            let in_variants = variants.iter().flat_map(|variant| references(&variant.value));
            in_inline(selector).into_iter().chain(in_variants).collect()
        }
    }
}

fn in_inline<'s>(inline: &InlineExpression<&'s str>) -> Vec<Reference<'s>> {
    match inline {
        InlineExpression::VariableReference { id } => vec![Reference { name: id.name, is_variable: true }],
        InlineExpression::MessageReference { id, .. }
        | InlineExpression::TermReference { id, .. }
        | InlineExpression::FunctionReference { id, .. } => vec![Reference { name: id.name, is_variable: false }],
        InlineExpression::Placeable { expression } => in_expression(expression),
        InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => Vec::new(),
    }
}
