### Italian, for a player's own pages. Model-made, and not checked by a native speaker.

language-name = Italiano
card-game = Bridge a 7 carte
own-copy = Per { $name } · Traduzione fatta da un modello di IA

## The rule sheet. The variants of one message must be about as long as each other.

sheet-goal = Fai più prese di chiunque altro al tuo tavolo.
sheet-ready-title = Preparatevi
sheet-ready = Usate 28 carte: l’asso e le carte dal 2 al 7 di ogni seme. Il giocatore più grande dà le carte, se il responsabile non sceglie un altro. Date tutte le carte, una alla volta. Qualcuno può averne una in più. Chi sta alla destra del mazziere segna i punti.
sheet-play-title = Giocate una mano
sheet-play = Comincia chi sta alla sinistra del mazziere, con una carta qualsiasi. Andando verso sinistra, ognuno aggiunge una carta. Questa è una mano: chi la vince fa una presa.
sheet-follow = { $trumping ->
    [when-unable] Se hai una carta dello stesso seme della prima, devi giocare quel seme. Solo se non ne hai puoi giocare una qualsiasi altra carta.
   *[any-time] Se hai il seme della prima carta, gioca quel seme o una briscola: la briscola è sempre permessa. Se non lo hai, gioca una carta qualsiasi.
    }
sheet-win-title = Chi fa la presa?
sheet-ace = { $ace ->
    [high] In ogni seme, l’asso è la carta più alta.
   *[low] In ogni seme, l’asso è la carta più bassa.
    }
sheet-strongest = la più forte
sheet-weakest = la più debole
sheet-trump = { $trump ->
    [clubs] La briscola è fiori (♣). Ogni briscola batte tutte le carte degli altri semi, e vince la briscola più forte. Se nessuno gioca una briscola, vince la carta più forte del seme della prima carta.
    [diamonds] La briscola è quadri (♦). Ogni briscola batte tutte le carte degli altri semi, e vince la briscola più forte. Se nessuno gioca una briscola, vince la carta più forte del seme della prima carta.
    [hearts] La briscola è cuori (♥). Ogni briscola batte tutte le carte degli altri semi, e vince la briscola più forte. Se nessuno gioca una briscola, vince la carta più forte del seme della prima carta.
    [spades] La briscola è picche (♠). Ogni briscola batte tutte le carte degli altri semi, e vince la briscola più forte. Se nessuno gioca una briscola, vince la carta più forte del seme della prima carta.
   *[none] Non c’è briscola: i quattro semi valgono lo stesso. Una carta di un altro seme non prende mai, per quanto sia alta. Prende sempre la carta più forte del seme della prima carta.
    }
sheet-led = prima
sheet-takes = prende
sheet-example-followed = Tutti hanno giocato il seme della prima carta. Prende la più forte.
sheet-example-mixed = { $trump ->
    [none] Uno ha dovuto giocare un altro seme. Quella carta non può mai prendere.
   *[other] Uno non aveva il seme della prima carta. La sua briscola prende.
    }
sheet-next-title = Continuate
sheet-lead = { $lead ->
    [winner] Chi fa la presa la tiene coperta davanti a sé. Poi quello stesso giocatore gioca la prima carta della mano seguente.
   *[left-of-winner] Chi fa la presa la tiene coperta davanti a sé. Poi il giocatore alla sua sinistra gioca la prima carta della mano seguente.
    }
sheet-end = Quando qualcuno resta senza carte, finite quella mano. Il giro è finito: scrivete le prese di tutti. { $rounds ->
    [1] Una partita è un solo giro.
   *[other] Una partita è di { $rounds } giri, con lo stesso mazziere.
    } Vince chi ha più prese in tutto.
sheet-end--by-the-clock = Quando qualcuno resta senza carte, finite quella mano. Il giro è finito: scrivete le prese di tutti. Lo stesso mazziere ridà le carte, fino alla campana. Allora finite quella mano e fermatevi. Vince chi ha più prese in tutto.

## The tournament sheet

tournament-title = Il torneo
tournament-silence-title = Silenzio!
tournament-silence = Prima esercitatevi, e dite al responsabile quando il tavolo è pronto. Dopo aver consegnato i fogli delle regole, nessuno può parlare o scrivere parole. Potete indicare, fare gesti e disegnare.
tournament-score-title = Segnate i punti
tournament-score = Dopo ogni giro, scrivete le prese di tutti sul foglietto dei punti. Lì nomi e numeri sono permessi. Alla fine della partita, alzate il foglietto e aspettate in silenzio.
tournament-score--by-the-clock = { tournament-score }
tournament-move-title = Chi cambia tavolo?
tournament-up = Chi ha più prese sale al tavolo con il numero successivo.
tournament-down = Chi ha meno prese scende al tavolo con il numero precedente.
tournament-ends = { $ends ->
    [circle] I tavoli formano un cerchio: dall’ultimo si sale al tavolo 1, e dal tavolo 1 si scende all’ultimo.
   *[ladder] Nessuno sale dall’ultimo tavolo, e nessuno scende dal tavolo 1.
    } Gli altri restano. Spostatevi solo al segnale del responsabile.
tournament-tie-title = In caso di parità
tournament-tie = Tra chi è a pari merito, si sposta chi ha il nome che viene prima nell’alfabeto. Se tutti hanno lo stesso numero di prese, il primo in ordine alfabetico sale e il secondo scende.
tournament-tie--fewest-moves = Si sposta chi ha cambiato tavolo meno volte: mostrate quante con le dita. Se c’è ancora parità, si sposta chi ha il nome che viene prima nell’alfabeto. Se tutti sono pari, il primo sale e il secondo scende.
tournament-ends--in-rings = { $ends ->
    [circle] Dall’ultimo tavolo del vostro gruppo si sale al primo, e dal primo si scende all’ultimo.
   *[ladder] Nessuno sale dall’ultimo tavolo del vostro gruppo, e nessuno scende dal primo.
    } Nessuno lascia il proprio gruppo di tavoli. Spostatevi solo al segnale.
two-movers = Se il vostro tavolo e quello vicino hanno almeno cinque giocatori ciascuno, ci vanno in due: i due migliori salgono, o gli ultimi due scendono.
somebody-stays = Se è stato deciso che resti al tuo tavolo, indica chi viene dopo di te. Andrà al tuo posto.

## The reveal, and the slip for home

owning-title = Vi ho fatto uno scherzo
ask-owning =
    Ho dato a ogni tavolo regole diverse.
    Nessuno ha imbrogliato. Nessuno ha capito male.
    Avete giocato tutti proprio come avevate imparato.
ask-thanks = { $audience ->
   *[other]
        Puoi raccontare tutto alla tua famiglia.
        Lascia solo la sorpresa agli amici che non hanno ancora giocato.
    [adults] Lascia solo la sorpresa agli amici che non hanno ancora giocato.
    }
take-home-title = Che cosa abbiamo fatto oggi
take-home =
    Abbiamo fatto un torneo di carte con una sorpresa: ogni tavolo aveva imparato regole un po’ diverse. Si cambiava tavolo in silenzio, così tutto sembrava ingiusto e qualcuno può essersi sentito arrabbiato o confuso.
    Nessuno ha imbrogliato e nessuno ha sbagliato. Lo ha preparato il responsabile, per parlare di come ci si sente a essere nuovi e di come accogliere chi lo è.
    Potete chiedere: «Come ti sentivi al nuovo tavolo? Che cosa ti ha aiutato?»
take-home-may-tell = A casa si può raccontare tutto. Chiediamo solo che resti una sorpresa per gli amici che non hanno giocato.
