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
    let crowd = Command::Import { people: vec![person("A"); 1000], played_before: vec![], identified: vec![] };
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
fn a_name_typed_at_the_door_finds_those_whom_it_may_mean() {
    let names = ["Dev Patel", "Devika Rao", "Dev Shah", "Émile Roux", "Sam", "Ann-Marie Li", "Bo", "Cy"];
    let mut room = Room::named(&names, Settings::default());
    room.run(Command::Attend { ids: ids(&[4]), here: false });
    for (typed, matches) in [
        ("dev", &[1, 2, 3][..]),
        ("Dev Patell", &[1]),
        ("Patel", &[1]),
        ("D. Rao", &[2]),
        ("emile", &[4]),
        ("Samuel Whitlock", &[5]),
        ("Marie", &[6]),
        ("Bo", &[7]),
        ("Emile Petit", &[4]),
        ("Devika Sen", &[]),
        ("Nia", &[]),
    ] {
        let found = recognise(&room.event, &[person(typed)]);
        assert_eq!(Vec::from_iter(found[0].candidates()), ids(matches), "{typed}");
    }
}

#[test]
fn two_names_are_as_alike_whichever_comes_first() {
    use Likeness::*;
    for (a, b, wanted) in [
        ("José Ruiz", "JOSE RUIZ", Same),
        ("Søren Weiß", "Soren Weiss", Same),
        ("Ann-Marie O’Neil", "Ann Marie ONeil", Same),
        ("Sam W.", "sam w", Same),
        ("Fatima Noor", "Fatma Noor", Likely),
        ("Ada Okafor", "Ada Okaofr", Likely),
        ("Wen Li", "Li Wen", Likely),
        ("Ana Ruiz", "Ana Ruiz Soto", Likely),
        ("Mary Smith", "Mary Ann Smith", Likely),
        ("Fatima Noor", "Fatma", Possible),
        ("Samuel Wu", "Sam Wu", Possible),
        ("Sam Whitlock", "Sam W.", Possible),
        ("Sam Whitlock", "Sam Baptiste", Remote),
        ("Tim Hale", "Tom Hale", Different),
        ("Ana Ruiz Soto", "Eva Ruiz Soto", Different),
        ("Guest1", "Guest12", Different),
        ("Ada", "A", Different),
        ("王芳", "王伟", Different),
    ] {
        let [a, b] = [a, b].map(|name| ComparedName::new(name, ""));
        assert_eq!([likeness(&a, &b), likeness(&b, &a)], [wanted; 2], "{a:?} {b:?}");
    }
    assert_eq!(likeness(&ComparedName::new("Sam", "Owls"), &ComparedName::new("Sam", "Foxes")), Possible);
    assert_eq!(likeness(&ComparedName::new("Sam Wu", "Owls"), &ComparedName::new("Sam Wu", "Foxes")), Same);
}

#[test]
fn the_leaders_word_on_who_somebody_is_comes_before_their_name() {
    let mut room = Room::with(["Fatima Noor", "Sam", "Kit"].map(person).to_vec(), Settings::default());
    let people = ["Fatma Noor", "Sam", "Kit Lindqvist"].map(person).to_vec();
    let identified = [(0, Some(PlayerId(1))), (1, None), (2, Some(PlayerId(3)))];
    let identified = identified.map(|(position, player)| Identified { position, player }).to_vec();
    room.run(Command::Import { people, played_before: vec![], identified });
    let names: Vec<_> = room.event.players.values().map(|player| player.person.full_name()).collect();
    assert_eq!(names, ["Fatima Noor", "Sam", "Kit Lindqvist", "Sam"]);
}

#[test]
fn swapping_the_names_leaves_a_first_name_that_stands_alone() {
    let mut room = Room::with(["Okafor Ada", "Kit"].map(person).to_vec(), Settings::default());
    room.run(Command::SwapNames);
    let names: Vec<_> = room.event.players.values().map(|player| player.person.full_name()).collect();
    assert_eq!(names, ["Ada Okafor", "Kit"]);
}
