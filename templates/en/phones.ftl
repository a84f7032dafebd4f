### The phones, for the leader and helpers. This may be on the projector: it must not hint at the secret.

## Turning them on

page-phones = Phones
phones-title = Phones on the hall’s network
phones-about =
    A phone scans a code. It needs no internet, account or app.
    Use your own as a remote, or give a helper one for entering results. A recent browser or smart TV can be the board.
    Players can also play on their phones, with no cards.
phones-trust = Messages are encrypted, so nobody can listen in. Still use a network that you trust, best of all your own.
phones-on = Turn phones on
phones-off = Turn phones off
phones-close-warning = Leaving the event turns the phones off. Their seats and games are kept.
phones-connected = Connected: { $count }
phones-network = This computer’s address
phones-kind = { $kind ->
    [hotspot] this computer’s hotspot
    [wireless] Wi-Fi
   *[local] local network
    [public] public network
    [unconfigured] no router
    [virtual] VPN or virtual
    [loopback] this computer only
    } ({ $network })
phones-no-network = Phones cannot reach this address. Join a Wi-Fi network or a hotspot, and choose its address.
phones-address-gone = This computer is no longer on the network that the codes are for.
phones-use = Use { $ip }
phones-projected = The other links are hidden while the room can see this screen.
phones-help-title = Phones cannot connect?
# Each line is one thing to try.
phones-help =
    Put the phone on the same Wi-Fi as this computer. Turn off its mobile data and any VPN, and let it stay on a Wi-Fi that has no internet.
    Try another of this computer’s addresses, above, and scan the new code.
    Guest and school Wi-Fi often keep devices apart, which is called isolation. Then no address will work.
phones-own-network = { $network ->
    [hotspot] For { $phones } phones or TVs, any phone’s hotspot will do. Join it with this computer too. It needs no internet.
    [large-hotspot] For { $phones } phones, try a hotspot before the day. A phone’s takes 5 to 10 devices, counting this computer. Windows’ own takes 8, and starts only while it has internet. A travel router is safer.
   *[router] For { $phones } phones, bring a travel router or a spare home router that takes that many. It needs no internet. A hotspot takes only 5 to 10 devices.
    }
phones-unreached = No phone has got through yet. If one has tried, this computer’s firewall may be in the way.
phones-firewall = { $system ->
    [windows] Windows asks only once. Open Windows Security, then “Firewall & network protection”, “Allow an app through firewall” and “Change settings”. Tick Tablehop, and both Private and Public. That needs an administrator. With none, use real cards and enter the results here.
    [mac] Open System Settings, then Network, Firewall and Options. Allow incoming connections for Tablehop, and turn off “Block all incoming connections”.
   *[linux] Open the port in a terminal: “sudo ufw allow { $port }/tcp”, or on Fedora “sudo firewall-cmd --add-port={ $port }/tcp”.
    }
link-name = { $kind ->
   *[join] Players
    [board] Board
    [helper] Helper
    [leader] Leader
    }
link-hint = { $kind ->
   *[join] For playing on a phone. You admit each player.
    [board] Shows the board in any browser, and can change nothing.
    [helper] Can only enter results.
    [leader] Runs the whole meeting. Show it to nobody.
    }
link-ring = For which tables
link-all-rings = All rings
link-idle = Players cannot join while they use real cards. Choose what they use first.
link-for-tv = On a TV, type only { $address } and confirm its number here.
pairing-asking = A screen asks to show the board. Check that it has the same number.
pairing-accept = Show the board on { $code }
link-renew = Replace this link
link-renew-hint = The old link stops working. Players who are in keep their seats.

## The players' phones

hall-mode = Players use
hall-mode-name = { $mode ->
   *[paper] real cards
    [tournament] phones, for the whole tournament
    [table] phones, for one table of any card game
    }
hall-mode-hint = { $mode ->
   *[paper] The leader’s, helper’s and board’s links are working.
    [tournament] Players scan the code, and you admit them. Results and moves follow by themselves. A bot plays for anyone with no phone.
    [table] Players scan the code, and you admit them. Bots take the empty seats.
    }
hall-knocking = Asking to join: { $count }
hall-admit = Admit
hall-admit-all = Admit all
hall-reseat-all = Put them back in their seats ({ $count })
hall-returning = (had a seat)
hall-turn-away = Turn away
hall-taken = (another phone has this name)
hall-same = Same person, new phone
hall-namesake = Another { $name }
hall-identify = This is { $name }
hall-merge = This is { $name }: make them one
hall-somebody-new = Somebody new
hall-rename = Correct the name
hall-send-away = Send away
hall-start = Start without waiting
hall-standing = In, with no seat yet:
hall-notice-game-is-over = This game is over, and the phones wait for you to go on.
hall-notice-deserted = No player’s phone is connected, so the room waits. To go on with real cards, choose them above.
hall-notice-games-lost = The file of the games in progress was missing or damaged, so those games start again. Finished games are as they were.
hall-notice-sheets-seen = Some players have read the rules. Show the rules again before you admit anyone or change the list, so that nobody changes table.
hall-start-practise = Show the rules and practise
hall-start-play = Take the rules away and start
hall-unready = Not every table is ready.
hall-games = Games
hall-doodles = Doodles
hall-pause = Pause the room
hall-paused = Paused
hall-deserted = Waiting for phones
hall-call-time = Call time
hall-call-time-warning = This ends the game at every table, as it stands.
hall-play-on = Play on after all
hall-the-table = The table
hall-doing = { $doing ->
   *[waiting] waiting
    [reading] reading
    [playing] playing
    [ready] ✓ ready
    [arguing] pointing again
    [done] ✓ done
    }
hall-too-large = Too many for this card game. Move somebody in the list of names.
hall-presence = { $presence ->
   *[here] on
    [away] dropped off
    [reading] reading
    [no-phone] no phone: bot
    [bot] bot
    }
hall-bench = Hand the seat to a bot
hall-unbench = Hand the seat back
hall-forget = Disconnect the phone
hall-remove = Remove the player

## Results on a phone

remote-results = Results
remote-not-yet = Results can be entered once the silent games have begun.
remote-unsent = Not sent yet. It stays here, and goes when the connection is back.
remote-replaced = Somebody has changed what you sent.
remote-passed = Game { $game } ended before these counts for table { $table } were saved: { $counts }. The leader can still correct that game.
remote-discard = Throw them away
clash-theirs = Keep theirs
clash-mine = Use mine
