### Model-made translation, not checked by a native speaker.

sheet-goal = Hole mehr Stiche als alle anderen an deinem Tisch.
sheet-ready-title = Vorbereitung
sheet-ready = Nehmt 28 Karten: Ass und 2 bis 7 jeder Farbe. Wer am ältesten ist, gibt, außer die Leitung bestimmt jemanden. Verteilt alle Karten einzeln. Manche bekommen vielleicht eine mehr. Wer rechts vom Geber sitzt, schreibt auf.
sheet-play-title = Einen Stich spielen
sheet-play = Wer links vom Geber sitzt, spielt aus: Er legt eine beliebige Karte. Im Uhrzeigersinn legen alle eine dazu. Diese Karten sind ein Stich.
sheet-follow = { $trumping ->
   *[when-unable] Hast du die ausgespielte Farbe, musst du diese Farbe auch legen. Nur wenn du sie nicht hast, darfst du eine beliebige andere Karte legen.
    [any-time] Hast du die ausgespielte Farbe, lege sie oder einen Trumpf: Trumpf ist immer erlaubt. Hast du sie nicht, lege eine beliebige andere Karte.
    }
sheet-win-title = Wer bekommt den Stich?
sheet-ace = { $ace ->
   *[high] In jeder Farbe ist das Ass die stärkste Karte.
    [low] In jeder Farbe ist das Ass die schwächste Karte.
    }
sheet-strongest = am stärksten
sheet-weakest = am schwächsten
sheet-trump = { $trump ->
    [clubs] Kreuz ist Trumpf (♣). Jeder Trumpf schlägt alle Karten anderer Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf, holt ihn die stärkste Karte der ausgespielten Farbe.
    [diamonds] Karo ist Trumpf (♦). Jeder Trumpf schlägt alle Karten anderer Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf, holt ihn die stärkste Karte der ausgespielten Farbe.
    [hearts] Herz ist Trumpf (♥). Jeder Trumpf schlägt alle Karten anderer Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf, holt ihn die stärkste Karte der ausgespielten Farbe.
    [spades] Pik ist Trumpf (♠). Jeder Trumpf schlägt alle Karten anderer Farben, und der stärkste Trumpf holt den Stich. Liegt kein Trumpf, holt ihn die stärkste Karte der ausgespielten Farbe.
   *[none] Es gibt keinen Trumpf: Alle vier Farben sind gleich viel wert. Den Stich holt immer die stärkste Karte der ausgespielten Farbe. Eine andere Farbe holt ihn nie, egal wie hoch sie ist.
    }
sheet-led = ausgespielt
sheet-takes = holt ihn
sheet-example-followed = Alle haben die ausgespielte Farbe gelegt. Die stärkste Karte holt den Stich.
sheet-example-mixed = { $trump ->
    [none] Jemand musste eine andere Farbe legen. Diese Karte holt den Stich nicht.
   *[other] Jemand hatte die ausgespielte Farbe nicht. Sein Trumpf holt den Stich.
    }
sheet-next-title = So geht es weiter
sheet-lead = { $lead ->
   *[winner] Wer den Stich holt, legt ihn verdeckt vor sich ab. Dann spielt dieselbe Person eine Karte zum nächsten Stich aus.
    [left-of-winner] Wer den Stich holt, legt ihn verdeckt vor sich ab. Dann spielt die Person links daneben zum nächsten Stich aus.
    }
sheet-end = Hat jemand keine Karten mehr, spielt den Stich zu Ende. Die Runde ist aus: Notiert die Stiche von allen. { $rounds ->
    [one] Ein Spiel hat eine Runde.
   *[other] Ein Spiel hat { $rounds } Runden, alle mit demselben Geber.
    } Wer insgesamt die meisten Stiche hat, gewinnt das Spiel.

tournament-title = Das Turnier
tournament-silence-title = Stille!
tournament-silence = Übt zuerst und sagt der Leitung, wenn euer Tisch bereit ist. Sind die Regelblätter abgegeben, darf niemand sprechen oder Wörter schreiben. Ihr dürft zeigen, Zeichen geben und malen.
tournament-score-title = Stiche notieren
tournament-score = Schreibt nach jeder Runde die Stiche von allen auf den Punktezettel. Namen und Zahlen sind dort erlaubt. Haltet ihn nach { $rounds ->
    [one] der Runde
   *[other] { $rounds } Runden
    } hoch und wartet leise.
tournament-move-title = Wer wechselt?
tournament-up = Wer die meisten Stiche hat, steigt zum nächsthöheren Tisch auf.
tournament-down = Wer die wenigsten Stiche hat, steigt zum nächstniedrigeren Tisch ab.
tournament-ends = { $ends ->
   *[circle] Die Tische bilden einen Kreis: Vom letzten Tisch steigt man zu Tisch 1 auf, von Tisch 1 zum letzten Tisch ab.
    [ladder] Vom letzten Tisch steigt niemand auf, von Tisch 1 steigt niemand ab.
    } Alle anderen bleiben. Wechselt erst auf das Zeichen der Leitung.
tournament-tie-title = Bei Gleichstand
tournament-tie = Es wechselt, wessen Vorname im Alphabet zuerst kommt. Liegt der ganze Tisch gleichauf, steigt der erste Name im Alphabet auf und der zweite ab.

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
observer-intro = Beobachte ein oder zwei Tische genau. Bleib still, lass dir nichts anmerken und hilf nicht. Schau auf die Leute, nicht auf ihre Blätter. Schreib auf, was du siehst, ohne Namen. Du wirst später danach gefragt.
observer-questions =
    Was passiert in der ersten Minute, wenn sich jemand neu dazusetzt?
    Wie zeigen die Leute, dass sie nicht einverstanden sind? Wer gibt nach?
    Was siehst du im Lauf der Spiele an Gesichtern und Händen?
    Was ist das Hilfreichste, das jemand tut?
