//! Rule sheets for 8 tables, beside Typst setting the same words, in the same fonts, with as many cards.

use std::{process::Command, time::Instant};

use serde_json::json;
use tablehop_games::CardGame;
use tablehop_print::rule_text;
use tablehop_wording::{File, Wording};

use crate::{
    median, milliseconds,
    support::{folder::Folder, pdf, repository},
    verdict,
};

const RUNS: usize = 31;
const PREAMBLE: &str = r#"#set page(paper: "a4", margin: 42pt)
#set text(font: ("TablehopText", "DejaVu Sans"), size: 12.5pt)
#let card(width, body) = box(width: width, height: width * 1.4, radius: 4pt, stroke: 0.8pt, inset: 3pt, body)
#let trick(caption) = block(fill: luma(237), radius: 6pt, inset: 7pt)[
  #for pips in (4, 1, 7, 2) { card(44pt)[*#pips* #("♥" * pips)] + h(8pt) } #parbreak() #caption
]
"#;

fn source() -> String {
    let words = Wording::default().words("en", &[File::Cards, File::Board, File::Players]);
    let page = |&rules| {
        let text = rule_text(&words, rules, 3);
        let mut page = format!("= #{}\n#{}\n", json!(text.title), json!(text.goal));
        for section in text.sections {
            page += &format!("== #{}\n", json!(section.heading));
            page.extend(section.paragraphs.iter().map(|paragraph| format!("#{}\n\n", json!(paragraph))));
        }
        let [first, second] = ["sheet-example-followed", "sheet-example-mixed"].map(|id| json!(words.with(id, rules)));
        page + &format!(
            "#for rank in \"A765432\" {{ card(28pt)[*#rank*] }}\n#grid(columns: 2, gutter: 12pt, trick({first}), trick({second}))\n"
        )
    };
    let pages: Vec<String> = CardGame::SevenCardBridge.standard_order()[..8].iter().map(page).collect();
    PREAMBLE.to_owned() + &pages.join("#pagebreak()\n")
}

pub fn run() {
    let folder = Folder::with_event(32, "");
    folder.write("sheets.typ", source());
    for font in ["DejaVuSans.ttf", "DejaVuSans-Bold.ttf"] {
        folder.write(
            &format!("fonts/{font}"),
            std::fs::read(format!("/usr/share/fonts/truetype/dejavu/{font}")).unwrap(),
        );
    }
    for font in ["text-regular.ttf", "text-bold.ttf"] {
        folder.write(&format!("fonts/{font}"), std::fs::read(repository().join("design/fonts").join(font)).unwrap());
    }
    let mut typst = Command::new("typst");
    typst.args("compile --ignore-system-fonts --font-path fonts sheets.typ".split(' ')).current_dir(folder.path(""));
    let mut commands = [folder.command("print E --out ours.pdf --only sheets --copies 1"), typst];
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..RUNS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            assert!(command.status().unwrap().success());
            times.push(milliseconds(start));
        }
    }
    assert_eq!(["ours.pdf", "sheets.pdf"].map(|file| pdf::pages(&folder.path(file)).len()), [8, 8]);
    let [ours, typst] = times.map(|times| median(&times));
    println!(
        "sheets: {ours:.0} ms, Typst {typst:.0}: {:.2}x as fast (no slower: {})",
        typst / ours,
        verdict(ours <= typst)
    );
}
