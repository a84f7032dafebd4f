### Model-made translation of ../en/phones.ftl, not checked by a native speaker.

## Turning them on

page-phones = Handys
phones-title = Handys im Netzwerk vor Ort
phones-about =
    Ein Handy scannt einen Code. Es braucht kein Internet, kein Konto und keine App.
    Nimm deins als Fernbedienung oder gib einem Helfer eins, um Ergebnisse einzutragen. Ein aktueller Browser oder Smart-TV kann die Tafel sein.
    Die Spieler können auch auf ihren Handys spielen, ohne Karten.
phones-trust = Die Nachrichten sind verschlüsselt, also kann niemand mitlesen. Nutze trotzdem ein Netzwerk, dem du vertraust, am besten dein eigenes.
phones-on = Handys aktivieren
phones-off = Handys deaktivieren
phones-close-warning = Wenn du das Turnier verlässt, werden die Handys deaktiviert. Ihre Plätze und Partien bleiben erhalten.
phones-connected = Verbunden: { $count }
phones-network = Adresse dieses Computers
phones-kind = { $kind ->
    [hotspot] Hotspot dieses Computers
    [wireless] WLAN
   *[local] lokales Netzwerk
    [public] öffentliches Netzwerk
    [unconfigured] kein Router
    [virtual] VPN oder virtuell
    [loopback] nur dieser Computer
    } ({ $network })
phones-no-network = Handys erreichen diese Adresse nicht. Verbinde dich mit einem WLAN oder Hotspot und wähl dessen Adresse.
phones-address-gone = Dieser Computer ist nicht mehr in dem Netzwerk, für das die Codes gelten.
phones-use = { $ip } nutzen
phones-projected = Die anderen Links sind verborgen, solange alle diesen Bildschirm sehen.
phones-help-title = Handys verbinden sich nicht?
# Each line is one thing to try.
phones-help =
    Bring das Handy ins selbe WLAN wie diesen Computer. Schalte seine mobilen Daten und jedes VPN aus und erlaube ihm, in einem WLAN ohne Internet zu bleiben.
    Probier oben eine andere Adresse dieses Computers und scanne den neuen Code.
    Gäste- und Schul-WLANs trennen Geräte oft voneinander; das heißt Isolierung. Dann funktioniert keine Adresse.
phones-own-network = { $network ->
    [hotspot] Für { $phones } Handys oder Fernseher reicht der Hotspot jedes Handys. Verbinde auch diesen Computer damit. Er braucht kein Internet.
    [large-hotspot] Probier für { $phones } Handys vorher einen Hotspot aus. Der eines Handys schafft 5 bis 10 Geräte, diesen Computer mitgezählt. Der von Windows schafft 8 und startet nur mit Internet. Ein Reiserouter ist sicherer.
   *[router] Bring für { $phones } Handys einen Reiserouter oder einen übrigen Heimrouter mit, der so viele schafft. Er braucht kein Internet. Ein Hotspot schafft nur 5 bis 10 Geräte.
    }
phones-unreached = Noch ist kein Handy durchgekommen. Wenn es eins versucht hat, ist vielleicht die Firewall dieses Computers im Weg.
phones-firewall = { $system ->
    [windows] Windows fragt nur einmal. Öffne Windows-Sicherheit, dann „Firewall- & Netzwerkschutz“, „Zugriff von App durch Firewall zulassen“ und „Einstellungen ändern“. Hake Tablehop, Privat und Öffentlich an. Dafür braucht es einen Administrator. Ohne ihn spielt mit echten Karten, und trag die Ergebnisse hier ein.
    [mac] Öffne die Systemeinstellungen, dann Netzwerk, Firewall und Optionen. Erlaube eingehende Verbindungen für Tablehop und schalte „Alle eingehenden Verbindungen blockieren“ aus.
   *[linux] Öffne den Port in einem Terminal: „sudo ufw allow { $port }/tcp“, oder unter Fedora „sudo firewall-cmd --add-port={ $port }/tcp“.
    }
link-name = { $kind ->
   *[join] Spieler
    [board] Tafel
    [helper] Helfer
    [leader] Leitung
    }
link-hint = { $kind ->
   *[join] Zum Spielen auf dem Handy. Du lässt jeden Spieler herein.
    [board] Zeigt die Tafel in jedem Browser und kann nichts ändern.
    [helper] Kann nur Ergebnisse eintragen.
    [leader] Steuert das ganze Treffen. Zeig ihn niemandem.
    }
link-ring = Für welche Tische
link-all-rings = Alle Ringe
link-idle = Mit echten Karten kann niemand beitreten. Wähle zuerst, womit gespielt wird.
link-for-tv = Tippe auf einem Fernseher nur { $address } ein und bestätige hier seine Zahl.
pairing-asking = Ein Bildschirm möchte die Tafel zeigen. Prüfe, ob er dieselbe Zahl hat.
pairing-accept = Tafel auf { $code } zeigen
link-renew = Link ersetzen
link-renew-hint = Der alte Link funktioniert dann nicht mehr. Wer schon dabei ist, behält seinen Platz.

## The players' phones

hall-mode = Gespielt wird mit
hall-mode-name = { $mode ->
   *[paper] echten Karten
    [tournament] Handys, das ganze Turnier
    [table] Handys, ein Tisch mit beliebigem Kartenspiel
    }
hall-mode-hint = { $mode ->
   *[paper] Die Links für Leitung, Helfer und Tafel funktionieren.
    [tournament] Die Spieler scannen den Code, und du lässt sie herein. Ergebnisse und Tischwechsel folgen von selbst. Für alle ohne Handy spielt ein Bot.
    [table] Die Spieler scannen den Code, und du lässt sie herein. Bots besetzen die freien Plätze.
    }
hall-knocking = Anfragen: { $count }
hall-admit = Zulassen
hall-admit-all = Alle zulassen
hall-reseat-all = Zurück auf ihre Plätze ({ $count })
hall-returning = (hatte einen Platz)
hall-turn-away = Ablehnen
hall-taken = (ein anderes Handy hat diesen Namen)
hall-same = Selbe Person, neues Handy
hall-namesake = Noch jemand namens { $name }
hall-identify = Das ist { $name }
hall-merge = Das ist { $name }: zusammenführen
hall-somebody-new = Jemand Neues
hall-rename = Namen korrigieren
hall-send-away = Wegschicken
hall-start = Ohne Warten starten
hall-standing = Dabei, noch ohne Platz:
hall-notice-game-is-over = Diese Partie ist vorbei, und die Handys warten, bis du weitermachst.
hall-notice-deserted = Kein Spieler-Handy ist verbunden, also wartet der Raum. Um mit echten Karten weiterzumachen, wähle sie oben aus.
hall-notice-games-lost = Die Datei der laufenden Partien fehlte oder war beschädigt, also beginnen diese Partien neu. Beendete Partien bleiben, wie sie waren.
hall-notice-sheets-seen = Einige haben die Regeln schon gelesen. Zeig die Regeln wieder, bevor du jemanden zulässt oder die Liste änderst, damit niemand den Tisch wechselt.
hall-start-practise = Regeln zeigen und üben
hall-start-play = Regeln ausblenden und starten
hall-unready = Nicht alle Tische sind bereit.
hall-games = Partien
hall-doodles = Kritzeleien
hall-pause = Pause für alle
hall-paused = Pause
hall-deserted = Warten auf Handys
hall-call-time = Stopp rufen
hall-call-time-warning = Das beendet die Partie an jedem Tisch, wie sie gerade steht.
hall-play-on = Doch weiterspielen
hall-the-table = Der Tisch
hall-doing = { $doing ->
   *[waiting] wartet
    [reading] liest
    [playing] spielt
    [ready] ✓ bereit
    [arguing] zeigt noch mal
    [done] ✓ fertig
    }
hall-too-large = Zu viele für dieses Kartenspiel. Setz in der Namensliste jemanden um.
hall-presence = { $presence ->
   *[here] verbunden
    [away] getrennt
    [reading] liest
    [no-phone] kein Handy: Bot
    [bot] Bot
    }
hall-bench = Platz an Bot geben
hall-unbench = Platz zurückgeben
hall-forget = Handy trennen
hall-remove = Spieler entfernen

## Results on a phone

remote-results = Ergebnisse
remote-not-yet = Ergebnisse lassen sich eintragen, sobald die stillen Partien begonnen haben.
remote-unsent = Noch nicht gesendet. Die Eingabe bleibt hier und geht raus, sobald die Verbindung wieder da ist.
remote-replaced = Jemand hat geändert, was du gesendet hast.
remote-passed = Partie { $game } endete, bevor das für Tisch { $table } gespeichert war: { $counts }. Die Leitung kann die Partie noch korrigieren.
remote-discard = Verwerfen
clash-theirs = Anderes behalten
clash-mine = Meins nehmen
