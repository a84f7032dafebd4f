### Portuguese, for a player's own pages. Model-made, and not checked by a native speaker.

language-name = Português
card-game = Bridge de 7 cartas
own-copy = Para { $name } · Tradução feita por um modelo de IA

## The rule sheet. The variants of one message must be about as long as each other.

sheet-goal = Ganha mais vazas do que os outros na tua mesa.
sheet-ready-title = Preparar
sheet-ready = Usem 28 cartas: o ás e as cartas do 2 ao 7 de cada naipe. O jogador mais velho dá as cartas, a não ser que o responsável escolha outro. Deem todas as cartas, uma de cada vez. Alguns podem ficar com mais uma. Quem está à direita de quem dá as cartas anota os pontos.
sheet-play-title = Jogar uma vaza
sheet-play = Começa quem está à esquerda de quem deu as cartas, com uma carta qualquer. Seguindo para a esquerda, cada um junta uma carta. Essas cartas formam uma vaza.
sheet-follow = { $trumping ->
    [when-unable] Se tens uma carta do naipe da primeira carta, tens de jogar esse naipe. Só se não tiveres nenhuma podes jogar qualquer outra carta.
   *[any-time] Se tens o naipe da primeira carta, joga esse naipe ou um trunfo: o trunfo é sempre permitido. Se não o tens, joga qualquer carta.
    }
sheet-win-title = Quem ganha a vaza?
sheet-ace = { $ace ->
    [high] Em cada naipe, o ás é a carta mais alta.
   *[low] Em cada naipe, o ás é a carta mais baixa.
    }
sheet-strongest = mais forte
sheet-weakest = mais fraca
sheet-trump = { $trump ->
    [clubs] O trunfo é paus (♣). Qualquer trunfo vence todas as cartas dos outros naipes, e o trunfo mais forte ganha a vaza. Sem trunfo na vaza, ganha a carta mais forte do naipe da primeira carta.
    [diamonds] O trunfo é ouros (♦). Qualquer trunfo vence todas as cartas dos outros naipes, e o trunfo mais forte ganha a vaza. Sem trunfo na vaza, ganha a carta mais forte do naipe da primeira carta.
    [hearts] O trunfo é copas (♥). Qualquer trunfo vence todas as cartas dos outros naipes, e o trunfo mais forte ganha a vaza. Sem trunfo na vaza, ganha a carta mais forte do naipe da primeira carta.
    [spades] O trunfo é espadas (♠). Qualquer trunfo vence todas as cartas dos outros naipes, e o trunfo mais forte ganha a vaza. Sem trunfo na vaza, ganha a carta mais forte do naipe da primeira carta.
   *[none] Não há trunfo: os quatro naipes valem o mesmo. Uma carta de outro naipe nunca ganha a vaza, por mais alta que seja. Ganha sempre a carta mais forte do naipe da primeira carta.
    }
sheet-led = primeira
sheet-takes = ganha
sheet-example-followed = Todos jogaram o naipe da primeira carta. A mais forte ganha a vaza.
sheet-example-mixed = { $trump ->
    [none] Um jogador teve de jogar outro naipe. Essa carta nunca ganha a vaza.
   *[other] Um jogador não tinha o naipe da primeira carta. O seu trunfo ganha.
    }
sheet-next-title = Continuar
sheet-lead = { $lead ->
    [winner] Quem ganha a vaza guarda-a virada para baixo à sua frente. Depois, esse mesmo jogador começa a vaza seguinte.
   *[left-of-winner] Quem ganha a vaza guarda-a virada para baixo à sua frente. Depois, começa o jogador à esquerda de quem ganhou.
    }
sheet-end = Quando alguém ficar sem cartas, acabem essa vaza. A rodada terminou: anotem as vazas de cada um. { $rounds ->
    [1] Um jogo é uma rodada.
   *[other] Um jogo tem { $rounds } rodadas, e é sempre o mesmo jogador a dar as cartas.
    } Ganha quem tiver mais vazas no total.
sheet-end--by-the-clock = Quando alguém ficar sem cartas, acabem essa vaza. A rodada terminou: anotem as vazas de cada um. O mesmo jogador volta a dar as cartas, até tocar o sino. Então acabem essa vaza e parem. Ganha quem tiver mais vazas no total.

## The tournament sheet

tournament-title = O torneio
tournament-silence-title = Silêncio!
tournament-silence = Treinem primeiro, e digam ao responsável quando a mesa estiver pronta. Depois de entregarem as folhas das regras, ninguém pode falar nem escrever palavras. Podem apontar, fazer gestos e desenhar.
tournament-score-title = Anotar os pontos
tournament-score = Depois de cada rodada, escrevam as vazas de cada um na ficha de pontos. Aí podem usar nomes e números. No fim do jogo, levantem a ficha e esperem em silêncio.
tournament-score--by-the-clock = { tournament-score }
tournament-move-title = Quem muda de mesa?
tournament-up = Quem tem mais vazas sobe para a mesa com o número seguinte.
tournament-down = Quem tem menos vazas desce para a mesa com o número anterior.
tournament-ends = { $ends ->
    [circle] As mesas formam um círculo: da última sobe-se para a mesa 1, e da mesa 1 desce-se para a última.
   *[ladder] Ninguém sobe da última mesa, e ninguém desce da mesa 1.
    } Os outros ficam. Mudem só quando o responsável der o sinal.
tournament-tie-title = Se houver empate
tournament-tie = Entre os empatados, muda aquele cujo nome vem primeiro por ordem alfabética. Se a mesa toda empatar, o primeiro por ordem alfabética sobe e o segundo desce.
tournament-tie--fewest-moves = Muda quem mudou de mesa menos vezes: mostrem quantas com os dedos. Se o empate continuar, muda aquele cujo nome vem primeiro por ordem alfabética. Se todos empatarem, o primeiro sobe e o segundo desce.
tournament-ends--in-rings = { $ends ->
    [circle] Da última mesa do vosso grupo sobe-se para a primeira, e da primeira desce-se para a última.
   *[ladder] Ninguém sobe da última mesa do vosso grupo, nem desce da primeira.
    } Ninguém sai do seu grupo de mesas. Mudem só quando for dado o sinal.
two-movers = Se a vossa mesa e a vizinha tiverem cinco ou mais jogadores cada uma, vão dois: sobem os dois melhores, ou descem os dois últimos.
somebody-stays = Se ficou combinado que ficas na tua mesa, aponta para o seguinte na ordem. Ele vai no teu lugar.

## The reveal, and the slip for home

owning-title = Preguei-vos uma partida
ask-owning =
    Dei regras diferentes a cada mesa.
    Ninguém jogou sujo. Ninguém fez nada de errado.
    Todos jogaram exatamente como aprenderam.
ask-thanks = { $audience ->
   *[other]
        Podes contar tudo à tua família.
        Deixa só a surpresa para os amigos que ainda não jogaram.
    [adults] Deixa só a surpresa para os amigos que ainda não jogaram.
    }
take-home-title = O que fizemos hoje
take-home =
    Fizemos um torneio de cartas com uma surpresa: cada mesa tinha aprendido regras um pouco diferentes. Mudava-se de mesa em silêncio, por isso tudo parecia injusto, e alguns podem ter ficado zangados ou confusos.
    Ninguém jogou sujo e ninguém fez nada de errado. O responsável preparou tudo, para falarmos de como é ser novo num lugar e de como acolher quem chega.
    Podem perguntar: «Como te sentiste na mesa nova? O que te ajudou?»
take-home-may-tell = Em casa pode contar-se tudo. Só pedimos que continue a ser uma surpresa para os amigos que não jogaram.
