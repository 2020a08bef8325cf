"""`quantumarcade run`: runs a circuit file."""

from pathlib import Path

from quantumarcade.batch import check_request, run_batch
from quantumarcade.cli.printing import Listing
from quantumarcade.cli.reporting import report
from quantumarcade.documents import JsonObject
from quantumarcade.errors import BadInput
from quantumarcade.formats.reading import read_circuit
from quantumarcade.quantum.backends import AER, Backend
from quantumarcade.quantum.lowering import with_readout
from quantumarcade.quantum.measurement import Measure
from quantumarcade.quantum.work import require_listable
from quantumarcade.text import tr
from quantumarcade.textfiles import read_text


def run_file(path: Path, exact: bool, backend: Backend, shots: int, seed: int | None, pay: bool) -> JsonObject:
    check_request(shots, backend)
    if exact and backend != AER:
        raise BadInput(tr("--exact works out the ideal odds here, so it can't go with another --backend."))
    try:
        sheet, warnings = read_circuit(read_text(path))
        reported: JsonObject = report(path, warnings)
        if exact:
            from quantumarcade.quantum.analysis import exact_odds  # late: a refusal should not wait for numpy

            odds = exact_odds(sheet.circuit)
            figures = Listing(odds.width, odds.outcomes, odds.chances.round(15))
        else:
            program = with_readout(sheet.circuit)
            (result,) = run_batch([Measure(program, draws=0, shots=shots)], backend, seed, pay)
            require_listable(len(result.counts), program.bits)
            outcomes = sorted(result.counts)
            figures = Listing(program.bits, outcomes, [result.counts[outcome] for outcome in outcomes])
            if discarded := shots - sum(result.counts.values()):
                reported = {"discarded": discarded, **reported}
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    return {"probabilities" if exact else "counts": figures, **reported}
