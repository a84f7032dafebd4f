### Model-made translation of ../en/talk.ftl, not checked by a native speaker.

talk-ground = Siempre puedes decir «paso». Habla de lo que pasó, no de quién lo hizo.
talk-pairs = Cuéntaselo primero a quien tienes al lado.
talk-pairs--in-rings = Hablad en vuestro circuito. Cuéntaselo primero a quien tienes al lado.

feelings-title = ¿Cómo te sentiste?
ask-feelings = { $audience ->
    [children]
        ¿Qué palabra dice cómo te sentiste en la última partida?
        ¿Cómo te sentiste en la primera partida?
        ¿Por qué cambió lo que sentías?
   *[teenagers]
        ¿Cómo cambió tu ánimo de la primera partida a la última?
        ¿Cuándo dudaste más de ti?
        ¿Cómo fue no poder hablar?
    [adults]
        ¿Cómo cambió tu ánimo de la primera partida a la última?
        ¿En qué momento estuviste menos a gusto?
        ¿Cómo te afectó quedarte sin voz?
    }

happened-title = ¿Qué pasó?
ask-happened = { $audience ->
    [children]
        ¿Qué te sorprendió?
        ¿Cómo te hiciste entender sin palabras?
        ¿Qué hiciste cuando nadie te entendía?
   *[teenagers]
        ¿Qué pasó cuando la gente cambió de mesa?
        ¿Qué intentaste y qué funcionó?
        ¿Discutiste, cediste o te rendiste?
    [adults]
        Describe un momento tal como lo habría visto una cámara.
        ¿Qué esperabas y qué te encontraste?
        ¿Cómo reaccionaste: insistiendo, adaptándote o retirándote?
    }

guesses-title = ¿Qué creías que pasaba?
ask-guesses = { $audience ->
    [children] Levanta la mano por cada cosa que pensaste.
   *[teenagers] Mano arriba por cada idea que se te pasó por la cabeza.
    [adults] Levanta la mano por cada explicación que consideraste, aunque fuera un instante.
    }
guess-cheating = Alguien hace trampas
guess-cheating--cheat = Alguien no juega limpio
guess-my-mistake = Lo he entendido mal
guess-their-mistake = Lo han entendido mal
guess-something-else = Otra cosa

## What the leader says aloud and brings, on their screens and in their guide. Each line is a paragraph.

guide-welcome-title = Bienvenida
guide-practise-title = Práctica
guide-collect-title = { $printed ->
   *[true] Recoger las hojas de reglas
    [false] Acabar la práctica
    }
say-aloud = Di en voz alta
say-welcome =
    Hoy hacemos un torneo de cartas.
    { $seated ->
       *[true] Cada uno tiene una mesa. Buscad la vuestra y sentaos.
        [false] Repartíos por igual entre las mesas y sentaos.
    } { $printed ->
       *[true] Dejad las hojas de reglas boca abajo hasta que yo lo diga.
        [false] No toquéis las cartas hasta que yo lo diga.
    }
say-practise =
    { $printed ->
       *[true] Dad la vuelta a la hoja de reglas y leedla juntos.
        [false] Llevaré las reglas a cada mesa. Leedlas juntos.
    } Jugad unas rondas de práctica. Hablad bajito y quedaos en vuestra mesa.
    Levantad la mano cuando todos los de la mesa sepáis jugar.
say-collect =
    { $printed ->
       *[true] Voy a recoger las hojas de reglas. Después
        [false] Se acabó la práctica. Desde la primera partida
    } no se habla ni se escriben palabras. Podéis señalar, hacer gestos, dibujar y escribir vuestro nombre.
    Tras cada partida, quien tenga más bazas sube una mesa y quien tenga menos baja una.{ $movers ->
       *[1] {""}
        [2] {" "}Entre mesas grandes van dos en cada sentido.
    }
say-play =
    Empieza el silencio. Apuntad las bazas en { $slips ->
       *[true] la ficha de puntos.
        [false] un papel.
    } { $self_moving ->
        [true] Al acabar la partida, mirad quién tiene más y quién menos, y esperad.
       *[false] Al acabar la partida, levantad lo apuntado.
    }
say-play--by-the-clock =
    Empieza el silencio. Jugad una ronda tras otra y llevad la cuenta en { $slips ->
       *[true] la ficha.
        [false] un papel.
    }
    Al sonar la campana, terminad la baza, sumad y { $self_moving ->
        [true] esperad.
       *[false] levantad lo apuntado.
    }
say-play-on = Empieza la siguiente partida, en silencio. { $self_moving ->
    [true] Apuntad como antes y, al acabar, esperad.
   *[false] Apuntad como antes y, al acabar, levantad el papel.
    }
say-rotate = { $self_moving ->
   *[false] Ahora algunos cambiáis de mesa. Si vuestro nombre está marcado o lo digo, id a vuestra nueva mesa. ¡Ni una palabra!
    [true]
        Parad y mirad los resultados. El mejor sube una mesa y el último baja una. { $ends ->
           *[circle] { $rings ->
                [1] La mesa 1 y la última son vecinas.
               *[other] La primera y la última mesa de vuestro circuito son vecinas.
            }
            [ladder] { $rings ->
                [1] Nadie va más allá de la primera mesa ni de la última.
               *[other] Nadie va más allá de la primera ni de la última mesa de su circuito.
            }
        }{ $movers ->
           *[1] {""}
            [2] {" "}Si vuestra mesa y la vecina tienen cinco o más cada una, van dos: suben los dos mejores o bajan los dos últimos.
        }
        { $ties ->
           *[alphabet] Si hay empate, cambia el nombre de pila que va antes en el alfabeto.
            [fewest-moves] Si hay empate, cambia quien menos veces ha cambiado de mesa. Si sigue el empate, decide el alfabeto.
        } { $somebody_stays ->
           *[false] {""}
            [true] Si se ha acordado que no cambias de mesa, señala a quien te sigue en el orden. Irá en tu lugar.{" "}
        }¡Adelante, y ni una palabra!
    }
say-talk =
    Se acabaron las partidas y ya podéis hablar. Dejad las cartas y venid a sentaros en un solo corro.
say-talk--in-rings = Se acabaron las partidas y ya podéis hablar. Dejad las cartas. Cada circuito se sienta en corro con su ayudante.
say-practise--places =
    { $printed ->
       *[true] Dad la vuelta a la hoja de reglas y leedla juntos.
        [false] Llevaré las reglas a cada mesa. Leedlas juntos.
    } Jugad una partida de práctica, y probad también sin palabras. Hablad bajito y quedaos en vuestra mesa.
    Levantad la mano cuando todos los de la mesa sepáis jugar.
say-collect--places =
    { $printed ->
       *[true] Voy a recoger las hojas de reglas. Después
        [false] Se acabó la práctica. Desde la primera partida
    } no se habla ni se escriben palabras. Podéis señalar, hacer gestos, dibujar y escribir vuestro nombre.
    Tras cada partida, quien tenga el mejor puesto sube una mesa y quien tenga el último baja una.{ $movers ->
       *[1] {""}
        [2] {" "}Entre mesas grandes van dos en cada sentido.
    }
say-play--places = Empieza el silencio. Al acabar la partida, apuntad el puesto de cada uno en { $slips ->
   *[true] la ficha
    [false] un papel
    } y { $self_moving ->
    [true] esperad.
   *[false] levantad lo apuntado.
    }
say-welcome--on-phones =
    Hoy hacemos un torneo de cartas, en vuestros móviles.
    Escanead el código y poned vuestro nombre. El móvil os dirá vuestra mesa.
say-practise--on-phones = Leed las reglas en el móvil y jugad una partida de práctica. Hablad en voz baja y quedaos en vuestra mesa.
say-collect--on-phones =
    Se acabó la práctica. Desde la primera partida no se habla ni se escriben palabras. Podéis señalar, hacer gestos y dibujar.
    Tras cada partida, quien mejor quede sube una mesa, y quien peor quede baja una.{ $movers ->
       *[1] {""}
        [2] {" "}Entre mesas grandes van dos en cada sentido.
    }
say-play--on-phones = Empieza el silencio. Los móviles llevan la cuenta. Al acabar la partida, esperad en silencio.
say-play-on--on-phones = Empieza la siguiente partida, en silencio.
say-rotate--on-phones = Ahora algunos cambiáis de mesa. El móvil os dice adónde ir. ¡Ni una palabra!
say-talk--on-phones = Las partidas han terminado y ya podéis hablar. Guardad los móviles y { $rings ->
        [1] sentaos en un solo círculo.
       *[other] sentaos en corro con vuestro circuito.
    }
bring-title = Qué llevar para { $tables } mesas
bring-decks = { $tables } barajas francesas, una por mesa, solo con el as y del 2 al 7 de cada palo: 28 cartas
bring-decks--cheat = { $tables } barajas francesas enteras, una por mesa: las 54 cartas, sin quitar ninguna
bring-decks--ragnarok = { $tables } barajas francesas, una por mesa, solo del as a la J: 44 cartas. Cada mesa necesita 4 jugadores o más
bring-decks--clown-standoff = Las cartas del kit, impresas en papel grueso y recortadas. No más de 6 jugadores por mesa
bring-pencils = Un lápiz y papel por mesa
bring-kit = Las páginas del kit para las mesas
bring-guide = Tus propias páginas, fuera de la vista
bring-guide--projected = Tus propias páginas
bring-bell = Una campana
bring-helpers = { $rings } ayudantes, uno por circuito
bring-slips = { $audience ->
   *[other] Las notas para casa
    [adults] Las hojas para los participantes
    }
