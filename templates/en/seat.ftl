### A player's phone. Nothing here may hint that tables differ.

phone-offline = No connection. Trying again…
phone-unwelcome = This link no longer works. Ask the leader for the new code.
seat-pick-name = Pick your name, or type it
seat-type-name = What is your name?
seat-join = Join
seat-asked = The leader will let you in.
seat-not-me = That is not me
seat-closed = There is no game on phones just now.
seat-waiting = You are in. The next game starts soon.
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
