### Model-made translation of ../en/messages.ftl, not checked by a native speaker.

## Settings and people

refused-out-of-range = { $setting ->
    [games] El número de partidas
    [rounds] El número de rondas por partida
    [movers] El número de jugadores que cambian en cada sentido
    [rings] El número de circuitos
    [decks] El número de barajas o mesas
    [expected] El número de jugadores
    [minutes] El número de minutos
    [copies] El número de copias por mesa
   *[hands] El número de manos levantadas
    } debe estar entre { $least } y { $most }.
refused-bad-language = «{ $tag }» no es un código de idioma. Usa uno como en, es, fr o de.
refused-rounds-are-fixed = El número de rondas no se puede cambiar cuando ya hay resultados.
refused-rules-are-fixed = Eso no se puede cambiar una vez empezada la práctica.
refused-rings-are-fixed = Los circuitos no se pueden cambiar una vez empezadas las partidas.
refused-too-many-rings = Un circuito necesita al menos dos mesas. Con { $tables } mesas, el máximo es { $most }.
refused-step-has-no-questions = Ese paso no tiene preguntas que cambiar.
refused-question-has-notes = Tienes notas sobre una de estas preguntas, así que debe quedarse como está. Borra antes sus notas.
refused-too-many-lines = Son demasiadas líneas. El límite es { $most }.
refused-bad-logo = El logotipo no se puede leer como imagen. Elige un PNG o JPEG de hasta 20 MB.
refused-not-a-setup = { $file } no es una configuración de Tablehop, o está dañado. Pide otra copia.
refused-needs-totals = Una partida con reloj solo tiene totales.
refused-no-name = Escribe un nombre.
refused-text-too-long = «{ $start }…» es demasiado largo. El límite es de { $most } caracteres.
refused-bad-age = La edad debe ser un número entero, de { $most } como máximo.
refused-too-many-players = Son demasiados jugadores. El límite es { $most }.
refused-no-such-player = No existe el jugador { $id }.
refused-has-played = { $name } ya se ha sentado en una mesa y sigue en la lista. Marca que se ha ido.
refused-already-here = { $name } ya está aquí.
refused-not-here = { $name } no está en ninguna mesa.

## Seats and steps

refused-too-few-players = Para cambiar de mesa hacen falta dos, y por tanto al menos { $least } jugadores. { $players ->
    [one] Solo hay 1
   *[other] Hay { $players }
    }. Pide a ayudantes o invitados que jueguen también, o elige Jugar en la aplicación, donde los bots completan una mesa.{ $least ->
    [8] {" "}Los demás juegos solo necesitan 6.
   *[other] {""}
    }
refused-too-few-tables = { $players } jugadores necesitan al menos { $needed } mesas, porque en cada una caben 6 como máximo. Solo hay barajas para { $decks }.
refused-no-such-table = No existe la mesa { $table }.
refused-same-table = Es la misma mesa.
refused-sheets-are-out = Las mesas están aprendiendo las reglas. Cambiar de sitio antes de que empiece el silencio puede estropear el torneo.
refused-nothing-to-mend = Ningún cambio de sitio lo arreglaría.
refused-self-moving = Las mesas deciden solas quién cambia, así que Tablehop no sabe dónde se sienta cada uno.
refused-seats-cannot-stay = Los sitios impresos no sirven para quienes están aquí.
refused-unprinted = La impresión no está al día para { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }.
refused-sheets-missing = Faltan hojas de reglas por recoger en { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }.
refused-play-has-begun = Ya se ha empezado a jugar. Usa «Deshacer» para volver atrás.
refused-finished = Las partidas han terminado. Deshaz el final para seguir jugando.
refused-not-finished = Termina antes la última partida.
refused-not-yet = Ese paso viene más tarde.

## Results

refused-no-such-game = No existe la partida { $game }.
refused-game-has-passed = La partida { $game } ya no es la actual.
refused-no-such-round = No existe la ronda { $round }. Una partida tiene { $rounds }.
refused-not-at-table = El jugador { $id } no está en la mesa { $table }.
refused-count-twice = { $name } tiene dos resultados.
refused-count-missing = Falta el resultado de { $names }.
refused-count-impossible = { $name } no puede tener { $count }: solo hay { $most } bazas.
refused-count-impossible--projected = Ese número no encaja. Escríbelo otra vez.
refused-sum-is-off = Eso suma { $got }, no { $expected }.
refused-same-pick = Elige a un jugador para subir y a otro para bajar.
refused-cannot-be-picked = No se puede elegir a { $name }. Elige al siguiente en el orden.
refused-cannot-be-picked--projected = Esa elección no vale. Elige al siguiente en el orden.
refused-two-ways = La mesa { $table } se ha omitido o elegido más de una vez.
refused-results-missing = Faltan resultados de { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }.

## Files

refused-file-exists = { $file } ya existe y se ha dejado como estaba. Elige otro nombre.
refused-file-missing = No se encuentra { $file }. Puede que se haya movido o eliminado, o que su unidad esté desconectada.
refused-file-unreadable = No se puede leer { $file }: { $cause }.
refused-not-an-event = { $file } no es un torneo de Tablehop. Se ha dejado como estaba.
refused-file-damaged = { $file } está dañado. Se ha dejado como estaba. Abre una copia, si la tienes.
refused-file-cut-short = { $file } se ha abierto hasta el último paso que tiene sentido. Pasos posteriores que se omiten: { $ignored }. Comprueba por dónde va el torneo y vuelve a anotar lo que falte.
refused-file-replaced = { $file } se ha sustituido por otra versión, que es la que está abierta ahora. Comprueba por dónde va el torneo y vuelve a anotar lo que falte.
refused-event-contradictory = Con eso el torneo se contradiría, así que no se ha cambiado nada. Usa Deshacer para volver un paso atrás.
refused-file-newer = { $file } es de una versión más nueva de Tablehop. Se ha dejado como estaba. Actualiza Tablehop para abrirlo.
refused-file-busy = Otro programa está usando { $file }. Ciérralo y vuelve a intentarlo.
refused-disk-full = No se ha guardado: el disco donde está { $file } está lleno. Libera espacio o guarda en otro sitio.
refused-disk-full--browser = No se ha guardado: el almacenamiento de este navegador está lleno.
refused-read-only = No se ha guardado: { $file } o su carpeta es de solo lectura. Guarda en otro sitio.
refused-cannot-save = No se ha guardado: no se puede escribir { $file } ({ $cause }). Revisa la carpeta y el espacio del disco, o guarda en otro sitio.
refused-cannot-save--browser = No se ha guardado: este navegador lo ha rechazado ({ $cause }).
refused-would-replace-event = { $file } es un torneo y se ha dejado como estaba. Elige otro nombre.
refused-would-replace-other = { $file } no lo ha escrito Tablehop para este torneo, o ha cambiado desde entonces. Se ha dejado como estaba. Elige otro nombre.
refused-not-a-file = «{ $file }» es una carpeta o un dispositivo. Indica el nombre de un archivo.
refused-folder-missing = La carpeta { $file } no existe. Créala primero o elige otra.
refused-no-trash = No se ha podido mover { $file } a la papelera: quizá su unidad no tenga. Elimínalo con el gestor de archivos.
refused-cannot-open = No se ha podido abrir: { $cause }.
refused-window-blocked = El navegador ha bloqueado la ventana de la pizarra. Permite las ventanas emergentes en esta página y vuelve a intentarlo.
refused-not-understood = Tablehop no ha podido hacerlo, y no ha cambiado nada ({ $cause }).
refused-no-event = No hay ningún torneo abierto.
refused-nothing-to-undo = No hay nada que deshacer.
refused-nothing-to-redo = No hay nada que rehacer.
refused-projected = Las páginas no se muestran mientras la sala ve esta pantalla. Puedes cambiarlo en «Menú».

## Phones

refused-not-allowed = Con este enlace no se puede hacer eso ahora.
refused-phones-are-off = Los móviles están desactivados.
refused-phones-stopped = El servidor de los móviles se ha detenido. Vuelve a activar los móviles: se conservan todos los sitios y partidas.
refused-phones-are-on = Hay móviles conectados, y otro torneo los desactivaría. Sus asientos y partidas se conservan.
refused-too-long-for-phone = Es demasiado para enviarlo desde un móvil. Añade los nombres en tandas de unas decenas.
refused-no-such-phone = Ese móvil se ha ido, ha cambiado de nombre o está en dos sitios.
refused-no-such-screen = Ya ninguna pantalla muestra ese código.
refused-paused = El responsable ha pausado la partida.
refused-game-is-on = Hay una partida en curso. Da primero el tiempo por terminado.
refused-back-to-practice = La primera partida está en curso. Esto devolvería todos los móviles a la práctica y mostraría otra vez las reglas.
refused-back-to-game = La siguiente partida ya está en curso. Esto la interrumpiría y devolvería todas las mesas a la partida { $game }.
refused-phones-need-seats = Con móviles, la aplicación mueve a los jugadores. Elige primero cartas de verdad.
refused-table-is-playing = La mesa { $table } perdería la partida que está jugando, así que no se ha cambiado nada. Un cambio de sitio que hagas ahora espera a la próxima partida.
refused-unanswered = Se perdió la conexión. Si no se ha hecho, inténtalo de nuevo.
refused-move-passed = La mesa ya ha seguido adelante.
refused-clash = Mientras tanto, otra persona ha anotado un resultado para esta mesa.
refused-cannot-listen = No se pueden conectar móviles en { $address }: { $cause }. Elige otra dirección.
refused-game-count = El número de partidas debe estar entre 1 y { $most }.

## Card games

refused-illegal = Esa jugada no está permitida.
refused-player-count = Ese juego de cartas es para entre { $least } y { $most } jugadores.
refused-bad-setup = No se puede jugar con ese repartidor o ese número de rondas.
refused-bad-steps = No se puede retomar esa partida. Reparte una nueva.

## Rosters

refused-roster-unreadable = No se puede leer la lista: { $cause }.
refused-roster-too-large = La lista es demasiado grande. El límite es de { $megabytes } MB.
refused-roster-unpacks-too-large = Al descomprimirse, el libro supera el límite de { $megabytes } MB. Guarda solo los nombres como CSV.
refused-roster-too-many-cells = La lista es demasiado grande. El límite es de { $rows } filas y { $columns } columnas, con 1000 jugadores como máximo.
refused-roster-too-much-text = La lista es demasiado grande. El límite de un archivo es de { $sheets } hojas y { $words } palabras, o { $unheaded } palabras sin encabezados. Guarda solo los nombres como CSV.
refused-roster-empty = La lista está vacía.
refused-roster-other-kind = { $kind ->
    [web-page] Eso es una página web, termine como termine su nombre. Ábrela en una hoja de cálculo y guárdala como CSV, o copia los nombres y pégalos.
    [far-cell] Ese archivo xls tiene una celda rellena muy lejos de las demás. Borra esa celda, o guarda el archivo como xlsx o CSV.
   *[other] Eso es { $kind ->
        [pdf] un PDF
        [picture] una imagen
        [document] un documento o un archivo zip
        [markup] texto enriquecido o datos de un programa
       *[binary] un archivo binario
        }, no una lista. Usa CSV, texto, xlsx, xls u ods, o copia los nombres y pégalos.
    }
refused-roster-damaged = Eso no es un libro de hojas de cálculo, o está dañado o tiene contraseña ({ $cause }). Vuelve a guardarlo como CSV.
refused-roster-open-quote = La línea { $line } abre unas comillas y no las cierra.
refused-roster-no-name-column = Ningún encabezado indica una columna de nombres. Los encabezados son: { $headings }.
refused-roster-no-names = No se han encontrado nombres de jugadores. Pon un nombre por línea o usa columnas tituladas Nombre y Apellidos.
refused-roster-only-adults = Todas las personas de esta lista figuran como adultas. Si van a jugar, elige Adultos en «¿Quién juega?». Si no, exporta la lista de quienes juegan.
skipped-title = un título
skipped-adult = un adulto
skipped-no-name = sin nombre
skipped-not-a-person = no es una persona
skipped-remark = un comentario
skipped-repeat = ya figura más arriba
skipped-stray = fuera de la tabla
skipped-other-column = en una columna que no se usa
skipped-by-hand = lo has dejado fuera
skipped-not-coming = no viene
skipped-hidden = oculto en la hoja de cálculo
skipped-sender = firma el mensaje
layout-headed = Una tabla con encabezados.
layout-name-a-line = Cada línea es una persona.
layout-names-run-on = Una línea tiene a varias personas.
layout-blocks-with-heads = La primera línea de cada bloque es su grupo.
layout-whole-names = Una columna tiene los nombres completos.
layout-first-then-last = Primero el nombre, luego los apellidos.
layout-last-then-first = Primero los apellidos, luego el nombre.
layout-name-a-cell = Cada celda es una persona.
layout-column-a-group = Cada columna es un grupo, con su nombre arriba.
layout-row-a-group = Cada fila es un grupo, con su nombre al principio.
layout-sheet-a-group = Cada hoja es un grupo.
doubt-left-out = Podrían ser participantes, y no se han tomado como tales: { $names }.
doubt-heading = Se ha tomado la columna «{ $heading }» como la de los nombres. Comprueba que lo sea: { $names }.
doubt-age-apart = La mayoría tiene unos { $usual } años. Comprueba si van a jugar: { $names }.
doubt-note = Se ha quitado una nota de estos nombres. Comprueba que vienen: { $names }.
doubt-split = Comprueba dónde termina el nombre: { $names }.
doubt-twice = Puede que figuren dos veces. Por ahora, cada línea cuenta como otra persona: { $names }.
doubt-garbled = Parecen mal leídos, quizá el archivo tenga otra codificación: { $names }.
doubt-same-name = Casi todos se llaman igual, así que quizá no sea un nombre: { $names }.
doubt-other-names = La columna «{ $heading }» tiene otros nombres, que no se han tomado: { $names }.
doubt-no-last-name = No tienen apellidos, y quizá estén en la columna «{ $heading }»: { $names }.
doubt-swapped = Los apellidos parecían ir delante, y se les ha dado la vuelta: { $names }.
doubt-reversed = Puede que el nombre y los apellidos estén al revés: { $names }.
doubt-not-coming = Se han dejado fuera, porque la lista dice que no vienen: { $names }.
doubt-hidden = Se han dejado fuera, porque la hoja de cálculo los oculta: { $names }.
doubt-apart = Está separado del resto, como un título o una firma: { $names }.
doubt-digits = Estos nombres tienen cifras: { $names }.
doubt-word-twice = Estos nombres repiten una palabra: { $names }.
remark-no-header = No hay encabezados, así que las columnas son una suposición. Comprueba que nombre y apellidos no estén al revés.
remark-one-sheet = El libro tiene varias hojas. Solo se ha leído «{ $sheet }».
remark-age-unreadable = Se omite la edad, porque no se puede leer, en { $linesCount ->
    [one] la línea { $lines }
   *[other] las líneas { $lines }
    }.
remark-birth-ambiguous = Se omite la edad, porque la fecha de nacimiento puede empezar por el día o por el mes, en { $linesCount ->
    [one] la línea { $lines }
   *[other] las líneas { $lines }
    }. Escríbela así: 2014-03-31.

## Printing and wording

refused-nothing-to-print = Aún no hay nada que imprimir de esa parte.
refused-sheet-overflows = El texto de la hoja de reglas no cabe en una página. Acórtalo.
refused-no-picture-sheet = Solo el Bridge de 7 cartas tiene las reglas en dibujos.
refused-not-as-docx = Solo el informe para enviar puede ser un documento de Word. Añade --only summary, o usa un nombre que termine en .pdf.
refused-font-unusable = Un nombre necesita la fuente { $font }, que no se puede incluir en un PDF.
refused-wording-unreadable = No se puede leer { $file }: { $cause }. Los archivos de textos deben guardarse en UTF-8.
refused-wording-not-found = { $folder } no contiene mensajes en archivos .ftl.
refused-wording-syntax = { $file }, línea { $line }: { $cause }.
refused-wording-unknown-message = { $file }, línea { $line }: el mensaje { $id } no tiene texto.
refused-wording-unknown-variable = { $file }, línea { $line }: este mensaje no tiene ninguna variable llamada { $name }.
refused-wording-reference = { $file }, línea { $line }: este mensaje hace referencia a { $name }, pero un mensaje no puede usar otros mensajes, términos ni funciones. Si querías una variable, pon $ delante de su nombre.
refused-wording-too-many-files = { $folder } contiene más de { $most } archivos .ftl. Elige una carpeta que solo tenga tus textos.
refused-wording-too-large = Con { $file }, los archivos .ftl de la carpeta suman { $megabytes } MB o más. Juntos deben ocupar menos.
refused-wording-too-many-braces = { $file }, línea { $line }: este mensaje abre más de { $most } llaves y paréntesis. Usa menos.
refused-wording-message-too-long = { $file }, línea { $line }: este mensaje ocupa más de { $kilobytes } kB. Acórtalo.
refused-wording-left-out = Se usan tus textos, salvo los mensajes que Tablehop no conoce: { $more ->
    [0] { $names }
   *[other] { $names } y { $more } más
    }. Corrige sus nombres o bórralos.

## Warnings

notice-few-players = Se puede jugar con { $players } jugadores, pero el mínimo recomendado es { $advised }.
notice-no-own-copy = Este juego no tiene hoja de reglas en el idioma de { $names }. Solo la tiene el Bridge de 7 cartas.
notice-table-small = La mesa { $table } se ha quedado con { $players }. Una mesa debería tener de 4 a 6.
notice-ring-joined = La mesa { $table } es la única que queda de su circuito, así que juega en el anterior. Su cartel, los de sus vecinas y la guía del ayudante no lo dicen.
notice-lone-table = La mesa { $table } es la única que queda en su circuito, así que nadie entra ni sale de ella.
suggestion-rings = Es más fácil llevar a { $people } jugadores en { $rings } circuitos de mesas, cada uno con un ayudante.
suggestion-self-moving = Cada partida da { $counts } números, demasiados para que una persona los escriba en { $minutes } minutos. Las mesas pueden decidir solas quién cambia.
suggestion-two-movers = En mesas de cinco o seis, muchos no cambian nunca si no van dos en cada sentido.
notice-table-large = La mesa { $table } ya tiene { $players }. Una mesa debería tener de 4 a 6.
notice-unprinted = La impresión no está al día para { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }.
nobody-moves-warning = Nadie cambiará de mesa: hacen falta resultados de dos mesas como mínimo. La siguiente partida empezará igualmente.
nobody-moved = Nadie ha cambiado de mesa: hacen falta resultados de dos mesas como mínimo. La partida { $game } ha empezado igualmente.
outdated-now = Estas páginas impresas ya no son correctas:
outdated-sheets = Las hojas de reglas de { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }
outdated-signs = Los carteles de { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }
outdated-tournament = Las hojas del torneo de { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }
outdated-scores = Las fichas de puntos de { $tablesCount ->
    [one] la mesa { $tables }
   *[other] las mesas { $tables }
    }
outdated-seating = La lista de sitios
outdated-tags = { $namesCount ->
    [one] La etiqueta
   *[other] Las etiquetas
    } de { $names }
outdated-own-copies = Las páginas en su idioma de { $names }
outdated-leader = Tus propias páginas
outdated-helpers = Las guías de los ayudantes

## Results by place

refused-needs-places = El juego de este evento tiene puestos, no bazas.
refused-needs-tricks = El juego de este evento tiene bazas, no puestos.
refused-place-impossible = { $name } no puede tener el puesto { $place }: los puestos van del 1 al { $most }.
refused-place-impossible--projected = Ese número no encaja. Escríbelo otra vez.
refused-no-first-place = Alguien debe tener el puesto 1.
refused-count-twice--places = { $name } tiene dos puestos.
refused-count-missing--places = Falta el puesto de { $names }.
notice-table-unplayable = La mesa { $table } no puede jugar con { $players }: este juego es para { $least } a { $most } jugadores.
