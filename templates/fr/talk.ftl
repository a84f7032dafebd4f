### Model-made translation of ../en/talk.ftl, not checked by a native speaker.

talk-ground = Vous pouvez toujours dire « je passe ». Parlez de ce qui est arrivé, pas de qui l’a fait.
talk-pairs = Dites-le d’abord à la personne à côté de vous.

feelings-title = Qu’avez-vous ressenti ?
ask-feelings = { $audience ->
    [children]
        En un mot, qu’avez-vous ressenti à la première partie ?
        En un mot, qu’avez-vous ressenti à la dernière ?
        Pourquoi cela a-t-il changé ?
   *[teenagers]
        Qu’avez-vous ressenti à la première partie ? Et à la dernière ?
        Quand cela a-t-il changé ?
        Ça fait quoi de ne pas pouvoir parler ?
    [adults]
        Comment votre humeur a-t-elle évolué de la première partie à la dernière ?
        À quel moment étiez-vous le moins à l’aise ?
        Quel effet cela vous a-t-il fait de perdre la parole ?
    }

happened-title = Que s’est-il passé ?
ask-happened = { $audience ->
    [children]
        Est-ce que quelque chose vous a surpris ?
        Comment vous êtes-vous fait comprendre sans parler ?
        Qu’avez-vous fait ensuite ?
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
