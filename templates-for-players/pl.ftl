### Polish, for a player's own pages. Model-made, and not checked by a native speaker.

language-name = Polski
card-game = Brydż 7-kartowy
own-copy = Dla: { $name } · Tłumaczenie wykonał model AI

## The rule sheet. The variants of one message must be about as long as each other.

sheet-goal = Weź więcej lew niż inni przy twoim stole.
sheet-ready-title = Przygotowanie
sheet-ready = Weźcie 28 kart: asa oraz karty od 2 do 7 w każdym z czterech kolorów (♣ ♦ ♥ ♠). Rozdaje najstarszy gracz, chyba że prowadzący wskaże kogoś innego. Rozdajcie wszystkie karty, po jednej. Niektórzy mogą dostać o jedną więcej. Gracz po prawej stronie rozdającego zapisuje wyniki.
sheet-play-title = Zagrajcie lewę
sheet-play = Zaczyna gracz po lewej stronie rozdającego: kładzie dowolną kartę. Potem każdy, po kolei w lewo, dokłada jedną kartę. Te karty razem nazywamy „lewą”.
sheet-follow = { $trumping ->
    [when-unable] Jeśli masz kartę w kolorze pierwszej karty, musisz zagrać ten kolor. Tylko gdy go nie masz, możesz zagrać dowolną inną kartę.
   *[any-time] Jeśli masz kolor pierwszej karty, zagraj ten kolor albo atut: atut wolno zagrać zawsze. Jeśli nie masz tego koloru, zagraj dowolną kartę.
    }
sheet-win-title = Kto bierze lewę?
sheet-ace = { $ace ->
    [high] W każdym kolorze as jest najwyższą kartą.
   *[low] W każdym kolorze as jest najniższą kartą.
    }
sheet-strongest = najsilniejsza
sheet-weakest = najsłabsza
sheet-trump = { $trump ->
    [clubs] Atutem są trefle (♣). Każdy atut bije wszystkie karty innych kolorów, a lewę bierze najsilniejszy atut. Gdy w lewie nie ma atutu, bierze ją najsilniejsza karta w kolorze pierwszej karty.
    [diamonds] Atutem są kara (♦). Każdy atut bije wszystkie karty innych kolorów, a lewę bierze najsilniejszy atut. Gdy w lewie nie ma atutu, bierze ją najsilniejsza karta w kolorze pierwszej karty.
    [hearts] Atutem są kiery (♥). Każdy atut bije wszystkie karty innych kolorów, a lewę bierze najsilniejszy atut. Gdy w lewie nie ma atutu, bierze ją najsilniejsza karta w kolorze pierwszej karty.
    [spades] Atutem są piki (♠). Każdy atut bije wszystkie karty innych kolorów, a lewę bierze najsilniejszy atut. Gdy w lewie nie ma atutu, bierze ją najsilniejsza karta w kolorze pierwszej karty.
   *[none] Nie ma atutu: wszystkie cztery kolory są równe. Karta w innym kolorze niż pierwsza nigdy nie bierze lewy, choćby była wysoka. Lewę zawsze bierze najsilniejsza karta w kolorze pierwszej karty.
    }
sheet-led = pierwsza
sheet-takes = bierze
sheet-example-followed = Wszyscy zagrali kolor pierwszej karty. Lewę bierze najsilniejsza karta.
sheet-example-mixed = { $trump ->
    [none] Jeden gracz musiał zagrać inny kolor. Ta karta nigdy nie bierze lewy.
   *[other] Jeden gracz nie miał koloru pierwszej karty. Jego atut bierze lewę.
    }
sheet-next-title = Grajcie dalej
sheet-lead = { $lead ->
    [winner] Kto bierze lewę, kładzie ją zakrytą przed sobą. Potem ten sam gracz zaczyna następną lewę.
   *[left-of-winner] Kto bierze lewę, kładzie ją zakrytą przed sobą. Potem gracz po jego lewej zaczyna następną.
    }
sheet-end = Gdy komuś skończą się karty, dokończcie tę lewę. To koniec rundy: zapiszcie lewy wszystkich graczy. { $rounds ->
    [1] Gra to jedna runda.
   *[other] Liczba rund w grze: { $rounds }. Rozdaje zawsze ta sama osoba.
    } Wygrywa ten, kto ma łącznie najwięcej lew.
sheet-end--by-the-clock = Gdy komuś skończą się karty, dokończcie tę lewę. To koniec rundy: zapiszcie lewy wszystkich graczy. Ta sama osoba rozdaje znowu, aż do dzwonka. Wtedy dokończcie lewę i przerwijcie grę. Wygrywa ten, kto ma łącznie najwięcej lew.

## The tournament sheet

tournament-title = Turniej
tournament-silence-title = Cisza!
tournament-silence = Najpierw poćwiczcie i powiedzcie prowadzącemu, gdy wasz stół będzie gotowy. Po oddaniu kartek z zasadami nikomu nie wolno mówić ani pisać słów. Wolno pokazywać, gestykulować i rysować.
tournament-score-title = Zapisujcie wyniki
tournament-score = Po każdej rundzie wpiszcie lewy wszystkich graczy na kartce wyników. Tam wolno pisać imiona i liczby. Po zakończeniu gry podnieście kartkę i czekajcie w ciszy.
tournament-score--by-the-clock = { tournament-score }
tournament-move-title = Kto zmienia stół?
tournament-up = Gracz z największą liczbą lew idzie do stołu o numer wyżej.
tournament-down = Gracz z najmniejszą liczbą lew idzie do stołu o numer niżej.
tournament-ends = { $ends ->
    [circle] Stoły tworzą koło: z ostatniego stołu idzie się w górę do stołu 1, a ze stołu 1 w dół do ostatniego.
   *[ladder] Nikt nie idzie w górę z ostatniego stołu i nikt nie idzie w dół ze stołu 1.
    } Pozostali zostają. Przesiadajcie się dopiero na znak prowadzącego.
tournament-tie-title = Gdy jest remis
tournament-tie = Spośród remisujących przesiada się ten, czyje imię jest pierwsze w alfabecie. Jeśli remisuje cały stół, pierwsza osoba według alfabetu idzie w górę, a druga w dół.
tournament-tie--fewest-moves = Przesiada się ten, kto najrzadziej zmieniał stół: pokażcie na palcach, ile razy. Jeśli nadal jest remis, przesiada się ten, czyje imię jest pierwsze w alfabecie. Jeśli remisują wszyscy, pierwsza osoba idzie w górę, a druga w dół.
tournament-ends--in-rings = { $ends ->
    [circle] Z ostatniego stołu waszej grupy idzie się w górę do pierwszego, a z pierwszego w dół do ostatniego.
   *[ladder] Nikt nie idzie w górę z ostatniego stołu waszej grupy ani w dół z pierwszego.
    } Nikt nie opuszcza swojej grupy stołów. Przesiadajcie się dopiero na znak.
two-movers = Jeśli przy waszym i sąsiednim stole siedzi co najmniej po pięć osób, idą tam dwie: dwie najlepsze w górę albo dwie ostatnie w dół.
somebody-stays = Jeśli ustalono, że zostajesz przy stole, wskaż następną osobę w kolejności. Ona idzie za ciebie.

## The reveal, and the slip for home

owning-title = To był mój podstęp
ask-owning =
    Każdy stół dostał ode mnie inne zasady.
    Nikt nie oszukiwał. Nikt się nie pomylił.
    Wszyscy graliście dokładnie tak, jak was nauczono.
ask-thanks = { $audience ->
   *[other]
        Możesz opowiedzieć o wszystkim swojej rodzinie.
        Niech to tylko zostanie niespodzianką dla tych, którzy jeszcze nie grali.
    [adults] Niech to tylko zostanie niespodzianką dla tych, którzy jeszcze nie grali.
    }
take-home-title = Co dziś robiliśmy
take-home =
    Rozegraliśmy turniej karciany z niespodzianką: każdy stół poznał trochę inne zasady. Gracze zmieniali stoły w ciszy, więc gra wydawała się niesprawiedliwa i ktoś mógł poczuć złość albo zagubienie.
    Nikt nie oszukiwał i nikt nie zrobił nic złego. Prowadzący tak to zaplanował, żebyśmy porozmawiali o tym, jak to jest być kimś nowym i jak przyjąć nową osobę.
    Można zapytać: „Jak ci było przy nowym stole? Co pomogło?”
take-home-may-tell = Dziecko może opowiedzieć Państwu wszystko. Prosimy tylko, by dla tych, którzy nie grali, pozostało to niespodzianką.
