"""Which language the window speaks, and the menu that changes it."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QPoint, Qt, QTranslator
from PySide6.QtWidgets import QMenu, QWidget

from quantumarcade.text import LANGUAGES, Language, best_language, current_language, tr, use_language
from quantumarcade.widgets.theme import forget_pictures


def language_for(choice: str) -> str:
    """A player who has not chosen gets the system's."""
    return best_language([choice, *QLocale.system().uiLanguages()])


@cache
def _qts_own_words() -> QTranslator:
    translator = QTranslator()
    QCoreApplication.installTranslator(translator)
    return translator


def speak(code: str) -> None:
    """For all that is built from now on, Qt's file dialogs and number fields too."""
    if code != current_language().code:
        use_language(Language(code))
        QLocale.setDefault(QLocale(code))
        _qts_own_words().load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        forget_pictures()


def offer_languages(chosen: str, choose: Callable[[str], None], window: QWidget, corner: QPoint) -> None:
    menu = QMenu(window)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for code, name in {"": tr("The system's language"), **LANGUAGES}.items():
        action = menu.addAction(name, partial(choose, code))
        action.setCheckable(True)
        action.setChecked(code == chosen)
    menu.addSeparator()
    menu.addAction(tr("The translations were made by a language model.")).setEnabled(False)
    menu.popup(corner)
