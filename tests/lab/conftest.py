import pytest
from PySide6.QtWidgets import QApplication

from quantumarcade.ui.app.top_bar import LAB


@pytest.fixture
def lab(arcade):
    arcade.click_on(arcade.window.top_bar.tabs[LAB])
    QApplication.processEvents()
    return arcade.window.lab()
