from quantumarcade.learn.examples import examples
from quantumarcade.quantum.circuit import Circuit, parse_op
from quantumarcade.quantum.sheet import Sheet, numbered


def sheet(wires, gates):
    return Sheet(Circuit(wires, tuple(map(parse_op, gates.split()))), numbered(wires))


def example(words):
    return next(each for each in examples() if words in each.title)


def odds(lab):
    groups = lab.page.histogram.plot.chart.groups
    return {group.detail: round(group.bars[0].value, 3) for group in groups if group.bars[0].value > 1e-9}


def note(lab):
    return lab.page.panel.note.text.text()
