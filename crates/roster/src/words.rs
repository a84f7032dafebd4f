//! The words that rosters use, in English, Spanish, French and German.
//!
//! Each list holds keys: lower case, with no accents, spaces or punctuation.

use crate::Role;

const FIRST: &str = "firstname first firstnames forename forenames givenname givennames christianname fname \
    legalfirstname nombredepila primernombre prenom prenoms vorname vornamen";
const LAST: &str = "lastname last surname familyname lname legallastname apellido apellidos primerapellido apellido1 \
    apellidopaterno nomdefamille nachname familienname zuname";
const SECOND_LAST: &str = "segundoapellido apellido2 apellidomaterno";
const NAME: &str = "fullname name names displayname lastfirst lastnamefirstname firstandlastname sortablename \
    nombrecompleto nombre nombres nombreyapellidos nombreyapellido apellidosynombre apellidosnombre nomcomplet nom noms \
    nomprenom nometprenom prenomnom prenometnom vollstandigername namen vorundnachname namevorname nachnamevorname";
const NICKNAME: &str = "nickname preferredname preferredfirstname knownas goesby apodo nombrepreferido surnom \
    prenomusuel spitzname rufname fahrtenname";
/// Smallest unit first, since that is the one worth mixing.
const GROUP: &str = "patrol patrolname patrollodge den denname six lodge patrulla seisena patrouille sizaine sippe \
    rudel team equipo equipe group groupname grupo groupe gruppe section seccion class homeroom form clase classe \
    klasse troop unit unidad unite stufe";
const AGE: &str = "age ageyears ageinyears edad alter";
const BIRTH: &str = "dob dateofbirth birthdate birthday born birthyear fechadenacimiento fechanacimiento nacimiento \
    datedenaissance naissance nele neele geburtsdatum geburtstag geboren jahrgang";
const ADULT_FLAG: &str = "adult isadult adultyn adulto adulte erwachsen erwachsener";
const POSITION: &str = "role roles type membertype adultyouth youthadult youthoradult position positions rank rol tipo \
    cargo fonction statut rolle funktion typ";
/// These head a name column alone, and come before or after another heading: "Student First Name".
const YOUTH: &str = "students student scouts scout youth members member children child pupils pupil participants \
    participant players player alumnos alumno alumna alumnoa estudiantes estudiante jovenes eleves eleve jeunes jeune \
    enfants enfant schulerin schuler kinder kind jugendliche teilnehmer mitglieder mitglied";
const ADULT: &str = "adult adults leader leaders staff teacher teachers instructor parent parents guardian \
    volunteer volunteers scoutmaster assistantscoutmaster cubmaster committeemember adultleader scouter scouters \
    adulto adulta adultos monitor monitora monitores profesor profesora profesores adulte adultes responsable \
    responsables chef chefs cheftaine enseignant enseignante enseignants erwachsen erwachsene erwachsener leiter \
    leiterin leitung lehrer lehrerin eltern";
const YES: &str = "y yes true x 1 si s verdadero oui o vrai ja j wahr";
const NOT_A_PERSON: &str = "pointspossible studenttest teststudent manualposting muted average classaverage mean \
    median puntosposibles estudiantedeprueba promedio pointspossibles etudianttest moyenne moglichepunkte \
    testteilnehmer durchschnitt";
const TOTAL: &str = "total totals count generated exported printed summe gesamt anzahl insgesamt";
const TITLE: &str = "roster list troop pack patrol class attendance members names lista tropa liste troupe \
    mitgliederliste teilnehmerliste namensliste";

fn key(text: &str) -> String {
    // No word of the lists is this long, and a cell may be megabytes.
    let text: String = text.chars().take(60).collect();
    deunicode::deunicode(&text).chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

fn rank(list: &str, key: &str) -> Option<usize> {
    list.contains(key).then(|| list.split(' ').position(|word| word == key)).flatten()
}

fn has(list: &str, text: &str) -> bool {
    rank(list, &key(text)).is_some()
}

fn has_a_word(list: &str, text: &str) -> bool {
    text.split(' ').take(12).any(|word| has(list, word))
}

#[derive(Clone, Copy)]
pub(crate) struct Heading {
    pub role: Role,
    /// Of two columns with one role, the lower rank is used. None where both are.
    pub rank: Option<usize>,
    /// A word such as "Scout", which is as likely to be a cell's value.
    pub doubtful: bool,
}

pub(crate) fn heading(text: &str) -> Option<Heading> {
    let whole = key(text.split('(').next().unwrap_or(text));
    if rank(YOUTH, &whole).is_some() {
        return Some(Heading { role: Role::Name, rank: Some(usize::MAX), doubtful: true });
    }
    let before = YOUTH.split(' ').filter_map(|word| whole.strip_prefix(word));
    let after = YOUTH
        .split(' ')
        .filter_map(|word| whole.strip_suffix(word))
        .flat_map(|rest| ["del", "de", "du", "des"].into_iter().filter_map(move |of| rest.strip_suffix(of)));
    let lists = [
        (FIRST, Role::First, true),
        (LAST, Role::Last, true),
        (SECOND_LAST, Role::Last, false),
        (NAME, Role::Name, true),
        (NICKNAME, Role::Nickname, true),
        (GROUP, Role::Group, true),
        (AGE, Role::Age, true),
        (BIRTH, Role::Birth, true),
        (ADULT_FLAG, Role::Adult, false),
        (POSITION, Role::Position, false),
    ];
    [whole.as_str()].into_iter().chain(before).chain(after).find_map(|key| {
        lists.iter().find_map(|&(list, role, sole)| {
            rank(list, key).map(|rank| Heading { role, rank: sole.then_some(rank), doubtful: false })
        })
    })
}

pub(crate) fn is_yes(text: &str) -> bool {
    has(YES, text)
}

/// The whole text must match, as a "Patrol Leader" is a child.
pub(crate) fn is_adult(text: &str) -> bool {
    text.split(',').any(|position| has(ADULT, position) || position.trim() == "TA")
}

/// Whether a line such as "Adult members" opens a section of adults or of youth, if either.
pub(crate) fn section_is_adult(text: &str) -> Option<bool> {
    let words = || text.split(' ').filter(|word| word.chars().any(char::is_alphabetic));
    let about_people = words().all(|word| [ADULT, YOUTH, TITLE].iter().any(|list| has(list, word)));
    let youth_leaders = has_a_word("youth patrol", text);
    (about_people && words().count() > 0 && (has_a_word(ADULT, text) || has_a_word(YOUTH, text)))
        .then(|| has_a_word(ADULT, text) && !youth_leaders)
}

pub(crate) fn is_not_a_person(name: &str) -> bool {
    has(NOT_A_PERSON, name) || name.split([' ', ':']).next().is_some_and(|first| has(TOTAL, first))
}

pub(crate) fn is_title(text: &str) -> bool {
    has_a_word(TITLE, text) && text.contains(' ')
}
