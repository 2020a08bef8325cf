"""A stand-in for IonQ's REST API on loopback. It simulates what it is sent, by its own arithmetic.

`python -m tests.ionq.stand_in` serves one for trying the app by hand.
"""

import json
import re
import threading
import uuid
from collections import Counter, defaultdict, deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

import numpy as np

KEY = "sesame-0123456789-stand-in"
PRICE = 25.79
QUBITS = {"simulator": 29, "qpu.forte-1": 36, "qpu.aria-1": 25, "qpu.tempo-1": 64}
NATIVE = {"qpu.forte-1": "zz", "qpu.aria-1": "ms", "qpu.tempo-1": "zz"}
V2 = "ionq.result.probabilities.json.v2"

I2, X, Y, Z = np.eye(2), np.array([[0, 1], [1, 0]]), np.array([[0, -1j], [1j, 0]]), np.diag([1, -1])
_V = np.array([[1 + 1j, 1 - 1j], [1 - 1j, 1 + 1j]]) / 2
_FIXED = {
    **{"x": X, "y": Y, "z": Z, "h": (X + Z) / 2**0.5, "v": _V, "vi": _V.conj().T},
    **{name: np.diag([1, 1j**power]) for name, power in (("s", 1), ("si", -1), ("t", 0.5), ("ti", -0.5))},
}


def _turn(axis, angle):
    return np.cos(angle / 2) * I2 - 1j * np.sin(angle / 2) * axis


def _matrix(gate):
    if gate["gate"] in ("gpi", "gpi2"):
        axis = np.cos(2 * np.pi * gate["phase"]) * X + np.sin(2 * np.pi * gate["phase"]) * Y
        return axis if gate["gate"] == "gpi" else _turn(axis, np.pi / 2)
    return _FIXED[gate["gate"]] if "rotation" not in gate else _turn(_FIXED[gate["gate"][1]], gate["rotation"])


def simulate(program):
    index = np.arange(1 << program["qubits"])
    state = (index == 0).astype(complex)
    for gate in program["circuit"]:
        if gate["gate"] == "zz":
            one, other = gate["targets"]
            state = state * np.exp(-1j * np.pi * gate["angle"] * (1 - 2 * ((index >> one ^ index >> other) & 1)))
            continue
        if gate["gate"] == "ms":
            both = state
            for target, phase in zip(gate["targets"], gate["phases"], strict=True):
                both = both[index ^ 1 << target] * np.exp(2j * np.pi * phase * (2 * (index >> target & 1) - 1))
            state = np.cos(np.pi * gate["angle"]) * state - 1j * np.sin(np.pi * gate["angle"]) * both
            continue
        (target,) = gate.get("targets", [gate.get("target")])
        controls, matrix = sum(1 << control for control in gate.get("controls", ())), _matrix(gate)
        low = index[(index & controls == controls) & (index >> target & 1 == 0)]
        state[[low, low | 1 << target]] = matrix @ state[[low, low | 1 << target]]
    return np.abs(state) ** 2


def _flaw(body):
    program = body["input"]
    if body["type"] != "ionq.circuit.v1":
        return "PreflightError"
    if program["qubits"] > QUBITS[body["backend"]]:
        return "NotEnoughQubits"
    device = body["backend"] if "noise" not in body else f"qpu.{body['noise']['model']}"
    names = {gate["gate"] for gate in program["circuit"]}
    natives = {"gpi", "gpi2", NATIVE.get(device)}
    if not names <= natives if program["gateset"] == "native" else names & {"gpi", "gpi2", "ms", "zz"}:
        return "UnsupportedGate"
    if any(len(gate.get("controls", ())) > 7 for gate in program["circuit"]):
        return "TooManyControls"
    return "InvalidInput" if any(abs(gate.get("phase", 0)) > 1 for gate in program["circuit"]) else None


class StandIn(ThreadingHTTPServer):
    """`faults[route]` holds what happens to the next requests there: a status, "drop", "hang", an address to be
    redirected to, or a raw body.

    A pair ("accept", fault) does the work first, and then fails.
    """

    daemon_threads = True

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}/v0.4"
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.released = threading.Event()
        self.reset()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def reset(self):
        self.price = PRICE
        self.jobs, self.requests, self.faults = {}, Counter(), defaultdict(deque)
        self.status, self.failure = "completed", None  # of every job that has not ended
        self.old_shapes = self.exact_on_hardware = self.hides_new_jobs = False
        self._shots = np.random.default_rng(1)

    def close(self):
        self.released.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        pass  # a client that has given up on a reply

    def backends(self, query):
        statuses = {"qpu.aria-1": "retired"}
        return [
            {
                "backend": name,
                "qubits": qubits,
                "status": statuses.get(name, "available"),
                "average_queue_time": 7.2e6 * ("qpu" in name),
                "supported_native_gates": ["gpi", "gpi2", NATIVE.get(name, "ms")],
            }
            for name, qubits in QUBITS.items()
        ]

    def whoami(self, query):
        return {"key_id": "k1", "key_name": "<b>Room 12</b>"}

    def estimate(self, query):
        if self.old_shapes:
            return {"estimated_cost": self.price, "cost_unit": "usd"}
        return {"estimated_total_cost": self.price, "estimated_unit": "USD"}

    def submit(self, body):
        job_id = str(uuid.uuid4())
        self.jobs[job_id] = {
            "id": job_id,
            "status": "submitted",
            "body": body,
            "metadata": body["metadata"],
            "stats": {},
        }
        return {"id": job_id, "status": "submitted", "session_id": None}

    def search(self, query):
        """One job to a page, newest first, so that paging is exercised."""
        rows, page = [] if self.hides_new_jobs else list(self.jobs.values())[::-1], int(query.get("next", ["0"])[0])
        return {"jobs": rows[page : page + 1], "next": str(page + 1) if page + 1 < len(rows) else None}

    def poll(self, job):
        if job["status"] not in ("completed", "failed", "canceled"):
            code = self.failure or _flaw(job["body"])
            job["status"] = "failed" if code else self.status
            job["failure"] = code and {"code": code, "message": f"<i>refused</i> for {KEY}"}
        link = {"probabilities": {"url": f"/v0.4/jobs/{job['id']}/results/probabilities"}}
        results = link if self.old_shapes else {V2: {"id": "odds", "format": V2, "media_type": "application/json"}}
        return job | {"results": results, "predicted_wait_time_ms": 7.2e6}

    def results(self, job):
        body = job["body"]
        if "odds" not in job:
            odds = simulate(body["input"])
            if body.get("noise", {}).get("model") != "ideal" and not self.exact_on_hardware:
                odds = (
                    self._shots.multinomial(body["shots"], 0.98 * odds / odds.sum() + 0.02 / len(odds)) / body["shots"]
                )
            job["odds"] = {str(outcome): chance for outcome, chance in enumerate(odds) if chance > 1e-12}
        return job["odds"]

    def artifact(self, job):
        width = job["body"]["input"]["qubits"]
        odds = {f"{int(outcome):0{width}b}"[::-1]: chance for outcome, chance in self.results(job).items()}
        return {"probabilities": {"registers": {"output_all": odds}}}

    def cost(self, job):
        return {"cost": {"value": self.price + 1, "unit": "USD"}}

    def cancel(self, job):
        if self.poll(job)["status"] != "completed":
            job["status"] = "canceled"
        return {"id": job["id"], "status": "canceled"}


_ROUTES = {
    "GET /backends": "backends",
    "GET /whoami": "whoami",
    "GET /jobs/estimate": "estimate",
    "POST /jobs": "submit",
    "GET /jobs": "search",
    "GET /jobs/([^/]+)": "poll",
    "GET /jobs/([^/]+)/results/probabilities": "results",
    "GET /jobs/([^/]+)/artifacts/odds": "artifact",
    "GET /jobs/([^/]+)/cost": "cost",
    "PUT /jobs/([^/]+)/status/cancel": "cancel",
}


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def _reply(self, status, body):
        data = body.encode() if isinstance(body, str) else json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _error(self, status):
        # Echoes the credentials, as a careless gateway might.
        self._reply(status, {"statusCode": status, "error": "Error", "message": f"no: {self.headers['Authorization']}"})

    def _serve(self):
        server, address = self.server, urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = f"{self.command} {address.path.removeprefix('/v0.4')}"
        route, found = next(
            ((name, m) for pattern, name in _ROUTES.items() if (m := re.fullmatch(pattern, request))), ("", None)
        )
        server.requests[route] += 1
        fault = server.faults[route].popleft() if server.faults[route] else None
        if route != "backends" and self.headers["Authorization"] != f"apiKey {KEY}":
            return self._error(401)
        if not found or (found.groups() and found[1] not in server.jobs):
            return self._error(404)
        if route == ("artifact" if server.old_shapes else "results"):  # a job has one or the other
            return self._error(404)
        if fault is None or isinstance(fault, tuple):
            given = server.jobs[found[1]] if found.groups() else json.loads(body) if body else parse_qs(address.query)
            answer = getattr(server, route)(given)
            if fault is None:
                return self._reply(201 if route == "submit" else 200, answer)
            fault = fault[1]
        if fault == "hang":
            return server.released.wait()
        if isinstance(fault, str) and fault.startswith("http"):
            self.send_response(307)
            self.send_header("Location", fault)
            return self.end_headers()
        if fault == "drop":
            return None
        return self._error(fault) if isinstance(fault, int) else self._reply(200, fault)

    do_GET = do_POST = do_PUT = _serve


if __name__ == "__main__":
    stand_in = StandIn()
    print(f"IONQ_API_URL={stand_in.url} with the key {KEY}", flush=True)
    stand_in.released.wait()
