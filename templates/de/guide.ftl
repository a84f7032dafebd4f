### Model-made translation of ../en/guide.ftl, not checked by a native speaker.

leader-only = Nur für die Leitung. Nicht offen liegen lassen.
leader-only--helper = Nur für den Helfer. Außer Sicht halten.

## The guide, a run sheet of two pages. In each body, every line is one paragraph.

guide-title = Leitfaden
guide-title--helper = Helferseiten
guide-idea =
    Jeder Tisch lernt etwas andere Regeln, und niemand weiß es. Die Spieler wechseln schweigend die Tische und geraten aneinander. So ist es, neu zu sein, und das Gespräch danach ist der Sinn des Ganzen.
guide-room-title = Der Raum
guide-room-title--helper = Deine Tische
guide-room = Tische für 4 bis 6, außer Hörweite voneinander.
guide-time-title = Zeitplan für { $minutes } Minuten
guide-minute = Minute
guide-do = Tun
guide-same-title = „Sind die Regeln gleich?“
guide-same =
    Lüge nicht. Sag: „Ihr habt alles, was ihr braucht.“ Später: „Versucht es ohne Worte. Wir reden am Ende.“ Kommt jemand dahinter, bitte die Person leise, bis zum Gespräch zu warten und weiterzuspielen.
guide-play-title = { $games } Partien zu { $game } Minuten
guide-upset-title = Wenn es jemandem nicht gut geht
guide-upset =
    Die Person ist wichtiger als das Spiel. { $audience ->
       *[other] Nimm sie beiseite, in Sicht eines anderen Erwachsenen.
        [adults] Sprich abseits der Tische in Ruhe mit ihr.
    }
    Sag, dass sie nichts falsch gemacht hat, und verrate das Geheimnis, wenn das hilft. Biete eine Pause oder Aufgabe an. Sieh später nach ihr.
    Wer wirklich neu ist oder Überraschungen scheut, kann eingeweiht zuschauen. Kippt die Stimmung, geh zum Gespräch über.
guide-early-title = Wenn jemand früher geht
guide-early =
    Nimm die Person beiseite{ $take_home ->
   *[true] , gib ihr { $audience ->
       *[other] den Zettel für zu Hause
        [adults] das Handout
        }
    [false] {""}
    } und sag: „Ich habe jedem Tisch absichtlich andere Regeln gegeben, um zu zeigen, wie es ist, neu zu sein. { $audience ->
       *[other] Niemand hat geschummelt, du hast nichts falsch gemacht, und du darfst es deiner Familie erzählen.
        [adults] Niemand hat geschummelt, und du hast nichts falsch gemacht.
    }“
guide-hand-title = Wer wechselt
guide-hand-title--helper = Wer wechselt: der Beste einen Tisch hoch, der Letzte einen runter
guide-hand =
    Bei Gleichstand wechselt der erste Vorname im Alphabet. Liegen alle gleich, geht der erste hoch und der zweite runter.
    { $ends ->
       *[circle] Vom letzten Tisch geht es hoch zu Tisch 1, von Tisch 1 runter zum letzten.
        [ladder] Niemand geht vom letzten Tisch hoch oder von Tisch 1 runter.
    }
guide-hand--in-rings =
    Bei Gleichstand wechselt der erste Vorname im Alphabet. Liegen alle gleich, geht der erste hoch und der zweite runter.
    { $ends ->
       *[circle] Vom letzten Tisch eines Rings geht es hoch zum ersten, vom ersten runter zum letzten.
        [ladder] Niemand geht vom letzten Tisch eines Rings hoch oder vom ersten runter.
    }
guide-two-movers = Zwischen Nachbartischen mit je fünf oder mehr gehen zwei in jede Richtung.
guide-fewest-moves = Bei gleichem Ergebnis wechselt, wer am seltensten gewechselt hat. Erst wenn auch das gleich ist, ist es ein Gleichstand.
guide-stayers = Bleibt am Tisch, dafür geht die nächste Person: { $names }. Sag das nicht laut.
guide-best = Meiste Stiche: einen Tisch hoch
guide-worst = Wenigste Stiche: einen Tisch runter
guide-best--places = Bester Platz: einen Tisch hoch
guide-worst--places = Letzter Platz: einen Tisch runter
guide-champion-title = Warum es keinen Sieger gibt
guide-champion =
    Die Tische haben verschiedene Spiele gespielt, die Punkte sind also nicht vergleichbar. Ein Preis würde belohnen, wer anderen seine Regeln aufzwang. Danke lieber allen.
guide-talk-title = Das Gespräch
guide-talk =
    Setzt euch in einen Kreis, weg von den Karten. Beginnt jede Frage zu zweit. Niemand muss antworten. Nimm niemanden als Beispiel, schon gar nicht jemanden, der wirklich neu ist. Halte diese Reihenfolge ein und verrate das Geheimnis nicht vor Schritt { $reveal }.
guide-talk--in-rings = Jeder Ring sitzt mit seinem Helfer im Kreis, der alle Schritte leitet, die nicht für alle sind. Beginnt jede Frage zu zweit. Niemand muss antworten. Nimm niemanden als Beispiel, schon gar nicht jemanden, der wirklich neu ist. Die Leitung verrät das Geheimnis allen Ringen zugleich, erst bei Schritt { $reveal }.
guide-for-everyone = für alle
guide-screen-steps = Die fehlenden Schritte macht die Leitung, mit Bildschirm.
guide-reveal = Verrate jetzt das Geheimnis. Die Regeln jedes Tischs stehen { $reveal_cards ->
    [true] auf den Auflösungskarten.
   *[false] { $key ->
       *[true] in der Regelübersicht.
        [false] auf den Regelblättern.
        }
    }
guide-reveal--helper = Jetzt verrät die Leitung das Geheimnis. Bist du allein, sag:
say-rules--helper = Lies die Übersicht unten vor. Frag, wer an welchem Tisch anfing.
guide-optional = optional, mit Bildschirm
guide-minutes = { $minutes } min
guide-follow-ups = Nachfragen: { $questions }
guide-end = { $take_home ->
   *[true] Verteile { $audience ->
       *[other] die Zettel für zu Hause
        [adults] die Handouts
        }. Sag,
    [false] Sag,
    } dass alle { $audience ->
       *[other] ihrer Familie alles erzählen
        [adults] frei darüber sprechen
    } dürfen. Bitte nur darum, denen die Überraschung zu lassen, die noch nicht gespielt haben.

## The key and the reveal cards

key-title = Übersicht: die Regeln jedes Tischs
key-spare = Reserve

## The moves to call out

moves-title = Wechsel nach Partie { $game }
moves-goes = { $name }: von Tisch { $from } zu Tisch { $to }
moves-joins = { $name }: kommt an Tisch { $to } dazu
moves-dealer = { $name } gibt

## The report and the journey cards

report-title = Was passiert ist
report-date = { $day }. { $month ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
    } { $year }
summary-purpose-title = Wozu die Aktivität dient
summary-purpose =
    Eine Gruppe erlebt, wie es ist, neu zu sein und auf Bräuche zu treffen, die niemand erklärt hat.
    Jeder Tisch lernt dasselbe Kartenspiel mit etwas anderen Regeln. Dann wechseln die Spieler schweigend die Tische und merken: Was daheim richtig war, ist hier falsch.
    Danach erfährt die Gruppe den Grund. Sie spricht darüber, wie sich das anfühlte, wo es im Alltag vorkommt und wie sie Neue aufnehmen will.
summary-done-title = Was wir gemacht haben
report-client-title = Workshop-Bericht
report-client = Auftraggeber
report-day = Datum
report-length = Dauer
report-minutes = { $minutes } Minuten
report-played = Teilnahme
report-method-title = So läuft die Übung ab
report-method =
    Die Teilnehmenden sitzen an kleinen Tischen und lernen ein einfaches Kartenspiel. Sie erfahren nicht, dass jeder Tisch etwas andere Regeln bekommt. Nach einer Übungsphase werden die Regeln eingesammelt, und niemand darf mehr sprechen oder Wörter schreiben.
    Nach jeder Partie wechseln einige den Tisch. Sie sind sich der Regeln sicher, und die Menschen am neuen Tisch sind es auch. Jeder Tisch muss mit dem Widerspruch umgehen, ohne darüber reden zu können.
    Danach werden die Unterschiede offengelegt. Die Gruppe bespricht, was sie empfunden und angenommen hat, wo dasselbe in ihrer Arbeit geschieht und was sie tun will.
    Die Übung ist der Ausgangspunkt für dieses Gespräch. Sie beurteilt niemanden, und da die Tische verschiedene Spiele gespielt haben, nennt der Bericht keine Punktzahlen.
report-questions = Worüber wir gesprochen haben
report-questions-other = Die weiteren Fragen
report-chart-key = Rechts stehen die letzten Spieler jedes Tischs, mit dem Zeichen des Tischs, dessen Regeln sie gelernt haben.
report-questions-planned = Fragen für das Gespräch
report-poll = Vor der Auflösung haben wir um Handzeichen gebeten. Alle durften sich mehrmals melden.
report-guess = Erklärung
report-hands = Meldungen
report-summary = { $players } Spieler, { $tables } Tische, { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
    }.
report-summary-unnamed = { $tables } Tische, { $games ->
    [one] 1 Partie
   *[other] { $games } Partien
    }.
report-self-moving = Wo die Tische selbst bestimmten, wer wechselt, wurden weder Ergebnisse noch Wechsel festgehalten.
report-results = Stiche, Partie für Partie
report-sum-off = ging nicht auf
report-cut-short = nicht alle Runden
report-no-result = kein Ergebnis
journey-title = Meine Reise
journey-stop = Partie { $game }, Tisch { $table }: { $rules }
journey-pledge = Wenn jemand neu dazukommt, werde ich:
take-home-title = Was wir heute gemacht haben
take-home =
    Wir haben ein Kartenturnier mit Überraschung gespielt: Jeder Tisch hatte etwas andere Regeln gelernt. Gewechselt wurde schweigend. Das wirkte unfair und hat manche vielleicht geärgert oder verwirrt.
    Niemand hat geschummelt oder etwas falsch gemacht. Die Leitung hatte es so geplant, um darüber zu reden, wie es ist, neu zu sein, und wie man Neue aufnimmt.
    Sie könnten fragen: „Wie war es am neuen Tisch? Was hat dir geholfen?“
take-home-may-tell = { $audience ->
    [children] Ihr Kind darf Ihnen alles erzählen.
   *[other] Wer mitgespielt hat, darf Ihnen alles erzählen.
    } Nur für Freunde, die noch nicht gespielt haben, soll es eine Überraschung bleiben.
handout-title = Die Regeln, die niemand erwähnt
handout-happened-title = Was geschehen ist
handout-happened =
    Jeder Tisch hat dasselbe Kartenspiel mit etwas anderen Regeln gelernt, ohne es zu wissen. Dann haben einige schweigend den Tisch gewechselt. Alle spielten weiter richtig nach den Regeln, die sie gelernt hatten, und das genügte für einen Konflikt.
    Vielleicht hast du jemanden für nachlässig oder unfair gehalten, oder an dir selbst gezweifelt. Vielleicht hast du auf deinen Regeln bestanden, nachgegeben oder mit den anderen eine Lösung gefunden. Die Verwirrung war geplant, und nichts davon war ein Test.
handout-work-title = Warum das auch bei der Arbeit geschieht
handout-work =
    Auch ein Team hat Hausregeln: wer in einer Besprechung zuerst spricht, was „bald“ heißt, wie man einer Führungskraft widerspricht, wann eine Arbeit als fertig gilt. Wer ihnen seit Jahren folgt, hält sie vielleicht gar nicht mehr für Regeln und erklärt sie deshalb nicht.
    Wer aus einem anderen Team, Beruf oder Land kommt, bringt Regeln mit, die dort gut funktioniert haben. Wie am Kartentisch ist das meiste gleich, und so hält man einen Unterschied leicht für einen Fehler der Person.
    Bei der Arbeit darfst du reden. Wenn etwas falsch aussieht, kannst du sagen, was du erwartet hast, und fragen: „Wie wurde das dort gemacht, wo du vorher warst?“ Dann könnt ihr gemeinsam wählen, welche Regel gelten soll.
handout-next-title = Dein nächster Schritt
handout-prompts =
    Eine unserer Regeln, die niemand erklärt:
    Was ich deswegen tun werde:
    Wem ich davon erzähle, und bis wann:
handout-surprise = Bitte zeig diese Seite niemandem, der vielleicht noch teilnimmt, damit die Überraschung bleibt.

## The headings of the results spreadsheet

csv-game = Partie
csv-table = Tisch
csv-first = Vorname
csv-last = Nachname
csv-group = Gruppe
csv-newcomer = Neu am Tisch
csv-moved-to = Wechsel zu Tisch

## The other card games

guide-turn-over = Die Schritte folgen. Wird es knapp, streich eine Partie, nie das Gespräch.
guide-turn-over--helper = Die Schritte folgen.
report-results--places = Plätze, Partie für Partie

## The newcomers' figures, in the report with names and scores

newcomers-title = Wie lief es für die Neuen?
newcomers-new = Neu am Tisch
newcomers-stayed = Am Tisch geblieben
# One result is one player's total in one game.
newcomers-share = Sie holten { $tricks ->
    [one] 1 Stich
   *[other] { $tricks } Stiche
    }. Gleich verteilt wären es etwa { $even }. ({ $results ->
    [one] 1 Ergebnis
   *[other] { $results } Ergebnisse
    })
newcomers-caution = Das sind nur die paar Partien von heute. Sie zeigen nicht, wie es für Neue sonst läuft.
newcomers-left-out = Tische, an denen mitten in der Partie jemand kam oder ging, zählen nicht mit.
newcomers-none = An keinem Tisch mit Neuen wurden Stiche gezählt.
# One result is one player's place in one game. $tricks counts the players who finished behind them.
newcomers-share--places = Sie lagen { $tricks }-mal vor jemand anderem. Durch Zufall allein wären es etwa { $even }. ({ $results ->
    [one] 1 Ergebnis
   *[other] { $results } Ergebnisse
    })
newcomers-none--places = An keinem Tisch mit Neuen wurden Plätze eingetragen.
