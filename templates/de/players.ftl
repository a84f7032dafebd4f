### Model-made translation of ../en/players.ftl, not checked by a native speaker.

sheet-goal = Mach mehr Stiche als alle anderen an deinem Tisch.
sheet-ready-title = Vorbereitung
sheet-ready = Nehmt 28 Karten: von jeder Farbe (♣ ♦ ♥ ♠) das Ass und 2 bis 7. Wer am ältesten ist, gibt, außer die Leitung bestimmt jemanden. Verteilt alle Karten einzeln. Manche bekommen vielleicht eine mehr. Wer rechts vom Geber sitzt, schreibt die Punkte auf.
sheet-play-title = Einen Stich spielen
sheet-play = Wer links vom Geber sitzt, spielt eine beliebige Karte aus. Dann legen alle links herum je eine Karte dazu. Diese Karten heißen zusammen Stich.
sheet-follow = { $trumping ->
   *[when-unable] Hast du eine Karte der ausgespielten Farbe, musst du diese Farbe spielen. Nur wenn du keine hast, darfst du eine beliebige andere Karte spielen.
    [any-time] Hast du die ausgespielte Farbe, spiel diese Farbe oder Trumpf: Trumpf ist immer erlaubt. Hast du sie nicht, spiel eine beliebige andere Karte.
    }
sheet-win-title = Wer bekommt den Stich?
sheet-ace = { $ace ->
   *[high] In jeder Farbe ist das Ass die höchste Karte.
    [low] In jeder Farbe ist das Ass die kleinste Karte.
    }
sheet-strongest = am stärksten
sheet-weakest = am schwächsten
sheet-trump = { $trump ->
    [clubs] Kreuz ist Trumpf (♣). Jeder Trumpf schlägt alle Karten der anderen Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf im Stich, holt ihn die stärkste Karte der ausgespielten Farbe.
    [diamonds] Karo ist Trumpf (♦). Jeder Trumpf schlägt alle Karten der anderen Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf im Stich, holt ihn die stärkste Karte der ausgespielten Farbe.
    [hearts] Herz ist Trumpf (♥). Jeder Trumpf schlägt alle Karten der anderen Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf im Stich, holt ihn die stärkste Karte der ausgespielten Farbe.
    [spades] Pik ist Trumpf (♠). Jeder Trumpf schlägt alle Karten der anderen Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf im Stich, holt ihn die stärkste Karte der ausgespielten Farbe.
   *[none] Es gibt keinen Trumpf: Alle vier Farben sind gleich viel wert. Eine Karte einer anderen Farbe holt nie den Stich, egal wie hoch sie ist. Ihn holt immer die stärkste Karte der ausgespielten Farbe.
    }
sheet-led = zuerst
sheet-takes = holt ihn
sheet-example-followed = Alle haben die ausgespielte Farbe gelegt. Die stärkste Karte holt den Stich.
sheet-example-mixed = { $trump ->
    [none] Jemand musste eine andere Farbe legen. Diese Karte holt den Stich nicht.
   *[other] Jemand hatte die ausgespielte Farbe nicht. Der Trumpf holt den Stich.
    }
sheet-next-title = So geht es weiter
sheet-lead = { $lead ->
   *[winner] Wer einen Stich bekommt, legt ihn verdeckt vor sich ab. Dann spielt dieselbe Person wieder zum nächsten Stich aus.
    [left-of-winner] Wer einen Stich bekommt, legt ihn verdeckt vor sich ab. Dann spielt die Person links davon zum nächsten Stich aus.
    }
sheet-end = Hat jemand keine Karten mehr, spielt den Stich zu Ende. Die Runde ist vorbei: Schreibt die Stiche von allen auf. { $rounds ->
    [one] Eine Partie hat eine Runde.
   *[other] Eine Partie hat { $rounds } Runden, alle mit demselben Geber.
    } Wer insgesamt die meisten Stiche hat, gewinnt die Partie.

tournament-title = Das Turnier
tournament-silence-title = Stille!
tournament-silence = Übt zuerst und sagt der Leitung, wenn euer Tisch bereit ist. Sobald die Regelblätter abgegeben sind, darf niemand mehr reden oder Wörter schreiben. Ihr dürft zeigen, Zeichen geben und malen.
tournament-score-title = Punkte aufschreiben
tournament-score = Schreibt nach jeder Runde die Stiche von allen auf den Punktezettel. Dort sind Namen und Zahlen erlaubt. Haltet den Zettel nach { $rounds ->
    [one] der Runde
   *[other] { $rounds } Runden
    } hoch und wartet still.
tournament-move-title = Wer wechselt?
tournament-up = Wer die meisten Stiche hat, geht hoch zum nächsthöheren Tisch.
tournament-down = Wer die wenigsten Stiche hat, geht runter zum nächstniedrigeren Tisch.
tournament-ends = { $ends ->
   *[circle] Die Tische bilden einen Kreis: Vom letzten Tisch geht es hoch zu Tisch 1, von Tisch 1 runter zum letzten.
    [ladder] Vom letzten Tisch geht niemand hoch, und von Tisch 1 geht niemand runter.
    } Alle anderen bleiben. Wechselt erst, wenn die Leitung das Zeichen gibt.
tournament-tie-title = Bei Gleichstand
tournament-tie = Es wechselt, wessen Vorname im Alphabet zuerst kommt. Hat der ganze Tisch Gleichstand, geht der Erste im Alphabet hoch und der Zweite runter.

sign-up = Meiste Stiche: hoch zu Tisch { $table }
sign-up-end = Kein Tisch { $table }? { $ends ->
   *[circle] Geh zu Tisch 1.
    [ladder] Bleib hier.
    }
sign-down = Wenigste Stiche: runter zu Tisch { $table }
sign-down-end = Wenigste Stiche: { $ends ->
   *[circle] zum letzten Tisch
    [ladder] hierbleiben
    }
sign-fold = hier falten

slip-name = Name
slip-round = Runde { $round }
slip-total = Summe
seating-title = Wo du anfängst
tag-start = Start an Tisch { $table }
tag-observer = Beobachter

observer-title = Deine Aufgabe: beobachten
observer-intro = Beobachte einen oder zwei Tische genau. Bleib still, verzieh keine Miene und hilf nicht. Schau auf die Leute, nicht auf ihre Blätter. Schreib auf, was du siehst, ohne Namen. Du wirst später danach gefragt.
observer-questions =
    Was passiert in der ersten Minute, nachdem sich jemand Neues dazusetzt?
    Wie zeigen die Leute, dass sie nicht einverstanden sind? Wer gibt nach?
    Was siehst du im Lauf der Partien an Gesichtern und Händen?
    Was ist das Hilfreichste, das jemand tut?
