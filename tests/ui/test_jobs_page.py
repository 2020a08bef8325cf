from quantumarcade.quantum.backends import AER
from quantumarcade.quantum.circuit import Circuit, Op
from quantumarcade.quantum.measurement import Measure, Result
from quantumarcade.ui.app.top_bar import JOBS


def test_a_wide_result_shows_every_bit_and_says_what_its_fidelity_covers(arcade):
    ledger, ticket = arcade.services.dispatcher.ledger, arcade.services.dispatcher.new_ticket(AER)
    ledger.open(ticket, "monopoly")
    measure = Measure(Circuit(7, (Op("x", 6), Op("h", 5))))
    ledger.complete(ticket.token, measure, Result({0b1000000: 3, 0b1100000: 1}, ()))
    arcade.restart()
    arcade.window.show_tab(JOBS)
    page = arcade.window.pages[JOBS]
    assert page.table.topLevelItem(0).text(5) == "100.0% ± 0.0% on 5 of 7 bits"
    assert [(bar.value, bar.outline) for bar in page.histogram.plot.chart.bars] == [(1, 1), (0.25, 0.5), *[(0, 0)] * 5]
    page.histogram.buttons.press("switch")
    assert (len(page.histogram.plot.chart.bars), "5 of 7 bits" in page.histogram.title.text()) == (32, True)
