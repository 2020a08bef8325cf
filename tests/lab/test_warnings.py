def test_a_readers_warning_reaches_the_lab(arcade):
    lab = arcade.window.lab()
    lab.import_text("OPENQASM 3; qubit q; U(1/2, 0, 0) q;", "A test")
    arcade.wait(lambda: not lab.file_jobs)
    assert "Line 1: Whole numbers are divided as real" in lab.page.panel.note.text.text()
