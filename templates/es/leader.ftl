### Model-made translation, not checked by a native speaker.

cancel = Cancelar
close = Cerrar
back = Atrás
next = Seguir
anyway = Seguir igualmente
language = Idioma
settings = Ajustes
all-events = Eventos
practice-event = Evento de prueba
undo = Deshacer
redo = Rehacer
action-settings = ajuste
action-names = nombres
action-attendance = asistencia
action-seats = sitios
action-step = paso
action-result = resultado
action-rotation = rotación
action-finish = final
projected = Mi pantalla se proyecta
projected-off = Nadie más ve mi pantalla
flip = Tablero (F2)
flip-hint = Para un proyector que duplica esta pantalla. Con F2 vuelves.
flip-back = F2 para volver
open-board = Abrir tablero
open-board-hint = Abre el tablero en la segunda pantalla, si la hay.
unsaved-kept = Lo que escribiste se conserva.
unsaved-retry = Reintentar
unsaved-elsewhere = Guardar como…

page-players = Jugadores
page-print = Imprimir
page-welcome = Sala
page-practise = Práctica
page-collect = Recoger
page-play = Partidas
page-talk = Cierre
next-print = Ahora: imprimir
next-print-early = ¿Sin nombres? Imprime antes
next-welcome = Ahora: preparar la sala
next-practise = Hojas repartidas: a practicar
next-collect = Ahora: recoger las hojas
next-play = Empezar a jugar en silencio
back-to-meeting = Volver a la reunión

start-lead = Un torneo de cartas para tu tropa.
start-continue = Continuar
start-new = Nuevo evento
start-new-hint = Añade los nombres ahora o ese día. Puedes imprimir sin ellos.
start-practice = Evento de prueba
start-practice-hint = Nombres inventados y resultados que se rellenan solos. Mira toda la reunión en cinco minutos.
start-earlier = Tus eventos
start-open-file = Abrir un evento…
start-open = Abrir
start-again = Nuevo con este grupo
start-delete = Borrar
start-delete-warning = Se borrará el evento con todos sus nombres y resultados, y los PDF y la hoja de cálculo creados con él. No se puede deshacer.
start-delete-confirm = Borrar del todo
start-event-name = Evento del { $name }
start-practice-name = Prueba del { $name }
start-progress = { $players ->
    [one] 1 jugador
   *[other] { $players } jugadores
    } · { $stage ->
    [set-up] preparando
    [practise] practicando
    [collect] recogiendo las hojas
    [play] partida { $game }
    [talk] en el cierre
   *[over] terminado
    }
start-folder = Los eventos se guardan solos en { $folder }

setting-title = Título del evento
setting-troop = Nombre de la tropa
setting-rounds = Rondas por partida
setting-ends = Primera y última mesa
ends-circle = Unidas en círculo
ends-ladder = En escalera: ahí se acaba
setting-decks = Barajas
setting-decks-any = libre
setting-expected = ¿Cuántos scouts, aprox.?
setting-minutes = Minutos en total
setting-copies = Hojas por mesa
setting-paper = Papel
paper-a4 = A4
paper-letter = Carta
setting-audience = Preguntas para
audience-children = 8 a 11 años
audience-teenagers = adolescentes
audience-adults = adultos
setting-table-languages = Idioma de cada mesa
setting-event-language = El del evento
wording-title = Tus propios textos
wording-hint = Copia los textos a una carpeta y cámbialos con un editor de texto. Cada mensaje que haya allí sustituye al original.
wording-in-use = Los mensajes de { $folder } sustituyen a los originales.
wording-copy = Copiar a carpeta…
wording-choose = Usar carpeta…
wording-built-in = Usar los textos originales
saved-in = Se guarda tras cada cambio en { $file }

names-title = ¿Quién juega?
names-late = ¿Alguien llegó tarde?
names-placeholder = Escribe o pega nombres, uno por línea
names-add = Añadir
names-open = Abrir una lista…
names-hint = También puedes soltar aquí una lista: CSV, texto, Excel u OpenDocument. Solo se guardan nombres, grupos y edades.
when = Cuándo se sientan
when-next-game = En la próxima partida
when-now = Ya, antes de esta partida
when-mid-game = Ya, a media partida
arrival-next = { $name } se une a la mesa { $table } en la próxima partida.
arrival-now = { $name } se une ahora a la mesa { $table }.
people-here = Aquí: { $here } de { $listed }
people-tick-all = Todos
people-tick-none = Ninguno
people-search = Buscar nombre
people-no-match = Nadie coincide.
presence-waiting = próxima: mesa { $table }
presence-observing = observa
presence-away = ausente
played-before = ya jugó
played-before-spread = { $count ->
    [one] 1 jugador ya jugó antes.
   *[other] { $count } jugadores ya jugaron antes y están repartidos por las mesas.
    }
played-before-observe = Ponerlos a observar
person-edit = Editar
person-first = Nombre
person-last = Apellidos
person-group = Patrulla o grupo
person-age = Edad
person-played-before = Ya jugó este torneo antes
person-save = Listo
person-observe = Poner a observar
person-play = Poner a jugar
person-seat-now = Sentar ya
person-seat-next = Sentar en la próxima partida
person-remove = Quitar de la lista

roster-found = { $count ->
    [one] 1 jugador encontrado
   *[other] { $count } jugadores encontrados
    }
roster-columns = ¿Qué es cada columna?
role-ignore = No se usa
role-first = Nombre
role-last = Apellidos
role-name = Nombre completo
role-nickname = Apodo
role-group = Patrulla o grupo
role-age = Edad
role-birth = Nacimiento
role-adult = Adulto: sí o no
role-position = Cargo
roster-known = en la lista
roster-skipped = Omitidos: { $count }
roster-line = línea { $line }
roster-namesake = Añadir como otra persona
roster-add = { $count ->
    [0] Nadie nuevo: completar grupos y edades
    [one] Añadir 1 jugador
   *[other] Añadir { $count } jugadores
    }

seating = Mesas
seating-empty = Los jugadores se sientan en cuanto hay ocho, con las patrullas mezcladas.
seating-hint = Para cambiar sitios, elige a un jugador y luego con quién se cambia.
seating-chosen = Elige con quién se cambia { $name }, o a qué mesa va.
seating-move-here = Mover aquí
seated-summary = { $players } jugadores en { $tables } mesas
reshuffle = Mezclar
use-printed = Usar solo { $tables } mesas
mend-title = Propuesta:
mend-move = { $name } de la mesa { $from } a la { $to }
mend-later = Es mejor hacerlo tras la rotación: quien cambia a media partida no entra en la clasificación.
mend-apply = Moverlos

print-title = Papeles para { $tables } mesas y una de reserva
print-backs = Reversos en blanco, por si se imprime a doble cara
print-busy = Creando las páginas…
print-made = Archivo guardado.
print-made-kit = Se guardaron los dos archivos. Imprime el de los jugadores desde el visor y luego el tuyo.
print-show-folder = Ver la carpeta
print-unprintable = Este equipo no tiene fuente para algunas letras, que salen como cuadros. Escribe a mano: { $names }
part-report = Informe
part-journeys = Tarjetas personales

say-aloud = Di en voz alta
say-welcome =
    Hoy vamos a hacer un torneo de cartas.
    Busquen su nombre en el tablero y siéntense en esa mesa. Dejen la hoja boca abajo hasta que yo avise.
say-practise =
    Den la vuelta a la hoja y léanla juntos. Jueguen unas rondas de práctica. Hablen bajo y quédense en su mesa.
    Levanten la mano cuando todos en su mesa sepan jugar.
say-collect =
    Voy a recoger las hojas. Desde entonces, ni hablar ni escribir palabras. Pueden señalar, hacer gestos y dibujar.
    Tras cada partida, quien tenga más bazas sube una mesa y quien tenga menos baja una.
say-play =
    Empieza el silencio. Anoten las bazas en la ficha. Levántenla cuando acabe su partida.
say-rotate =
    Miren el tablero. Si ven su nombre, vayan a su nueva mesa. ¡Ni una palabra!
say-talk =
    Se acabaron las partidas y ya pueden hablar. Dejen las cartas y vengan a sentarse en círculo.
board-hint = Con una segunda pantalla, usa Abrir tablero. Si el proyector duplica esta pantalla, pulsa F2.
panel = En el tablero
panel-auto = Automático
panel-moves = Cambios
panel-tables = Mesas
panel-names = Busca tu nombre
plan-title = Un plan para la reunión
plan-games = { $games } partidas de { $game } minutos, y tiempo para moverse
plan-minutes = { $minutes } min
clock-start = Iniciar { $minutes } min
clock-pause = Pausa
clock-resume = Seguir
clock-add-minute = +1 min
clock-ring = Tocar campana
clock-stop = Quitar
practise-title = Marca cada mesa cuando esté lista
practise-ready = { $ready } de { $tables } mesas listas
collect-title = Marca cada hoja al recogerla
collect-sheet = Mesa { $table }, hoja { $sheet }
collect-back = { $back } de { $sheets } hojas recogidas

games-title = Partida { $game } de { $games }
games-choose = Partida que se muestra
games-current = Partida { $game } (actual)
games-correct = Corregir partida { $game }
games-waiting = { $tablesCount ->
    [one] Falta la mesa { $tables }
   *[other] Faltan las mesas { $tables }
    }
games-all-in = Ya están todas.
games-attendance = Alguien llegó o se fue
games-finished = Las partidas terminaron. Aún puedes corregir sus resultados.
earlier-game = Esto corrige las bazas de una partida anterior. No cambia dónde se sentó ni adónde fue nadie. Para recalcular los últimos cambios, deshaz esa rotación.
entry-rounds = Por ronda
entry-totals = Solo totales
entry-rounds-hint = Escribe las bazas de cada jugador, de arriba abajo. Una tecla por jugador: el cursor avanza solo.
entry-totals-hint = Escribe las bazas de cada jugador en toda la partida y pulsa Intro.
entry-practice-hint = En un evento de prueba los resultados se rellenan solos. Puedes escribir encima.
status-missing = falta
status-done = ✓ lista
status-partial = a medias
status-pick = a mano
status-skipped = omitida
status-unranked = muy pocos
count-round = R{ $round }
count-total = Total
count-expected = Debe sumar
count-left = se fue
count-late = llegó tarde
count-absent-hint = Escribe - si alguien no jugó una ronda.
count-not-a-number = Escribe un número entero de bazas, de 0 en adelante.
count-keep = Dejarlo
count-retype = Corregir
count-clear = Borrar
reach = Sin cambiar aún de mesa: { $unmoved }; de ellos, sin recibir a nadie nuevo: { $untouched }
reach-unmoved = Sin moverse: { $names }.
reach-untouched = Y sin nadie nuevo: { $names }.
calls-title = Cambios que anunciar
calls-print = Imprimir lista

rotate = Ver quién cambia
finish = Terminar: fue la última partida
rotation-title = Quién cambia tras la partida { $game }
rotation-missing = Puedes seguir: cuentan las rondas anotadas, y se omite la mesa que no tenga ninguna.
rotation-pick-all = Elegir yo quién cambia
rotation-pick-up = ¿Quién sube?
rotation-pick-down = ¿Quién baja?
rotation-stays = se queda: no hay adónde ir
rotation-confirm = Moverlos
rotation-confirm-partial = Mover con lo que hay
why-up = Más bazas
why-down = Menos bazas
why-picked = Tu elección.
why-tie = Empató con { $names }; decidió el alfabeto.
verdict-missing = Aún sin resultado completo.
verdict-skipped = Omitida: quienes cambian se la saltan.
verdict-unranked = Omitida: menos de dos jugaron toda la partida.
way = Cómo se decide quién cambia
way-counts = Con todo el resultado
way-partial = Con lo que hay
way-skip = Omitir esta mesa
way-pick = Elijo yo

talk-hands = Cuenta las manos
talk-part = A la siguiente parte
talk-part-warning = Sigue cuando todos hayan podido hablar.
talk-part-confirm = Mostrar en el tablero
talk-part-back = Volver a la primera parte
talk-done = Cerrar el evento
take-away = Para llevar:
take-away-csv = Resultados en CSV
