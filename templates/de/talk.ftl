### Model-made translation of ../en/talk.ftl, not checked by a native speaker.

talk-ground = Du darfst immer „weiter“ sagen. Sprich darüber, was passiert ist, nicht darüber, wer es war.
talk-pairs = Erzähl es zuerst der Person neben dir.

feelings-title = Wie hat es sich angefühlt?
ask-feelings = { $audience ->
    [children]
        Sag mit einem Wort, wie es dir in der ersten Partie ging.
        Sag mit einem Wort, wie es dir in der letzten Partie ging.
        Warum hat sich das geändert?
   *[teenagers]
        Wie ging es dir in der ersten Partie? Und in der letzten?
        Wann hat sich das geändert?
        Wie war es, nicht reden zu dürfen?
    [adults]
        Wie hat sich deine Stimmung von der ersten bis zur letzten Partie verändert?
        In welchem Moment war dir am unwohlsten?
        Was hat es mit dir gemacht, keine Stimme zu haben?
    }

happened-title = Was ist passiert?
ask-happened = { $audience ->
    [children]
        Hat dich etwas überrascht?
        Wie hast du ohne Worte gezeigt, was du meinst?
        Was hast du dann gemacht?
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
