"""Who made what: the version, the games that gave the ideas, and every library's licence."""

from PySide6.QtWidgets import QPlainTextEdit, QVBoxLayout, QWidget

from quantumarcade import __version__
from quantumarcade.notices import notices
from quantumarcade.text import tr
from quantumarcade.widgets.controls import Panel, app_logo, centre_in, label

ORIGINALS = (
    "QuHackJack (iQuHACK 2022)",
    "Quantum Monopoly (QCHack)",
    "quantum-roulette (iQuHACK 2020)",
    "quantum-connect-four (ToJen)",
    "Quantum_Game_Processing (CodieKev)",
)


class AboutPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.licences = QPlainTextEdit(notices(), readOnly=True)
        self.licences.setAccessibleName(tr("Licences"))
        panel = Panel()
        centre_in(self, (self._credits(), 2), (panel, 3))
        column = QVBoxLayout(panel)
        column.setContentsMargins(18, 14, 12, 14)
        column.addWidget(label(tr("Licences"), "title"))
        column.addWidget(self.licences)

    def _credits(self) -> Panel:
        panel = Panel()
        column = QVBoxLayout(panel)
        column.setContentsMargins(24, 24, 24, 24)
        column.setSpacing(8)
        column.addWidget(app_logo(112))
        column.addWidget(label(tr("Quantum Arcade"), "hero"))
        column.addWidget(label(tr("Version {version} · Apache License 2.0", version=__version__), "dim"))
        column.addWidget(
            label(tr("Learn quantum computing by playing. Its circuits run on a simulator, or on IonQ."), wrap=True)
        )
        column.addWidget(label(tr("The translations were made by a language model."), "dim", wrap=True))
        column.addSpacing(14)
        column.addWidget(label(tr("THE HACKATHON GAMES THAT GAVE THE IDEAS"), "heading"))
        for name in ORIGINALS:
            column.addWidget(label(name))
        column.addStretch(1)
        return panel
