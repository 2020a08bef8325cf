"""Hosts a room on loopback, joins it, and plays in it."""

from http.client import HTTPConnection

from quantumarcade.cli.self_test.probe import Probe
from quantumarcade.games import GAMES
from quantumarcade.room import wire
from quantumarcade.room.address import LOOPBACK
from quantumarcade.ui.app.top_bar import ROOM
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.room.seat import SeatPage


def check_room(window: MainWindow) -> dict[str, str]:
    services = window.services
    services.players.change(services.who, "Self-test", 0)
    tab = window.classroom()
    tab.turn_to(tab.room)
    hosting = tab.room.hosting
    troubles: list[str] = []
    hosting.stopped.connect(troubles.append)
    with Probe("room") as probe:
        hosting.open(LOOPBACK)
        probe.wait_until(lambda: hosting.address or troubles)
        probe.expect(not troubles, "".join(troubles))
        assert hosting.address
        browser = HTTPConnection(hosting.address.host, hosting.address.port)
        browser.request("GET", "/")
        probe.expect(b"seat.js" in browser.getresponse().read(), "the browser's page was not served")
        window.join_room(hosting.address)
        seat = window.pages[ROOM]
        assert isinstance(seat, SeatPage)
        probe.wait_until(lambda: tab.room.lead.console.members)
        game = next(each for each in GAMES.values() if each.seat_counts[-1] == 1)
        hosting.send(wire.Begin(wire.Plan("race", game.id)))
        probe.wait_until(lambda: seat.table and seat.table.scene and seat.table.scene.can_move)  # Aer has dealt
        hosting.close_room()
        probe.wait_until(lambda: troubles)
        probe.expect(troubles == [""], "".join(troubles))
    return {"room": "ok"}
