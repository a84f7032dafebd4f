### Model-made translation of ../en/secret.ftl, not checked by a native speaker.

start-secret = Ein Kartenturnier mit einem Geheimnis: Jeder Tisch lernt etwas andere Regeln. Die Spieler wechseln schweigend die Tische, geraten aneinander und reden dann darüber, wie es ist, neu zu sein.
start-picture-rules = Jeder Tisch lernt eigene Regeln
start-picture-moves = Tischwechsel ohne ein Wort
start-picture-talk = Dann reden alle übers Neusein
start-picture-wins = gewinnt!
setting-shuffled = Auslosen, welcher Tisch welche Regeln bekommt (danach neu drucken)
reseat-why = Wer die Regeln eines Tischs gelesen hat, träfe auf die eines anderen, solange noch geredet werden darf.
arrival-sheet = Lass { $name } zuerst abseits { $printed ->
   *[true] das Regelblatt von Tisch { $table } lesen und nimm es wieder an dich.
    [false] die Regeln von Tisch { $table } lesen.
    }
arrival-sheet--on-phones = Lass { $name } den Spieler-Code scannen. Das Handy zeigt die Regeln.
arrival-missed = { $name } hat einen Teil dieser Partie verpasst
departure = Nimm { $names } vor dem Gehen beiseite{ $take_home ->
   *[true] , gib { $audience ->
       *[other] den Zettel für zu Hause
        [adults] das Handout
        } mit
    [false] {""}
    } und sag:
departure--on-phones = Nimm { $names } vor dem Gehen beiseite und sag:
leaver-title = Wenn jemand früher geht, nimm die Person beiseite und sag:
guide-late = Wer später kommt, liest zuerst abseits die Regeln des eigenen Tisches.
departure-say = „Ich habe jedem Tisch absichtlich andere Regeln gegeben, um zu zeigen, wie es ist, neu zu sein. { $audience ->
       *[other] Niemand hat geschummelt, du hast nichts falsch gemacht, und du darfst es deiner Familie erzählen.
        [adults] Niemand hat geschummelt, und du hast nichts falsch gemacht.
    }“
hall-other-sheet = hat die Regeln von Tisch { $table }
reach = { $unmoved ->
    [0] Alle haben mindestens einmal den Tisch gewechselt.
    [one] 1 Spieler hat den Tisch noch nicht gewechselt.
   *[other] { $unmoved } Spieler haben den Tisch noch nicht gewechselt.
    }{ $untouched ->
    [0] {""}
   *[other] {" "}Noch mit denselben Leuten wie am Anfang: { $untouched }.
    }
reach-unmoved = Noch am ersten Tisch: { $names }.
reach-untouched = Zu ihnen kam niemand neu dazu: { $names }.
why-up = Meiste Stiche
why-up--places = Bester Platz
why-down = Wenigste Stiche
why-down--places = Letzter Platz
why-picked = Deine Wahl.
person-stays = Bleibt am Tisch, dafür wechselt die nächste Person. Der Raum erfährt es nicht
person-stays-mark = bleibt
why-tie = Gleichstand mit { $names }: Das Alphabet entschied.
why-tie--fewest-moves = Gleichstand mit { $names }: Es entschied die Zahl der Wechsel, dann das Alphabet.
rotation-stays = bleibt: kein Tisch zum Wechseln
rotation-unranked = Nicht gewertet, weil nicht die ganze Partie dabei: { $names }.
notice-sheets-repeat = Es gibt { $after } Regelvarianten. Bei weiteren Tischen wiederholen sie sich von vorn.

## Printing

print-part = Angezeigter Teil
print-all-tables = Alle Tische
print-alone = Nur das drucken
part-kit = Das ganze Paket
part-sheets = Regelblätter
part-signs = Tischschilder
part-observer = Beobachtungsauftrag
part-guide = Leitfaden
part-key = Regelübersicht
part-helpers = Helferseiten
part-reveal = Auflösungskarten
part-take-home = { $audience ->
   *[other] Zettel für zu Hause
    [adults] Handouts
    }

## Notes. In each tips- message, every line is one tip.

tips-title = Nur für dich
tips-follow-ups = Wenn das Gespräch stockt, frag
tips-welcome =
    Stell die Tische im Kreis auf, jeden mit { $signs ->
       *[true] Schild,
        [false] Nummer,
    } Karten{ $slips ->
       *[true] , Punktezetteln
        [false] {""}
    } und Bleistift. { $printed ->
       *[true] Leg die Regelblätter verdeckt hin: Die kleine Zahl unten ist die Tischnummer.
        [false] Leg Schmierpapier dazu.
    }
guide-never = Sprich nie von Neuen, Kulturen, einer Lektion oder Überraschung.
tips-rings = Stell die { $rings } Ringe getrennt auf und gib jedem einen Helfer. Du achtest für alle auf die Zeit und läutest.
tips-rings--helper = Richte dich nach der Glocke der Leitung, und sag, was sie nicht gesagt hat.
tips-in-rings = Das leitet jeder Helfer in seinem Ring. Du sagst die Zeit an.
tips-for-everyone = Das ist für alle zugleich. Warte, bis jeder Ring zuhört.
guide-practise = { $printed ->
   *[true] Antworte leise, nach dem Regelblatt dieses Tischs.
    [false] Geh mit diesem Gerät von Tisch zu Tisch und zeig jedem seine Regeln.
    } Erkläre das Spiel nie für alle.
tips-practise =
    Schau an jedem Tisch bei einem Stich zu, ob Trumpf und Ass stimmen.
    Fragt jemand, ob die Regeln gleich sind? Sag: „Ihr habt alles, was ihr braucht.“
guide-collect = { $printed ->
   *[true] Zähl die Regelblätter nach: { $copies } pro Tisch, dazu alle in der Sprache eines Spielers.
    [false] Prüfe, dass niemand die Regeln aufgeschrieben hat.
    }
tips-collect = { $printed ->
   *[true] Ein vergessenes würde das Geheimnis verraten. Alles andere bleibt liegen.
    [false] Notizen auf einem Tisch würden das Geheimnis verraten.
    }
guide-play = Achte freundlich auf die Stille. Schnelle Tische dürfen ohne Punkte weiterspielen, langsame stoppt die Glocke.
guide-play--by-the-clock = Achte freundlich auf die Stille. Die Tische hören erst bei der Glocke auf.
tips-play =
    Schlichte nie: Zuck die Schultern und lächle. Eine falsche Summe ist ein gutes Zeichen.
    Geht es jemandem nicht gut, brich die Stille und nimm die Person beiseite.
tips-play--by-the-clock =
    Schlichte nie einen Streit: Zuck die Schultern und lächle.
    Geht es jemandem nicht gut, brich die Stille und nimm die Person beiseite.
guide-move = { $self_moving ->
   *[false] Lass Zeit zum Hinsetzen. Hilf ohne Worte, wenn jemand seinen Tisch sucht.
    [true] An jeden Tisch kommen so viele, wie gehen. Wo es stockt, zeig, wer geht.
    }
guide-move--helper = { $self_moving ->
   *[false] Tipp die Punkte in deinen Helfer-Link und ruf die Wechsel aus, die er zeigt. Ohne Link bestimmst du sie wie unter „Wer wechselt“ und gibst der Leitung die Punkte.
    [true] An jeden Tisch kommen so viele, wie gehen. Wo es stockt, zeig, wer geht.
    }
tips-welcome--on-phones = Stell die Tische im Kreis auf, jeden mit seiner Nummer. Lass die Spieler unter Handys herein.
guide-practise--on-phones = Antworte leise, nach den Regeln auf dem Handy, das dir gezeigt wird. Erkläre das Spiel nie für alle.
tips-practise--on-phones = Fragt jemand, ob die Regeln gleich sind? Sag: „Ihr habt alles, was ihr braucht.“
guide-collect--on-phones = Die Handys zeigen die Regeln nicht mehr.
tips-collect--on-phones = Notizen, die auf einem Tisch bleiben, würden das Geheimnis verraten.
guide-play--on-phones = Achte freundlich auf die Stille. Läuft die Uhr ab, endet die Partie an jedem Tisch.
tips-play--on-phones =
    Schlichte nie einen Streit: Zuck die Schultern und lächle.
    Geht es jemandem nicht gut, brich die Stille und nimm die Person beiseite.
tips-feelings =
    Gib den Paaren eine Minute und hör dann ein paar Antworten an. Erkläre noch nichts.
    Ruft jemand das Geheimnis herein, sag: „Merk dir den Gedanken.“
tips-happened =
    Frag, was sie gesehen und getan haben, ohne Namen.
    Gab es Beobachter, lass sie jetzt berichten.
tips-guesses =
    Alle dürfen sich mehrmals melden.
    Achte darauf, wie viele die Schuld bei anderen suchten und wie viele bei sich.
tips-owning =
    Sag es mit deinen Worten und meine es ernst. Dann lass es laut werden.
    Achte darauf, wer wütend oder traurig wurde, und sag allen, dass du das ausgelöst hast.
tips-rules =
    Lass ihnen Zeit, ihren ersten Tisch zu finden und die, an denen sie zu Gast waren.
    Zeig, wie klein die Unterschiede sind.
tips-trick =
    Lass jemanden von jedem Starttisch erklären, warum die Karte seines Tisches den Stich holt.
    Bei denselben vier Karten gibt es mehrere richtige Antworten.
tips-noticed =
    Frag nach dem genauen Moment: welcher Tisch, welche Karte.
    Manche haben es gar nicht gemerkt. Sag, dass das in Ordnung ist, und hör auch sie an.
tips-hosts =
    Frag Tische, nicht Einzelne. Beginnt zu zweit.
    Lobe jeden Tisch, der einen Weg fand, jemanden einzubeziehen.
tips-journeys =
    Auch wer nie gewechselt hat, ist Fremden begegnet. Frag, wie das war.
    Von der eigenen Reise erzählt nur, wer möchte.
tips-life =
    Erzähl zuerst eine eigene Geschichte.
    Nimm niemanden als Beispiel, der wirklich neu ist oder von woanders kommt.
tips-promise =
    Einigt euch auf eine kleine Sache, die ihr bei einem späteren Treffen prüfen könnt, und schreib sie auf.
tips-thanks =
    Es gibt keinen Sieger: Die Tische haben verschiedene Spiele gespielt.
    Sprich in Ruhe mit allen, denen es schwerfiel.{ $take_home ->
       *[true] {" "}Verteile { $audience ->
       *[other] die Zettel für zu Hause
        [adults] die Handouts
        }.
        [false] {""}
    }

prompts-title = Aus diesem Turnier
prompts-hint = Lade sie zum Erzählen ein. Dränge niemanden.
prompt-most-rules = Die meisten Regelvarianten erlebt ({ $count }): { $names }.
prompt-came-back = An den ersten Tisch zurückgekehrt: { $names }.
prompt-sums-off = In Partie { $game } gingen die Stiche an { $tablesCount ->
    [one] Tisch { $tables }
   *[other] den Tischen { $tables }
    } nicht auf.
prompt-most-newcomers = Die meisten Neuen ({ $count }): { $tablesCount ->
    [one] Tisch { $tables }
   *[other] Tische { $tables }
    }.

reveal = Geheimnis lüften
reveal-warning = Die Tafel zeigt dann, dass jeder Tisch eigene Regeln hatte. Tu das erst, wenn alle gesagt haben, was ihrer Meinung nach los war.
reveal-warning--no-screen = Gleich erzählst du, dass jeder Tisch eigene Regeln hatte. Tu das erst, wenn alle gesagt haben, was ihrer Meinung nach los war.
questions-open = Fragen fürs Gespräch ändern
questions-hint = Schreib eine Frage pro Zeile. Die Tafel stellt jede deiner Fragen einzeln, auch bei wenig Zeit. Ein Schritt ohne Fragen fällt weg. Die ersten beiden kommen vor der Auflösung.
questions-usual = Die üblichen nehmen
questions-left-out = Dieser Schritt fällt weg.
reveal-undo = Auflösung zurücknehmen

## The other card games

part-cutouts = Karten zum Ausschneiden
tips-practise--places =
    Schau an jedem Tisch ein paar Züge zu, ob er seinen Regeln folgt und ohne Worte spielen kann.
    Fragt jemand, ob die Regeln gleich sind? Sag: „Ihr habt alles, was ihr braucht.“
guide-play--places = Achte freundlich auf die Stille. Schnelle Tische spielen ohne Wertung weiter. Wer bei der Glocke noch spielt, teilt den Platz, außer die Regeln sagen es anders.
tips-play--places =
    Schlichte nie einen Streit. Wird sich ein Tisch über die Plätze nicht einig, wähl selbst, wer wechselt.
    Geht es jemandem nicht gut, brich die Stille und nimm die Person beiseite.
tips-trick--places =
    Lass jeden Starttisch auf die Antwort zeigen, die er gelernt hat.
    Dieselbe Frage hat mehr als eine richtige Antwort.

## "Feel it yourself"

lesson = Erlebe es selbst
lesson-hint = fünf Minuten mitspielen, damit du weißt, was deine Gruppe erleben wird.
lesson-name = Leitung
lesson-at-home = Du spielst an Tisch 1. Lies dein Regelblatt und spiel dann eine Übungsrunde. Die App entscheidet jeden Stich.
lesson-move = Weiter zu Tisch 2
lesson-moved = Dein Regelblatt wurde eingesammelt, und niemand darf reden. Du sitzt jetzt an einem anderen Tisch, ohne Schiedsrichter. Nach jedem Stich zeigen alle auf die Karte, die ihn holt. Die Mehrheit entscheidet.
lesson-what = Was war da los?
lesson-yours = Was du gelernt hast
lesson-theirs = Was die anderen gelernt haben
lesson-moral =
    Stiche, bei denen ihr uneinig wart: { $disputes }. Niemand hat geschummelt, und niemand lag falsch.
    Hast du auf deinen Regeln bestanden, nachgegeben oder ihre herausgefunden? Du kanntest das Geheimnis. Deine Gruppe wird es nicht kennen.
    Denk an dieses Gefühl, wenn ein Tisch streitet, und frag im Gespräch danach.

## The tricks that were disputed on phones

tips-clash =
    Lies vor, was den einzelnen Spielern beigebracht worden war, und frag alle, wer recht hatte.
    Frag nicht, wessen Tisch es war. Wer mag, kann es selbst sagen.
tips-second-clash = Frag, wie es ist, sich sicher zu sein und überstimmt zu werden.
tips-third-clash = Frag, ob die Mehrheit recht hatte oder nur größer war.
