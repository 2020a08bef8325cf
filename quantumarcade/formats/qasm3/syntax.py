"""Text to tree, with the language's reference parser."""

from typing import Any

from antlr4 import CommonTokenStream, InputStream, PredictionMode
from antlr4.error.ErrorListener import ErrorListener
from openqasm3.parser import QASM3ParsingError, QASMNodeVisitor, qasm3Lexer, qasm3Parser

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_common import on_line
from quantumarcade.text import message, one_line, quoted


class _Refuser(ErrorListener):  # type: ignore[misc]
    """Stops at the first fault, where ANTLR would print it and guess on."""

    def syntaxError(self, _parser: Any, token: Any, line: int, _column: int, said: str, _error: Any) -> None:
        if token is None:
            cause = message("{text} has no meaning in OpenQASM.", text=one_line(said.partition("at: ")[2], 40))
        elif token.type == token.EOF:
            cause = message("The file ends in the middle of a statement.")
        else:
            cause = message("{text} can't stand here. Is a ; or a bracket missing before it?", text=quoted(token.text))
        raise BadInput(on_line(line, cause))


def statements(text: str) -> list[Any]:
    """As `openqasm3.parse` gives them. That looks ahead in full, which is twenty times slower, and names no line."""
    lexer = qasm3Lexer(InputStream(text))
    parser = qasm3Parser(CommonTokenStream(lexer))
    parser._interp.predictionMode = PredictionMode.SLL
    for stage in (lexer, parser):
        stage.removeErrorListeners()
        stage.addErrorListener(_Refuser())
    try:
        return list(QASMNodeVisitor().visitProgram(parser.program()).statements)
    except QASM3ParsingError as error:
        place, _, cause = str(error).partition(": ")
        line = place.removeprefix("L").partition(":")[0]
        raise BadInput(message("Line {line}: {cause}.", line=line, cause=one_line(cause, 200))) from None
    except ValueError:
        raise BadInput(message("A number in the file is too long, or is not well formed.")) from None
