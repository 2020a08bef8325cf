"""Text to tree, with the language's reference parser."""

import re
from typing import Any

from antlr4 import CommonTokenStream, InputStream, PredictionMode
from antlr4.error.ErrorListener import ErrorListener
from openqasm3 import ast
from openqasm3.parser import QASM3ParsingError, QASMNodeVisitor, qasm3Lexer, qasm3Parser

from quantumarcade.errors import BadInput
from quantumarcade.formats.qasm_common import on_line
from quantumarcade.text import message, one_line, quoted

_WORDS_OF_2 = ("OPENQASM", "include", "qreg", "creg", "gate", "measure", "reset", "barrier", "if", "gphase")
_OPAQUE = re.compile(r"\bopaque\s[^;]*+;?")
_PYTHONS_IMAGINARY = re.compile(r"(?<![\w.])([0-9.]++(?:e[+-]?[0-9]++)?)j\b")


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


class _Visitor(QASMNodeVisitor):  # type: ignore[misc]
    def visitResetStatement(self, context: Any) -> Any:
        """Also in a gate's body, where Qiskit writes it for `initialize`."""
        return ast.QuantumReset(qubits=self.visit(context.gateOperand()))


def _respell_version_2(tokens: list[Any]) -> None:
    """There ^ is a power, and the later keywords, such as `angle` and `input`, are names like any other."""
    for token in tokens:
        if token.type == qasm3Lexer.CARET:
            token.type = qasm3Lexer.DOUBLE_ASTERISK
            token.text = "**"
        elif token.text.isalpha() and token.text not in _WORDS_OF_2:
            token.type = qasm3Lexer.Identifier


def _respell_powers(tokens: list[Any]) -> None:
    """The language has a function `pow`, but its grammar knows only the modifier."""
    openers = []
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.type == qasm3Lexer.LPAREN:
            openers.append(before)
        elif token.type == qasm3Lexer.RPAREN and openers:
            opener = openers.pop()
            if opener.type == qasm3Lexer.POW and after.type != qasm3Lexer.AT:
                opener.type = qasm3Lexer.Identifier


def statements(text: str, version: int = 3, first_line: int = 1) -> list[Any]:
    """As `openqasm3.parse` gives them. That looks ahead in full, which is twenty times slower, and names no line."""
    if version == 2:
        text = _OPAQUE.sub(lambda found: "\n" * found[0].count("\n"), text)  # the survey has refused any use of one
        text = _PYTHONS_IMAGINARY.sub(r"\1im", text)
    lexer = qasm3Lexer(InputStream(text))
    lexer.line = first_line
    stream = CommonTokenStream(lexer)
    parser = qasm3Parser(stream)
    parser._interp.predictionMode = PredictionMode.SLL
    for stage in (lexer, parser):
        stage.removeErrorListeners()
        stage.addErrorListener(_Refuser())
    stream.fill()
    (_respell_version_2 if version == 2 else _respell_powers)(stream.tokens)
    try:
        return list(_Visitor().visitProgram(parser.program()).statements)
    except QASM3ParsingError as error:
        place, _, cause = str(error).partition(": ")
        line = place.removeprefix("L").partition(":")[0]
        raise BadInput(message("Line {line}: {cause}.", line=line, cause=one_line(cause, 200))) from None
    except ValueError:
        raise BadInput(message("A number in the file is too long, or is not well formed.")) from None
