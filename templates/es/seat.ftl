### Model-made translation of ../en/seat.ftl, not checked by a native speaker.

phone-offline = Sin conexión. Reintentando…
phone-unwelcome = Este enlace ya no funciona. Pide el nuevo código al responsable.
seat-pick-name = Elige tu nombre o escríbelo
seat-type-name = ¿Cómo te llamas?
seat-join = Entrar
seat-asked = El responsable te dejará entrar.
seat-not-me = No soy yo
seat-closed = Ahora no hay ninguna partida en los móviles.
seat-waiting = Ya estás dentro. La próxima partida empieza pronto.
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
