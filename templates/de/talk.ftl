### Model-made translation, not checked by a native speaker.

talk-ground = Du darfst immer „weiter“ sagen. Erzähle, was passiert ist, nicht, wer es war.
talk-pairs = Erzähle es zuerst der Person neben dir.

feelings-title = Wie hat es sich angefühlt?
ask-feelings = { $audience ->
    [children]
        Sag mit einem Wort, wie es dir im ersten Spiel ging.
        Sag mit einem Wort, wie es dir im letzten Spiel ging.
        Wodurch hat sich das geändert?
   *[teenagers]
        Wie ging es dir im ersten Spiel? Und im letzten?
        Wann hat sich das geändert?
        Wie war es, nicht sprechen zu dürfen?
    [adults]
        Wie hat sich deine Stimmung vom ersten zum letzten Spiel verändert?
        Wann hast du dich am wenigsten wohlgefühlt?
        Was hat es mit dir gemacht, keine Stimme zu haben?
    }

happened-title = Was ist passiert?
ask-happened = { $audience ->
    [children]
        Hat dich etwas überrascht?
        Wie hast du ohne Worte gezeigt, was du meinst?
        Was hast du dann gemacht?
   *[teenagers]
        Was ist beim Tischwechsel passiert?
        Was hast du versucht, und was hat geklappt?
        Hast du gestritten, nachgegeben oder aufgegeben?
    [adults]
        Beschreibe einen Moment so, wie eine Kamera ihn gesehen hätte.
        Was hast du erwartet, und was ist geschehen?
        Hast du beharrt, dich angepasst oder dich zurückgezogen?
    }

guesses-title = Was dachtest du, was los ist?
ask-guesses = { $audience ->
    [children] Melde dich bei allem, was du gedacht hast.
   *[teenagers] Hand hoch bei jedem Gedanken, der dir kam.
    [adults] Melde dich bei jeder Erklärung, an die du gedacht hast, wenn auch nur kurz.
    }
guess-cheating = Jemand schummelt
guess-my-mistake = Ich mache es falsch
guess-their-mistake = Die anderen machen es falsch
guess-something-else = Etwas anderes
