### Model-made translation of ../en/talk.ftl, not checked by a native speaker.

talk-ground = Du darfst immer „weiter“ sagen. Sprich darüber, was passiert ist, nicht darüber, wer es war.
talk-pairs = Erzähl es zuerst der Person neben dir.
talk-pairs--in-rings = Redet in eurem Ring. Erzähl es zuerst der Person neben dir.

feelings-title = Wie hat es sich angefühlt?
ask-feelings = { $audience ->
    [children]
        Mit einem Wort: Wie ging es dir in der letzten Partie?
        Wie ging es dir in der ersten Partie?
        Warum hat sich das Gefühl geändert?
   *[teenagers]
        Wie hat sich deine Laune von der ersten bis zur letzten Partie verändert?
        Wann warst du am unsichersten?
        Wie war es, nicht reden zu dürfen?
    [adults]
        Wie hat sich deine Stimmung von der ersten bis zur letzten Partie verändert?
        In welchem Moment war dir am unwohlsten?
        Was hat es mit dir gemacht, keine Stimme zu haben?
    }

happened-title = Was ist passiert?
ask-happened = { $audience ->
    [children]
        Was hat dich überrascht?
        Wie hast du ohne Worte gezeigt, was du meinst?
        Was hast du gemacht, wenn dich niemand verstand?
   *[teenagers]
        Was ist passiert, als Leute den Tisch gewechselt haben?
        Was hast du versucht, und was hat geklappt?
        Hast du gestritten, nachgegeben oder aufgegeben?
    [adults]
        Beschreibe einen Moment so, wie ihn eine Kamera gesehen hätte.
        Was hast du erwartet, und was ist geschehen?
        Wie hast du reagiert: mit Beharren, Anpassen oder Rückzug?
    }

guesses-title = Was dachtest du, was los ist?
ask-guesses = { $audience ->
    [children] Melde dich bei allem, was du gedacht hast.
   *[teenagers] Hand hoch bei jedem Gedanken, der dir durch den Kopf ging.
    [adults] Heb die Hand bei jeder Erklärung, an die du gedacht hast, und sei es nur kurz.
    }
guess-cheating = Jemand schummelt
guess-cheating--cheat = Jemand spielt nicht fair
guess-my-mistake = Ich habe es falsch verstanden
guess-their-mistake = Die haben es falsch verstanden
guess-something-else = Etwas anderes

## What the leader says aloud and brings, on their screens and in their guide. Each line is a paragraph.

guide-welcome-title = Begrüßung
guide-practise-title = Üben
guide-collect-title = { $printed ->
   *[true] Regelblätter einsammeln
    [false] Üben beenden
    }
say-aloud = Laut sagen
say-welcome =
    Heute machen wir ein Kartenturnier.
    { $seated ->
       *[true] Alle haben einen Tisch. Sucht euren und setzt euch.
        [false] Verteilt euch möglichst gleichmäßig auf die Tische und setzt euch.
    } { $printed ->
       *[true] Lasst die Regelblätter verdeckt, bis ich es sage.
        [false] Lasst die Karten liegen, bis ich es sage.
    }
say-practise =
    { $printed ->
       *[true] Dreht euer Regelblatt um und lest es gemeinsam.
        [false] Ich bringe die Regeln an jeden Tisch. Lest sie gemeinsam.
    } Spielt ein paar Runden zur Übung. Redet leise und bleibt an eurem Tisch.
    Meldet euch, wenn alle an eurem Tisch das Spiel können.
say-collect =
    { $printed ->
       *[true] Ich sammle jetzt die Regelblätter ein. Danach
        [false] Das Üben ist vorbei. Ab der ersten Partie
    } wird nicht mehr geredet, und niemand schreibt Wörter. Ihr dürft zeigen, Zeichen geben, malen und euren Namen schreiben.
    Nach jeder Partie geht einen Tisch hoch, wer die meisten Stiche hat, und einen runter, wer die wenigsten hat.{ $movers ->
       *[1] {""}
        [2] {" "}Zwischen großen Tischen gehen je zwei.
    }
say-play =
    Ab jetzt ist Stille. Schreibt die Stiche auf { $slips ->
       *[true] den Punktezettel.
        [false] einen Zettel.
    } { $self_moving ->
        [true] Schaut am Ende der Partie, wer die meisten und wer die wenigsten hat, und wartet.
       *[false] Haltet ihn hoch, wenn eure Partie zu Ende ist.
    }
say-play--by-the-clock =
    Ab jetzt ist Stille. Spielt Runde um Runde und macht Striche auf { $slips ->
       *[true] dem Punktezettel.
        [false] einem Zettel.
    }
    Bei der Glocke spielt ihr den Stich zu Ende, zählt zusammen und { $self_moving ->
        [true] wartet.
       *[false] haltet den Zettel hoch.
    }
say-play-on = Die nächste Partie beginnt, ohne ein Wort. { $self_moving ->
    [true] Schreibt wieder mit und wartet, wenn ihr fertig seid.
   *[false] Schreibt wieder mit und haltet am Ende den Zettel hoch.
    }
say-rotate = { $self_moving ->
   *[false] Einige wechseln jetzt den Tisch. Wessen Name markiert ist oder gerufen wird, geht an den neuen Tisch. Kein Wort!
    [true]
        Stopp, schaut auf euer Ergebnis. Wer vorn liegt, geht einen Tisch hoch, wer hinten liegt, einen runter. { $ends ->
           *[circle] { $rings ->
                [1] Tisch 1 und der letzte Tisch sind Nachbarn.
               *[other] Der erste und der letzte Tisch eures Rings sind Nachbarn.
            }
            [ladder] { $rings ->
                [1] Am ersten und am letzten Tisch geht es nicht weiter.
               *[other] Am ersten und am letzten Tisch eures Rings geht es nicht weiter.
            }
        }{ $movers ->
           *[1] {""}
            [2] {" "}Sitzen bei euch und am Nachbartisch je fünf oder mehr, gehen zwei dorthin: die zwei Besten hoch oder die zwei Letzten runter.
        }
        { $ties ->
           *[alphabet] Bei Gleichstand wechselt der erste Vorname im Alphabet.
            [fewest-moves] Bei Gleichstand wechselt, wer bisher am seltensten gewechselt hat. Ist auch das gleich, entscheidet das Alphabet.
        } { $somebody_stays ->
           *[false] {""}
            [true] Ist abgemacht, dass du am Tisch bleibst, zeig auf die Person, die als Nächste dran ist. Sie geht für dich.{" "}
        }Los, und kein Wort!
    }
say-talk =
    Die Partien sind vorbei, ihr dürft wieder reden. Lasst die Karten liegen und setzt euch alle in einen Kreis.
say-talk--in-rings = Die Partien sind vorbei, ihr dürft wieder reden. Lasst die Karten liegen. Jeder Ring setzt sich mit seinem Helfer in einen Kreis.
say-practise--places =
    { $printed ->
       *[true] Dreht euer Regelblatt um und lest es gemeinsam.
        [false] Ich bringe die Regeln an jeden Tisch. Lest sie gemeinsam.
    } Spielt eine Partie zur Übung, und versucht es auch ohne Worte. Redet leise und bleibt an eurem Tisch.
    Meldet euch, wenn alle an eurem Tisch das Spiel können.
say-collect--places =
    { $printed ->
       *[true] Ich sammle jetzt die Regelblätter ein. Danach
        [false] Das Üben ist vorbei. Ab der ersten Partie
    } wird nicht mehr geredet, und niemand schreibt Wörter. Ihr dürft zeigen, Zeichen geben, malen und euren Namen schreiben.
    Nach jeder Partie geht einen Tisch hoch, wer den besten Platz hat, und einen runter, wer den letzten hat.{ $movers ->
       *[1] {""}
        [2] {" "}Zwischen großen Tischen gehen je zwei.
    }
say-play--places = Ab jetzt ist Stille. Schreibt am Ende eurer Partie die Plätze auf { $slips ->
   *[true] den Punktezettel
    [false] einen Zettel
    } und { $self_moving ->
    [true] wartet.
   *[false] haltet ihn hoch.
    }
say-welcome--on-phones =
    Heute machen wir ein Kartenturnier, auf euren Handys.
    Scannt den Code und gebt euren Namen an. Dann zeigt euer Handy euren Tisch.
say-practise--on-phones = Lest die Regeln auf eurem Handy und spielt eine Übungspartie. Redet leise und bleibt an eurem Tisch.
say-collect--on-phones =
    Das Üben ist vorbei. Ab der ersten Partie wird nicht mehr geredet, und niemand schreibt Wörter. Ihr dürft zeigen, Zeichen geben und malen.
    Nach jeder Partie geht einen Tisch höher, wer am besten war, und einen tiefer, wer am schlechtesten war.{ $movers ->
       *[1] {""}
        [2] {" "}Zwischen großen Tischen gehen je zwei.
    }
say-play--on-phones = Ab jetzt ist es still. Eure Handys zählen mit. Wartet leise, wenn eure Partie vorbei ist.
say-play-on--on-phones = Die nächste Partie beginnt, ohne ein Wort.
say-rotate--on-phones = Einige wechseln jetzt den Tisch. Euer Handy zeigt, wohin. Kein Wort!
say-talk--on-phones = Die Partien sind vorbei, und ihr dürft wieder reden. Steckt die Handys weg und { $rings ->
        [1] setzt euch in einen Kreis.
       *[other] setzt euch mit eurem Ring in einen Kreis.
    }
bring-title = Material für { $tables } Tische
bring-decks = { $tables } Kartenspiele, eins pro Tisch, nur Ass und 2 bis 7 jeder Farbe: 28 Karten
bring-decks--cheat = { $tables } ganze Kartenspiele, eins pro Tisch: alle 54 Karten, keine herausnehmen
bring-decks--ragnarok = { $tables } Kartenspiele, eins pro Tisch, nur Ass bis Bube: 44 Karten. Ein Tisch braucht mindestens 4 Spieler
bring-decks--clown-standoff = Die Karten aus dem Paket, auf dickem Papier und ausgeschnitten. Höchstens 6 Spieler pro Tisch
bring-pencils = Bleistift und Schmierpapier pro Tisch
bring-kit = Die Seiten für die Tische aus dem Paket
bring-guide = Deine eigenen Seiten, außer Sicht
bring-guide--projected = Deine eigenen Seiten
bring-bell = Eine Glocke
bring-helpers = { $rings } Helfer, einer pro Ring
bring-slips = { $audience ->
   *[other] Die Zettel für zu Hause
    [adults] Die Handouts
    }
