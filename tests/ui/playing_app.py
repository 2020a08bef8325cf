"""The real app, playing by itself in one tab until it is killed. It prints a line of JSON for all that it does.

`done` is what the player sees. It comes from memory, so it doesn't depend on saving. `begun` precedes each write.
"""

import json
import sys
import zlib
from functools import partial
from random import Random

from PySide6.QtCore import QTimer

from quantumarcade.cli import main
from quantumarcade.dice import Dice
from quantumarcade.engine.decisions import Decision, bot_move
from quantumarcade.engine.match import Match
from quantumarcade.engine.record import dump_match
from quantumarcade.games import GAMES
from quantumarcade.jobs.fresh_seeds import FreshSeeds
from quantumarcade.learn.course import is_detective, lesson_names
from quantumarcade.storage import folder
from quantumarcade.storage import lab_work as lab_store
from quantumarcade.ui.app import start as app
from quantumarcade.ui.app.booth import Booth
from quantumarcade.ui.app.services import Services
from quantumarcade.ui.app.top_bar import LAB, LEARN
from quantumarcade.ui.app.window import MainWindow
from quantumarcade.ui.booth.scores import STAR_POINTS
from quantumarcade.ui.learn.sittings.sitting import Step
from quantumarcade.ui.play.presenter import Phase
from quantumarcade.ui.running.pace import Pace
from quantumarcade.widgets.bench.draft import Edit
from tests.driving import Hands

# A ticket is made afresh if the kill came just before it, and the rest is no step of play.
_ASIDE = ("ticket", "runs", "format")
_UNWATCHED = ("jobs.json", "records.json", "history.json", "work.json")


def say(kind, value):
    print(json.dumps([kind, value]), flush=True)


def essence(name, text):
    document = {key: value for key, value in json.loads(text).items() if key not in _ASIDE}
    if name == "settings.json":
        return document["tab"]
    steps = document.get("log", document.get("gates", document.get("stars", ())))
    return f"{len(steps)} steps, {zlib.crc32(json.dumps(document, sort_keys=True).encode()):08x}"


def in_memory(window):
    services = window.services
    texts = {f"{name}.qarcade": dump_match(tab.match) for name, tab in window.tabs.items()}
    texts["settings.json"] = json.dumps({"tab": window.current_name})
    texts["progress.json"] = json.dumps({"stars": services.player.progress.stars})
    if LAB in window.pages:
        texts["lab.qcircuit"] = lab_store.dump_work(lab_store.Work(window.pages[LAB].page.sheet))
    return {name: essence(name, text) for name, text in texts.items()}


def in_closed_tabs(window):
    services = window.services
    matches = {name: services.player.saves.load(game) for name, game in GAMES.items()}
    texts = {f"{name}.qarcade": dump_match(match) for name, match in matches.items() if match}
    if work := services.folder.read(lab_store.FILE, lab_store.parse_work):
        texts["lab.qcircuit"] = lab_store.dump_work(work)
    return {name: essence(name, text) for name, text in texts.items()}


def play_a_game(window, dice):
    tab = window.current_tab
    presenter, match = tab.presenter, tab.match
    if dice.below(12) == 0 and presenter.phase is not Phase.MEASURING:
        preset = dice.pick(tab.game.presets)
        window.start(Match(tab.game, preset.options, tab.game.opening_seats, window.services.seeds.for_a_match()))
        say("preset", f"{tab.game.id} {preset.id}")
    elif presenter.phase is Phase.OVER:
        tab.rematch()
    elif presenter.phase is Phase.CUED:
        presenter.proceed()
    elif presenter.phase is Phase.TURN and match.can_undo and dice.below(8) == 0:
        presenter.undo()
    elif presenter.phase is Phase.TURN and presenter.mover is not None:
        tab.view.move_chosen.emit(bot_move(Decision(tab.game, match.observe(presenter.mover), dice), "random"))
    assert presenter.phase is not Phase.FAILED, presenter.failure


def edit_in_the_lab(window, dice):
    lab = window.lab()
    hands, kind = Hands(window, lab.page.bench), dice.below(8)
    if len(lab.page.draft.ops) > 12:
        lab.page.header.new.click()
    elif kind == 0:
        lab.page.bench.undo()
    elif kind == 1:
        lab.page.header.title.setText(f"Circuit {dice.below(1000)}")
        lab.page.header.title.editingFinished.emit()
    else:
        hands.place(dice.pick("hxyzst"), dice.below(3))


PUZZLES = [name for name in lesson_names() if not is_detective(name)]


def earn_stars(window, dice):
    learn = window.learn()
    desk = learn.page
    if window.services.player.progress.stars.keys() == set(PUZZLES):
        learn.course.reset_wanted.emit()
    elif learn.sitting is None or learn.sitting.step is Step.DONE:
        unsolved = (name for name in PUZZLES if name not in window.services.player.progress.stars)
        learn.open(next(unsolved))
    elif learn.sitting.step is Step.ASK:
        desk.question.answers.press(f"choice{dice.below(2)}")
        desk.buttons.press("build")
    elif learn.sitting.step is Step.BUILD:
        desk.bench.draft.commit(Edit((), learn.sitting.lesson.solution))
        desk.buttons.press("run")


def change_players(window, dice):
    """Each earns stars of their own, and the one who leaves is never the one at the keyboard."""
    players, kind = window.services.players, dice.below(6)
    others = [each for each in players.all if each != players.current]
    if kind == 0 or not others:
        players.add(players.unused_name("Ada"), dice.below(6))
    elif kind == 1:
        players.choose(dice.pick(others))
    elif kind == 2:
        players.change(dice.pick(others), players.unused_name("Zoë"), 0)
    elif kind == 3 and others[2:]:
        players.delete([dice.pick(others)])
    else:
        window.services.player.progress.earn(dice.pick(PUZZLES), 1 + dice.below(3))


def visit_the_booth(window, dice):
    """Later visitors earn more, so that the board keeps changing."""
    booth = window.findChild(Booth)
    if booth.is_visited:
        booth.attract()
    else:
        booth.welcome()
        for name in PUZZLES[: 1 + max((each.points for each in booth.board.best), default=0) // STAR_POINTS]:
            window.services.player.progress.earn(name, 1)


def of_the_players(window):
    services = window.services
    stars = {services.who.id: services.player.progress.stars}
    return {"players": sorted([each.id, each.name] for each in services.players.all), "stars": stars}


def of_the_booth(window):
    return {"board": [each.points for each in window.findChild(Booth).board.best], "who": window.services.who.name}


def keep_house():
    """As `play`, for what belongs to no one tab. It prints only what is `done`."""
    place, dice = sys.argv.pop(1), Dice(int(sys.argv.pop(1)), "play")
    act, state = (visit_the_booth, of_the_booth) if place == "booth" else (change_players, of_the_players)
    application = app.make_application()

    def begin():
        window = next(each for each in application.topLevelWidgets() if isinstance(each, MainWindow))
        sys.excepthook = lambda kind, error, trace: say("fault", repr(error))
        say("messages", window.banner.messages)
        window.first_painted.connect(partial(step, window))
        if window.has_started:
            step(window)

    def step(window):
        say("done", state(window))
        act(window, dice)
        QTimer.singleShot(5, partial(step, window))

    QTimer.singleShot(0, begin)
    main(["--kiosk"] * (place == "booth"))


def play():
    place, dice = sys.argv.pop(1), Dice(int(sys.argv.pop(1)), "play")
    act = {LAB: edit_in_the_lab, LEARN: earn_stars}.get(place, play_a_game)
    application, write = app.make_application(), folder.write_atomically

    def announced_write(path, text):
        if path.parent.name not in ("earlier", "finished") and path.name not in _UNWATCHED:
            say("begun", {path.name: essence(path.name, text)})
        write(path, text)

    def begin():
        window = next(each for each in application.topLevelWidgets() if isinstance(each, MainWindow))
        sys.excepthook = lambda kind, error, trace: say("fault", repr(error))
        say("resumed", in_closed_tabs(window) | in_memory(window))
        say("messages", window.banner.messages)
        window.show_tab(place)
        QTimer.singleShot(5, partial(step, window))

    def step(window):
        say("done", in_memory(window))
        act(window, dice)
        QTimer.singleShot(5, partial(step, window))

    folder.write_atomically = announced_write
    app.Services = partial(Services, pace=Pace(1, 5, 5), seeds=FreshSeeds(Random(dice.seed())))
    QTimer.singleShot(0, begin)
    main()
