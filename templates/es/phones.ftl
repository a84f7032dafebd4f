### Model-made translation of ../en/phones.ftl, not checked by a native speaker.

## Turning them on

page-phones = Móviles
phones-title = Móviles en la red de la sala
phones-about =
    El móvil escanea un código. No necesita internet, cuenta ni aplicación.
    Usa el tuyo como mando, o dale uno a un ayudante para anotar resultados. Un navegador o smart TV reciente puede ser la pizarra.
    Los jugadores también pueden jugar en sus móviles, sin cartas.
phones-trust = Los mensajes van cifrados, así que nadie puede leerlos. Aun así, usa una red de confianza, mejor la tuya.
phones-on = Activar móviles
phones-off = Desactivar móviles
phones-close-warning = Al salir del torneo se desactivan los móviles. Sus asientos y partidas se conservan.
phones-connected = Conectados: { $count }
phones-network = Dirección de este ordenador
phones-kind = { $kind ->
    [hotspot] punto de acceso de este ordenador
    [wireless] wifi
   *[local] red local
    [public] red pública
    [unconfigured] sin router
    [virtual] VPN o virtual
    [loopback] solo este ordenador
    } ({ $network })
phones-no-network = Los móviles no llegan a esta dirección. Conéctate a una wifi o a un punto de acceso y elige su dirección.
phones-address-gone = Este ordenador ya no está en la red a la que corresponden los códigos.
phones-use = Usar { $ip }
phones-projected = Los demás enlaces se ocultan mientras la sala ve esta pantalla.
phones-help-title = ¿Los móviles no se conectan?
# Each line is one thing to try.
phones-help =
    Conecta el móvil a la misma wifi que este ordenador. Desactiva sus datos móviles y cualquier VPN, y deja que siga en una wifi sin internet.
    Prueba arriba otra dirección de este ordenador y escanea el nuevo código.
    Las wifis de invitados y de colegios suelen separar los dispositivos: se llama aislamiento. En ese caso no funcionará ninguna dirección.
phones-own-network = { $network ->
    [hotspot] Para { $phones } móviles o teles basta el punto de acceso de cualquier móvil. Conecta a él también este ordenador. No necesita internet.
    [large-hotspot] Para { $phones } móviles, prueba un punto de acceso antes del día. El de un móvil admite de 5 a 10 dispositivos, contando este ordenador. El de Windows admite 8 y solo arranca con internet. Un router de viaje es más seguro.
   *[router] Para { $phones } móviles, lleva un router de viaje o uno de casa que admita tantos. No necesita internet. Un punto de acceso solo admite de 5 a 10 dispositivos.
    }
phones-unreached = Aún no ha llegado ningún móvil. Si alguno lo ha intentado, puede que lo impida el cortafuegos de este ordenador.
phones-firewall = { $system ->
    [windows] Windows solo pregunta una vez. Abre Seguridad de Windows y luego «Firewall y protección de red», «Permitir una aplicación a través del firewall» y «Cambiar la configuración». Marca Tablehop, Privada y Pública. Hace falta un administrador. Si no lo hay, usa cartas de verdad y anota aquí los resultados.
    [mac] Abre Ajustes del Sistema y luego Red, Firewall y Opciones. Permite las conexiones entrantes de Tablehop y desactiva «Bloquear todas las conexiones entrantes».
   *[linux] Abre el puerto en un terminal: «sudo ufw allow { $port }/tcp», o en Fedora «sudo firewall-cmd --add-port={ $port }/tcp».
    }
link-name = { $kind ->
   *[join] Jugadores
    [board] Pizarra
    [helper] Ayudante
    [leader] Responsable
    }
link-hint = { $kind ->
   *[join] Para jugar en el móvil. Tú admites a cada jugador.
    [board] Muestra la pizarra en cualquier navegador y no puede cambiar nada.
    [helper] Solo puede anotar resultados.
    [leader] Controla toda la reunión. No se lo enseñes a nadie.
    }
link-ring = Para qué mesas
link-all-rings = Todos los circuitos
link-idle = Con cartas de verdad nadie puede unirse. Elige primero qué usan los jugadores.
link-for-tv = En una tele, escribe solo { $address } y confirma aquí su número.
pairing-asking = Una pantalla pide mostrar la pizarra. Comprueba que tiene el mismo número.
pairing-accept = Mostrar la pizarra en { $code }
link-renew = Cambiar este enlace
link-renew-hint = El enlace anterior deja de funcionar. Quienes ya están dentro conservan su sitio.

## The players' phones

hall-mode = Se juega con
hall-mode-name = { $mode ->
   *[paper] cartas de verdad
    [tournament] móviles, todo el torneo
    [table] móviles, una mesa de cualquier juego de cartas
    }
hall-mode-hint = { $mode ->
   *[paper] Los enlaces del responsable, del ayudante y de la pizarra funcionan.
    [tournament] Los jugadores escanean el código y tú los admites. Los resultados y los cambios de mesa van solos. Un bot juega por quien no tenga móvil.
    [table] Los jugadores escanean el código y tú los admites. Los bots ocupan los sitios libres.
    }
hall-knocking = Piden entrar: { $count }
hall-admit = Admitir
hall-admit-all = Admitir a todos
hall-reseat-all = Devolverles sus asientos ({ $count })
hall-returning = (tenía asiento)
hall-turn-away = Rechazar
hall-taken = (otro móvil tiene este nombre)
hall-same = Misma persona, otro móvil
hall-namesake = Otra persona llamada { $name }
hall-identify = Es { $name }
hall-merge = Es { $name }: unir en una persona
hall-somebody-new = Alguien nuevo
hall-rename = Corregir el nombre
hall-send-away = Sacar
hall-start = Empezar sin esperar
hall-standing = Dentro, aún sin sitio:
hall-notice-game-is-over = Esta partida ha terminado, y los móviles esperan a que sigas.
hall-notice-deserted = No hay ningún móvil de jugador conectado, así que la sala espera. Para seguir con cartas de verdad, elígelas arriba.
hall-notice-games-lost = El archivo de las partidas en curso faltaba o estaba dañado, así que esas partidas empiezan de nuevo. Las partidas terminadas siguen igual.
hall-notice-sheets-seen = Algunos ya han leído las reglas. Vuelve a mostrarlas antes de admitir a nadie o de cambiar la lista, para que nadie cambie de mesa.
hall-start-practise = Mostrar las reglas y practicar
hall-start-play = Retirar las reglas y empezar
hall-unready = No todas las mesas están listas.
hall-games = Partidas
hall-doodles = Dibujos
hall-pause = Pausar la sala
hall-paused = En pausa
hall-deserted = Esperando a los móviles
hall-call-time = Fin del tiempo
hall-call-time-warning = Esto termina la partida en todas las mesas, tal como está.
hall-play-on = Seguir jugando
hall-the-table = La mesa
hall-doing = { $doing ->
   *[waiting] esperando
    [reading] leyendo
    [playing] jugando
    [ready] ✓ a punto
    [arguing] señalando otra vez
    [done] ✓ terminó
    }
hall-too-large = Son demasiados para este juego. Mueve a alguien en la lista de nombres.
hall-presence = { $presence ->
   *[here] en línea
    [away] sin conexión
    [reading] leyendo
    [no-phone] sin móvil: bot
    [bot] bot
    }
hall-bench = Ceder el sitio a un bot
hall-unbench = Devolver el sitio
hall-forget = Desconectar el móvil
hall-remove = Quitar al jugador

## Results on a phone

remote-results = Resultados
remote-not-yet = Los resultados se podrán anotar cuando empiecen las partidas en silencio.
remote-unsent = Aún sin enviar. Se guarda aquí y se enviará cuando vuelva la conexión.
remote-replaced = Alguien ha cambiado lo que enviaste.
remote-passed = La partida { $game } terminó antes de guardar esto de la mesa { $table }: { $counts }. El responsable aún puede corregir esa partida.
remote-discard = Descartar
clash-theirs = Dejar el suyo
clash-mine = Usar el mío
