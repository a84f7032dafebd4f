### Model-made translation of ../en/reveal.ftl, not checked by a native speaker.

owning-title = Ich habe euch reingelegt
ask-owning = { $audience ->
    [children]
        Ich habe jedem Tisch andere Regeln gegeben.
        Niemand hat geschummelt. Niemand war schwer von Begriff.
        Ihr habt alle genau so gespielt, wie ihr es gelernt habt.
   *[teenagers]
        Jeder Tisch hatte andere Regeln, und das habe ich euch verschwiegen.
        Niemand hat geschummelt. Niemand war schwer von Begriff.
        Ihr hattet alle recht, nach den Regeln, die ihr gelernt hattet.
    [adults]
        Ich habe jedem Tisch eigene Regeln gegeben und euch glauben lassen, sie gälten für alle.
        Niemand hat geschummelt. Niemand war schwer von Begriff.
        Die Verwirrung war mein Werk, und genau darum ging es.
    }
ask-owning--cheat = { $audience ->
    [children]
        Ich habe jedem Tisch andere Regeln gegeben.
        Niemand hat die Regeln gebrochen. Niemand war schwer von Begriff.
        Ihr habt alle genau so gespielt, wie ihr es gelernt habt.
   *[teenagers]
        Jeder Tisch hatte andere Regeln, und das habe ich euch verschwiegen.
        Niemand hat die Regeln gebrochen. Niemand war schwer von Begriff.
        Ihr hattet alle recht, nach den Regeln, die ihr gelernt hattet.
    [adults]
        Ich habe jedem Tisch eigene Regeln gegeben und euch glauben lassen, sie gälten für alle.
        Niemand hat die Regeln gebrochen. Niemand war schwer von Begriff.
        Die Verwirrung war mein Werk, und genau darum ging es.
    }

rules-title = Die Regeln jedes Tischs
rule-trump = { $trump ->
    [clubs] Kreuz ist Trumpf
    [diamonds] Karo ist Trumpf
    [hearts] Herz ist Trumpf
    [spades] Pik ist Trumpf
   *[none] Kein Trumpf
    }
rule-ace = { $ace ->
   *[high] Ass ist hoch
    [low] Ass ist niedrig
    }
rule-trumping = { $trumping ->
   *[when-unable] Bedienen, wenn möglich
    [any-time] Trumpf geht immer
    }
rule-lead = { $lead ->
   *[winner] Wer den Stich hat, spielt aus
    [left-of-winner] Linker Nachbar spielt aus
    }

trick-title = Wer bekommt diesen Stich?
trick-led = zuerst gespielt
trick-takes = { $tablesCount ->
    [0] an keinem Tisch
    [one] holt ihn an Tisch { $tables }
   *[other] holt ihn an den Tischen { $tables }
    }
say-rules = Das hat jeder Tisch gelernt. Sucht den Tisch, an dem ihr angefangen habt.
say-rules--no-screen = Ich lese vor, was jeder Tisch gelernt hat. Achtet auf den Tisch, an dem ihr angefangen habt.
say-trick = Denkt an die Regeln, die ihr zuerst gelernt habt, und zeigt auf eure Antwort.
say-trick--no-screen = Ich lese ein Rätsel mit ein paar Karten vor. Denkt an die Regeln, die ihr zuerst gelernt habt, und ruft eure Antwort.
answer-title = Die Antwort hängt vom Tisch ab
say-answer = Jede dieser Antworten ist an irgendeinem Tisch richtig.
say-journeys = Jede Linie ist jemand von uns. Findet ihr eure?
say-journeys--no-screen = Hand hoch, wer den Tisch gewechselt hat. Lasst sie oben, wenn es mehr als einmal war.
noticed-title = Wann hast du es gemerkt?
ask-noticed = { $audience ->
    [children]
        Wann hast du zuerst gemerkt, dass die Regeln verschieden waren, und was hast du dann gemacht?
        Wie hast du versucht, es den anderen zu zeigen?
        Wer hat es bis gerade eben nicht gemerkt?
   *[teenagers]
        Wann hast du zuerst gemerkt, dass die Regeln verschieden waren, und was hast du dann gemacht?
        Wie hattest du es dir vorher erklärt?
        Bist du danach bei deinen Regeln geblieben, oder hast du ihre übernommen?
    [adults]
        Wann hast du zuerst bemerkt, dass die Regeln verschieden waren, und was hast du dann getan?
        Welche Anzeichen hattest du dir vorher anders erklärt?
        Was machte es schwer, danach zu handeln, als du es wusstest?
    }

hosts-title = Wessen Regeln galten?
ask-hosts = { $audience ->
    [children]
        Als jemand Neues kam: Nach wessen Regeln habt ihr gespielt?
        Womit hat euer Tisch den Neuen geholfen?
        Was hat es ihnen schwerer gemacht?
   *[teenagers]
        Nach wessen Regeln habt ihr am Ende gespielt, und warum gerade nach diesen?
        Wie ist euer Tisch mit Neuen umgegangen?
        Hat jemand eine Lösung erfunden, die für alle passte?
    [adults]
        Wessen Regeln setzten sich durch: die der Gastgeber, der Mehrheit oder der Selbstsichersten?
        Was hast du als Gastgeber über die Neuen angenommen?
        Wer hatte die Mühe, sich anzupassen?
    }

journeys-title = Unsere Wege
journeys-moved = { $moved } von { $players } Spielern haben mindestens einmal den Tisch gewechselt.
journeys-legend = Jede Linie ist ein Spieler, in der Farbe der Regeln, die er zuerst gelernt hat.
turn-answer = Antwort zeigen

life-title = Wo passiert das im echten Leben?
ask-life = { $audience ->
    [children]
        Wann warst du neu: in der Schule, im Verein, nach einem Umzug?
        Was schienen alle anderen schon zu wissen, als du neu warst?
        Wer hat dir geholfen, als du neu warst, und wie?
   *[teenagers]
        Wo warst du die Person, die die Regeln nicht kannte?
        Welche ungeschriebenen Regeln hat unsere Gruppe?
        Wann hast du jemanden unhöflich oder langsam genannt, der es vielleicht nur anders gelernt hatte?
    [adults]
        Wo bist du auf Regeln gestoßen, die niemand für erwähnenswert hielt?
        Welche unserer Gewohnheiten verwechseln wir mit gesundem Menschenverstand?
        Wer zahlt den Preis, wenn wir unsere Regeln nicht aussprechen?
    }

promise-title = Was tun wir, wenn jemand neu dazukommt?
ask-promise = { $audience ->
    [children]
        Was tun wir alle, wenn wieder jemand neu ist?
        Was sollten wir jemandem am ersten Tag bei uns sagen?
        Was kannst du selbst Nettes tun?
   *[teenagers]
        Was tun wir, wenn wieder jemand neu ist, und wer fängt damit an?
        Welche unserer ungeschriebenen Regeln sollten wir laut sagen?
        Was könntest du fragen, bevor du über jemanden urteilst?
    [adults]
        Was tun wir für die nächste Person, die zu uns kommt, und wer übernimmt das?
        Was werden wir erklären, und was sind wir bereit zu ändern?
        Woran merken Neue, dass sie ohne Sorge fragen können?
    }
agreed-title = Was wir vereinbart haben
agreed-what = Was wir tun
agreed-owner = Wer
agreed-due = Bis wann
report-trainer = Trainingsleitung
report-aims = Ziele
report-recommendations = Empfehlungen

thanks-title = Danke fürs Mitspielen
ask-thanks = { $audience ->
    [children]
        Eurer Familie dürft ihr alles erzählen.
        Lasst nur den Freunden, die noch nicht gespielt haben, die Überraschung!
   *[teenagers]
        Eurer Familie dürft ihr alles erzählen.
        Lasst nur denen die Überraschung, die es vielleicht noch spielen.
    [adults] Erzählt ruhig davon. Lasst nur denen die Überraschung, die vielleicht noch mitmachen.
    }

## The other card games' house rules

rule-opening = { $opening ->
    [ace-of-spades] Pik-Ass eröffnet
   *[three-of-spades] Pik-3 eröffnet
    }
rule-direction = { $direction ->
    [right] Rechts herum
   *[left] Links herum
    }
rule-jokers = { $jokers ->
    [wild] Mit Jokern
   *[none] Ohne Joker
    }
rule-peanut-butter = { $peanut_butter ->
    [on] Wer lügt, sagt „Erdnussbutter!“
   *[off] Wer lügt, verrät es nie
    }
rule-offers = { $offers ->
    [on] Verlierer geben Karten
   *[off] Verlierer schauen zu
    }
rule-runs = { $runs ->
    [ten-joins-two] Nach 10 kommt 2
   *[two-to-ten] Reihen enden bei 10
    }
rule-ragnarok-card = { $ragnarok_card ->
    [jack] Bube ist Ragnarok
   *[ace] Ass ist Ragnarok
    }
rule-upset = { $upset ->
    [off] Keine Ausnahme
   *[on] Ausnahme: Schwächste schlägt stärkste
    }
rule-trick-to = { $trick_to ->
    [lowest] Kleinste Karte gewinnt
   *[highest] Höchste Karte gewinnt
    }
rule-ties = { $ties ->
    [nobody-wins] Beste gleich: Keiner gewinnt
   *[drop-out] Gleiche Karten fallen weg
    }

## The debrief of the other card games

trick-title--cheat = Welche Karte eröffnet?
trick-takes--cheat = { $tablesCount ->
    [0] an keinem Tisch
    [one] eröffnet an Tisch { $tables }
   *[other] eröffnet an den Tischen { $tables }
    }
trick-title--ragnarok = Welche ist die Ragnarok-Karte?
trick-takes--ragnarok = { $tablesCount ->
    [0] an keinem Tisch
    [one] an Tisch { $tables }
   *[other] an den Tischen { $tables }
    }
trick-nobody = Niemand holt ihn an { $tablesCount ->
    [one] Tisch { $tables }
   *[other] den Tischen { $tables }
    }

## Tricks that were disputed on phones. The players have letters in place of names.

clash-title = Das ist an einem unserer Tische passiert
second-clash-title = Das auch
third-clash-title = Und das
clash-player = Spieler { $letter }
clash-pointed = zeigte auf { $letter }
clash-abstained = zeigte auf niemanden
clash-taker = Am Ende gab der Tisch den Stich an Spieler { $letter }.
