### Model-made translation of ../en/play.ftl, not checked by a native speaker.

## Choosing

play-title = Karten spielen
play-about = { $card_game ->
   *[seven-card-bridge] Mach die meisten Stiche.
    [cheat] Werde deine Karten mit Bluffs los.
    [ragnarok] Gewinne im Team, dann allein.
    [clown-standoff] Weich den Torten aus.
    } Für { $least } bis { $most } Spieler.
play-seats = Wer spielt mit?
play-players = { $count } Spieler
play-person = Spieler { $number }
play-seat-name = Name auf Sitz { $number }
play-seat-who = Wer auf Sitz { $number } spielt
play-who = { $who ->
   *[person] Ein Mensch
    [random] Bot: zufällig
    [easy] Bot: leicht
    [strong] Bot: stark
    }
# Ten short names, one on each line.
bot-names =
    Dachs
    Reiher
    Luchs
    Otter
    Rabe
    Fuchs
    Elch
    Amsel
    Biber
    Eule
play-uneven = Bei ungerader Zahl hat das größere Team die besseren Chancen. Das kleinere beginnt.
play-options = Optionen
play-rounds = Runden
play-second-deck = Ein zweites Kartendeck (empfohlen ab 9 Spielern)
play-three-cards = Drei Karten für jeden, für eine kürzere Partie
play-dealer = Geber
play-by-lot = Per Los
play-house-rule = Option { $number }
play-start = Austeilen
play-resume = Fortsetzen: { $title }
play-last = Letzte Partie: { $title }
play-replaces = Das Austeilen ersetzt die laufende Partie.
lesson-replaces = Das ersetzt die Partie, die du noch nicht beendet hast.

## Playing

play-games = Spiele
play-fast = Schnelle Bots
play-call-time = Stopp rufen
play-call-time-warning = Die Partie endet jetzt, so wie sie steht.
play-again = Noch mal spielen
play-review = Partie ansehen
review-back = Einen Zug zurück
review-on = Einen Zug vor
review-step = Zug { $step } von { $steps }
review-done = Fertig

## Sharing the laptop

hand-over = Jetzt { $name }. Alle anderen: wegschauen!
hand-over-any = Wer will nachsehen? Alle anderen: wegschauen!
hand-over-next = Als Nächstes kommt { $name }.
hand-over-may-offer = Zuerst darf { $name } eine Karte anbieten.
hand-over-call = Zum Rufen nimm den Knopf unter deinem Namen.
hand-over-show = Karten von { $name } zeigen
hand-over-hide = Meine Karten verdecken
hand-over-peek = Kurz ansehen
hand-over-offer = { $name } bietet eine Karte an
hand-over-no-call = Niemand ruft
