// A lesson. The page keeps only the list of gates; the host says what they do, and whether they are allowed.
import { bars, button, circuit, make, tutor, word } from "/draw.js";

const DRAG = 8; // pixels, before a press counts as one

export class Desk {
  constructor(task, room, send, redraw) {
    this.key = `${room} ${task}`;
    this.task = task;
    this.send = send;
    this.redraw = redraw;
    this.gates = this.stored();
    this.past = [];
    this.picked = 0;
    this.held = null; // a tile of the palette
    this.chosen = []; // its wires so far
    this.angles = {};
  }

  // A reload keeps the gates too.
  stored() {
    try {
      const kept = JSON.parse(sessionStorage.getItem("draft"));
      return kept.key === this.key ? kept.gates : [];
    } catch {
      return [];
    }
  }

  ask(action = "") {
    this.send({ type: "draft", task: this.task, gates: this.gates, case: this.picked, action });
  }

  show(picture) {
    this.picture = picture;
    this.picked = picture.picked;
    this.refusal = "";
    try {
      sessionStorage.setItem("draft", JSON.stringify({ key: this.key, gates: picture.gates }));
    } catch {
      // It is only a convenience.
    }
  }

  refuse(reason) {
    const wasEmpty = !this.gates.length;
    this.refusal = reason;
    this.gates = this.picture?.gates ?? [];
    if (!this.picture && !wasEmpty) this.ask();
  }

  edit(gates) {
    this.past.push(this.gates);
    this.gates = gates;
    this.held = null;
    this.chosen = [];
    this.ask();
    this.redraw();
  }

  undo() {
    this.gates = this.past.pop() ?? [];
    this.ask();
  }

  angleOf(tile) {
    return this.angles[tile.word] ?? "pi/2";
  }

  hold(tile) {
    if (!tile.ends) return this.edit([...this.gates, tile.word]);
    this.held = this.held?.word === tile.word ? null : tile;
    this.chosen = [];
    this.refusal = "";
    this.redraw(this.held ? `wire${this.picture.open[0]}` : undefined);
  }

  place(wire) {
    const tile = this.held;
    if (!tile || this.chosen.includes(wire)) return;
    this.chosen.push(wire);
    const others = this.picture.open.filter((each) => !this.chosen.includes(each));
    if (this.chosen.length === tile.ends - 1 && others.length === 1) this.chosen.push(others[0]);
    if (this.chosen.length < tile.ends) return this.redraw();
    const angle = tile.angles.length ? `(${this.angleOf(tile)})` : "";
    this.edit([...this.gates, `${tile.word}${angle}:${this.chosen.join(",")}`]);
  }

  followDrag(card, tile, down) {
    let ghost = null;
    const laneAt = (event) => document.elementsFromPoint(event.clientX, event.clientY).find((each) => each.dataset.wire);
    const move = (event) => {
      if (!ghost && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG) return;
      ghost ??= document.body.appendChild(make("span", `gate ghost ${tile.family}`, tile.label));
      Object.assign(ghost.style, { left: `${event.clientX - 21}px`, top: `${event.clientY - 30}px` });
      for (const lane of document.querySelectorAll(".lane")) lane.classList.toggle("chosen", lane === laneAt(event));
    };
    const end = (event) => {
      stop.abort();
      if (!ghost) return;
      ghost.remove();
      card.disabled = true; // or the release would be a tap as well
      const lane = event.type === "pointerup" && laneAt(event);
      this.held = null;
      if (!lane) return this.redraw();
      this.hold(tile);
      this.place(Number(lane.dataset.wire));
    };
    const stop = new AbortController();
    addEventListener("pointermove", move, stop);
    addEventListener("pointerup", end, stop);
    addEventListener("pointercancel", end, stop);
  }

  card(tile, place) {
    const face = [make("b", "", tile.label), tile.angle && make("small", "", tile.angle)];
    const card = button(`card ${tile.family}`, `card${place}`, () => this.hold(tile), ...face);
    card.ariaLabel = `${tile.name} ${tile.angle}`.trim();
    card.ariaPressed = this.held?.word === tile.word;
    card.addEventListener("pointerdown", (event) => this.followDrag(card, tile, event));
    if (!tile.angles.length) return card;
    const choice = make("select", "", ...tile.angles.map(([value, shown]) => new Option(shown, value)));
    choice.value = this.angleOf(tile);
    choice.ariaLabel = `${tile.name}: ${word("angle")}`;
    choice.dataset.key = `angle${place}`;
    choice.addEventListener("change", () => (this.angles[tile.word] = choice.value));
    return make("div", "turning", card, choice);
  }

  caseCard(reading, number) {
    const pick = () => {
      this.picked = number;
      this.ask();
    };
    const verdict = reading.verdict_words && make("em", reading.verdict, reading.verdict_words);
    const head = make("div", "head", make("strong", "", reading.name || reading.goal), verdict);
    const rows = reading.table.map(([left, right]) => make("div", "row", make("span", "", left), make("b", "", right)));
    const goal = reading.name && reading.goal && make("small", "goal-words", reading.goal);
    const card = button(`tray case ${reading.verdict}`, `case${number}`, pick, head, ...rows, bars(reading.columns, reading.top), goal);
    card.ariaPressed = this.picture.cases.length > 1 && number === this.picture.picked;
    card.ariaLabel = `${reading.name} ${reading.spoken}`.trim();
    return card;
  }

  get says() {
    if (this.refusal) return this.refusal;
    if (!this.held) return this.picture.says || word("how");
    if (!this.held.dots) return word("where");
    return word(this.chosen.length < this.held.dots ? "whereDot" : "whereTarget");
  }

  draw() {
    const picture = this.picture;
    if (!picture) return [tutor(word("joining"))];
    const hands = {
      open: picture.open,
      chosen: this.chosen,
      place: (wire) => this.place(wire),
      takeOff: (index) => this.edit(picture.gates.filter((_, place) => place !== index)),
    };
    const undo = button("quiet", "undo", () => this.undo(), word("undo"));
    undo.disabled = !this.past.length;
    const run = button(picture.is_ready ? "gold" : "quiet", "run", () => this.ask("run"), word(picture.is_detective ? "shoot" : "run"));
    const accuse = picture.may_accuse && button("gold", "accuse", () => this.ask("accuse"), word("accuse"));
    const reads = picture.circuit.wires.length > 1 ? ` · ${word("reads", { wires: picture.reads })}` : "";
    const badge = picture.is_solved ? make("em", "pass", word("solved")) : make("em", "", word("par", { count: picture.par }));
    const model = picture.model && make("div", "model", make("strong", "", word("model")), circuit(picture.model));
    return [
      make("div", "task", make("h1", "", picture.title, badge), make("p", "", picture.text)),
      model,
      make("div", "cases", ...picture.cases.map((each, number) => this.caseCard(each, number))),
      make("p", "caption", picture.caption + reads),
      make("div", `bench ${this.held ? "holding" : ""}`, circuit(picture.circuit, picture.dials, hands)),
      make("div", "hand", ...picture.palette.map((tile, place) => this.card(tile, place))),
      make("div", `foot ${picture.is_solved ? "solved" : ""}`, tutor(this.says), make("div", "buttons", undo, run, accuse)),
    ];
  }
}
