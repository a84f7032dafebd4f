### Model-made translation of ../en/secret.ftl, not checked by a native speaker.

start-secret = Un torneo de cartas con un secreto: cada mesa aprende reglas algo distintas. Los jugadores cambian de mesa en silencio, chocan y luego hablan de lo que se siente al ser nuevo.
start-picture-rules = Cada mesa aprende sus reglas
start-picture-moves = Se cambia de mesa en silencio
start-picture-talk = Luego se habla de ser nuevo
start-picture-wins = ¡gana!
setting-shuffled = Sortear qué reglas tocan a cada mesa (hay que volver a imprimir)
reseat-why = Alguien que ha leído las reglas de una mesa vería las de otra cuando aún se puede hablar.
arrival-sheet = Antes, deja que { $name } lea aparte { $printed ->
   *[true] la hoja de reglas de la mesa { $table }, y recógela.
    [false] las reglas de la mesa { $table }.
    }
arrival-sheet--on-phones = Pide a { $name } que escanee el código de jugadores. Su móvil mostrará las reglas.
arrival-missed = { $name } se perdió parte de esta partida
departure = Antes de la salida, habla aparte con { $names }{ $take_home ->
   *[true] , entrega { $audience ->
       *[other] la nota para casa
        [adults] la hoja del participante
        }
    [false] {""}
    } y di:
departure--on-phones = Habla aparte con { $names } antes de que se vayan, y di:
leaver-title = Si alguien se va antes, llévalo aparte y dile:
guide-late = Quien llegue tarde lee antes, aparte, las reglas de su mesa.
departure-say = «Di a cada mesa reglas distintas, a propósito, para mostrar qué se siente al ser nuevo. { $audience ->
       *[other] Nadie hizo trampa, no hiciste nada mal y puedes contárselo a tu familia
        [adults] Nadie hizo trampa y no hiciste nada mal
    }».
hall-other-sheet = tiene las reglas de la mesa { $table }
reach = { $unmoved ->
    [0] Todos han cambiado de mesa al menos una vez.
    [one] 1 jugador aún no ha cambiado de mesa.
   *[other] { $unmoved } jugadores aún no han cambiado de mesa.
    }{ $untouched ->
    [0] {""}
   *[other] {" "}Siguen con la misma gente que al principio: { $untouched }.
    }
reach-unmoved = Aún en su primera mesa: { $names }.
reach-untouched = No ha llegado nadie nuevo a su mesa: { $names }.
why-up = Más bazas
why-up--places = Mejor puesto
why-down = Menos bazas
why-down--places = Último puesto
why-picked = Tu elección.
person-stays = Se queda en su mesa y cambia el siguiente. La sala no se entera
person-stays-mark = se queda
why-tie = Empate con { $names }: decidió el alfabeto.
why-tie--fewest-moves = Empate con { $names }: decidió el número de cambios, y después el alfabeto.
rotation-stays = se queda: no hay mesa a la que ir
rotation-unranked = Sin clasificar, por no jugar la partida entera: { $names }.
notice-sheets-repeat = Hay { $after } versiones de las reglas. En las mesas que pasan de ese número se repiten desde el principio.

## Printing

print-part = Parte que se muestra
print-all-tables = Todas las mesas
print-alone = Imprimir solo esto
part-kit = Todo el kit
part-sheets = Hojas de reglas
part-signs = Carteles de mesa
part-observer = Tarea del observador
part-guide = Guía del responsable
part-key = Clave de las reglas
part-helpers = Guías de los ayudantes
part-reveal = Tarjetas de reglas
part-take-home = { $audience ->
   *[other] Notas para casa
    [adults] Hojas para los participantes
    }

## Notes. In each tips- message, every line is one tip.

tips-title = Solo para ti
tips-follow-ups = Si la charla se atasca, pregunta
tips-welcome =
    Pon las mesas en círculo, cada una con { $signs ->
       *[true] su cartel,
        [false] su número,
    } una baraja{ $slips ->
       *[true] , sus fichas de puntos
        [false] {""}
    } y un lápiz. { $printed ->
       *[true] Deja las hojas de reglas boca abajo: el número pequeño del pie es el de la mesa.
        [false] Dales papel para apuntar.
    }
guide-never = No hables de recién llegados, culturas, lecciones ni sorpresas.
tips-rings = Separa los { $rings } circuitos y pon un ayudante en cada uno. Tú llevas el tiempo y tocas la campana para todos.
tips-rings--helper = Sigue la campana del responsable, y di lo que no haya dicho.
tips-in-rings = Cada ayudante lo lleva en su circuito. Tú avisas del tiempo.
tips-for-everyone = Esto es para todos a la vez. Espera a que todos los circuitos escuchen.
guide-practise = { $printed ->
   *[true] Responde en voz baja, según la hoja de reglas de esa mesa.
    [false] Lleva este aparato de mesa en mesa y muestra a cada una sus reglas.
    } Nunca expliques el juego a toda la sala.
tips-practise =
    Mira una baza en cada mesa para ver si usan bien su triunfo y su as.
    ¿Te preguntan si las reglas son las mismas? Di: «Tenéis todo lo necesario».
guide-collect = { $printed ->
   *[true] Cuenta las hojas de reglas: { $copies } por mesa, más las que estén en el idioma de un jugador.
    [false] Comprueba que nadie haya apuntado las reglas.
    }
tips-collect = { $printed ->
   *[true] Una olvidada descubriría el secreto. Los demás papeles se quedan en las mesas.
    [false] Unos apuntes olvidados en una mesa descubrirían el secreto.
    }
guide-play = Mantén el silencio con amabilidad. Las mesas rápidas pueden seguir sin puntuar, y las lentas paran con la campana.
guide-play--by-the-clock = Mantén el silencio con amabilidad. Las mesas solo paran con la campana.
tips-play =
    No resuelvas disputas: encógete de hombros y sonríe. Que los puntos no cuadren es buena señal.
    Si alguien lo pasa mal, rompe el silencio y hablad aparte.
tips-play--by-the-clock =
    No resuelvas disputas: encógete de hombros y sonríe.
    Si alguien lo pasa mal, rompe el silencio y hablad aparte.
guide-move = { $self_moving ->
   *[false] Dales tiempo para sentarse. Ayuda sin palabras a quien se pierda.
    [true] A cada mesa llegan tantos como salen. Si una se atasca, señala quién se va.
    }
guide-move--helper = { $self_moving ->
   *[false] Escribe los resultados en tu enlace de ayudante y anuncia los cambios que muestre. Sin enlace, sigue «Quién cambia» y entrega los resultados al responsable.
    [true] A cada mesa llegan tantos como salen. Si una se atasca, señala quién se va.
    }
tips-welcome--on-phones = Coloca las mesas en círculo, cada una con su número. Admite a los jugadores en Móviles.
guide-practise--on-phones = Responde en voz baja, según las reglas del móvil de ese jugador. Nunca expliques el juego a toda la sala.
tips-practise--on-phones = ¿Preguntan si las reglas son iguales? Di: «Tenéis todo lo que necesitáis».
guide-collect--on-phones = Los móviles ya no muestran las reglas.
tips-collect--on-phones = Unas notas olvidadas en una mesa revelarían el secreto.
guide-play--on-phones = Mantén el silencio con amabilidad. Si el reloj llega a cero, la partida termina en todas las mesas.
tips-play--on-phones =
    No resuelvas disputas: encógete de hombros y sonríe.
    Si alguien lo pasa mal, rompe el silencio y hablad aparte.
tips-feelings =
    Da un minuto a las parejas y luego escucha algunas respuestas. No expliques nada todavía.
    Si alguien suelta el secreto, di: «Guárdate esa idea un momento».
tips-happened =
    Pregunta qué vieron y qué hicieron, sin nombres.
    Si hubo observadores, escúchalos ahora.
tips-guesses =
    Se puede votar más de una vez.
    Fíjate en cuántos culparon a otros y cuántos a sí mismos.
tips-owning =
    Dilo con tus palabras y de corazón. Luego deja que se arme el alboroto.
    Fíjate en quién se enfadó o lo pasó mal, y di a todos que lo provocaste tú.
tips-rules =
    Dales tiempo para encontrar su primera mesa y las que visitaron.
    Hazles ver lo pequeñas que son las diferencias.
tips-trick =
    Pide a alguien de cada mesa inicial que explique por qué gana la carta de su mesa.
    Con estas mismas cuatro cartas hay varias respuestas correctas.
tips-noticed =
    Pregunta por el momento exacto: qué mesa, qué carta.
    Habrá quien no lo haya notado. Di que no pasa nada, y escúchale también.
tips-hosts =
    Pregunta a las mesas, no a una sola persona. Empezad por parejas.
    Felicita a las mesas que encontraron la forma de incluir a alguien.
tips-journeys =
    Quienes nunca cambiaron de mesa también se encontraron con extraños. Pregúntales cómo fue.
    Que cada uno cuente su recorrido solo si quiere.
tips-life =
    Cuenta primero una historia tuya.
    No pongas de ejemplo a nadie que sea nuevo de verdad o venga de otro lugar.
tips-promise =
    Acordad algo pequeño que podáis comprobar en otra reunión, y apúntalo.
tips-thanks =
    No hay campeón: las mesas jugaron a juegos distintos.
    Habla un momento con quien lo haya pasado mal.{ $take_home ->
       *[true] {" "}Reparte { $audience ->
       *[other] las notas para casa
        [adults] las hojas para los participantes
        }.
        [false] {""}
    }

prompts-title = De este torneo
prompts-hint = Invítalos a hablar. No pongas a nadie en un aprieto.
prompt-most-rules = Más versiones de las reglas vistas ({ $count }): { $names }.
prompt-came-back = De vuelta en su primera mesa: { $names }.
prompt-sums-off = En la partida { $game }, las bazas no cuadraron en { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }.
prompt-most-newcomers = Con más recién llegados ({ $count }): { $tablesCount ->
    [one] mesa { $tables }
   *[other] mesas { $tables }
    }.

reveal = Revelar el secreto
reveal-warning = La pizarra dirá que cada mesa tenía sus propias reglas. Hazlo cuando todos hayan dicho qué creían que pasaba.
reveal-warning--no-screen = Ahora les cuentas que cada mesa tenía sus propias reglas. Hazlo cuando todos hayan dicho qué creían que pasaba.
questions-open = Cambiar las preguntas de la charla
questions-hint = Escribe una pregunta por línea. La pizarra muestra cada una de las tuyas por separado, aunque haya poco tiempo. Un paso sin preguntas se omite. Los dos primeros van antes de contar el secreto.
questions-usual = Usar las habituales
questions-left-out = Este paso se omite.
reveal-undo = Volver a ocultarlo

## The other card games

part-cutouts = Cartas para recortar
tips-practise--places =
    Mira unos turnos en cada mesa para ver si siguen sus reglas y saben jugar sin palabras.
    ¿Te preguntan si las reglas son las mismas? Di: «Tenéis todo lo necesario».
guide-play--places = Mantén el silencio con amabilidad. Las mesas rápidas repiten sin puntuar. Con la campana, quienes sigan comparten puesto, salvo que sus reglas los ordenen.
tips-play--places =
    Nunca resuelvas una disputa. Si una mesa no se pone de acuerdo en los puestos, elige tú quién cambia.
    Si alguien lo pasa mal, rompe el silencio y hablad aparte.
tips-trick--places =
    Que cada mesa inicial señale la respuesta que aprendió.
    La misma pregunta tiene más de una respuesta correcta.

## "Feel it yourself"

lesson = Vívelo tú
lesson-hint = cinco minutos jugando, para saber por lo que pasarán tus jugadores.
lesson-name = Responsable
lesson-at-home = Juegas en la mesa 1. Lee tu hoja de reglas y juega una ronda de práctica. La aplicación decide cada baza.
lesson-move = Ir a la mesa 2
lesson-moved = Han recogido tu hoja de reglas y nadie puede hablar. Has cambiado a otra mesa, sin árbitro. Tras cada baza, todos señalan la carta que la gana. Decide la mayoría.
lesson-what = ¿Qué estaba pasando?
lesson-yours = Lo que te enseñaron a ti
lesson-theirs = Lo que les enseñaron a los demás
lesson-moral =
    Bazas en las que no estuvisteis de acuerdo: { $disputes }. Nadie hizo trampas y nadie se equivocó.
    ¿Insististe, cediste o dedujiste sus reglas? Tú conocías el secreto. Tus jugadores no lo conocerán.
    Recuerda esa sensación cuando una mesa discuta, y pregunta por ella en la charla.

## The tricks that were disputed on phones

tips-clash =
    Lee en voz alta lo que se le había enseñado a cada jugador y pregunta a la sala quién tenía razón.
    No preguntes de quién era la mesa. Deja que lo digan si quieren.
tips-second-clash = Pregunta qué se siente al estar seguro y perder la votación.
tips-third-clash = Pregunta si la mayoría tenía razón o solo era más numerosa.
