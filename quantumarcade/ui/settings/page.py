"""The Settings pane. Every change applies at once."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSpinBox, QWidget

from quantumarcade.quantum.backends import Backend
from quantumarcade.quantum.measurement import MOST_NOISE, AerNoise
from quantumarcade.storage.settings import FEWEST_SHOTS, MOST_SHOTS, THEMES, SettingsStore
from quantumarcade.text import phrase, tr
from quantumarcade.ui.running.dispatcher import Dispatcher
from quantumarcade.ui.settings.account_panel import AccountPanel
from quantumarcade.widgets.controls import Panel, centre_in, label
from quantumarcade.widgets.decimal_box import DecimalBox

_NOISES = (phrase("One-qubit gate error"), phrase("Wider gate error"), phrase("Readout error"))


def _heading(text: str) -> QLabel:
    made = label(text, "heading")
    made.setContentsMargins(0, 14, 0, 0)
    return made


class SettingsPage(QWidget):
    def __init__(self, settings: SettingsStore, dispatcher: Dispatcher) -> None:
        super().__init__()
        self._settings = settings
        self.backend = QComboBox()
        self.theme = QComboBox()
        self.reduce_motion = QCheckBox(tr("Reduce motion"))
        self.muted = QCheckBox(tr("Mute all sounds"))
        self.about_backend = label(kind="dim", wrap=True)
        self.shots = QSpinBox(minimum=FEWEST_SHOTS, maximum=MOST_SHOTS, singleStep=100)
        self.noise = [DecimalBox(decimals=2, maximum=100 * MOST_NOISE, singleStep=0.1, suffix="%") for _ in _NOISES]
        for spinner in (self.shots, *self.noise):
            spinner.setKeyboardTracking(False)
        for name, text in THEMES.items():
            self.theme.addItem(tr(text), name)
        self.account = AccountPanel(settings, dispatcher.link, dispatcher.ledger)
        centre_in(self, (self._general_panel(), 2), (self.account, 3))
        self._show()

        settings.changed.connect(self._show)
        self.backend.activated.connect(lambda: settings.change(backend=Backend(self.backend.currentData())))
        self.theme.activated.connect(lambda: settings.change(theme=self.theme.currentData()))
        self.reduce_motion.toggled.connect(lambda on: settings.change(reduce_motion=on))
        self.muted.toggled.connect(lambda on: settings.change(muted=on))
        self.shots.valueChanged.connect(lambda shots: settings.change(shots=shots))
        for box in self.noise:
            box.valueChanged.connect(
                lambda: settings.change(noise=AerNoise(*(round(b.value() / 100, 6) for b in self.noise)))
            )

    def _general_panel(self) -> Panel:
        panel = Panel()
        form = QFormLayout(panel)
        form.setContentsMargins(18, 14, 18, 14)
        form.setVerticalSpacing(9)
        form.addRow(label(tr("Settings"), "title"))
        form.addRow(_heading(tr("MEASUREMENTS")))
        form.addRow(tr("Backend"), self.backend)
        form.addRow(self.about_backend)
        form.addRow(tr("Shots"), self.shots)
        form.addRow(label(tr("For each job, unless a game's rules fix the number."), "dim", wrap=True))
        form.addRow(_heading(tr("AER WITH NOISE")))
        for text, box in zip(_NOISES, self.noise, strict=True):
            form.addRow(tr(text), box)
        form.addRow(_heading(tr("LOOK AND SOUND")))
        form.addRow(tr("Theme"), self.theme)
        form.addRow(self.reduce_motion)
        form.addRow(self.muted)
        return panel

    def _show(self) -> None:
        now = self._settings.now
        controls = (self.reduce_motion, self.muted, self.shots, *self.noise)
        for control in controls:
            control.blockSignals(True)
        self.backend.clear()
        for backend in now.backends:
            self.backend.addItem(backend.menu_name, str(backend))
        self.backend.setCurrentIndex(self.backend.findData(str(now.backend)))
        self.about_backend.setText(now.backend.description)
        self.theme.setCurrentIndex(self.theme.findData(now.theme))
        self.reduce_motion.setChecked(now.reduce_motion)
        self.muted.setChecked(now.muted)
        self.shots.setValue(now.shots)
        for box, level in zip(self.noise, now.noise, strict=True):
            box.setValue(100 * level)
        for control in controls:
            control.blockSignals(False)
