### Model-made translation, not checked by a native speaker.

leader-only = Solo para el monitor. Que nadie lo vea.

guide-title = Guía del monitor
guide-idea-title = La idea
guide-idea =
    Todos creen aprender el mismo juego de cartas. En realidad, la hoja de cada mesa tiene reglas algo distintas. Luego cambian de mesa en silencio y chocan sin saber por qué. Así se siente quien es nuevo, y la charla final es la razón de todo.
guide-bring-title = Qué llevar
guide-bring =
    Por cada mesa de 4 a 6: una baraja de póquer, un lápiz, papel y sus páginas del kit. Mejor con diez jugadores o más. Para ti: esta guía, la clave y una campana.
    Deja cada baraja en 28 cartas. Quita los comodines y todos los 8, 9, 10, J, Q y K. Quedan el as y del 2 al 7 de cada palo.
guide-room-title = La sala
guide-room =
    Pon las mesas en círculo, por orden, sin que se oigan entre sí: al practicar se habla. Usa rincones, un pasillo o música de fondo. El número pequeño al pie de cada hoja de reglas debe coincidir con el cartel de la mesa. Deja las hojas boca abajo.
guide-time-title = Plan para { $minutes } minutos
guide-time =
    Bienvenida { $welcome }, práctica { $practise }, recogida de hojas { $collect }. Luego, { $games } partidas de { $game } minutos, con un minuto más cada una para moverse. Quedan { $talk } para la charla. Si falta tiempo, quita una partida, nunca la charla.
guide-say-title = Qué decir antes
guide-say =
    «Vamos a hacer un torneo de cartas. Aprendan el juego con la hoja de su mesa y practiquen. Quédense en su mesa. Cuando recoja las hojas, empieza el silencio: ni hablar ni escribir palabras. Pueden señalar, hacer gestos y dibujar».
guide-never-title = Qué no decir nunca
guide-never =
    No hables de ser nuevo, de culturas, de una lección ni de una sorpresa. No expliques el juego a toda la sala ni leas una hoja en voz alta. Responde en voz baja en cada mesa, con su propia hoja. Que nadie cambie de mesa antes del silencio.
guide-same-title = «¿Las reglas son iguales?»
guide-same =
    No mientas. Di: «Todo lo que necesitas está en tu hoja». Más tarde: «Haz lo que puedas sin palabras. Hablaremos al final». Si alguien lo descubre, pídele en voz baja que no lo cuente y siga jugando.
guide-play-title = Durante las partidas
guide-play =
    Antes de empezar, comprueba que tienes todas las hojas. Mantén el silencio con amabilidad. No resuelvas disputas: encógete de hombros y sonríe. Si las bazas no cuadran, no importa.
    La mesa que acaba pronto levanta su ficha y juega más rondas en silencio, sin anotar. Toca la campana para parar a las lentas y usa lo que tengan.
    A quien llegue tarde, dale la hoja de su futura mesa para que la lea aparte, y recógela después.
guide-upset-title = Si un niño lo pasa mal
guide-upset =
    El niño importa más que el juego. Acércate, rompe el silencio y llévalo aparte, a la vista de otro adulto. Dile que no hizo nada mal y cuéntale el secreto si eso ayuda. Ofrécele un descanso o ser tu observador. Después, mira cómo sigue.
    Piensa antes en quien sea nuevo de verdad o lleve mal las sorpresas. Puede saberlo de antemano y observar. Si los ánimos se caldean en toda la sala, detén el juego y pasa a la charla.
guide-hand-title = Si falla el equipo
guide-hand =
    Lee la ficha de cada mesa. Quien tiene más bazas sube a la mesa siguiente; quien tiene menos baja a la anterior. Si hay empate, se mueve el primer nombre de pila por orden alfabético. Si empatan todos, el primero sube y el segundo baja. { $ends ->
       *[circle] De la última mesa se sube a la 1, y de la 1 se baja a la última.
        [ladder] Nadie sube desde la última mesa ni baja desde la 1.
    } Señala a quienes se mueven y luego sus nuevas mesas. Tras la última partida nadie se mueve.
guide-champion-title = Por qué no hay campeón
guide-champion =
    Las mesas jugaron a juegos distintos, así que sus resultados no se pueden comparar. Un premio sería para quien impuso sus reglas. Mejor da las gracias a todos.
guide-talk-title = La charla
guide-talk =
    Siéntense en círculo, lejos de las cartas. Empieza cada pregunta por parejas. Cualquiera puede pasar. No pongas a ningún niño de ejemplo, y menos si es nuevo de verdad. Sigue este orden y no cuentes el secreto antes del paso 4.
guide-reveal = Cuenta ahora el secreto. Luego muestra las tarjetas de reglas, mesa por mesa.

key-title = La clave: las reglas de cada mesa
key-spare = reserva

moves-title = Cambios tras la partida { $game }
moves-up = { $name }: sube de la mesa { $from } a la { $to }
moves-down = { $name }: baja de la mesa { $from } a la { $to }

report-title = Qué pasó
report-summary = { $players } jugadores, { $tables } mesas, { $games ->
    [one] 1 partida
   *[other] { $games } partidas
    }.
report-results = Bazas, partida a partida
report-sum-off = no cuadró
report-no-result = sin resultado
journey-title = Mi viaje
journey-stop = Partida { $game }, mesa { $table }: { $rules }
journey-pledge = Por el próximo que llegue, voy a:

csv-game = Partida
csv-table = Mesa
csv-first = Nombre
csv-last = Apellidos
csv-group = Grupo
csv-newcomer = Nuevo
csv-moved-to = Pasó a la mesa
