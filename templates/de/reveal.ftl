### Model-made translation, not checked by a native speaker.

owning-title = Ich habe euch reingelegt
ask-owning = { $audience ->
    [children]
        Ich habe jedem Tisch andere Regeln gegeben.
        Niemand hat geschummelt. Niemand war schwer von Begriff.
        Ihr habt alle so gespielt, wie ihr es gelernt habt.
   *[teenagers]
        Jeder Tisch hatte andere Regeln, und das habe ich euch verschwiegen.
        Niemand hat geschummelt. Niemand war schwer von Begriff.
        Ihr hattet alle recht, nach den Regeln, die ihr gelernt habt.
    [adults]
        Ich gab jedem Tisch eigene Regeln und ließ euch glauben, sie gälten für alle.
        Niemand hat geschummelt. Niemand war schwer von Begriff.
        Für die Verwirrung habe ich gesorgt, und genau darum ging es.
    }

rules-title = Die Regeln der Tische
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
    [any-time] Trumpfen geht immer
    }
rule-lead = { $lead ->
   *[winner] Gewinner spielt aus
    [left-of-winner] Linker Nachbar spielt aus
    }
ace-letter = A
card-name = { $suit ->
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
   *[spades] Pik
    }-{ $rank ->
    [1] Ass
   *[other] { $rank }
    }

trick-title = Wer bekommt diesen Stich?
trick-led = zuerst gespielt
trick-takes = { $tablesCount ->
    [0] an keinem Tisch
    [one] gewinnt an Tisch { $tables }
   *[other] gewinnt an den Tischen { $tables }
    }

hosts-title = Wessen Regeln galten?
ask-hosts = { $audience ->
    [children]
        Wenn jemand neu dazukam: Nach wessen Regeln habt ihr gespielt?
        Wie hat euer Tisch den Neuen geholfen?
        Was hat es ihnen schwerer gemacht?
   *[teenagers]
        Wessen Regeln galten am Ende an eurem Tisch, und warum?
        Wie ist euer Tisch mit Neuen umgegangen?
        Hat jemand einen Weg gefunden, der für alle passte?
    [adults]
        Wessen Regeln galten: die der Gastgeber, der Mehrheit oder der Selbstsichersten?
        Was habt ihr als Gastgeber über die Neuen angenommen?
        Wer hatte die Mühe, sich anzupassen?
    }

journeys-title = Unsere Wege
journeys-moved = Mindestens einmal den Tisch gewechselt: { $moved } von { $players }.
journeys-legend = Jede schräge Linie ist ein Tischwechsel.

newcomers-title = Wie lief es für die Neuen?
newcomers-new = Neu am Tisch
newcomers-stayed = Am Tisch geblieben
newcomers-share = { $tricks ->
    [one] 1 Stich
   *[other] { $tricks } Stiche
    } in { $results ->
    [one] 1 Ergebnis
   *[other] { $results } Ergebnissen
    }. Gleich verteilt wären es etwa { $even }.
newcomers-taken = geholte Stiche
newcomers-even = gleich verteilt
newcomers-caution = Das sind nur die paar Spiele von heute. Sie zeigen nicht, wie es für Neue sonst läuft.
newcomers-none = An Tischen mit Neuen wurden keine Stiche gezählt.

life-title = Wo passiert das in echt?
ask-life = { $audience ->
    [children]
        Wann warst du mal neu: in der Schule, im Verein, nach einem Umzug?
        Was schienen alle anderen schon zu wissen?
        Wer hat dir geholfen, und wie?
   *[teenagers]
        Wo kanntest du einmal die Regeln nicht?
        Welche ungeschriebenen Regeln hat unsere Gruppe?
        Wann hast du jemanden unhöflich oder langsam genannt, der es vielleicht nur anders gelernt hat?
    [adults]
        Wo bist du auf Regeln gestoßen, die niemand erwähnt hatte?
        Welche unserer Gewohnheiten halten wir für selbstverständlich?
        Wer zahlt den Preis, wenn wir sie nicht aussprechen?
    }

promise-title = Was tun wir für die nächsten Neuen?
ask-promise = { $audience ->
    [children]
        Was sollten wir jemandem am ersten Tag bei uns sagen?
        Was kannst du Nettes tun?
        Suchen wir eine Sache aus, die wir alle tun.
   *[teenagers]
        Welche ungeschriebenen Regeln sollten wir laut sagen?
        Was könntest du fragen, bevor du urteilst?
        Einigt euch auf eine Sache, die wir tun, und wer anfängt.
    [adults]
        Was werden wir erklären, und was sind wir bereit zu ändern?
        Woran merken Neue, dass sie ruhig fragen können?
        Vereinbart einen Schritt, wer ihn geht und wann wir ihn prüfen.
    }

thanks-title = Danke fürs Mitspielen
ask-thanks = { $audience ->
    [children] Verratet das Geheimnis nicht, damit auch andere spielen können!
   *[teenagers] Verratet das Geheimnis nicht, damit andere es selbst entdecken.
    [adults] Bitte wahrt das Geheimnis, damit es auch bei der nächsten Gruppe klappt.
    }
