"""What a source file must keep to, so that all its texts can be translated. Judged from its syntax tree."""

import ast
import re
from collections.abc import Iterable, Iterator
from string import Formatter

from quantumarcade import errors
from texts import KEYWORDS

WORD_NOW = ("tr", "tr_plural")
ERRORS = {name for name, each in vars(errors).items() if isinstance(each, type)}
# Two people in one match may not share a language, so these files only make messages.
HAS_NO_LANGUAGE = re.compile(
    r"quantumarcade/(engine/(?!(narration|banter)\.py).*|games/\w+/(rules|events|bot|coach)\.py)"
)
FOR_DEVELOPERS = "quantumarcade/cli/self_test/"


def offences(source: str, file: str) -> list[str]:
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    found = [*_unextractable_texts(nodes), *_wrong_fields(nodes), *_formatted_results(nodes), *_worded_on_import(tree)]
    if HAS_NO_LANGUAGE.fullmatch(file):
        found += _worded_now(nodes)
    if not file.startswith(FOR_DEVELOPERS):
        found += _bare_errors(nodes)
    return [f"{file}:{node.lineno}: {fault}" for node, fault in found]


def literal_texts(source: str) -> set[str | tuple[str, ...]]:
    """Each is a text, or a singular with its plural."""
    found = set()
    for call in _wording_calls(ast.walk(ast.parse(source))):
        if texts := _literals(call):
            found.add(texts if len(texts) > 1 else texts[0])
    return found


def _called(node: ast.AST) -> str:
    if not isinstance(node, ast.Call):
        return ""
    if isinstance(node.func, ast.Attribute):
        return node.func.attr
    return node.func.id if isinstance(node.func, ast.Name) else ""


def _wording_calls(nodes: Iterable[ast.AST]) -> list[ast.Call]:
    return [node for node in nodes if isinstance(node, ast.Call) and _called(node) in KEYWORDS]


def _texts(call: ast.Call) -> list[ast.expr]:
    return call.args[: len(KEYWORDS[_called(call)])]


def _is_literal(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _literals(call: ast.Call) -> tuple[str, ...]:
    texts = _texts(call)
    return tuple(text.value for text in texts) if all(map(_is_literal, texts)) else ()


def _is_lookup(node: ast.AST) -> bool:
    if isinstance(node, ast.Attribute):
        return True
    if isinstance(node, ast.Subscript):
        return _is_lookup(node.value)
    return isinstance(node, ast.Name)


def _unextractable_texts(nodes: list[ast.AST]) -> Iterator[tuple[ast.AST, str]]:
    for call in _wording_calls(nodes):
        literals = _literals(call)
        if not literals and (_called(call) == "phrase" or not all(map(_is_lookup, _texts(call)))):
            yield call, "the text is neither a literal nor a lookup"
        if any(re.match(r"\s|[,;.] ", text) or text.endswith(" ") for text in literals):
            yield call, "the text is a fragment"


def _wrong_fields(nodes: list[ast.AST]) -> Iterator[tuple[ast.AST, str]]:
    for call in _wording_calls(nodes):
        texts = _literals(call)
        if not texts or _called(call) == "phrase":
            continue
        wanted = {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}
        if len(texts) > 1:
            wanted.discard("count")
        given = {keyword.arg for keyword in call.keywords if keyword.arg}
        # Several sentences may share one ** of fields, and each use a part.
        is_spread = any(keyword.arg is None for keyword in call.keywords)
        if given - wanted or (wanted - given and not is_spread):
            yield call, f"the text has the fields {sorted(wanted)}, but is given {sorted(given)}"


def _formatted_results(nodes: list[ast.AST]) -> Iterator[tuple[ast.AST, str]]:
    for node in nodes:
        if isinstance(node, ast.Attribute) and node.attr == "format" and _wording_calls(ast.walk(node.value)):
            yield node, "the fields are filled in afterwards"


def _worded_on_import(node: ast.AST) -> Iterator[tuple[ast.AST, str]]:
    if _called(node) in WORD_NOW:
        yield node, "the text is worded on import, before the language is known"
    runs_later = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
    for child in [node.args] if runs_later else ast.iter_child_nodes(node):
        yield from _worded_on_import(child)


def _worded_now(nodes: list[ast.AST]) -> Iterator[tuple[ast.AST, str]]:
    for node in nodes:
        if isinstance(node, ast.Name) and node.id in WORD_NOW:
            yield node, "this file has no language, and must make a message"


def _bare_errors(nodes: list[ast.AST]) -> Iterator[tuple[ast.AST, str]]:
    classes = (node for node in nodes if isinstance(node, ast.ClassDef))
    kinds = ERRORS | {each.name for each in classes if ERRORS & set(map(ast.unparse, each.bases))}
    for node in nodes:
        if _called(node) in kinds and node.args and _has_bare_words(node.args[0]):
            yield node, "the error's words can't be translated"


def _has_bare_words(node: ast.AST) -> bool:
    if _is_literal(node):
        return bool(re.search("[A-Za-z]{2}", node.value))
    if isinstance(node, ast.IfExp):
        return _has_bare_words(node.body) or _has_bare_words(node.orelse)
    if _called(node) == "format":
        return any(map(_has_bare_words, ast.iter_child_nodes(node.func)))
    is_joined = isinstance(node, ast.JoinedStr | ast.BinOp | ast.BoolOp)
    return is_joined and any(map(_has_bare_words, ast.iter_child_nodes(node)))
