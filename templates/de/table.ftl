### Model-made translation of ../en/table.ftl, not checked by a native speaker.

## Every game

your-cards = Deine Karten
how-to-play = So geht’s
lets-play = Los geht’s
learn-back = Zurück
learn-next = Weiter
learn-step = Schritt { $step } von { $steps }
learn-skip = Überspringen
recap-title = Seit deinem letzten Zug
recap-button = Davor
bot = Bot
out = raus
cards = { $count ->
    [one] 1 Karte
   *[other] { $count } Karten
    }
place = Platz { $place }
waiting-for = Warten auf { $names } …
winners = { $namesCount ->
    [one] { $names } gewinnt!
   *[other] { $names } teilen sich den ersten Platz!
    }
all-level = Alle liegen gleichauf.
news-dealt = { $name } gibt.
news-took = { $name } holt den Stich.
news-time-up = Die Zeit ist um.
illegal-game-over = Die Partie ist vorbei.
illegal-not-your-turn = Du bist noch nicht dran.
illegal-not-now = Das geht gerade nicht.
illegal-not-in-hand = Diese Karte hast du nicht.

## 7 Card Bridge

bridge-round = Runde { $round } von { $rounds }
bridge-tricks = { $count ->
    [one] 1 Stich
   *[other] { $count } Stiche
    }
bridge-lead = Du spielst aus: Leg eine beliebige Karte.
bridge-follow = Du bist dran: Spiel eine Karte.
bridge-point-1 = Wer bekommt den Stich? Zeig auf die Karte.
bridge-point-2 = Ihr seid euch nicht einig. Zeig noch einmal.
bridge-point-at = Auf die Karte von { $name } zeigen
bridge-your-finger = du
bridge-in-all = Gesamt: { $count }
bridge-outcome = Die meisten Stiche gewinnen.
bridge-tip-lead = Du beginnst diesen Stich. Eine starke Karte holt ihn am ehesten.
bridge-tip-follow = Du hast die Farbe der ersten Karte dieses Stichs. Darum musst du sie spielen.
bridge-tip-free = Du hast die ausgespielte Farbe nicht. Darum ist jede Karte erlaubt.
explain-trumps = { $suit ->
    [clubs] ♣ Kreuz
    [diamonds] ♦ Karo
    [hearts] ♥ Herz
   *[spades] ♠ Pik
    } ist Trumpf.
explain-strongest-trump = { $suit ->
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
   *[spades] Pik
    } ist Trumpf, und der stärkste Trumpf gewinnt.
explain-strongest-of-suit-led = Die stärkste Karte der ausgespielten Farbe gewinnt.
news-round-over = Runde { $round } ist vorbei.
news-played = { $name } spielt { $card }.
news-disagreed = Der Tisch ist sich nicht einig.
illegal-must-follow = Du hast { $suit ->
    [clubs] Kreuz
    [diamonds] Karo
    [hearts] Herz
   *[spades] Pik
    }, die ausgespielte Farbe. Diese Karte ist nicht erlaubt.

## Cheat

rank-one = { $rank ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
   *[13] König
    }
rank-many = { $rank ->
    [1] Asse
    [2] Zweien
    [3] Dreien
    [4] Vieren
    [5] Fünfen
    [6] Sechsen
    [7] Siebenen
    [8] Achten
    [9] Neunen
    [10] Zehnen
    [11] Buben
    [12] Damen
   *[13] Könige
    }
# "1 ace", "3 sevens". It is $claim in the messages below, and $ranks is one of the two above.
claim = { $count } { $ranks }
cheat-pile = Karten im Stapel: { $count }
# One short word, above the rank that is due.
cheat-next = dran
cheat-lay-due = Du bist dran: Leg { $ranks } oder bluffe.
cheat-lay-any = Du bist dran: Beginne einen neuen Stapel mit einem beliebigen Wert.
cheat-claim-rank = Der Wert, den du ansagst
cheat-lay = „{ $claim }“ legen
cheat-lay-none = Wähl deine Karten
cheat-most = Du kannst höchstens { $most } Karten legen.
cheat-doubt = { $name } sagt „{ $claim }“. Gelogen?
cheat-call = Gemogelt!
cheat-pass = Durchlassen
cheat-caught = Erwischt!
cheat-honest = Es stimmte!
cheat-took-pile = Du musstest den Stapel nehmen. Darum hast du mehr Karten.
cheat-no-cards = keine Karten mehr
cheat-outcome = Vorn liegt, wer die Karten zuerst los war. Danach sind weniger Karten besser.
cheat-tip-truth = Du hast den Wert, der dran ist. Wähl diese Karten, und wenn du dich traust, noch andere.
cheat-tip-bluff = Dir fehlt der Wert, der dran ist. Leg irgendeine Karte und lass dir nichts anmerken!
cheat-tip-any = Du wählst den Wert. Am besten einen, von dem du viele hast.
cheat-tip-call = Ruf nur, wenn du eine Lüge vermutest. Irrst du dich, nimmst du den Stapel.
news-opened = { $name } eröffnet mit { $card }.
news-laid = { $name } legt „{ $claim }“.
news-called = { $name } ruft „Gemogelt!“ { $lied ->
    [true] { $other } hat gelogen und nimmt den Stapel (Karten: { $pile }).
   *[false] { $other } hat die Wahrheit gesagt, also nimmt { $name } den Stapel (Karten: { $pile }).
    }
news-believed = Niemand ruft.
news-peanut-butter = { $name }: „Erdnussbutter!“
news-out = { $name } ist fertig, auf Platz { $place }!
illegal-card-count = Wähl 1 bis { $most } Karten zum Legen.
illegal-wrong-rank = Du musst { $ranks } ansagen.

## Ragnarok

ragnarok-team = { $team ->
    [0] Team Feuer
   *[1] Team Eis
    }
ragnarok-part-one = Teil eins: ein Vierersatz für dein Team
ragnarok-part-two = Teil zwei: ein Dreiersatz, jeder für sich
ragnarok-set = Der Satz
ragnarok-star = ★ zählt für einen Satz
ragnarok-completing = { $count ->
    [one] Diese Karte macht einen Satz voll:
   *[other] Eine davon macht einen Satz voll:
    }
ragnarok-turn = Du bist dran: Wähl eine Karte oder behalte alle.
ragnarok-ready = Dein Team hat einen Satz!
explain-set-needs = Dein Team hat einen Satz! Jetzt muss jemand von euch { $rank ->
    [11] einen Buben
   *[1] ein Ass
    } spielen.
explain-part-two = { $exchanging ->
    [1] Ein Ass tauscht die Hand. Ein Bube
   *[11] Ein Bube tauscht die Hand. Ein Ass
    } nützt nichts mehr.
ragnarok-hold = Teil zwei beginnt neu. Behalte eine Karte des Satzes, dazu bekommst du zwei neue.
ragnarok-offer = Wenn du magst, wähl eine Karte für { $name }.
ragnarok-discard = Du bekommst eine Karte. Wähl eine, die du dafür ablegst.
ragnarok-keep = Karten behalten
ragnarok-swap = Ablegen und neu ziehen
ragnarok-exchange = Hand mit { $name } tauschen
ragnarok-declare = Ragnarok!
ragnarok-no-offer = Nichts anbieten
ragnarok-any-offer = Wer raus ist, darf { $name } eine Karte geben.
ragnarok-pick-rival = Wähl, mit wem du die Hand tauschst, oder leg die Karte ab.
ragnarok-exchange-short = Tauschen
ragnarok-swapped-with-you = { $name } hat die Hand mit dir getauscht.
ragnarok-won-part-one = Teil eins gewonnen
ragnarok-lost-part-one = Teil eins verloren
ragnarok-outcome = Der erste Dreiersatz gewinnt. Danach kommt der Rest dieses Teams.
ragnarok-outcome-level = Niemand hatte rechtzeitig einen Dreiersatz. Wer noch spielte, liegt gleichauf.
ragnarok-tip-turn = Wechsle eine Zahl ohne ★ aus. Asse und Buben sind besonders: Behalte sie.
ragnarok-tip-exchange = Mit { $card } kannst du deine Hand mit einem Gegner tauschen. Wähl die Karte an.
ragnarok-tip-declare = Du hast die Ragnarok-Karte. Spiel sie jetzt, und ihr gewinnt Teil eins!
ragnarok-tip-alone = Sammle jetzt drei gleiche Zahlen oder drei in Folge in einer Farbe.
ragnarok-tip-offer = Du bist raus, kannst aber mit einer nutzlosen Karte eine Hand verderben.
news-kept = { $name } behält alle Karten.
news-swapped = { $name } wechselt eine Karte aus.
news-exchanged = { $name } spielt { $card } und tauscht die Hand mit { $other }!
news-declared = Ragnarok! { $name } spielt { $card }, und das Team gewinnt Teil eins.
news-part-two = Jetzt spielt jeder für sich. { $name } beginnt.
news-offered = { $name } gibt { $other } eine Karte.
news-completed = { $name } hat einen Dreiersatz!
illegal-wrong-card = Mit dieser Karte geht das nicht.
illegal-no-set = Dein Team hat noch keinen Vierersatz mit einer Karte von jedem von euch.
illegal-not-in-set = Diese Karte gehört nicht zum Satz.
illegal-not-an-opponent = Mit dieser Person kannst du nicht tauschen.

## Clown Standoff

clown-trick = Stich { $trick } von { $tricks }
clown-shown = Das war Stich { $trick }:
clown-pies = Die Torten
clown-kept = { $count } gewonnen
clown-choose = Wähl verdeckt eine Karte.
clown-your-pie = { $pies ->
    [one] Nur der Treffer ist noch übrig!
   *[other] Du bist dran: Wähl eine Torte. Eine der { $pies } ist der Treffer.
    }
clown-pie = Eine Torte
clown-draw = Diese Torte ziehen
# These two are written on a small card.
clown-dodge = Daneben
clown-hit = Treffer!
clown-reshuffle = 1 zahlen: mischen und ziehen
clown-duck = { $count } zahlen: passen
clown-hit-order = Treffer Nr. { $order }
clown-never-hit = nie getroffen
clown-outcome = Je länger du dem Treffer entgehst, desto besser dein Platz.
clown-tip-choose = Jede Karte gibt es nur einmal. Gewinnt sie, hilft sie dir später bei den Torten.
clown-tip-pie = Wähl eine verdeckte Torte. Je weniger es sind, desto größer das Risiko.
clown-tip-pay = Jetzt wird es riskant! Zahl eine gewonnene Karte, um wieder aus allen sechs zu ziehen.
news-nobody-took = Niemand holt den Stich.
explain-highest = Die { $number } ist die höchste Karte.
explain-lowest = Die { $number } ist die kleinste Karte.
explain-best-untied = Gleiche Karten fallen weg, und die { $number } ist die beste übrige.
explain-upset = Eine einzelne { $number } gewinnt, wenn eine { $beaten } liegt.
explain-best-is-tied = Die besten Karten sind gleich.
explain-all-tied = Jede Karte liegt mehrfach da.
news-pies = Sechs frische Torten. { $name } beginnt.
news-reshuffled = { $name } zahlt eine Karte und mischt die Torten.
news-ducked = { $name } zahlt { $count } Karten und passt.
news-dodged = Daneben! { $name } weicht aus.
news-hit = Platsch! { $name } wird getroffen und ist raus.
illegal-too-few-kept = Das kostet { $needed ->
    [one] 1 gewonnene Karte
   *[other] { $needed } gewonnene Karten
    }, und du hast zu wenige.
