### Model-made translation of ../en/talk.ftl, not checked by a native speaker.

talk-ground = Vous pouvez toujours dire « je passe ». Parlez de ce qui est arrivé, pas de qui l’a fait.
talk-pairs = Dites-le d’abord à la personne à côté de vous.
talk-pairs--in-rings = Parlez-en dans votre circuit. Dites-le d’abord à la personne à côté de vous.

feelings-title = Qu’avez-vous ressenti ?
ask-feelings = { $audience ->
    [children]
        En un mot, qu’avez-vous ressenti à la dernière partie ?
        Qu’avez-vous ressenti à la première partie ?
        Pourquoi ce sentiment a-t-il changé ?
   *[teenagers]
        Comment votre humeur a-t-elle changé de la première partie à la dernière ?
        Quand avez-vous le plus douté de vous ?
        Ça fait quoi de ne pas pouvoir parler ?
    [adults]
        Comment votre humeur a-t-elle évolué de la première partie à la dernière ?
        À quel moment étiez-vous le moins à l’aise ?
        Quel effet cela vous a-t-il fait de perdre la parole ?
    }

happened-title = Que s’est-il passé ?
ask-happened = { $audience ->
    [children]
        Qu’est-ce qui vous a surpris ?
        Comment vous êtes-vous fait comprendre sans parler ?
        Qu’avez-vous fait quand personne ne vous comprenait ?
   *[teenagers]
        Que s’est-il passé quand des joueurs ont changé de table ?
        Qu’avez-vous essayé, et qu’est-ce qui a marché ?
        Avez-vous protesté, cédé ou abandonné ?
    [adults]
        Décrivez un moment comme une caméra l’aurait vu.
        À quoi vous attendiez-vous, et qu’est-il arrivé ?
        Comment avez-vous réagi : insister, vous adapter ou vous retirer ?
    }

guesses-title = Que se passait-il, selon vous ?
ask-guesses = { $audience ->
    [children] Levez la main pour chaque chose que vous avez pensée.
   *[teenagers] Levez la main pour chaque idée qui vous a traversé l’esprit.
    [adults] Levez la main pour chaque explication envisagée, même un instant.
    }
guess-cheating = Quelqu’un triche
guess-cheating--cheat = Quelqu’un ne joue pas le jeu
guess-my-mistake = J’ai mal compris
guess-their-mistake = Ils ont mal compris
guess-something-else = Autre chose

## What the leader says aloud and brings, on their screens and in their guide. Each line is a paragraph.

guide-welcome-title = Accueil
guide-practise-title = Entraînement
guide-collect-title = { $printed ->
   *[true] Ramasser les fiches de règles
    [false] Finir l’entraînement
    }
say-aloud = À dire tout haut
say-welcome =
    Aujourd’hui, nous faisons un tournoi de cartes.
    { $seated ->
       *[true] Chacun a sa table. Trouvez la vôtre et asseyez-vous.
        [false] Répartissez-vous à parts égales entre les tables et asseyez-vous.
    } { $printed ->
       *[true] Laissez les fiches de règles face cachée jusqu’à mon signal.
        [false] Ne touchez pas aux cartes avant mon signal.
    }
say-practise =
    { $printed ->
       *[true] Retournez votre fiche de règles et lisez-la ensemble.
        [false] J’apporte les règles à chaque table. Lisez-les ensemble.
    } Jouez quelques manches d’essai. Parlez doucement et restez à votre table.
    Levez la main quand toute votre table sait jouer.
say-collect =
    { $printed ->
       *[true] Je ramasse les fiches de règles. Ensuite,
        [false] L’entraînement est fini. Dès la première partie,
    } interdit de parler et d’écrire des mots. Vous pouvez montrer du doigt, faire des gestes, dessiner et écrire votre prénom.
    Après chaque partie, celui qui a le plus de plis monte d’une table, et celui qui en a le moins descend d’une table.{ $movers ->
       *[1] {""}
        [2] {" "}Entre grandes tables, deux partent dans chaque sens.
    }
say-play =
    Le silence commence. Notez les plis sur { $slips ->
       *[true] la feuille de score.
        [false] une feuille de brouillon.
    } { $self_moving ->
        [true] À la fin de la partie, regardez qui en a le plus et le moins, et attendez.
       *[false] Levez-la quand votre partie est finie.
    }
say-play--by-the-clock =
    Le silence commence. Enchaînez les manches et comptez les plis sur { $slips ->
       *[true] la feuille de score.
        [false] une feuille de brouillon.
    }
    À la cloche, finissez le pli, faites les totaux et { $self_moving ->
        [true] attendez.
       *[false] levez la feuille.
    }
say-play-on = La partie suivante commence, en silence. { $self_moving ->
    [true] Notez les scores comme avant, et attendez quand vous avez fini.
   *[false] Notez les scores comme avant, et levez la feuille à la fin.
    }
say-rotate = { $self_moving ->
   *[false] Certains changent de table. Si votre nom est marqué ou appelé, allez à votre nouvelle table. Pas un mot !
    [true]
        Arrêtez-vous et regardez vos scores. Le meilleur monte d’une table, le dernier descend d’une table. { $ends ->
           *[circle] { $rings ->
                [1] La table 1 et la dernière sont voisines.
               *[other] La première et la dernière table de votre circuit sont voisines.
            }
            [ladder] { $rings ->
                [1] Personne ne va au-delà de la première ou de la dernière table.
               *[other] Personne ne va au-delà de la première ou de la dernière table de son circuit.
            }
        }{ $movers ->
           *[1] {""}
            [2] {" "}Si votre table et sa voisine ont chacune cinq joueurs ou plus, deux y vont : les deux meilleurs montent, ou les deux derniers descendent.
        }
        { $ties ->
           *[alphabet] À égalité, le premier prénom dans l’alphabet change de table.
            [fewest-moves] À égalité, celui qui a le moins changé de table se déplace. Si l’égalité demeure, l’alphabet décide.
        } { $somebody_stays ->
           *[false] {""}
            [true] S’il est convenu que tu restes à ta table, montre le suivant dans l’ordre. Il part à ta place.{" "}
        }Allez-y, et pas un mot !
    }
say-talk =
    Les parties sont finies, vous pouvez parler. Laissez les cartes et venez vous asseoir en un seul cercle.
say-talk--in-rings = Les parties sont finies, vous pouvez parler. Laissez les cartes. Chaque circuit s’assoit en cercle avec son assistant.
say-practise--places =
    { $printed ->
       *[true] Retournez votre fiche de règles et lisez-la ensemble.
        [false] J’apporte les règles à chaque table. Lisez-les ensemble.
    } Jouez une partie d’essai, et essayez aussi sans un mot. Parlez doucement et restez à votre table.
    Levez la main quand toute votre table sait jouer.
say-collect--places =
    { $printed ->
       *[true] Je ramasse les fiches de règles. Ensuite,
        [false] L’entraînement est fini. Dès la première partie,
    } interdit de parler et d’écrire des mots. Vous pouvez montrer du doigt, faire des gestes, dessiner et écrire votre prénom.
    Après chaque partie, le mieux placé monte d’une table, et le dernier descend d’une table.{ $movers ->
       *[1] {""}
        [2] {" "}Entre grandes tables, deux partent dans chaque sens.
    }
say-play--places = Le silence commence. Quand votre partie est finie, notez la place de chacun sur { $slips ->
   *[true] la feuille de score
    [false] une feuille de brouillon
    } et { $self_moving ->
    [true] attendez.
   *[false] levez-la.
    }
say-welcome--on-phones =
    Aujourd’hui, nous faisons un tournoi de cartes, sur vos téléphones.
    Scannez le code et donnez votre nom. Votre téléphone indique alors votre table.
say-practise--on-phones = Lisez les règles sur votre téléphone et faites une partie d’entraînement. Parlez bas, et restez à votre table.
say-collect--on-phones =
    L’entraînement est fini. Dès la première partie, interdit de parler et d’écrire des mots. Vous pouvez montrer du doigt, faire des gestes et dessiner.
    Après chaque partie, le premier monte d’une table, et le dernier descend d’une table.{ $movers ->
       *[1] {""}
        [2] {" "}Entre grandes tables, deux partent dans chaque sens.
    }
say-play--on-phones = Le silence commence. Vos téléphones comptent les points. À la fin de la partie, attendez en silence.
say-play-on--on-phones = La partie suivante commence, en silence.
say-rotate--on-phones = Certains changent de table. Votre téléphone indique où aller. Pas un mot !
say-talk--on-phones = Les parties sont finies, vous pouvez reparler. Rangez vos téléphones et { $rings ->
        [1] venez vous asseoir en cercle.
       *[other] asseyez-vous en cercle avec votre circuit.
    }
bring-title = Le matériel pour { $tables } tables
bring-decks = { $tables } jeux, un par table, réduits à l’as et aux 2 à 7 de chaque couleur : 28 cartes
bring-decks--cheat = { $tables } jeux complets, un par table : les 54 cartes, sans en retirer
bring-decks--ragnarok = { $tables } jeux, un par table, de l’as au valet : 44 cartes. Il faut au moins 4 joueurs par table
bring-decks--clown-standoff = Les cartes du kit, imprimées sur papier épais et découpées. Pas plus de 6 joueurs par table
bring-pencils = Un crayon et du brouillon par table
bring-kit = Les pages du kit pour les tables
bring-guide = Vos propres pages, à l’abri des regards
bring-guide--projected = Vos propres pages
bring-bell = Une cloche
bring-helpers = { $rings } assistants, un par circuit
bring-slips = { $audience ->
   *[other] Les mots pour les familles
    [adults] Les fiches des participants
    }
