### Model-made translation of ../en/leader.ftl, not checked by a native speaker.

## Everywhere

cancel = Cancelar
close = Cerrar
back = Atrás
next = Siguiente
anyway = Seguir igualmente
language = Idioma
settings = Ajustes
help = Ayuda
menu = Menú
more = Más
help-version = Tablehop, versión { $version }
help-projected = El manual es solo para ti, y la sala ve esta pantalla.
unplugged = Ya no mira nadie más
help-pages = Páginas del manual
help-log-hint = Si algo ha fallado, envía el registro con tu informe. No contiene nombres ni nada de las hojas de reglas.
help-open-log = Abrir el registro
all-events = Cerrar el torneo
practice-event = Torneo de prueba
undo = Deshacer
labelled = { $label }: { $text }
redo = Rehacer
# Each follows "Undo: ".
action-settings = ajuste
action-names = nombres
action-attendance = asistencia
action-seats = sitios
action-step = paso
action-note = nota
action-result = resultado
action-rotation = cambio de mesa
action-finish = final
action-time-called = fin del tiempo
action-admission = admisión
action-bench = sitio cedido
action-disconnection = móvil desconectado
action-merge = dos nombres unidos
action-removal = jugador quitado
action-begin-set-up = vuelta a la preparación
action-begin-practise = inicio de la práctica
action-begin-collect = fin de la práctica
action-begin-play = inicio de la partida
action-about = { $action } ({ $about })
undo-done = Deshecho: { $action }
redo-done = Rehecho: { $action }
open-board = Pizarra en la segunda pantalla
open-board-hint = La pizarra tiene su propia ventana, para la segunda pantalla.
unsaved-kept = Lo que has escrito se conserva.
unsaved-retry = Reintentar
unsaved-elsewhere = Guardar en otro sitio…

page-players = Nombres
page-print = Imprimir
page-talk = Charla
next-print = Siguiente: imprimir
next-welcome = Siguiente: bienvenida
next-practise = Siguiente: practicar
next-collect = Siguiente: fin de la práctica
next-play = Empezar la partida { $game }
next-moves = Siguiente: quién cambia
next-talk = Siguiente: la charla
back-to-meeting = Volver a la reunión

## The first screen

start-lead = Un torneo de cartas para tu grupo.
start-continue = Continuar
start-new = Nuevo torneo
start-new-hint = Tres preguntas y ya puedes imprimir. Los nombres son opcionales.
start-practice = Hacer un torneo de prueba
start-practice-hint = Nombres inventados y resultados que se rellenan solos. Recorre toda la reunión en cinco minutos.
start-play = Jugar
start-play-hint = Cuatro juegos de cartas en esta pantalla, con amigos o contra bots.
start-earlier = Tus torneos
start-open-file = Abrir archivo de torneo…
start-open = Abrir
start-again = Nuevo con estos jugadores
start-delete = Eliminar
start-delete-warning = El torneo irá a la papelera, con los PDF, los documentos y las hojas de cálculo que Tablehop creó a partir de él. Tus propios archivos se quedan. Los nombres desaparecen al vaciar la papelera.
start-delete-confirm = Mover a la papelera
forget = Olvidar los nombres
forget-warning = Se quitan de este torneo todos los nombres, grupos y edades, y cada jugador pasa a ser un número. Se borran tus notas, los acuerdos y tus propios textos para el informe. Los resultados y el informe se siguen abriendo. Se eliminan los PDF, los documentos y las hojas de cálculo de su carpeta. No se puede deshacer.
forget-confirm = Olvidarlos para siempre
forget-done = Los nombres se han olvidado. Siguen en tu lista y en las copias o archivos que hayas guardado en otro sitio.
forget-left = Estos archivos se han dejado como estaban y aún pueden contener nombres: { $files }
start-forgotten = nombres olvidados
start-event-name = Torneo del { $name }
start-practice-name = Prueba del { $name }
start-progress = { $players ->
    [0] sin nombres
    [one] 1 jugador
   *[other] { $players } jugadores
    } · { $stage ->
    [set-up] en preparación
    [practise] practicando
    [collect] acabando la práctica
    [play] partida { $game }
    [talk] en la charla
   *[over] terminado
    }
start-folder = Los torneos se guardan solos en { $folder }
start-folder-synced = Si OneDrive, iCloud o algo parecido sincroniza esa carpeta, también copia en internet los nombres de los jugadores.
opening-title = Tres preguntas
opening-go = Siguiente: nombres
setting-projection = ¿Qué ve la sala?
projection-second-screen = Una segunda pantalla
projection-second-screen-hint = Un proyector o una tele que no muestra lo mismo que esta pantalla.
projection-mirrored = Mi propia pantalla
projection-mirrored-hint = Un proyector que muestra lo mismo que esta pantalla. En ella no sale nada privado.
projection-nothing = Nada
projection-nothing-hint = No hay pantalla. Lo anuncias todo en voz alta.

## Settings

setting-title = Título del torneo
setting-troop = { $audience ->
   *[other] Nombre de la tropa
    [adults] Cliente u organización
    }
setting-rounds = Rondas por partida
setting-ends = En la última mesa, el mejor
ends-circle = va a la mesa 1, como en un círculo
ends-ladder = se queda, y el último de la 1 también
ends-ladder--in-rings = se queda, como el último de la primera del circuito
ends-circle--in-rings = va a la primera mesa del circuito
setting-rotation = Quién cambia
setting-movers = Cambian en cada sentido, en mesas de cinco o seis
movers-1 = uno
movers-2 = dos
setting-ties = En un empate decide
ties-alphabet = el alfabeto
ties-fewest-moves = quién ha cambiado menos
setting-rings = Circuitos de mesas, cada uno con ayudante
use-rings = Hacer { $rings } circuitos
use-two-movers = Que vayan dos
setting-decks = Barajas
# Shown in an empty, narrow field.
setting-decks-any = libre
setting-expected = ¿Cuántos juegan, más o menos?
setting-minutes = Minutos disponibles
setting-copies = Hojas de reglas por mesa
setting-paper = Papel
paper-a4 = A4
paper-letter = Carta
setting-audience = ¿Quién juega?
audience-children = De 8 a 11 años
audience-teenagers = De 12 a 17 años
audience-adults = Adultos
setting-table-languages = Idioma de cada mesa
setting-event-language = El del torneo
wording-title = Tus propios textos
wording-hint = Copia los textos a una carpeta y cámbialos con un editor de texto. Cada mensaje de esa carpeta sustituye al original.
wording-in-use = Los mensajes de { $folder } sustituyen a los originales.
wording-copy = Copiar a una carpeta…
wording-choose = Usar una carpeta…
wording-built-in = Usar los textos originales
saved-in = Se guarda tras cada cambio en { $file }

## Players

names-title = Sus nombres
names-with = Con nombres, escribes los resultados de cada partida y Tablehop dice quién cambia de mesa.
names-later = Añadirlos más tarde
names-without = Sin nombres, cada mesa lleva sus puntos y decide quién cambia. Tú no escribes nada.
names-none = Seguir sin nombres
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
present-listed = { $name } está en la lista y ya ha llegado.
present-already = Sí, { $name } ya está aquí
absent-return = Ha llegado { $name }
absent-other = No, añadir a otra persona
people-here = Presentes: { $here } de { $listed }
people-tick-all = Marcar todos
people-tick-none = Desmarcar
people-leave-hint = Desmarca a quien se vaya. Vuelve a marcarlo si regresa.
people-leave-hint--projected = Desmarca a quien se vaya. Vuelve a marcarlo si regresa. Qué decir a quien llega o se va está en la Ayuda.
head-count-hint = Salen { $tables } mesas. Retira las que sobren.
comings-unnamed = Quien llegue tarde va a la mesa más pequeña. Si en una mesa quedan dos, complétala desde la más grande, o cierra la última mesa y reparte a sus jugadores entre las más pequeñas.
table-close = Cerrar la mesa { $table }
table-open = Abrir la mesa { $table }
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
person-group = { $audience ->
   *[other] Patrulla o grupo
    [adults] Equipo o grupo
    }
person-age = Edad
person-language = Lee mejor en
person-table-language = El idioma de su mesa
person-language-hint = El kit incluirá sus propias páginas. La traducción la ha hecho un modelo de IA.
person-played-before = Ya ha jugado este torneo
person-stays-hidden = Un jugador puede quedarse en una mesa, pero solo se ajusta cuando la sala no ve esta pantalla.
person-twice = Ya en la lista: { $names }. Si es la misma persona, quita una de las dos. Si no, confirma otra vez.
person-twice--on-phones = Ya en la lista: { $names }. Si es otra persona, confirma otra vez.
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
roster-unused = Mostrar los encabezados y las celdas sin usar ({ $count })
role-ignore = No se usa
role-first = Nombre
role-last = Apellidos
role-name = Nombre completo
role-nickname = Apodo
role-usual-last = Apellido que usa
role-group = { $audience ->
   *[other] Patrulla o grupo
    [adults] Equipo o grupo
    }
role-age = Edad
role-birth = Nacimiento
role-adult = Adulto: sí o no
role-position = Cargo
remedy-add = Que jueguen
remedy-leave-out = Dejar fuera
remedy-take-once = Contar una vez
remedy-swap = Intercambiar
remedy-drop-digits = Quitar las cifras
remedy-drop-repeat = Quitar lo repetido
remedy-two-first-names = Nombre compuesto
remedy-use-column = Usar «{ $heading }»
roster-show-doubted = Mostrar
roster-skipped = Omitidos: { $count }
roster-line = línea { $line }
roster-add-person = Añadir a una persona
roster-swap = Intercambiar nombre y apellidos
roster-as-nothing = Omitir
roster-namesake = Añadir como otra persona
roster-known = en la lista
roster-who = ¿Quién es { $name }?
roster-lookalikes = Puede que ya estén en la lista, con un nombre parecido: { $names }.
roster-lookalikes-same = Son las mismas personas
roster-namesakes = Estos nombres ya están en la lista, y no se añaden otra vez: { $names }.
roster-will-ask = Antes de añadirla, se te preguntará por esta lista.
roster-add = { $count ->
    [0] Nadie nuevo: completar grupos y edades
    [one] Añadir 1 jugador
   *[other] Añadir { $count } jugadores
    }

seating = Mesas
seating-empty = En cuanto haya jugadores para dos mesas, se reparten mezclando los grupos.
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

## Printing

print-kit = Imprimir el kit
print-kit-hint = Un solo archivo trae las páginas de las mesas, mesa por mesa, y al final las tuyas. Esas no las enseñes.
print-kit-hint--in-rings = Un solo archivo trae las mesas de cada circuito, luego la guía de su ayudante y al final tus páginas. Las guías son solo para los ayudantes.
print-kit-hint--projected = Un solo archivo trae las páginas de las mesas, mesa por mesa, y al final las tuyas. Tus notas para la reunión están ahí, y no en esta pantalla.
print-again = Imprimir de nuevo
print-elsewhere = El kit se imprime desde el ordenador.
print-cutouts-hint = El kit trae cartas para recortar. Usa un papel que no transparente, y cuenta con tiempo para recortarlas.
print-parts = Qué lleva el kit
print-parts-hint = Siempre lleva las hojas de reglas y tu guía.
print-spare = Una mesa de reserva
print-spare-hint = La última mesa es de reserva.
part-tournament = Hoja del torneo
part-scores = Fichas de puntos
part-seating = Lista de sitios
part-tags = Etiquetas de nombre
print-counting = Contando el papel…
print-sheets = { $sheets } folios
print-sides-title = ¿Tu impresora imprime a doble cara?
print-sides-hint = Cada página debe ir en su propio folio. Salvo que tu impresora use una sola cara, el archivo lleva páginas en blanco para separarlas.
print-sides-one = Una cara
print-sides-both = Doble cara
print-sides-unknown = No lo sé
print-none = No tengo impresora
print-after-all = Al final sí puedo imprimir
print-none-chosen = Sin impresora, llevas este aparato a cada mesa para mostrarle las reglas.
carry-open = Mostrar las reglas a una mesa
carry-title = Lleva este aparato a cada mesa
carry-hint = Quédate con la mesa mientras lee.
carry-hint--projected = Desconecta antes el proyector, porque te llevas este dispositivo.
seats-title = Quién se sienta dónde
plan-edit = Cambiar el plan
plan-edit-hint = Un campo vacío se calcula con los minutos que tienes.
plan-field = { $field ->
    [welcome] Minutos para la bienvenida
    [practise] Minutos para practicar
    [collect] Minutos para acabar la práctica
    [games] Número de partidas
    [game] Minutos por partida
   *[talk] Minutos para la charla
    }
plan-by-the-clock = Partidas con reloj: se juega hasta la campana y se entregan totales
plan-over = Son { $minutes } min más de los que tienes.
agenda-optional = opcional
agenda-spare = Si te sobra tiempo:
agreed-label = Lo que acordamos (sale en la pizarra)
questions-projected = Las preguntas de la charla se cambian aquí cuando la sala no ve esta pantalla. Indícalo en «Menú».
part-summary = Informe para enviar
print-sheet-kinds = Hojas de reglas con
print-sheet-kind = { $kind ->
   *[text] texto
    [pictures] dibujos
    [large] letra grande
    }
print-too-few-copies = Para tener todos los tipos, cada mesa necesita { $count } hojas de reglas.
print-busy = Creando las páginas…
print-made = El archivo está guardado y se abre para imprimirlo.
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

## Leading the evening

cue-before = Antes
cue-list = Toda la reunión
cue-key = Espacio
pace-on-time = A tiempo
pace-late = { $minutes } min de retraso
pace-drop = Quitar una partida
games-add = Jugar otra partida
self-moving-on = Que las mesas cambien solas
self-moving-hint = Ya no escribes nada. Cada mesa decide quién cambia, y la charla no tiene gráficos.
self-moving-off = Volver a anotar resultados
welcome-no-names = No hay nombres, así que cada mesa decidirá quién cambia.
welcome-add-names = Añadir nombres
panel = En la pizarra
panel-auto = Automático
panel-moves = Cambios
panel-tables = Mesas
panel-names = Busca tu nombre
panel-rings-in-turn = Cada circuito por turno
plan-title = Plan de la reunión
plan-minutes = { $minutes } min
clock-start = Iniciar { $minutes } min
clock-pause = Pausa
clock-resume = Seguir
clock-add-minute = +1 min
clock-ring = Tocar campana
bell-needs-tap = Haz clic aquí para que pueda sonar la campana
bell-needs-tap--touch = Toca aquí para que pueda sonar la campana
practise-title = Marca cada mesa cuando esté lista
collect-title = Marca cada hoja de reglas al recogerla
collect-sheet = Mesa { $table }, hoja de reglas { $sheet }
collect-back = Hojas de reglas recogidas: { $back } de { $sheets }

## Results

games-choose = Partida que se muestra
games-all-in = Ya están todos los resultados.
games-last = Tras la última partida no cambia nadie, así que no hace falta escribir sus resultados.
games-results = Corregir un resultado
games-attendance = Alguien llega o se va
earlier-game = Esto corrige los puntos de una partida anterior. No cambia dónde se sentó ni adónde fue nadie. Para recalcular los últimos cambios de mesa, usa «Deshacer».
entry-rounds = Por ronda
entry-totals = Solo totales
entry-rounds-hint = Escribe las bazas de todos en la ronda 1, y luego en la 2. Una tecla por jugador: el cursor avanza solo.
entry-phones-hint = Los móviles lo rellenan solos. Lo que escribas aquí sustituye a su resultado.
entry-totals-hint = Escribe las bazas de cada jugador en toda la partida y pulsa Intro.
entry-practice-hint = En un torneo de prueba los resultados se rellenan solos. Puedes escribir encima.
status-missing = falta
status-half-entered = sin guardar
status-done = lista
count-rounds = Ronda
status-partial = incompleta
status-pick = a mano
status-skipped = omitida
status-unranked = muy pocos
status-dispersing = se reparte
status-too-few-movers = pocos pueden cambiar
count-round = Ronda { $round }
count-total = Total
count-expected = Bazas en juego
count-left = se fue
count-late = llegó tarde
count-absent-hint = Un guion es una ronda que alguien no jugó. Escribe - para ponerlo, o elígelo para escribir un número.
count-absent-question = ¿Ha apuntado la mesa un número para { $name }?
count-absent-no = No
count-absent-yes = Sí
count-absent-until = Sí, hasta la ronda { $round }
count-not-a-number = Escribe un número entero de bazas, de 0 en adelante.
count-unsaved = Los números en amarillo no se guardan hasta que cada jugador tenga el suyo.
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
calls-print = Imprimir los cambios

finish = Ir ya a la charla
finish-unplayed = La partida { $game } no ha tenido reloj ni resultados. Si no anotas ninguno, no cuenta como jugada.
rotation-title = Faltan resultados de la partida { $game }
rotation-missing = Puedes seguir: cuentan las rondas que has escrito, y la mesa que no tenga ninguna conserva a sus jugadores.
rotation-pick-all = Elegir yo quién cambia
rotation-pick-up = ¿Quién sube?
rotation-pick-down = ¿Quién baja?
rotation-confirm = Seguir: quién cambia
verdict-missing = Su resultado está incompleto.
verdict-skipped = Nadie deja esta mesa ni llega a ella.
verdict-unranked = Queda fuera: menos de dos jugaron toda la partida.
verdict-dispersing = Queda fuera: sus jugadores ya van a otras mesas.
verdict-too-few-movers = Queda fuera: menos de dos de sus jugadores pueden cambiar.
way = Quién se va de esta mesa
way-counts = Según su resultado
way-partial = Contar las rondas que hay
way-skip = Aquí no cambia nadie
way-pick = Elijo yo quién cambia
take-away-report = Abrir el informe

## The talk

talk-hands = Cuenta las manos
note-label = Lo que se dijo, para el informe
note-hint = Una línea por idea
note-on-board = Mostrar las notas en la pizarra
note-on-board--projected = Mostrar a la sala las notas privadas de esta pregunta
note-in-view = Tomar notas que la sala pueda leer
report-edit-hint = El informe no lleva puntuaciones ni nombres que no escribas tú. Lo que dejes vacío se omite.
report-projected = El informe lleva tus propias notas, y la sala puede ver esta pantalla.
report-as-pdf = Abrir en PDF
report-as-docx = Abrir como documento de Word
talk-part = A la siguiente parte
talk-part-warning = Ahora viene lo que guardabas para el final. Sigue cuando todos hayan podido hablar.
talk-part-confirm = Mostrar en la pizarra
talk-part-confirm--no-screen = Contarlo ahora
talk-part-back = Volver a la primera parte
take-away = Para llevar:
take-away-workbook = Resultados en hoja de cálculo

## The other card games, whose results are places

setting-card-game = Juego de cartas
setting-decks--clown-standoff = Juegos de cartas recortadas
entry-places-hint = Escribe el puesto de cada jugador, 1 para el mejor. Se pueden compartir. Una tecla por jugador: el cursor avanza solo.
count-total--places = Puesto
count-absent-hint--places = Un guion es alguien que llegó tarde o se fue y no tiene puesto. Escribe - para ponerlo, o elígelo para escribir un puesto.
count-not-a-number--places = Escribe un puesto, a partir de 1.
count-unsaved--places = Los puestos en amarillo aún no están guardados.
rotation-missing--places = Puedes seguir: la mesa que no tenga puestos conserva a sus jugadores.

## On a touch screen

names-hint--touch = La lista puede ser CSV, texto, Excel u OpenDocument. Solo se guardan nombres, grupos y edades.
entry-rounds-hint--touch = Elige una mesa y toca las bazas de cada jugador.
entry-totals-hint--touch = Elige una mesa y toca las bazas de cada jugador en toda la partida.
entry-places-hint--touch = Elige una mesa y toca el puesto de cada jugador: 1 es el mejor. Se pueden compartir puestos.

## In a browser

save-copy = Guardar una copia
storage-lasting = Los torneos se guardan solos en este navegador, solo en este dispositivo. Si borras sus datos, se pierden.
storage-not-lasting = Los torneos se guardan solos en este navegador, pero puede borrarlos: al cerrar una ventana privada o, en Safari, a los 7 días. Si lo preparas con tiempo, usa «Guardar una copia».
storage-full = Este navegador no tiene sitio para más cambios. Libera espacio en el dispositivo o elimina torneos antiguos.
storage-lost = El almacenamiento de este navegador no responde. Tus torneos no se han borrado. Si el aviso no desaparece, recarga y vuelve a introducir lo que no se haya guardado.
storage-reload = Recargar
storage-off = Este navegador no está guardando. Si cierras o recargas la página, pierdes los cambios: usa «Guardar una copia» a menudo.
storage-traces = Este navegador puede guardar restos de los nombres en sus propios archivos. Para quitarlos, borra sus cookies y datos de sitios, lo que elimina todos los torneos que tiene.
phones-need-desktop = Solo los móviles de jugadores y ayudantes necesitan la aplicación de escritorio.
unsaved-elsewhere--browser = Seguir de todos modos
help-open-log--browser = Descargar el registro
open-board-hint--browser = Arrastra la ventana de la pizarra al proyector y haz doble clic para llenar la pantalla. Luego vuelve a hacer clic en esta ventana.
start-delete-warning--browser = El torneo se elimina de este navegador, que no tiene papelera. Las copias y los PDF que descargaste se quedan donde están.
start-delete-confirm--browser = Eliminar para siempre
forget-warning--browser = Se quitan de este torneo todos los nombres, grupos y edades, y cada jugador pasa a ser un número. Se borran tus notas, los acuerdos y tus propios textos para el informe. Los resultados y el informe se siguen abriendo. Las copias y los PDF que descargaste conservan los nombres. No se puede deshacer.
wording-hint--browser = Descarga los textos, descomprímelos y cámbialos con un editor de texto. Luego elige aquí su carpeta.
wording-in-use--browser = Tus mensajes sustituyen a los originales. Si los cambias, vuelve a elegir su carpeta.
wording-copy--browser = Descargar los textos
print-made--browser = El archivo está en tus descargas. Ábrelo para imprimirlo.
print-show-folder--browser = Descargar de nuevo
print-unprintable--browser = A la fuente de Tablehop le faltan algunas letras, que saldrán como cuadros. Escribe a mano: { $names }
file-waits = { $file } está listo.
file-not-shared = { $file } no se ha guardado, porque no se ha abierto el menú de compartir. Reinténtalo, o cierra Tablehop y vuelve a abrirlo.
file-hand-over = Guardar o imprimir
home-screen-first = Primero, pon Tablehop en la pantalla de inicio
home-screen-move = Lleva tus torneos a la pantalla de inicio
home-screen-why = Este navegador puede borrar los torneos a los 7 días. La app de la pantalla de inicio conserva los suyos, pero no ve los que creas aquí.
home-screen-copy = Guarda una copia de cada torneo que necesites.
home-screen-add = En el menú del navegador, toca «Compartir» y luego «Añadir a pantalla de inicio».
home-screen-open = Abre Tablehop desde su icono mientras tengas internet.
home-screen-prepare = Prepara allí tu torneo.
home-screen-take = Allí, elige «Abrir archivo de torneo» y busca cada copia en «Descargas».
home-screen-loading = Cargando. No te desconectes.
home-screen-ready = Ya funciona sin internet.
home-screen-empty = ¿Preparaste un torneo en Safari? Sigue allí. Elige allí «Guardar una copia» y abre ese archivo aquí.
home-screen-auto-lock = Antes de iOS 18.4, esta app no puede mantener la pantalla encendida. En ese caso, pon «Bloqueo automático» en «Nunca» durante la reunión.
storage-lasting--home-screen = Los torneos se guardan solos en esta app, solo en este dispositivo. Si quitas su icono, se borran.
storage-not-lasting--home-screen = Los torneos se guardan solos en esta app, pero se borran si quitas su icono, y quizá si el dispositivo se llena. Si lo preparas con tiempo, usa «Guardar una copia».
storage-traces--home-screen = Esta app puede conservar rastros de los nombres en sus propios archivos. Para eliminarlos, quita su icono, lo que borra todos sus torneos.
print-made--home-screen = El archivo está listo.
print-show-folder--home-screen = Guardar o imprimir
help-open-log--home-screen = Guardar el registro
wording-copy--home-screen = Guardar los textos
wording-hint--home-screen = Guarda los textos, descomprímelos y cámbialos con un editor de texto. Luego elige aquí su carpeta.
