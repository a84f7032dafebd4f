### Model-made translation of ../en/leader.ftl, not checked by a native speaker.

cancel = Cancelar
close = Cerrar
back = Atrás
next = Siguiente
anyway = Seguir igualmente
language = Idioma
settings = Ajustes
help = Ayuda
menu = Menú
help-version = Tablehop, versión { $version }
help-projected = El manual es solo para ti. Se abre cuando tu pantalla deja de estar proyectada.
help-pages = Páginas del manual
help-log-hint = Si algo ha fallado, envía el registro con tu informe. No contiene nombres ni nada de las hojas.
help-open-log = Abrir el registro
all-events = Torneos
practice-event = Torneo de prueba
undo = Deshacer
labelled = { $label }: { $text }
redo = Rehacer
action-settings = ajuste
action-names = nombres
action-attendance = asistencia
action-seats = sitios
action-step = paso
action-result = resultado
action-rotation = rotación
action-finish = final
undo-done = Deshecho: { $action }
redo-done = Rehecho: { $action }
projected = Pantalla proyectada
projected-off = Solo yo veo mi pantalla
flip = Pizarra aquí (F2)
flip-hint = Para un proyector que duplica esta pantalla. Con F2 vuelves.
flip-back = F2 para volver
open-board = Abrir pizarra
open-board-hint = Abre la pizarra en la segunda pantalla, si la hay.
unsaved-kept = Lo que has escrito se conserva.
unsaved-retry = Reintentar
unsaved-elsewhere = Guardar en otro sitio…

page-players = Jugadores
page-print = Imprimir
page-welcome = Preparar
page-practise = Practicar
page-collect = Recoger
page-play = Partidas
page-talk = Cierre
next-print = Siguiente: imprimir
next-print-early = ¿Sin nombres? Imprime antes
next-welcome = Siguiente: preparar la sala
next-practise = Hojas repartidas: a practicar
next-collect = Siguiente: recoger las hojas
next-play = Empezar a jugar en silencio
back-to-meeting = Volver a la reunión

start-lead = Un torneo de cartas para tu tropa.
start-continue = Continuar
start-new = Nuevo torneo
start-new-hint = Añade los nombres ahora o ese mismo día. Puedes imprimir sin ellos.
start-practice = Hacer un torneo de prueba
start-practice-hint = Nombres inventados y resultados que se rellenan solos. Recorre toda la reunión en cinco minutos.
start-play = Jugar
start-play-hint = Cuatro juegos de cartas en esta pantalla, con amigos o contra bots.
start-earlier = Tus torneos
start-open-file = Abrir archivo de torneo…
start-open = Abrir
start-again = Nuevo con estos jugadores
start-delete = Eliminar
start-delete-warning = El torneo irá a la papelera, con los PDF y las hojas de cálculo que Tablehop creó a partir de él. Tus propios archivos se quedan. Los nombres desaparecen al vaciar la papelera.
start-delete-confirm = Mover a la papelera
forget = Olvidar los nombres
forget-warning = Se quitan de este torneo todos los nombres, grupos y edades, y cada jugador pasa a ser un número. Los resultados y el informe se siguen abriendo. Se eliminan los PDF y las hojas de cálculo de su carpeta. No se puede deshacer.
forget-confirm = Olvidarlos para siempre
forget-done = Los nombres se han olvidado. Siguen en tu lista y en las copias o archivos que hayas guardado en otro sitio.
forget-left = Estos archivos se han dejado como estaban y aún pueden contener nombres: { $files }
start-forgotten = nombres olvidados
start-event-name = Torneo del { $name }
start-practice-name = Prueba del { $name }
start-progress = { $players ->
    [one] 1 jugador
   *[other] { $players } jugadores
    } · { $stage ->
    [set-up] en preparación
    [practise] practicando
    [collect] recogiendo las hojas
    [play] partida { $game }
    [talk] en el cierre
   *[over] terminado
    }
start-folder = Los torneos se guardan solos en { $folder }
start-folder-synced = Si OneDrive, iCloud o algo parecido sincroniza esa carpeta, también copia en internet los nombres de los jugadores.

setting-title = Título del torneo
setting-troop = Nombre de la tropa
setting-rounds = Rondas por partida
setting-ends = Primera y última mesa
ends-circle = Unidas en círculo
ends-ladder = Extremos de una escalera
setting-decks = Barajas
setting-decks-any = libre
setting-expected = ¿Cuántos scouts, aprox.?
setting-minutes = Minutos disponibles
setting-copies = Hojas por mesa
setting-paper = Papel
paper-a4 = A4
paper-letter = Carta
setting-audience = Preguntas para
audience-children = 8 a 11 años
audience-teenagers = adolescentes
audience-adults = adultos
setting-table-languages = Idioma de cada mesa
setting-event-language = El del torneo
wording-title = Tus propios textos
wording-hint = Copia los textos a una carpeta y cámbialos con un editor de texto. Cada mensaje de esa carpeta sustituye al original.
wording-in-use = Los mensajes de { $folder } sustituyen a los originales.
wording-copy = Copiar a una carpeta…
wording-choose = Usar una carpeta…
wording-built-in = Usar los textos originales
saved-in = Se guarda tras cada cambio en { $file }

names-title = ¿Quién juega?
names-late = ¿Alguien llega tarde?
names-placeholder = Escribe o pega los nombres, uno por línea
names-add = Añadir
names-open = Abrir una lista…
names-hint = También puedes soltar aquí una lista: CSV, texto, Excel u OpenDocument. Solo se guardan nombres, grupos y edades.
when = Cuándo se sienta
when-next-game = En la próxima partida
when-now = Ya, antes de esta partida
when-mid-game = Ya, a media partida
arrival-next = { $name } se une a la mesa { $table } en la próxima partida.
arrival-last = Esta es la última partida prevista. { $name } solo se une a la mesa { $table } si jugáis otra.
arrival-now = { $name } se une ahora a la mesa { $table }.
absent-title = ¿Está { $name } ya en la lista?
absent-listed = { $name } está en la lista y figura como ausente.
absent-return = Ha llegado { $name }
absent-other = No, añadir a otra persona
people-here = Presentes: { $here } de { $listed }
people-tick-all = Marcar todos
people-tick-none = Desmarcar
people-leave-hint = Desmarca a quien se vaya. Vuelve a marcarlo si regresa.
people-leave-hint--projected = Desmarca a quien se vaya. Vuelve a marcarlo si regresa. Tu guía dice qué hacer cuando alguien llega o se va.
people-search = Buscar un nombre
people-no-match = Nadie coincide.
presence-waiting = próxima partida: mesa { $table }
presence-observing = observa
presence-away = ausente
played-before = ya ha jugado
played-before-spread = { $count ->
    [one] 1 jugador ya ha jugado antes.
   *[other] { $count } jugadores ya han jugado antes y están repartidos por las mesas.
    }
played-before-observe = Ponerlos a observar
person-edit = Editar
person-first = Nombre
person-last = Apellidos
person-group = Patrulla o grupo
person-age = Edad
person-language = Lee mejor en
person-table-language = El idioma de su mesa
person-language-hint = El kit incluirá sus propias páginas. La traducción la ha hecho un modelo de IA.
person-played-before = Ya ha jugado este torneo
person-save = Listo
person-observe = Poner a observar
person-play = Poner a jugar
person-seat-now = Sentar ahora
person-seat-next = Sentar en la próxima partida
person-remove = Quitar de la lista

roster-found = { $count ->
    [one] 1 jugador encontrado
   *[other] { $count } jugadores encontrados
    }
roster-columns = ¿Qué hay en cada columna?
roster-choose = Esto se puede leer de varias maneras. ¿Cuál es la correcta?
roster-sheet = Hoja «{ $sheet }».
roster-sample = Salen { $count }: { $names }…
roster-encoding = ¿Salen mal los acentos? Leer el archivo como
roster-encoding-guess = Automático
roster-as-player = Persona
roster-as-group = Grupo
roster-as-nothing = Omitir
roster-to-first = Pasar «{ $word }» al nombre
roster-to-last = Pasar «{ $word }» a los apellidos
roster-unused = Mostrar los encabezados y las celdas sin usar ({ $count })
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
roster-show-doubted = Mostrar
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
seating-empty = En cuanto haya jugadores para dos mesas, se reparten mezclando las patrullas.
seating-hint = Para cambiar sitios, elige a un jugador y luego con quién se cambia.
seating-chosen = Elige con quién se cambia { $name }, o a qué mesa va.
seating-move-here = Mover aquí
seated-summary = { $players } jugadores en { $tables } mesas
reshuffle = Remezclar
use-printed = Usar solo { $tables } mesas
mend-title = Propuesta:
mend-move = { $name } de la mesa { $from } a la mesa { $to }
mend-stay = { $name } se queda en la mesa { $to }
mend-waits = La partida ha empezado, así que los cambios esperan a que termine.
mend-accepted = Después de esta partida:
mend-apply = Moverlos

print-title = Papel para { $tables } mesas
print-parts = Qué lleva el kit
print-parts-hint = Siempre lleva las hojas de las mesas y tu guía.
print-spare = Una mesa de reserva
print-counting = Contando el papel…
print-sheets = El kit ocupa { $sheets } hojas de papel.
print-sheets-both-sides = El kit ocupa { $sheets } hojas de papel. Si imprimes a una cara, quita los reversos en blanco o serán { $pages }.
carry-open = ¿Sin impresora? Muestra las hojas en este aparato
carry-title = Lleva este aparato a cada mesa
carry-hint = Desconecta antes el proyector. Quédate con la mesa mientras lee. Los puntos pueden ir en cualquier papel.
seats-title = Quién se sienta dónde
plan-edit = Cambiar el plan
plan-edit-hint = Un campo vacío se calcula con los minutos que tienes.
plan-field = { $field ->
    [welcome] Minutos para preparar
    [practise] Minutos para practicar
    [collect] Minutos para recoger
    [games] Número de partidas
    [game] Minutos por partida
   *[talk] Minutos para el cierre
    }
plan-by-the-clock = Partidas con reloj: se juega hasta la campana y se entregan totales
plan-over = Son { $minutes } min más de los que tienes.
agenda-title = Este paso: unos { $minutes } min
agenda-optional = opcional
agreed-label = Lo que acordamos, una línea por cosa
part-summary = Informe para enviar
print-backs = Reversos en blanco, por si se imprime a doble cara
print-sheet-kinds = Hojas con
print-sheet-kind = { $kind ->
   *[text] texto
    [pictures] dibujos
    [large] letra grande
    }
print-too-few-copies = Para tener todos los tipos, cada mesa necesita { $count } hojas.
print-busy = Creando las páginas…
print-made = El archivo está guardado.
print-made-kit = Los dos archivos están guardados. Imprime el de los jugadores desde el visor y luego el tuyo.
print-show-folder = Ver la carpeta
print-unprintable = Este equipo no tiene fuente para algunas letras, que saldrán como cuadros. Escribe a mano: { $names }
paper-title = Esto cambia lo que has impreso
paper-would = Estas páginas dejarían de ser correctas:
paper-reseated = Jugadores que se sentarían en una mesa que no es la impresa: { $count }.
paper-keep = Mantener los sitios impresos
paper-keep-all = Si se mantienen los sitios impresos, nadie cambia de mesa.
paper-keep-most = Si se mantienen los sitios impresos, el único cambio de mesa es el de { $names }, para que todas puedan jugar.
paper-restore = Volver a los sitios impresos
paper-remember = Hacer lo mismo hasta que vuelva a imprimir
part-report = Informe con nombres y puntos
logo-label = Logotipo en los informes
logo-choose = Elegir una imagen…
logo-remove = Quitar el logotipo
setup-save = Guardar esta configuración para un colega
setup-hint = El archivo lleva los ajustes, los minutos, las preguntas y el logotipo, y a ningún jugador.
start-from-setup = Empezar con una configuración…
start-like = Igual, con otra gente
count-higher = Más
count-lower = Menos
part-journeys = Tarjetas personales

board-hint = Con una segunda pantalla, usa «Abrir pizarra». Si el proyector duplica esta pantalla, pulsa F2.
panel = En la pizarra
panel-auto = Automático
panel-moves = Cambios
panel-tables = Mesas
panel-names = Busca tu nombre
plan-title = Plan de la reunión
plan-games = { $games } partidas de { $game } minutos, más los cambios
plan-minutes = { $minutes } min
clock-start = Iniciar { $minutes } min
clock-pause = Pausa
clock-resume = Seguir
clock-add-minute = +1 min
clock-ring = Tocar campana
clock-stop = Quitar el reloj
practise-title = Marca cada mesa cuando esté lista
practise-ready = Mesas listas: { $ready } de { $tables }
collect-title = Marca cada hoja al recogerla
collect-sheet = Mesa { $table }, hoja { $sheet }
collect-back = Hojas recogidas: { $back } de { $sheets }

games-title = Partida { $game } de { $games }
games-choose = Partida que se muestra
games-current = Partida { $game } (ahora)
games-correct = Corregir partida { $game }
games-waiting = { $tablesCount ->
    [one] Falta la mesa { $tables }
   *[other] Faltan las mesas { $tables }
    }
games-all-in = Ya están todas las mesas.
games-attendance = Alguien llega o se va
games-finished = Las partidas han terminado. Aún puedes corregir los resultados.
earlier-game = Esto corrige los puntos de una partida anterior. No cambia dónde se sentó ni adónde fue nadie. Para recalcular los últimos cambios de mesa, deshaz esa rotación.
entry-rounds = Por ronda
entry-totals = Solo totales
entry-rounds-hint = Escribe las bazas de cada jugador, de arriba abajo. Una tecla por jugador: el cursor avanza solo.
entry-totals-hint = Escribe las bazas de cada jugador en toda la partida y pulsa Intro.
entry-practice-hint = En un torneo de prueba los resultados se rellenan solos. Puedes escribir encima.
status-missing = falta
status-half-entered = sin guardar
status-done = ✓ lista
status-partial = incompleta
status-pick = a mano
status-skipped = omitida
status-unranked = muy pocos
status-dispersing = se reparte
count-round = R{ $round }
count-total = Total
count-expected = Debe sumar
count-left = se fue
count-late = llegó tarde
count-absent-hint = Un guion es una ronda que alguien no jugó. Escribe - para ponerlo, o elígelo para escribir un número.
count-absent-question = ¿Hay un número para { $name } en la ficha de puntos?
count-absent-no = No
count-absent-yes = Sí
count-absent-until = Sí, hasta la ronda { $round }
count-not-a-number = Escribe un número entero de bazas, de 0 en adelante.
count-unsaved = Los números en amarillo no están guardados: su columna está incompleta.
count-replaces-rounds = Anotado por rondas. Si escribes todos los totales, lo sustituyen.
count-replaces-totals = Anotado por totales. Si escribes una ronda, los sustituye.
count-replace = Sustituir
count-use-other = Seguir con esos
count-keep = Dejar así
count-retype = Corregir
count-clear = Borrar
calls-title = Cambios que anunciar
calls-hold-up = Mostrarlos uno a uno
calls-table = Mesa { $table } (reparte { $dealer }): { $names }
calls-print = Imprimir la lista

rotate = Ver quién cambia
finish = Terminar: era la última partida
finish-missing = Puedes terminar sin ellos y anotarlos después.
finish-unplayed = La partida { $game } no ha tenido reloj ni resultados. Si no anotas ninguno, no cuenta como jugada.
rotation-title = Quién cambia tras la partida { $game }
rotation-missing = Puedes seguir: contarán las rondas anotadas y se omitirá la mesa que no tenga ninguna.
rotation-pick-all = Elegir yo quién cambia
rotation-pick-up = ¿Quién sube?
rotation-pick-down = ¿Quién baja?
rotation-confirm = Moverlos
rotation-confirm-partial = Mover con lo que hay
verdict-missing = Aún no hay resultado completo.
verdict-skipped = Queda fuera: quienes cambian se la saltan.
verdict-unranked = Queda fuera: menos de dos jugaron toda la partida.
verdict-dispersing = Queda fuera: sus jugadores ya van a otras mesas.
way = Cómo se decide quién cambia
way-counts = Con el resultado completo
way-partial = Con lo que hay
way-skip = Omitir esta mesa
way-pick = Elijo yo

talk-hands = Cuenta las manos
talk-part = A la siguiente parte
talk-part-warning = Sigue cuando todos hayan podido hablar.
talk-part-confirm = Mostrar en la pizarra
talk-part-back = Volver a la primera parte
talk-done = Cerrar el torneo
take-away = Para llevar:
take-away-workbook = Resultados en hoja de cálculo

setting-card-game = Juego de cartas
setting-decks--clown-standoff = Juegos de cartas recortadas
entry-places-hint = Escribe el puesto de cada jugador, 1 para el mejor. Se pueden compartir. Una tecla por jugador: el cursor avanza solo.
count-total--places = Puesto
count-absent-hint--places = Un guion es alguien que llegó tarde o se fue y no tiene puesto. Escribe - para ponerlo, o elígelo para escribir un puesto.
count-not-a-number--places = Escribe un puesto, a partir de 1.
count-unsaved--places = Los puestos en amarillo aún no están guardados.
rotation-missing--places = Puedes seguir: se omitirá la mesa que no tenga puestos.

flip--touch = Pizarra aquí
flip-hint--touch = Para un proyector que duplica esta pantalla.
flip-back--touch = Salir de la pizarra
board-hint--touch = Si un proyector o una tele duplica esta pantalla, usa «Pizarra aquí». Si no, puedes mostrar los cambios o anunciarlos.
names-hint--touch = La lista puede ser CSV, texto, Excel u OpenDocument. Solo se guardan nombres, grupos y edades.
entry-rounds-hint--touch = Elige una mesa y toca las bazas de cada jugador.
entry-totals-hint--touch = Elige una mesa y toca las bazas de cada jugador en toda la partida.
entry-places-hint--touch = Elige una mesa y toca el puesto de cada jugador: 1 es el mejor. Se pueden compartir puestos.

save-copy = Guardar una copia
storage-lasting = Los torneos se guardan solos en este navegador, solo en este dispositivo. Si borras sus datos, se pierden.
storage-not-lasting = Los torneos se guardan solos en este navegador, pero puede borrarlos: al cerrar una ventana privada o, en Safari, a los 7 días. Si lo preparas con tiempo, usa «Guardar una copia».
storage-full = Este navegador no tiene sitio para más cambios. Libera espacio en el dispositivo o elimina torneos antiguos.
storage-off = Este navegador no está guardando. Si cierras o recargas la página, pierdes los cambios: usa «Guardar una copia» a menudo.
storage-traces = Este navegador puede guardar restos de los nombres en sus propios archivos. Para quitarlos, borra sus cookies y datos de sitios, lo que elimina todos los torneos que tiene.
phones-need-desktop = Solo los móviles de jugadores y ayudantes necesitan la aplicación de escritorio.
unsaved-elsewhere--browser = Seguir de todos modos
help-open-log--browser = Descargar el registro
open-board-hint--browser = Arrastra la ventana al proyector y haz doble clic para llenar la pantalla.
board-hint--browser = Con una segunda pantalla, usa «Abrir pizarra», arrástrala allí y haz doble clic. Si el proyector duplica esta pantalla, pulsa F2.
start-delete-warning--browser = El torneo se elimina de este navegador, que no tiene papelera. Las copias y los PDF que descargaste se quedan donde están.
start-delete-confirm--browser = Eliminar para siempre
forget-warning--browser = Se quitan de este torneo todos los nombres, grupos y edades, y cada jugador pasa a ser un número. Los resultados y el informe se siguen abriendo. Las copias y los PDF que descargaste conservan los nombres. No se puede deshacer.
wording-hint--browser = Descarga los textos, descomprímelos y cámbialos con un editor de texto. Luego elige aquí su carpeta.
wording-in-use--browser = Tus mensajes sustituyen a los originales. Si los cambias, vuelve a elegir su carpeta.
wording-copy--browser = Descargar los textos
print-made--browser = El archivo está en tus descargas.
print-made-kit--browser = El archivo de los jugadores está en tus descargas. Imprímelo y luego descarga e imprime el tuyo.
print-show-folder--browser = Descargar de nuevo
print-unprintable--browser = A la fuente de Tablehop le faltan algunas letras, que saldrán como cuadros. Escribe a mano: { $names }
