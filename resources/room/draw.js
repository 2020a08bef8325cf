// Pictures of what the host has worked out. Every text goes in as text, never as markup.
import setup from "/setup.js";

export const ROW = 56;
const PITCH = 50;

// The one that was chosen on the page, or else the first of the browser's that we have.
const wishes = [new URLSearchParams(location.search).get("language") ?? "", ...navigator.languages];
const ours = wishes.map((wish) => Object.keys(setup.languages).find((code) => code.slice(0, 2) === wish.split(/[-_]/)[0]));
export const language = ours.find(Boolean) ?? "en";

export function word(name, fields = {}) {
  return setup.words[language][name].replace(/\{(\w+)\}/g, (_, field) => fields[field]);
}

export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  element.className = classes;
  element.append(...children.filter((each) => each || each === 0));
  return element;
}

// `key` lets the keyboard's focus find the same button after the page is drawn again.
export function button(classes, key, onClick, ...children) {
  const made = make("button", classes, ...children);
  made.type = "button";
  made.dataset.key = key;
  made.addEventListener("click", onClick);
  return made;
}

function styled(element, styles) {
  Object.assign(element.style, styles);
  return element;
}

function placed(element, column, wire) {
  return styled(element, { left: `${column * PITCH + 4}px`, top: `${wire * ROW + 7}px` });
}

function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter(Boolean));
  return element;
}

export function tutor(text) {
  const face = make("img", "");
  face.src = "/miso.svg";
  face.alt = "";
  return make("div", "tutor", face, make("p", "", text));
}

function dial({ x, y, z, name, goal }) {
  const tip = (across, deep, up) => [(across * 0.91 + deep * 0.41) * 19, (-up * 0.95 - (deep * 0.91 - across * 0.41) * 0.32) * 19];
  const [x2, y2] = tip(x, y, z);
  const [cx, cy] = goal ? tip(...goal) : [];
  const picture = shape(
    "svg",
    { viewBox: "-24 -24 48 48", "aria-hidden": true },
    shape("circle", { r: 20, class: "globe" }),
    shape("ellipse", { rx: 20, ry: 6.4, class: "equator" }),
    goal && shape("circle", { cx, cy, r: 5, class: "goal" }),
    shape("line", { x2, y2, class: "needle" }),
    shape("circle", { cx: x2, cy: y2, r: 3.2, class: "tip" }),
  );
  return make("div", "dial", picture, make("span", "", name));
}

function gateParts(gate, wires, takeOff) {
  const ends = [...gate.targets, ...gate.controls];
  const top = Math.min(...ends);
  const classes = `${gate.family} ${gate.index === null ? "fixed" : ""}`;
  const round = gate.label === "⊕" ? "target" : "";
  const link = placed(make("i", `link ${classes}`), gate.column, top);
  link.style.height = `${(Math.max(...ends) - top) * ROW}px`;
  const dots = gate.controls.map((wire) => placed(make("i", `dot ${classes}`), gate.column, wire));
  const tiles = gate.targets.map((wire) => {
    const face = [round ? "+" : gate.label, gate.angle && make("small", "", gate.angle)];
    if (gate.index === null || !takeOff) return placed(make("span", `gate ${classes} ${round}`, ...face), gate.column, wire);
    const tile = button(`gate ${classes} ${round}`, `gate${gate.index}`, () => takeOff(gate.index), ...face);
    tile.ariaLabel = word("takeOff", { gate: `${gate.name} ${gate.angle}`.trim(), wire: wires[wire] });
    return placed(tile, gate.column, wire);
  });
  return [link, ...dots, ...tiles];
}

// With `hands`, it can be edited: that has open, chosen, place(wire) and takeOff(index).
export function circuit(picture, dials, hands) {
  const lanes = picture.wires.map((name, wire) => {
    if (!hands?.open.includes(wire)) return make("div", "lane");
    const lane = button(`lane open ${hands.chosen.includes(wire) ? "chosen" : ""}`, `wire${wire}`, () => hands.place(wire));
    lane.dataset.wire = wire;
    lane.ariaLabel = word("placeOn", { wire: name });
    lane.append(styled(make("i", "slot"), { left: `${picture.free * PITCH + 4}px` }));
    return lane;
  });
  const gates = picture.gates.flatMap((gate) => gateParts(gate, picture.wires, hands?.takeOff));
  const sheet = styled(make("div", "sheet", ...lanes, ...gates), { minWidth: `${picture.columns * PITCH + 8}px` });
  const names = make("div", "names", ...picture.wires.map((name) => make("div", "", make("span", "", name))));
  const scroller = make("div", "scroller", sheet);
  scroller.dataset.wanted = (picture.free + 1) * PITCH + 8;
  return make("div", "tray circuit", names, scroller, dials && make("div", "dials", ...dials.map(dial)));
}

function needle(phase, goal) {
  const [x2, y2] = [Math.cos(phase) * 9, -Math.sin(phase) * 9];
  return shape(
    "svg",
    { viewBox: "-13 -13 26 26", class: "phase-dial" },
    shape("circle", { r: 10, class: "globe" }),
    goal !== null && shape("circle", { cx: Math.cos(goal) * 10, cy: -Math.sin(goal) * 10, r: 3, class: "goal-dot" }),
    phase !== null && shape("line", { x2, y2, class: "needle" }),
  );
}

export function bars(columns, top = 1) {
  const share = (chance) => `${Math.min(100, (chance / top) * 100)}%`;
  const hasPhases = columns.some((each) => (each.phase ?? each.goal_phase ?? null) !== null);
  const drawn = columns.map((each) => {
    const bar = styled(make("div", `bar ${each.is_minus ? "minus" : ""}`, make("b", "", each.text)), { height: share(each.height) });
    const goal = each.goal > 0 && styled(make("div", "wanted"), { height: share(each.goal) });
    const foot = hasPhases && needle(each.phase, each.goal_phase);
    return make("div", "column", make("div", "well", goal, bar), foot, make("span", "", each.bits));
  });
  return make("div", `bars ${columns.length > 8 ? "many" : ""}`, ...drawn);
}
