use super::*;

fn labels(people: Vec<Person>) -> Vec<String> {
    let room = Room::with(people, Settings::default());
    let labels = Labels::of(&room.event);
    room.event.players.keys().map(|&id| labels.get(id).to_owned()).collect()
}

#[test]
fn a_label_has_as_much_of_the_last_name_as_tells_two_apart() {
    let names =
        ["Ada Okafor", "Sam Whitlock", "Sam Baptiste", "sam Bell", "Sam", "Wen Li", "Wen Lin", "Al W.", "Al B."];
    let expected = ["Ada", "Sam W.", "Sam Ba.", "sam Be.", "Sam", "Wen Li", "Wen Lin", "Al W.", "Al B."];
    assert_eq!(labels(names.map(person).to_vec()), expected);
}

#[test]
fn the_very_same_name_is_told_apart_by_group_or_number() {
    assert_eq!(labels(vec![person("Sam Wu"); 2]), ["Sam (1)", "Sam (2)"]);
    let people = ["Foxes", "Otters"].map(|group| Person { group: group.into(), ..person("Sam Wu") });
    assert_eq!(labels(people.to_vec()), ["Sam (Foxes)", "Sam (Otters)"]);
}

#[test]
fn limits_on_names_and_players_are_refused() {
    let mut room = Room::with(vec![person(&"é".repeat(100))], Settings::default());
    let mut add = |name: &str| room.attempt(Command::Add { person: person(name), when: When::Now });
    assert!(matches!(add(&"é".repeat(101)), Err(Refusal::TextTooLong { most: 100, .. })));
    assert_eq!(add("\t"), Err(Refusal::NoName));
    let crowd = Command::Import { people: vec![person("A"); 1000], played_before: vec![] };
    assert_eq!(room.attempt(crowd), Err(Refusal::TooManyPlayers { most: 1000 }));
}

#[test]
fn a_name_with_nothing_to_see_is_refused_and_no_name_keeps_a_control() {
    let checked =
        |first: &str| Person { first: first.into(), ..Person::default() }.checked().map(|person| person.first);
    assert_eq!(checked("\u{200b}"), Err(Refusal::NoName));
    assert_eq!(checked("\u{202e}\u{2060} \u{200d}"), Err(Refusal::NoName));
    assert_eq!(checked("E\u{202e}ve\u{7}").unwrap(), "Eve");
}

#[test]
fn a_name_typed_at_the_door_finds_the_absent_whom_it_may_mean() {
    let names = ["Dev Patel", "Devika Rao", "Dev Shah", "Émile Roux", "Sam", "Ann-Marie Li", "Bo", "Cy"];
    let mut room = Room::named(&names, Settings::default());
    room.run(Command::Attend { ids: ids(&[1, 2, 4, 5, 6]), here: false });
    for (typed, matches) in [
        ("dev", &[1, 2][..]),
        ("Dev Patell", &[1]),
        ("Patel", &[1]),
        ("D. Rao", &[2]),
        ("emile", &[4]),
        ("Samuel Whitlock", &[5]),
        ("Marie", &[6]),
        ("Bo", &[]),
        ("Nia", &[]),
    ] {
        assert_eq!(absent_matches(&room.event, &person(typed)), ids(matches), "{typed}");
    }
}
