//! Whether a list has its last names first, which only its first names can show.

use crate::{
    draft::{DraftEntry, Meaning, Person},
    given_names,
    words::WordKind,
};

const LEAST_SIGNS: usize = 2;
/// Some last names are first names too, so the signs of one order must far outnumber those of the other.
const TIMES_THE_OPPOSITE: usize = 4;

fn last_word(text: &str) -> &str {
    text.rsplit(' ').next().unwrap_or(text)
}

/// Whether a person's last name ends in a common first name, and their first name is none.
pub(crate) fn looks_reversed(person: &Person) -> bool {
    let last = last_word(&person.last);
    !given_names::begins(&person.first) && given_names::begins(last) && !WordKind::AlsoALastName.is(last)
}

/// Whether these people, taken together, have their names the wrong way round.
pub(crate) fn are_reversed(people: &[&Person]) -> bool {
    let reversed = people.iter().filter(|person| looks_reversed(person)).count();
    let is_in_order = |person: &&&Person| given_names::begins(&person.first) && !given_names::is_in(&person.last);
    let in_order = people.iter().filter(is_in_order).count();
    reversed >= LEAST_SIGNS && reversed * 3 >= people.len() && reversed >= in_order * TIMES_THE_OPPOSITE
}

/// Turns round a list of whole names such as "Okafor Ada", and says whether it did.
pub(crate) fn put_first_names_first(drafts: &mut [DraftEntry]) -> bool {
    let is_open = |person: &Person| person.is_order_assumed && !person.last.is_empty();
    let people: Vec<&Person> = drafts.iter().filter_map(DraftEntry::player).filter(|person| is_open(person)).collect();
    if !are_reversed(&people) {
        return false;
    }
    for draft in drafts.iter_mut().filter(|draft| draft.meaning != Meaning::Group) {
        if let Some(person) = draft.person.as_mut().filter(|person| is_open(person)) {
            let name = person.full_name();
            let words: Vec<&str> = name.split(' ').collect();
            // Spanish lists have two last names, and then perhaps two first names.
            let has_two_firsts = words.len() > 3 && given_names::begins(words[words.len() - 2]);
            let (last, first) = words.split_at(words.len() - 1 - usize::from(has_two_firsts));
            (person.first, person.last) = (first.join(" "), last.join(" "));
            person.is_split_guessed = false;
        }
    }
    true
}
