//! Every built-in message, in every branch that an audience can meet, speaks of that audience rightly.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};
use tablehop_wording::{File, Wording};

/// For each language: how words for children begin, and then words for scouts and their families.
const WORDS: [(&str, &str, &str); 4] = [
    ("en", "child kid pupil boy girl", "scout troop patrol famil parent adult grown take-home animal"),
    ("de", "kind schüler mädchen", "pfadfind trupp sippe meute famili eltern erwachsen hause tier"),
    ("es", "niñ chico chica hijo hija alumn", "scout tropa patrulla famili padres adult casa animal"),
    ("fr", "enfant élève garçon fille", "scout troupe patrouille famille parents adulte animal animaux"),
];
/// The messages that name the audiences or a roster's adults, the slip that adults do not get, a home's router and a
/// family name.
const NOT_ABOUT_ADULT_PLAYERS: [&str; 9] = [
    "audience-adults",
    "role-adult",
    "skipped-adult",
    "refused-roster-only-adults",
    "take-home-title",
    "take-home",
    "take-home-may-tell",
    "phones-own-network",
    "doubt-no-last-name",
];

/// All the text of a message that can be shown to an audience.
fn text_for(audience: &str, pattern: &Pattern<&str>) -> String {
    let mut text = String::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text += value,
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let is_by_audience =
                    matches!(selector, InlineExpression::VariableReference { id } if id.name == "audience");
                let own = variants.iter().find(|variant| variant.key == VariantKey::Identifier { name: audience });
                let chosen = own.or_else(|| variants.iter().find(|variant| variant.default));
                for variant in variants.iter().filter(|&variant| !is_by_audience || Some(variant) == chosen) {
                    text += &format!(" {} ", text_for(audience, &variant.value));
                }
            }
            PatternElement::Placeable { .. } => text.push(' '),
        }
    }
    text
}

/// The ids of the messages in which an audience would meet a word that begins in one of these ways.
fn messages_with(language: &str, audience: &str, beginnings: &str) -> Vec<String> {
    let mut found = Vec::new();
    for source in Wording::default().sources(language, &File::ALL) {
        for entry in parser::parse(source.as_str()).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let text = text_for(audience, message.value.as_ref().unwrap()).to_lowercase();
            let mut words = text.split(|letter: char| !letter.is_alphabetic() && letter != '-');
            if words.any(|word| beginnings.split(' ').any(|beginning| word.starts_with(beginning))) {
                found.push(message.id.name.to_owned());
            }
        }
    }
    found
}

#[test]
fn nobody_but_children_is_called_a_child_and_adults_are_not_scouts() {
    assert_eq!(Wording::default().languages().len(), WORDS.len());
    for (language, childish, of_scouts) in WORDS {
        for audience in ["teenagers", "adults"] {
            assert_eq!(messages_with(language, audience, childish), [""; 0], "{language}, {audience}");
        }
        let mut for_adults = messages_with(language, "adults", of_scouts);
        for_adults.retain(|id| !NOT_ABOUT_ADULT_PLAYERS.contains(&id.as_str()));
        assert_eq!(for_adults, [""; 0], "{language}");
        assert!(messages_with(language, "children", of_scouts).contains(&"guide-upset".to_owned()), "{language}");
    }
}

#[test]
fn each_step_has_three_usual_questions_and_each_line_asks_once() {
    for (language, ..) in WORDS {
        let words = Wording::default().words(language, &[File::Talk, File::Reveal]);
        for step in ["feelings", "happened", "noticed", "hosts", "life", "promise"] {
            for audience in ["children", "teenagers", "adults"] {
                let questions = words.with(&format!("ask-{step}"), serde_json::json!({ "audience": audience }));
                assert_eq!(questions.lines().filter(|line| line.matches('?').count() <= 1).count(), 3, "{questions}");
            }
        }
    }
}
