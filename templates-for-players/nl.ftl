### Dutch, for a player's own pages. Model-made, and not checked by a native speaker.

language-name = Nederlands
card-game = Bridge met 7 kaarten
own-copy = Voor { $name } · Vertaald door een AI-model

## The rule sheet. The variants of one message must be about as long as each other.

sheet-goal = Haal meer slagen dan de anderen aan je tafel.
sheet-ready-title = Klaarmaken
sheet-ready = Gebruik 28 kaarten: de aas en de 2 tot en met 7 van elke soort. De oudste speler deelt, tenzij de leiding iemand aanwijst. Deel alle kaarten, één voor één. Sommigen krijgen er misschien één meer. De speler rechts van de deler houdt de stand bij.
sheet-play-title = Speel een slag
sheet-play = De speler links van de deler komt uit: die legt als eerste een kaart naar keuze. Daarna legt iedereen er één kaart bij, met de klok mee. Die kaarten heten samen een slag.
sheet-follow = { $trumping ->
    [when-unable] Heb je een kaart van de soort waarmee is uitgekomen, dan moet je die soort spelen. Alleen als je er geen hebt, mag je een andere kaart spelen.
   *[any-time] Heb je de soort waarmee is uitgekomen, speel dan die soort of een troef: troef mag altijd. Heb je die soort niet, speel dan wat je wilt.
    }
sheet-win-title = Wie wint de slag?
sheet-ace = { $ace ->
    [high] In elke soort is de aas de hoogste kaart.
   *[low] In elke soort is de aas de laagste kaart.
    }
sheet-strongest = sterkste
sheet-weakest = zwakste
sheet-trump = { $trump ->
    [clubs] Klaveren is troef (♣). Elke troef wint van alle kaarten van de andere soorten, en de sterkste troef wint de slag. Zit er geen troef in, dan wint de sterkste kaart van de soort waarmee is uitgekomen.
    [diamonds] Ruiten is troef (♦). Elke troef wint van alle kaarten van de andere soorten, en de sterkste troef wint de slag. Zit er geen troef in, dan wint de sterkste kaart van de soort waarmee is uitgekomen.
    [hearts] Harten is troef (♥). Elke troef wint van alle kaarten van de andere soorten, en de sterkste troef wint de slag. Zit er geen troef in, dan wint de sterkste kaart van de soort waarmee is uitgekomen.
    [spades] Schoppen is troef (♠). Elke troef wint van alle kaarten van de andere soorten, en de sterkste troef wint de slag. Zit er geen troef in, dan wint de sterkste kaart van de soort waarmee is uitgekomen.
   *[none] Er is geen troef: alle vier de soorten zijn evenveel waard. Een kaart van een andere soort wint nooit, hoe hoog die ook is. De sterkste kaart van de soort waarmee is uitgekomen wint altijd.
    }
sheet-led = eerste
sheet-takes = wint
sheet-example-followed = Iedereen speelde de soort van de eerste kaart. De sterkste wint de slag.
sheet-example-mixed = { $trump ->
    [none] Eén speler moest een andere soort spelen. Die kaart wint nooit de slag.
   *[other] Eén speler had de soort van de eerste kaart niet. Zijn of haar troef wint.
    }
sheet-next-title = Speel door
sheet-lead = { $lead ->
    [winner] Wie de slag wint, legt die omgekeerd voor zich neer. Daarna komt diezelfde speler uit voor de volgende slag.
   *[left-of-winner] Wie de slag wint, legt die omgekeerd voor zich neer. Daarna komt de speler links van de winnaar uit.
    }
sheet-end = Heeft iemand geen kaarten meer, maak dan die slag af. De ronde is voorbij: schrijf ieders slagen op. { $rounds ->
    [1] Een spel is één ronde.
   *[other] Een spel is { $rounds } rondes, met dezelfde deler.
    } Wie in totaal de meeste slagen heeft, wint.
sheet-end--by-the-clock = Heeft iemand geen kaarten meer, maak dan die slag af. De ronde is voorbij: schrijf ieders slagen op. Dezelfde deler deelt opnieuw, tot de bel gaat. Maak dan die slag af en stop. Wie in totaal de meeste slagen heeft, wint.

## The tournament sheet

tournament-title = Het toernooi
tournament-silence-title = Stilte!
tournament-silence = Oefen eerst, en zeg het tegen de leiding als jullie tafel klaar is. Als de bladen met de regels zijn ingeleverd, mag niemand meer praten of woorden schrijven. Wijzen, gebaren en tekenen mag wel.
tournament-score-title = Houd de stand bij
tournament-score = Schrijf na elke ronde ieders slagen op het scorebriefje. Daar mogen namen en getallen wel. Houd aan het eind van het spel het briefje omhoog en wacht stil.
tournament-score--by-the-clock = { tournament-score }
tournament-move-title = Wie verhuist?
tournament-up = Wie de meeste slagen heeft, gaat naar de tafel met één nummer hoger.
tournament-down = Wie de minste slagen heeft, gaat naar de tafel met één nummer lager.
tournament-ends = { $ends ->
    [circle] De tafels vormen een kring: na de laatste tafel komt tafel 1, en onder tafel 1 komt de laatste tafel.
   *[ladder] Niemand gaat omhoog vanaf de laatste tafel, en niemand gaat omlaag vanaf tafel 1.
    } De anderen blijven zitten. Verhuis pas als de leiding het teken geeft.
tournament-tie-title = Bij gelijke stand
tournament-tie = Van de spelers die gelijk staan, verhuist degene van wie de voornaam het eerst in het alfabet komt. Staat de hele tafel gelijk, dan gaat de eerste in het alfabet omhoog en de tweede omlaag.
tournament-tie--fewest-moves = Wie het minst vaak van tafel is gewisseld, verhuist: laat met je vingers zien hoe vaak. Is ook dat gelijk, dan verhuist de voornaam die het eerst in het alfabet komt. Staat iedereen gelijk, dan gaat de eerste omhoog en de tweede omlaag.
tournament-ends--in-rings = { $ends ->
    [circle] Na de laatste tafel van jullie groep komt de eerste, en onder de eerste komt de laatste.
   *[ladder] Niemand gaat omhoog vanaf de laatste tafel van jullie groep, of omlaag vanaf de eerste.
    } Niemand verlaat zijn groep tafels. Verhuis pas op het teken.
two-movers = Zitten aan jullie tafel en aan de buurtafel elk vijf of meer spelers, dan gaan er twee heen: de beste twee omhoog, of de laatste twee omlaag.
somebody-stays = Is afgesproken dat jij aan je tafel blijft, wijs dan de volgende in de rij aan. Die gaat in jouw plaats.

## The reveal, and the slip for home

owning-title = Ik heb jullie gefopt
ask-owning =
    Ik heb elke tafel andere regels gegeven.
    Niemand heeft vals gespeeld. Niemand deed iets fout.
    Jullie speelden allemaal precies zoals je het had geleerd.
ask-thanks = { $audience ->
   *[other]
        Je mag thuis alles vertellen.
        Laat het alleen een verrassing blijven voor vrienden die nog niet hebben gespeeld.
    [adults] Laat het alleen een verrassing blijven voor vrienden die nog niet hebben gespeeld.
    }
take-home-title = Wat we vandaag hebben gedaan
take-home =
    We hielden een kaarttoernooi met een verrassing: elke tafel had net iets andere regels geleerd. De spelers wisselden zwijgend van tafel. Daardoor leek het oneerlijk, en misschien was iemand boos of in de war.
    Niemand speelde vals en niemand deed iets fout. De leiding had het zo bedacht, om te praten over hoe het is om ergens nieuw te zijn, en hoe je een nieuwkomer welkom heet.
    U kunt vragen: ‘Hoe was het aan je nieuwe tafel? Wat hielp?’
take-home-may-tell = Uw kind mag u alles vertellen. We vragen alleen dat het een verrassing blijft voor vrienden die nog niet hebben gespeeld.
