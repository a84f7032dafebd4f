### Model-made translation of ../en/seat.ftl, not checked by a native speaker.

phone-offline = Sin conexión. Reintentando…
phone-connecting = Conectando con el ordenador del responsable…
phone-unreachable = El ordenador del responsable no contesta. Comprueba que estás en su wifi, sin datos móviles ni VPN. Esta página lo sigue intentando.
phone-not-started = Si esto no desaparece, recarga la página. Si aun así sigue, este navegador es demasiado antiguo para Tablehop.
phone-too-old = Este navegador es demasiado antiguo para este enlace. Hace falta uno de 2023 o posterior.
pairing-confirm = Para mostrar aquí la pizarra, confirma este número en Móviles, dentro de Tablehop.
pairing-not-for-players = Para jugar, escanea el código del responsable.
phone-unwelcome = Este enlace ya no funciona. Pide el nuevo código al responsable.
seat-pick-name = Elige tu nombre o escríbelo
seat-type-name = ¿Cómo te llamas?
seat-join = Entrar
seat-asked = El responsable te dejará entrar.
seat-are-you = ¿Ya estás en la lista? Entonces toca tu nombre.
seat-not-me = No soy yo
seat-sent-away = Este móvil ya no está en el juego. Si es un error, díselo al responsable.
seat-join-again = Volver a entrar
seat-closed = Ahora no hay ninguna partida en los móviles.
seat-until-leader = El responsable empezará la próxima partida.
seat-until-readers = Ya estás a punto. La partida empieza cuando los demás terminen de leer.
seat-until-next-hand = Recibirás cartas nuevas en la próxima partida de práctica.
seat-until-next-game = Ya estás dentro. Juegas desde la próxima partida.
seat-until-cards = Juegas en esta partida. Tus cartas llegan cuando empiece.
seat-until-seat = Ahora no tienes sitio. Habla con el responsable si quieres jugar.
seat-until-other-tables = Tu mesa ha terminado. Espera en silencio a las demás.
seat-until-moves = Todas las mesas han terminado. Enseguida verás quién cambia.
seat-until-talk = Esa fue la última partida.
seat-until-talk-without-playing = Esta es la última partida. Mira en silencio y únete después a la charla.
seat-timed-out = Se acabó el tiempo y un bot jugó por ti.
seat-your-turn = Te toca. La mesa te espera.
seat-tie = Hubo empate, así que decidió el alfabeto.
seat-tie--fewest-moves = Hubo empate. Cambia quien menos veces ha cambiado de mesa, y después decide el alfabeto.
seat-seconds = Segundos que quedan
seat-at = Ve a la mesa { $table }
seat-read = Ya la he leído
seat-practice = Práctica
seat-silence = Empieza el silencio: ni hablar ni escribir palabras.
seat-move = Cambia a la mesa { $table }
seat-stay = Quédate en la mesa { $table }
seat-over = Se acabaron las partidas. Guarda el móvil y levanta la vista.
seat-paused = El responsable ha pausado la partida.
seat-benched = Un bot está jugando por ti.
seat-doodle = Dibuja aquí. ¡Sin palabras!
seat-gesture = { $gesture ->
   *[yes] Sí
    [no] No
    [puzzled] No entiendo
    [higher] Más alta
    [lower] Más baja
    [mine] Mía
    [wait] Espera
    [smile] Sonrisa
    }
