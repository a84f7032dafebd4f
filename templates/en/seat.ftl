### A player's phone. Nothing here may hint that tables differ.

phone-offline = No connection. Trying again…
phone-connecting = Connecting to the leader’s computer…
phone-unreachable = The leader’s computer does not answer. Check that you are on its Wi-Fi, with mobile data and any VPN off. This page keeps trying.
phone-not-started = If this stays, reload the page. If it stays then too, this browser is too old for Tablehop.
phone-too-old = This browser is too old for this link. It needs one from 2023 or later.
pairing-confirm = To show the board here, confirm this number under Phones in Tablehop.
pairing-not-for-players = To play, scan the leader’s code instead.
phone-unwelcome = This link no longer works. Ask the leader for the new code.
seat-pick-name = Pick your name, or type it
seat-type-name = What is your name?
seat-join = Join
seat-asked = The leader will let you in.
seat-are-you = Are you on the list already? Then tap your name.
seat-not-me = That is not me
seat-sent-away = This phone is not in the game now. If that is a mistake, tell the leader.
seat-join-again = Join again
seat-closed = There is no game on phones just now.
seat-until-leader = The leader starts the next game.
seat-until-readers = You are ready. The game starts when the others have finished reading.
seat-until-next-hand = You get new cards with the next practice game.
seat-until-next-game = You are in. You play from the next game.
seat-until-cards = You are in this game. Your cards come when it starts.
seat-until-seat = You have no seat just now. Ask the leader if you want to play.
seat-until-other-tables = Your table is done. Wait quietly for the other tables.
seat-until-moves = Every table is done. In a moment you see who moves.
seat-until-talk = That was the last game.
seat-until-talk-without-playing = This is the last game. Watch quietly, and join in when everyone talks afterwards.
seat-timed-out = Time ran out, so a bot moved for you.
seat-your-turn = It is your turn. The table waits for you.
seat-tie = It was a tie, so the alphabet decided.
seat-tie--fewest-moves = It was a tie. Whoever has changed table least often moves, and then the alphabet decides.
seat-seconds = Seconds left
seat-at = Go to table { $table }
seat-read = I have read it
seat-practice = Practice
seat-silence = The silence begins: no talking, and no writing words.
seat-move = Move to table { $table }
seat-stay = Stay at table { $table }
seat-over = The games are over. Put your phone away and look up.
seat-paused = The leader has paused the game.
seat-benched = A bot is playing for you.
seat-doodle = Draw here. No words!
seat-gesture = { $gesture ->
   *[yes] Yes
    [no] No
    [puzzled] I do not understand
    [higher] Higher
    [lower] Lower
    [mine] Mine
    [wait] Wait
    [smile] Smile
    }
