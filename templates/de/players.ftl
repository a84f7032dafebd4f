### Model-made translation of ../en/players.ftl, not checked by a native speaker.

## The rule sheet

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
# $trump is "none", or a suit.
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
sheet-end--by-the-clock = Hat jemand keine Karten mehr, spielt den Stich zu Ende. Die Runde ist vorbei: Schreibt die Stiche von allen auf. Derselbe Geber gibt neu, bis die Glocke läutet. Dann beendet den Stich und hört auf. Wer insgesamt die meisten Stiche hat, gewinnt die Partie.
# The picture sheet has a line for each drawing, and at most 30 words with its title and its aces.
picture-captions =
    Karten
    Alle verteilen
    Eine spielen
    Farbe bedienen
    Stärkste Zahl
    Stärkste Farbe
    Wer gewinnt?
    Wer beginnt?
    Stiche zählen
own-copy = Für { $name } · Von einem KI-Modell übersetzt

## The tournament sheet

tournament-title = Das Turnier
tournament-silence-title = Stille!
tournament-silence = Übt zuerst und sagt der Leitung, wenn euer Tisch bereit ist. Sobald die Regelblätter abgegeben sind, darf niemand mehr reden oder Wörter schreiben. Ihr dürft zeigen, Zeichen geben und malen.
tournament-score-title = Punkte aufschreiben
tournament-score = Schreibt nach jeder Runde die Stiche von allen auf den Punktezettel. Dort sind Namen und Zahlen erlaubt. Haltet den Zettel nach { $rounds ->
    [one] der Runde
   *[other] { $rounds } Runden
    } hoch und wartet still.
tournament-score--by-the-clock = Schreibt nach jeder Runde die Stiche von allen auf den Punktezettel. Dort sind Namen und Zahlen erlaubt. Haltet den Zettel nach der Glocke hoch und wartet still.
tournament-move-title = Wer wechselt?
tournament-up = Wer die meisten Stiche hat, geht hoch zum nächsthöheren Tisch.
tournament-down = Wer die wenigsten Stiche hat, geht runter zum nächstniedrigeren Tisch.
tournament-ends = { $ends ->
   *[circle] Die Tische bilden einen Kreis: Vom letzten Tisch geht es hoch zu Tisch 1, von Tisch 1 runter zum letzten.
    [ladder] Vom letzten Tisch geht niemand hoch, und von Tisch 1 geht niemand runter.
    } Alle anderen bleiben. Wechselt erst, wenn die Leitung das Zeichen gibt.
tournament-ends--in-rings = { $ends ->
   *[circle] Vom letzten Tisch eures Rings geht es hoch zum ersten, vom ersten runter zum letzten.
    [ladder] Vom letzten Tisch eures Rings geht niemand hoch, und vom ersten niemand runter.
    } Niemand verlässt seinen Ring. Wechselt erst auf das Zeichen.
tournament-tie-title = Bei Gleichstand
tournament-tie = Es wechselt, wessen Vorname im Alphabet zuerst kommt. Hat der ganze Tisch Gleichstand, geht der Erste im Alphabet hoch und der Zweite runter.
tournament-tie--fewest-moves = Es wechselt, wer am seltensten gewechselt hat: Zeigt mit den Fingern, wie oft. Ist auch das gleich, wechselt der erste Vorname im Alphabet. Liegen alle gleich, geht der Erste hoch und der Zweite runter.

## Table signs

sign-up = Meiste Stiche: hoch zu Tisch { $table }
sign-up-stay = Meiste Stiche: hierbleiben
sign-up-end = Kein Tisch { $table }? { $ends ->
   *[circle] Geh zu Tisch 1.
    [ladder] Bleib hier.
    }
sign-up-end--in-rings = Kein Tisch { $table }? { $ends ->
   *[circle] Geh zu Tisch { $first }.
    [ladder] Bleib hier.
    }
sign-down = Wenigste Stiche: runter zu Tisch { $table }
sign-down-end = Wenigste Stiche: { $ends ->
   *[circle] zum letzten Tisch
    [ladder] hierbleiben
    }
sign-down-short = Kein Tisch { $table }? Geh zum letzten Tisch.
sign-fold = hier falten

## Score slips, the seating list and name tags

slip-name = Name
slip-name-order = Namen, von A bis Z
slip-round = Runde { $round }
slip-total = Summe
slip-tally = Striche
seating-title = Wo du anfängst
tag-start = Start an Tisch { $table }
tag-observer = Beobachter

## The observer's task

observer-title = Deine Aufgabe: beobachten
observer-intro = Beobachte einen oder zwei Tische genau. Bleib still, verzieh keine Miene und hilf nicht. Schau auf die Leute, nicht auf ihre Zettel. Schreib auf, was du siehst, ohne Namen. Du wirst später danach gefragt.
# Each line is one question.
observer-questions =
    Was passiert in der ersten Minute, nachdem sich jemand Neues dazusetzt?
    Wie zeigen die Leute, dass sie nicht einverstanden sind? Wer gibt nach?
    Was siehst du im Lauf der Partien an Gesichtern und Händen?
    Was ist das Hilfreichste, das jemand tut?

## Cheat's rule sheet

sheet-goal--cheat = Werde alle deine Karten vor den anderen los.
sheet-cheat-ready = { $jokers ->
    [wild] Nehmt alle Karten, mit beiden Jokern. Ein Joker zählt als jeder Wert, den du ansagst.
   *[none] Nehmt alle Karten, aber keine Joker. Jede Karte zählt nur als der Wert, den sie zeigt.
    } Verteilt alle Karten. Gespielt wird { $direction ->
    [right] rechts
   *[left] links
    } herum.
sheet-turn-title = Wenn du dran bist
sheet-cheat-open = Wer { $opening ->
    [ace-of-spades] das Pik-Ass
   *[three-of-spades] die Pik-Drei
    } hat, beginnt den Stapel mit dieser einen Karte, offen. In jedem Zug ist der nächste Wert dran. Nach dem König kommt das Ass.
sheet-strongest--cheat = zuerst
sheet-weakest--cheat = und von vorn
sheet-cheat-turn = Leg eine bis vier Karten verdeckt auf den Stapel und sag an, dass alle den Wert haben, der dran ist. Du darfst lügen, aber nicht passen: Hast du den Wert nicht, musst du bluffen.
sheet-cheat-call-title = „Gemogelt!“
sheet-cheat-call = Vor dem nächsten Zug darf jeder, der noch mitspielt, „Gemogelt!“ rufen. Der erste Ruf zählt. Deckt die Karten auf. Ist eine falsch, nimmt der Lügner den Stapel, sonst der Rufer. Wer nach dieser Person dran ist, beginnt verdeckt einen neuen Stapel, mit einem beliebigen Wert.
sheet-cheat-lie = { $peanut_butter ->
    [on] Lüge geglückt? Sobald der Nächste gelegt hat, gib es zu: „Erdnussbutter!“
   *[off] Lüge geglückt? Sobald der Nächste gelegt hat, bist du sicher: Gib es nie zu.
    }
sheet-cheat-example-start = Die ersten vier Züge. Eine Karte eröffnet, dann steigen die Werte.
sheet-cheat-example-call = „Vier Neunen“? Eine Karte ist falsch: Der Lügner nimmt den Stapel.
sheet-cheat-opens = eröffnet
sheet-cheat-false = falsch
sheet-places-title = Wer gewinnt?
sheet-cheat-end = Übersteht dein letzter Zug jeden Ruf, bekommst du den besten freien Platz. Sind nur noch zwei übrig (ein fälliger Stapel wird erst genommen) oder ist die Zeit um, liegt vorn, wer weniger Karten hat. Gleich viele teilen sich den Platz.
sheet-signs-title = Ohne Worte
sheet-cheat-signs = Leg deine Karten so, dass alle sie zählen können, und zeig den Wert: 1 bis 10 Finger für Ass bis 10, ein Gruß für den Buben, Hand aufs Herz für die Dame, eine Krone für den König. Für „Gemogelt!“ klopf auf den Tisch und zeig hin. { $peanut_butter ->
    [on] Für „Erdnussbutter!“ bestreich deine Handfläche.
   *[off] Um nach dem Wert zu fragen, zeig die Handfläche.
    }

## Ragnarok's rule sheet

sheet-goal--ragnarok = Sammle mit deinem Team einen Satz. Dann schlag dein eigenes Team.
sheet-ragnarok-ready = Nehmt 44 Karten: ohne Könige, Damen und Joker. Bildet zwei Teams, die abwechselnd sitzen. Bei 4 oder 5 Spielern bekommt jeder drei Karten, sonst zwei. Im Team dürft ihr euch die Karten zeigen. Es geht vom Geber aus { $direction ->
    [right] rechts
   *[left] links
    } herum.
sheet-ragnarok-teams = Teams ohne Worte: Der Geber zeigt einen Finger, der Nächste zwei, der Nächste einen und so weiter. Die Einser spielen gegen die Zweier.
sheet-strongest--ragnarok = Ragnarok-Karte
sheet-weakest--ragnarok = Tauschkarte
sheet-ragnarok-turn = Tu eins davon: Behalte deine Karten, leg eine unter den Stapel und zieh neu, oder spiel Ass oder Bube. { $ragnarok_card ->
    [jack] Das Ass
   *[ace] Der Bube
    } ist die Tauschkarte: Leg sie unter den Stapel, zieh neu und tausch dann die Hand mit einem Gegner. Mischt, wenn die erste untergelegte Karte oben liegt.
sheet-ragnarok-one-title = Teil eins: Team gegen Team
sheet-ragnarok-one = Dein Team braucht einen Vierersatz: eine Zahl in allen vier Farben oder vier Zahlen in Folge in einer Farbe. { $runs ->
    [ten-joins-two] Nach der 10 geht es mit 2 weiter.
   *[two-to-ten] Eine Folge geht nur von 2 bis 10.
    } Jeder muss mindestens eine Karte davon halten. Erst dann darfst du in deinem Zug { $ragnarok_card ->
    [jack] den Buben
   *[ace] das Ass
    } spielen, die Ragnarok-Karte. Das gewinnt Teil eins.
sheet-ragnarok-example-number = Satz: eine Zahl in vier Farben.
sheet-ragnarok-example-run = Satz: eine Folge in einer Farbe.
sheet-ragnarok-two-title = Teil zwei: jeder für sich
sheet-ragnarok-two = Die Sieger spielen nun verdeckt gegeneinander. Bei drei Handkarten behält jeder eine Karte des Satzes und zieht zwei. Bei zwei zieht jeder eine, und wer Ragnarok spielte, zwei. Der Rest kommt unter den Stapel. Der nächste Sieger nach ihm beginnt. Spielt wie zuvor, aber tauscht nur untereinander. Ragnarok-Karten nützen nichts mehr.
sheet-ragnarok-offers = { $offers ->
    [on] Die Verlierer behalten ihre Karten. Zu Beginn eines Zugs darf der Schnellste dem Spieler verdeckt eine geben und neu ziehen. Der muss sie nehmen und legt vorher eine eigene unter den Stapel.
   *[off] Die Verlierer legen vor dem ersten Zug alle ihre Karten verdeckt unter den Stapel. Sie bleiben auf ihren Plätzen und schauen genau zu, dürfen aber keinem der Spieler helfen und keinen stören.
    }
sheet-ragnarok-end = Platz 1 holt, wer zuerst einen Dreiersatz hält: eine Zahl oder eine Folge in einer Farbe. Bei mehreren zählt, wer dran ist oder als Nächstes kommt. Sein Team teilt sich Platz 2, das andere den letzten. Ist die Zeit um, liegen alle gleich, die noch spielen.

## Clown Standoff's rule sheet

sheet-goal--clown-standoff = Sei der letzte Clown ohne Torte im Gesicht.
sheet-clown-ready = Jeder hält die Zahlenkarten 1 bis 6. Mischt die sechs Tortenkarten, fünfmal „Daneben“ und einmal „Treffer“, und legt sie verdeckt in die Mitte.
sheet-clown-tricks-title = Zuerst vier Stiche
sheet-clown-trick = Alle wählen verdeckt eine Karte und zeigen sie gleichzeitig. Die { $trick_to ->
    [lowest] kleinste
   *[highest] höchste
    } Karte gewinnt, und wer sie gespielt hat, legt sie vor sich ab. Die anderen gespielten Karten sind weg.
sheet-clown-ties = { $ties ->
    [nobody-wins] Karten mit derselben Zahl sind gleich. Ist die beste Karte doppelt, zählt die nächstbeste nicht, und keiner holt den Stich.
   *[drop-out] Karten mit derselben Zahl fallen weg. Die beste übrige Karte gewinnt. Bleibt keine Karte übrig, holt keiner den Stich.
    }
# $weakest and $strongest are 1 and 6, one way round or the other.
sheet-clown-upset = { $upset ->
    [off] Achtet auf eine { $weakest } und eine { $strongest } im selben Stich. Die { $weakest } ist immer die schwächste Karte und schlägt nie eine einzelne { $strongest }.
   *[on] Achtet auf eine { $weakest } und eine { $strongest } im selben Stich. Liegt nur eine { $weakest }, holt sie den Stich, auch wenn die { $strongest } mehrmals daliegt.
    }
sheet-clown-example-ends = Eine 1 und eine 6 wurden gespielt. Die { $winner } holt den Stich.
# $winner is 0 when nobody wins.
sheet-clown-example-tie = Die zwei besten Karten sind gleich. { $winner ->
    [0] Keiner holt den Stich.
   *[other] Die { $winner } holt den Stich.
    }
sheet-clown-tied = gleich
sheet-clown-pies-title = Dann die Torten
sheet-clown-pies = Wer die meisten gewonnenen Karten hat, beginnt, bei Gleichstand der erste Vorname im Alphabet. Tu in deinem Zug eins davon: Zieh eine Tortenkarte. Oder gib eine gewonnene Karte ab, misch alle Torten neu und zieh dann. Oder gib so viele gewonnene Karten ab, wie noch Spieler dabei sind, und passe.
sheet-clown-hit = „Daneben“ bleibt offen liegen, und es geht { $direction ->
    [right] rechts
   *[left] links
    } herum weiter. Bei „Treffer“ bist du raus. Mischt dann alle sechs Torten. Es beginnt, wer noch dabei ist und die meisten gewonnenen Karten hat.
sheet-clown-end = Wer übrig bleibt, hat Platz 1. Wer zuletzt ausschied, hat Platz 2, und so weiter.
sheet-clown-signs = Damit alle zugleich zeigen, klopft der Geber dreimal. Zeigt beim dritten Klopfen.

## Clown Standoff's cards to cut out

cutout-dodge = Daneben
cutout-hit = Treffer

## The tournament sheet, signs and slips, where results are places

tournament-score-title--places = Plätze aufschreiben
tournament-score--places = Spielt eine Partie. Schreibt die Plätze von allen auf den Punktezettel: 1 für den besten. Wer gleichauf liegt, bekommt dieselbe Zahl. Dort sind Namen und Zahlen erlaubt. Haltet dann den Zettel hoch und wartet still.
tournament-up--places = Wer den besten Platz hat, geht hoch zum nächsthöheren Tisch.
tournament-down--places = Wer den letzten Platz hat, geht runter zum nächstniedrigeren Tisch.
sign-up--places = Bester Platz: hoch zu Tisch { $table }
sign-up-stay--places = Bester Platz: hierbleiben
sign-down--places = Letzter Platz: runter zu Tisch { $table }
sign-down-end--places = Letzter Platz: { $ends ->
    [ladder] hierbleiben
   *[circle] zum letzten Tisch
    }
slip-total--places = Platz

## Added to the rules on a screen, where such an option is on

sheet-second-deck = Diese Partie hat zwei Kartenspiele. Das ändert zwei dieser Regeln: Du darfst bis zu acht Karten legen, nicht nur vier. Haben zwei die Startkarte, beginnt, wer nach dem Geber zuerst dran ist.
sheet-three-cards = In dieser Partie bekommen alle drei Karten.

## Taught on a screen, which deals and counts by itself. Some of the sheets' paragraphs are used there too

learn-play = Wenn du dran bist, tipp eine Karte an, um sie zu spielen. Je eine Karte von allen heißt Stich. Die erste Karte wird „ausgespielt“, und ihre Farbe (♣, ♦, ♥ oder ♠) zählt.
learn-ranking-title = Starke und schwache Karten
learn-lead = { $lead ->
    [left-of-winner] Den nächsten Stich beginnt, wer links vom Gewinner sitzt.
   *[winner] Wer einen Stich bekommt, beginnt den nächsten.
    } Deine Stiche werden für dich gezählt, und die meisten gewinnen.
learn-leads-next = beginnt dann
learn-example-discard = Die 7 hat nicht die ausgespielte Farbe und ist kein Trumpf. Also gewinnt sie nicht.
learn-cheat-pile-title = Der Stapel
learn-cheat-open = Der Stapel beginnt mit { $opening ->
    [ace-of-spades] dem Pik-Ass
   *[three-of-spades] der Pik-Drei
    }. In jedem Zug ist der nächste Wert dran, und nach dem König kommt das Ass. { $direction ->
    [right] Gespielt wird rechts herum.
   *[left] Gespielt wird links herum.
    }
learn-cheat-turn = Wenn du dran bist, wähl eine bis vier Karten und leg sie verdeckt ab. Sie gelten als der Wert, der dran ist. Du darfst lügen, aber nicht passen.
learn-cheat-call = Glaubst du, jemand lügt? Tipp auf „Gemogelt!“. War es gelogen, nimmt diese Person den ganzen Stapel, sonst du. Wer nach der Person mit dem Stapel kommt, beginnt mit einem beliebigen Wert.
learn-cheat-jokers = { $jokers ->
    [wild] Ein Joker zählt als jeder Wert.
   *[none] Es gibt keine Joker.
    }
learn-cheat-lie = { $peanut_butter ->
    [on] Geht deine Lüge durch, erfahren es alle: „Erdnussbutter!“
   *[off] Geht deine Lüge durch, erfährt es niemand.
    }
learn-cheat-end = Wer zuerst keine Karten mehr hat, gewinnt. Die anderen spielen um ihre Plätze weiter. Endet die Partie vorher, sind weniger Karten besser.
learn-cheat-true = wahr
learn-cheat-example-bluff = Siebenen sind dran, und du sagst „zwei 7er“. Das ist ein Bluff.
learn-cheat-example-out = Deine letzten Karten sind wirklich „zwei 8er“. Kein Ruf hält dich mehr auf.
learn-ragnarok-teams = Du bist in einem von zwei Teams und siehst die Karten deines Teams. { $direction ->
    [right] Gespielt wird rechts herum.
   *[left] Gespielt wird links herum.
    }
learn-ragnarok-set = { $runs ->
    [ten-joins-two] Zusammen braucht ihr einen Vierersatz, mit mindestens einer Karte davon in jeder Hand. Eine Folge darf von 10 zu 2 weitergehen.
   *[two-to-ten] Zusammen braucht ihr einen Vierersatz, mit mindestens einer Karte davon in jeder Hand. Eine Folge liegt zwischen 2 und 10.
    }
learn-ragnarok-turn = Wenn du dran bist, behalte deine Karten oder tipp eine an und zieh dafür eine neue. { $ragnarok_card ->
    [jack] Mit einem Ass
   *[ace] Mit einem Buben
    } tauschst du die Hand mit jemandem aus dem anderen Team.
learn-ragnarok-declare-title = Ragnarok!
learn-ragnarok-declare = { $ragnarok_card ->
    [jack] Ein Bube
   *[ace] Ein Ass
    } ist die Ragnarok-Karte. Hat dein Team seinen Satz, muss jemand von euch sie im eigenen Zug spielen. Das gewinnt Teil eins.
learn-ragnarok-two = Das Siegerteam spielt nun verdeckt gegeneinander, mit je drei teils neuen Karten. Wer zuerst einen Dreiersatz hält, gewinnt: dreimal dieselbe Zahl oder drei in Folge in einer Farbe.
learn-ragnarok-special-title = Asse und Buben in Teil zwei
learn-ragnarok-special = { $ragnarok_card ->
    [jack] Ein Ass tauscht die Hand mit jemandem aus deinem alten Team. Ein Bube
   *[ace] Ein Bube tauscht die Hand mit jemandem aus deinem alten Team. Ein Ass
    } nützt nichts mehr. Zu einem Satz gehören beide nie.
learn-ragnarok-offers = { $offers ->
    [on] Die Verlierer dürfen dem nächsten Spieler eine Karte geben, die er nehmen muss.
   *[off] Die Verlierer schauen zu.
    }
learn-ragnarok-change = ablegen
learn-ragnarok-example-short = Eine Karte fehlt: { $first } oder { $second } macht den Satz voll.
learn-ragnarok-example-number = Satz: dreimal dieselbe Zahl.
learn-ragnarok-example-run = Satz: drei in Folge in einer Farbe.
learn-clown-trick = Alle tippen geheim eine Karte an, dann werden alle zugleich gezeigt. Das heißt Stich. Die { $trick_to ->
    [lowest] kleinste
   *[highest] höchste
    } Karte gewinnt, und wer sie gespielt hat, behält sie.
learn-clown-ties-title = Gleiche Karten
learn-clown-ends-title = Eine 1 und eine 6
learn-clown-pies = Wählt reihum eine Torte. Fünf sind „Daneben“, eine ist der „Treffer“: Damit bist du raus. Wer übrig bleibt, gewinnt. { $direction ->
    [right] Gespielt wird rechts herum.
   *[left] Gespielt wird links herum.
    }
learn-clown-example-pies = Diese sechs werden gemischt und liegen verdeckt.
learn-clown-pay-title = Zahlen und sicherer sein
learn-clown-pay = Gewonnene Karten können dich retten. Zahl eine, um alle sechs Torten zu mischen und eine zu ziehen. Oder zahl eine für jeden, der noch dabei ist, und passe.
learn-clown-example-pay = Eine dieser zwei Torten ist der Treffer. Jetzt lohnt sich das Zahlen.
