### Model-made translation, not checked by a native speaker.

start-secret = Un torneo de cartas con un secreto: cada mesa aprende reglas algo distintas. Los jugadores cambian de mesa en silencio, chocan y luego hablan de cómo es ser nuevo.
setting-shuffled = Sortear qué reglas tocan a cada mesa (luego, reimprime)
reseat-why = Alguien que leyó las reglas de una mesa vería las de otra cuando aún puede hablar.
arrival-sheet = Primero deja que { $name } lea aparte la hoja de la mesa { $table }, y luego recógela.
notice-sheets-repeat = Hay { $after } hojas distintas. Pasado ese número, las mesas las repiten desde el principio.

print-kit = Crear el kit impreso
print-kit-hint = Son dos archivos. El de los jugadores se abre enseguida y trae una hoja de reglas distinta por mesa. El tuyo trae la guía y la clave, y solo se abre si lo pides.
print-open-leader = Abrir archivo del monitor
print-part = Parte que quieres ver
print-for-players = Para los jugadores
print-for-leader = Solo para ti
print-all-tables = Todas
print-alone = Imprimir solo esto
part-players = Todo lo de los jugadores
part-sheets = Hojas de reglas
part-tournament = Hoja del torneo
part-signs = Carteles de mesa
part-scores = Fichas de bazas
part-seating = Lista de sitios
part-tags = Etiquetas
part-observer = Tarea del observador
part-leader = Todo lo del monitor
part-guide = Guía del monitor
part-key = Clave de las reglas
part-reveal = Tarjetas de reglas

tips-title = Solo para ti
tips-welcome =
    Deja cada baraja en 28 cartas: el as y del 2 al 7.
    Pon las mesas en círculo, sin que se oigan entre sí, cada una con su cartel, una baraja y un lápiz.
    Deja las hojas de reglas boca abajo. El número pequeño al pie es el de la mesa.
    No digas nada de ser nuevo, de una lección ni de una sorpresa.
tips-practise =
    Responde en voz baja, con la hoja de esa mesa. Nunca expliques el juego a toda la sala.
    Mira una baza en cada mesa para ver si usan bien su triunfo y su as.
    ¿Preguntan si las reglas son iguales? Di: «Todo lo que necesitas está en tu hoja».
tips-collect =
    Una hoja olvidada en la mesa le descubriría el secreto al primero que llegue.
    Deja la hoja del torneo, el cartel y las fichas de bazas.
tips-play =
    Nunca resuelvas una disputa. Que las bazas no cuadren es buena señal.
    Si un niño lo pasa mal, rompe el silencio y acompáñalo a un lado.
tips-feelings =
    Da un minuto a las parejas y escucha algunas respuestas. No expliques nada todavía.
    Si alguien suelta el secreto, di: «Guarda esa idea para luego».
tips-happened =
    Pregunta qué vieron y qué hicieron, sin nombres.
    Si hubo observadores, escúchalos ahora.
tips-guesses =
    Se puede votar más de una vez.
    Fíjate en cuántos culparon a otro y cuántos a sí mismos.
tips-owning =
    Dilo con tus palabras y de corazón. Luego deja que haya alboroto.
    Fíjate en quién se enojó o lo pasó mal, y di a todos que lo causaste tú.
tips-rules =
    Dales tiempo para encontrar su primera mesa y las que visitaron.
    Señala lo pequeñas que son las diferencias.
tips-trick =
    Que cada mesa inicial señale la carta que, según aprendió, se lleva la baza.
    Estas mismas cuatro cartas tienen varias respuestas correctas.
tips-hosts =
    Pregunta a las mesas, no a un niño solo. Empieza por parejas.
    Felicita a las mesas que encontraron cómo incluir a alguien.
tips-journeys =
    Quienes no se movieron también trataron con desconocidos. Pregúntales cómo fue.
    Que cada cual cuente su viaje solo si quiere.
tips-newcomers =
    Lee las cifras tal cual. Describen lo de hoy y no prueban nada sobre los nuevos.
    A quienes subieron les iba bien, y a quienes bajaron, no. Pregunta cómo se sintieron, sea cual sea el resultado.
tips-life =
    Cuenta primero una historia tuya.
    No pongas de ejemplo a un niño que sea nuevo de verdad o de otro lugar.
tips-promise =
    Acuerden algo pequeño que puedan comprobar en otra reunión, y anótalo.
tips-thanks =
    No hay campeón: las mesas jugaron a juegos distintos.
    Habla con calma con quien lo haya pasado mal.

prompts-title = De este evento
prompts-hint = Invítalos a hablar. No pongas a nadie en un aprieto.
prompt-most-rules = Con más reglamentos conocidos ({ $count }): { $names }.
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
reveal-warning = El tablero dirá que cada mesa tenía sus propias reglas. Hazlo cuando todos hayan dicho qué creían que pasaba.
reveal-undo = Volver a ocultarlo
