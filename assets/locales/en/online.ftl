## Play together

play-together = Play together
at-this-screen = Two at this screen
across-the-room = Across the room
across-the-world = Across the world
host-explained = A friend on the same Wi-Fi joins from Turncoat, or from any phone with nothing installed.
host = Host a game
rooms-nearby = Games on this network
no-rooms-nearby = Nobody is hosting just now. A game shows here by itself.
join-explained = Paste a friend’s link, or type the address of a host or a club.
link-or-address = Link or address
join = Join
join-name = Play { $name }
watch-name = Watch { $name }
your-clubs = Your clubs
no-clubs = A club that you visit is kept here. Turncoat has no public server.
unfinished-games = Unfinished games
game-with = Game with { $name }
you-host = you host
forget = Take off the list: { $name }

## A room

new-room = New room
open-the-room = Open the room
days-for-each-move = Days for each move, in place of a clock
room = Room
qr-code = A QR code of the link
scan-or-type = Point a phone’s camera here, or type this in its browser:
other-addresses = On other networks: { $list }
invite-watchers = Invite watchers
invite-to-watch = Others can watch
back-to-the-game = Back to the game
leave-room = Leave the room
stop-hosting = Stop hosting
left-unfinished = You have left an unfinished game. It is under Play together
hosted-game-waits = Your game with { $name } is unfinished, and may be claimed while you host. To go on with it, stop hosting and open it under Play together
sent-when-connected = This is sent as soon as the connection is back
you-watch = You are watching
is-not-looking = { $name } is not looking at the board
waits-for-you = { $name } is waiting for your move
game-with-is-over = The game with { $name } is over

## What can go wrong. $why is in the system’s words

not-an-address = That is no address. Write it as 192.168.1.5:7878 or https://club.example
port-in-use = Port { $port } is in use. Is another window of Turncoat hosting already?
cannot-host = The room cannot be opened: { $why }
cannot-announce = Other games will not list this room, but its link works: { $why }
cannot-look = The network cannot be searched: { $why }
host-has-no-network = This computer is on no network, so nobody can join. Connect it to Wi-Fi, and the address shows here.
still-trying = Still trying…
game-too-old = The server has a newer version of Turncoat. Update this one to play there.
game-too-new = The server has an older version of Turncoat, and needs an update.
trouble-nobody-listens = Nothing listens at that address and port. The host may have stopped.
trouble-no-network = There is no network, or no way to that address.
trouble-unknown-host = That name cannot be looked up. It is mistyped, or there is no network.
trouble-silent = The server does not answer.
trouble-cut = The connection was lost.
trouble-unreachable = No connection could be made. The server is down, or does not allow this page. A page at https can only reach a server at https.
trouble-insecure = The secure connection failed: { $why }
trouble-not-a-server = What answers there is no Turncoat server, or it is down (HTTP { $status }).
trouble-not-http = What answers there is no Turncoat server. Check the port, and whether the address begins with https.
trouble-garbled = The server and this game do not understand each other. One of them may need an update.

## Counts

watchers = { $count } watching
days-a-move = { $count ->
    [one] { $count } day a move
   *[other] { $count } days a move
}
corners-given = { $count ->
    [one] { $count } corner given
   *[other] { $count } corners given
}
games-played = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
