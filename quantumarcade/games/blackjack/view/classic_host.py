"""A scene of the classic modes, on the table."""

from quantumarcade.engine.cast import Mood, Remark
from quantumarcade.engine.scene import Scene
from quantumarcade.games.blackjack.cards import DECK, QUBITS, total
from quantumarcade.games.blackjack.classic import Phase, Table
from quantumarcade.games.blackjack.dealers import with_dealer
from quantumarcade.games.blackjack.events import CardDrawn, HandEnded, PlayerHit
from quantumarcade.games.blackjack.hand import DEALER, PLAYER
from quantumarcade.games.blackjack.narrator import NARRATOR, against_par, dealers_habit, hand_result
from quantumarcade.games.blackjack.odds import DeckOdds, rigged
from quantumarcade.games.blackjack.par import par
from quantumarcade.games.blackjack.strategy import standing
from quantumarcade.games.blackjack.view import words
from quantumarcade.games.blackjack.view.hosts import Dealer, Host, Spread, wire_name, wire_tip
from quantumarcade.quantum.circuit import Ops
from quantumarcade.text import tr, tr_plural
from quantumarcade.widgets.bench.setup import Fixed, Setup, Tile, Wire
from quantumarcade.widgets.table.note import Note


class ClassicHost(Host):
    def __init__(self, scene: Scene[Table], shows_a_choice: bool) -> None:
        self.scene = scene
        self.table = scene.seen
        table = scene.seen
        self._ended = scene.event(HandEnded)
        has_bust = self._ended is not None and scene.event(CardDrawn) is not None
        self.is_players_deck = table.phase in (Phase.CHOOSING, Phase.HITTING) or has_bust
        self._scramble = table.mode.scramble if self.is_players_deck else ()
        self._played = table.rigging if table.phase is Phase.HITTING or has_bust else ()
        self.spread = Spread(
            table.player,
            table.dealer,
            awaits_card=not scene.ending and (table.phase is Phase.HITTING or shows_a_choice),
            outcome=self._ended.outcome if self._ended else None,
            ribbon=words.ribbon(self._ended.outcome, self._ended.held) if self._ended else "",
        )
        cast = with_dealer(scene)
        seat = PLAYER if scene.sides[PLAYER].is_elsewhere else DEALER
        remark = NARRATOR.remark(cast, seat) or Remark(dealers_habit(table) if seat == DEALER else "", Mood.CALM)
        self.dealer = Dealer(cast.sides[seat], "", remark)

    def setup(self, locked: str) -> Setup:
        house_tip = tr("The house's scramble. The same gates in reverse order undo it, with S† for S.")
        table = self.table
        if not locked and not table.gates_left:
            locked = tr_plural(
                "This hand's {count} gate is spent.", "All {count} gates of this hand are spent.", table.mode.budget
            )
        return Setup(
            tuple(Wire(f"q{qubit} {wire_name(qubit)}", tip=wire_tip(qubit), start="+") for qubit in range(QUBITS)),
            (tuple(Fixed(op, tip=house_tip) for op in self._scramble), tuple(Fixed(op, True) for op in self._played)),
            preparation=DECK.ops,
            palette=tuple(map(Tile.named, table.mode.palette)),
            locked=locked,
            refusal=self._over_budget,
            slots=table.mode.budget,
        )

    def _over_budget(self, ops: Ops) -> str:
        if len(ops) <= self.table.gates_left:
            return ""
        return tr_plural(
            "This hand's {count} gate is in use. Take it off first.",
            "All {count} gates of this hand are in use. Take one off first.",
            self.table.mode.budget,
        )

    def odds(self, draft: Ops) -> DeckOdds:
        return rigged(self._scramble + self._played + draft)

    def standing_chance(self) -> float:
        return standing(self.spread.held, total(self.table.dealer)).win

    def prompt(self) -> Note:
        scene = self.scene
        table = self.table
        if self._ended:
            return Note(self.spread.ribbon, hand_result(self._ended, scene.sides[PLAYER]))
        if table.phase is Phase.DEALING:
            return Note(tr("Dealing"), tr("The plain deck is measured for two cards."))
        if table.phase is not Phase.CHOOSING or not scene.can_move:
            return words.waiting(
                scene.sides[PLAYER], self.spread.held, table.phase is Phase.HITTING, table.phase is Phase.STANDING
            )
        note = words.choice(self.spread.held, has_gates=table.gates_left > 0)
        if scene.event(CardDrawn) and (score := against_par(scene.all_events(PlayerHit)[-1])):
            return Note(note.title, f"{score} {note.text}")
        if self._scramble and len(table.player) == 1:
            return Note(
                note.title,
                tr("The house has scrambled the deck. A short arrow here is entangled: only a CX undoes that."),
            )
        return note

    def par_record(self) -> str:
        pars = [(len(hit.gates), par(hit.mode, hit.gates)) for hit in self.scene.all_events(PlayerHit) if hit.gates]
        on_par = [used == fewest for used, fewest in pars if fewest is not None]
        return tr("{good} of {all} on par", good=sum(on_par), all=len(on_par)) if on_par else ""
