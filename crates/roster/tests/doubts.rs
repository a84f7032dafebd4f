//! What is put to the leader, and what the leader can do about it.

mod support;

use serde_json::json;
use support::{TODAY, account, people, sorted};
use tablehop_roster::{Account, Corrections, Doubt, Edit, Fix, Grid, Layout, Meaning, SkipReason};

fn edited(text: &str, edits: Vec<Edit>) -> Account {
    Grid::from_text(text).unwrap().account(&Corrections { edits, ..Corrections::default() }, TODAY)
}

/// A roster, its one doubt with the lines that it points at and a name that it gives, and the players after its remedy.
const DOUBTFUL: [(&str, &str, &[usize], &str, &str); 23] = [
    ("Mary Ann Smith\nWen Li", "split", &[1], "Mary Ann Smith", "Mary Ann|Smith; Wen|Li"),
    ("Sam\nWen\nSam", "twice", &[1, 3], "Sam", "Sam; Wen"),
    ("José Ruiz\nWen Li\nJose Ruiz", "twice", &[1, 3], "José Ruiz / Jose Ruiz", "José|Ruiz; Wen|Li"),
    ("Fatima Noor\nFatma Noor\nWen Li", "twice", &[1, 2], "Fatima Noor / Fatma Noor", "Fatima|Noor; Wen|Li"),
    ("Ava Brook\nBo Wu\nCy Ng\nAva", "twice", &[1, 4], "Ava Brook / Ava", "Ava|Brook; Bo|Wu; Cy|Ng"),
    ("Okafor Ada\nLi Wen", "swapped", &[1, 2], "Ada Okafor", "Okafor|Ada; Li|Wen"),
    ("Boat name,Crew\nSea Spray,Ada Okafor\nBlue Gull,Wen Li", "heading", &[2, 3], "Sea Spray", "Ada|Okafor; Wen|Li"),
    ("Ada Okafor\nWen Li2", "digits", &[2], "Wen Li2", "Ada|Okafor; Wen|Li"),
    ("Bea Ackroyd Ackroyd\nWen Li", "word-twice", &[1], "Bea Ackroyd Ackroyd", "Bea|Ackroyd; Wen|Li"),
    ("Ada Okafor (late)\nWen Li", "note", &[1], "Ada Okafor (late)", "Wen|Li"),
    ("Name,RSVP\nAda Okafor,Maybe\nWen Li,Yes", "note", &[2], "Ada Okafor (RSVP: Maybe)", "Wen|Li"),
    ("Wen\nBo\nMost likely not coming\nAda", "note", &[4], "Ada (Most likely not coming)", "Wen; Bo"),
    ("Ada\nTom\nWen\nTom has football so can't come", "note", &[2], "Tom (?)", "Ada; Wen"),
    ("Ada Eze\nWen Li\nSee you Friday\nXinyi Zhou", "left-out", &[4], "Xinyi Zhou", "Ada|Eze; Wen|Li; Xinyi|Zhou"),
    ("Wen Li\nAbsent: Ada Okafor", "not-coming", &[2], "Ada Okafor", "Ada|Okafor; Wen|Li"),
    ("Ada\nWen\nOmar\nPlease ask Lucy for the key", "left-out", &[4], "Lucy", "Ada; Wen; Omar; Lucy"),
    ("Ada Eze\nWen Li\nBo Wu\nCy Ng\n\nJo", "apart", &[6], "Jo", "Ada|Eze; Wen|Li; Bo|Wu; Cy|Ng"),
    ("First name,Last name\nOkafor,Ada\nLi,Wen", "reversed", &[2, 3], "Okafor Ada", "Ada|Okafor; Wen|Li"),
    ("Name,Age\nAda,12\nWen,11\nDana,32\nOmar,13", "age-apart", &[4], "Dana (32)", "Ada; Wen; Omar"),
    ("First name,Cognome\nAda,Okafor\nWen,Li", "no-last-name", &[2, 3], "Ada", "Ada|Okafor; Wen|Li"),
    (
        "First name,Last name,Sukunimi\nAda,Eze,Okafor\nWen,,Li\nBo,,Wu",
        "no-last-name",
        &[3, 4],
        "Wen",
        "Ada|Eze; Wen|Li; Bo|Wu",
    ),
    (
        "Name,Who else?\nTent Pole,Ada Okafor\nRope Ladder,Wen Li",
        "other-names",
        &[2, 3],
        "Wen Li",
        "Ada|Okafor; Wen|Li",
    ),
    ("Wölfi Ada Eze\nWölfi Wen Li\nWölfi Bo Wu", "same-name", &[1, 2, 3], "Wölfi Wen Li", "Ada|Eze; Wen|Li; Bo|Wu"),
];

#[test]
fn a_doubt_names_people_points_at_their_lines_and_is_settled_by_its_remedy() {
    for (text, code, lines, name, mended) in DOUBTFUL {
        let account = account(text);
        let doubt = json!(account.questions.first().unwrap_or_else(|| panic!("{text:?} is not doubted")).doubt);
        assert!(
            doubt["code"] == code && doubt["names"].as_array().unwrap().contains(&json!(name)),
            "{text:?}: {doubt}"
        );
        let pointed_at = account.entries.iter().filter(|entry| entry.questions.contains(&0));
        assert_eq!(Vec::from_iter(pointed_at.map(|entry| entry.line)), lines, "{text:?}");

        let remedy = account.questions[0].remedy.clone().unwrap();
        let corrections = Corrections { choice: 0, roles: remedy.roles, edits: remedy.edits };
        let after = Grid::from_text(text).unwrap().account(&corrections, TODAY);
        assert_eq!(
            (people(&after), after.questions),
            (sorted(mended.split("; ").map(String::from)), vec![]),
            "{text:?}"
        );
    }
}

#[test]
fn a_clean_list_asks_nothing() {
    for text in [
        "Ada",
        "Ada Okafor\nWen Li\nOmar Aziz\nLucy Hale\nKit",
        "Okafor, Ada\nLi, Wen",
        "Foxes:\nSam\nWen\nOwls:\nSam\nAda",
        "Sam\nSam B\nSam Wu\nSamuel Ng\nAnn\nAnna\nTim Hale\nTom Hale",
        "Ana García García\nLuis Gil Paz\nEva Ruiz Soto\nIker Mora Vidal",
        "Ada Okafor\nObi Okafor\nUche Okafor\nWen Li",
        "First name,Town,Allergies\nAda,Leeds,Nuts\nWen,York,Gluten\nOmar,Hull,Eggs",
        "Name,Parent,Collected by,Photo consent\nAda Okafor,Ngozi Okafor,Sarah Eze,Yes\nWen Li,Hua Li,Peter Li,No",
    ] {
        assert!(account(text).is_certain(), "{text:?}: {:?}", account(text));
    }
    assert_eq!(account("Name,Age\nAda Okafor,25\nWen Li,41\nDana Hollis,32\nOmar Aziz,58").questions, []);
}

#[test]
fn birthdays_are_doubted_as_ages_are() {
    let births = account("Name,Date of birth\nAda Okafor,2013-01-20\nWen Li,2013-02-21\nDana Hollis,1993-01-22");
    let doubt = Doubt::AgeApart { names: vec!["Dana Hollis (32)".into()], usual: 12 };
    assert_eq!(Vec::from_iter(births.doubts()), [&doubt]);
}

#[test]
fn readings_that_come_close_are_offered() {
    let choices = account("Lynx\nAda\nWen\n\nZulu\nOmar\nLucy").choices;
    let layouts: Vec<_> = choices.iter().map(|choice| (choice.layout, choice.count)).collect();
    assert_eq!(layouts, [(Layout::NameALine, 6), (Layout::BlocksWithHeads, 4)]);
}

#[test]
fn the_leader_can_retype_add_remove_and_swap_and_the_edits_stay_as_the_list_grows() {
    let text = "Camp list 2025\nZulu\nEze Tendai\nWen Li\nOkoro Zuberi";
    let keys: Vec<String> = edited(text, vec![Edit::AddPerson]).entries.into_iter().map(|entry| entry.key).collect();
    let fix = |entry: usize, fix| Edit::Fix { key: keys[entry].clone(), fix };
    let edits = vec![
        fix(1, Fix::Group),
        fix(3, Fix::Nothing),
        Edit::SwapNames,
        fix(2, Fix::Last(" Eze\u{200b}Obi ".into())),
        fix(4, Fix::InGroup("Owls".into())),
        Edit::AddPerson,
        fix(5, Fix::First("Kit".into())),
        Edit::AddPerson,
    ];
    let account = edited(text, edits.clone());
    assert_eq!(people(&account), ["Kit", "Tendai|Eze Obi@Zulu", "Zuberi|Okoro@Owls"]);
    assert_eq!(account.entries[3].meaning, Meaning::Skipped(SkipReason::ByHand));
    let grown = edited(&format!("Noor\n{text}"), edits);
    assert_eq!(people(&grown), ["Kit", "Noor", "Tendai|Eze Obi@Zulu", "Zuberi|Okoro@Owls"]);
}
