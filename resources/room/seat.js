// A browser's seat in a room: joins, and draws whatever the host says is going on.
import { Desk } from "/desk.js";
import { bars, button, circuit, language, make, tutor, word } from "/draw.js";
import { Line } from "/line.js";
import setup from "/setup.js";

const main = document.querySelector("main");
let view = null;
let desk = null;

function trouble(text) {
  const line = document.getElementById("trouble");
  line.textContent = text;
  line.hidden = !text;
}

function show(kind, parts, focusKey = document.activeElement.dataset.key) {
  const scrolled = main.querySelector(".cases")?.scrollLeft;
  main.className = kind;
  main.replaceChildren(...parts.filter(Boolean));
  main.querySelector(".cases")?.scrollTo(scrolled, 0);
  for (const each of main.querySelectorAll(".bench .scroller")) each.scrollLeft = each.dataset.wanted - each.clientWidth;
  const keyed = [...main.querySelectorAll("[data-key]:enabled")];
  if (focusKey) (keyed.find((each) => each.dataset.key === focusKey) ?? keyed.at(-1))?.focus({ preventScroll: true });
  const spoken = document.getElementById("spoken");
  const said = main.querySelector(".tutor p")?.textContent ?? "";
  if (spoken.textContent !== said) spoken.textContent = said;
}

function askForName() {
  const name = make("input", "");
  Object.assign(name, { maxLength: 40, required: true, placeholder: word("name"), value: line.name || line.seat.name || "" });
  name.ariaLabel = word("name");
  name.dataset.key = "name";
  const go = make("button", "gold", word("join"));
  const form = make("form", "", name, go);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    go.textContent = word("joining");
    line.join(name.value);
  });
  const choice = make("select", "", ...Object.entries(setup.languages).map(([code, text]) => new Option(text, code)));
  choice.value = language;
  choice.ariaLabel = word("language");
  choice.addEventListener("change", () => (location.search = `language=${choice.value}`));
  show("lobby", [tutor(word("welcome")), form, choice, language !== "en" && make("p", "caption", word("translated"))], "name");
}

function drawPoll(poll) {
  const total = Math.max(1, poll.voted);
  const choices = poll.choices.map((text, choice) => {
    const vote = () => line.send({ type: "vote", task: view.task, choice });
    const fill = make("i", "");
    fill.style.width = `${poll.votes ? (poll.votes[choice] / total) * 100 : 0}%`;
    const words = make("span", "", choice === poll.answer ? `✓ ${text}` : text);
    const made = button(`choice ${choice === poll.answer ? "right" : ""}`, `choice${choice}`, vote, fill, words);
    if (poll.votes) made.append(make("b", "", String(poll.votes[choice])));
    made.ariaPressed = choice === view.vote;
    made.disabled = Boolean(poll.votes);
    return made;
  });
  let says = word(poll.votes ? "closed" : "pick");
  let result = null;
  if (poll.counts) {
    const shots = poll.counts.reduce((sum, [, count]) => sum + count, 0);
    const columns = poll.counts.map(([bits, count]) => ({ bits, height: count / shots, text: count ? String(count) : "" }));
    const head = make("div", "head", make("strong", "", word("measured", { backend: poll.backend })));
    result = make("div", "tray case result", head, bars(columns), make("small", "goal-words", word("reads", { wires: poll.reads })));
    const verdict = view.vote === null ? "" : word(view.vote === poll.answer ? "right" : "wrong");
    says = `${verdict} ${poll.replies[view.vote ?? poll.answer] ?? ""}`.trim() || poll.choices[poll.answer];
  }
  const question = make("div", "task", make("h1", "", poll.question));
  const voters = make("p", "caption", word("voters", { count: poll.voted }));
  show("poll", [question, poll.case && make("p", "caption", poll.case), circuit(poll.circuit), result && tutor(says), result, make("div", "choices", ...choices), voters, !result && tutor(says)]);
}

function drawStandings(standings) {
  const figure = (row) => String(standings.plan.kind === "race" ? row.tie_break : row.points);
  const rows = standings.rows.map((row) => make("li", "", make("b", "", row.place), make("span", "", row.name), make("b", "", figure(row))));
  const stage = standings.is_over ? word("final") : word("round", { round: Math.max(1, standings.round), rounds: standings.plan.rounds });
  show("poll", [make("div", "task", make("h1", "", word("standings")), make("p", "", stage)), make("ol", "tray", ...rows), tutor(word("needsApp"))]);
}

function draw(focusKey) {
  if (desk) show("desk", desk.draw(), focusKey);
  else if (view.poll) drawPoll(view.poll);
  else if (view.standings) drawStandings(view.standings);
  else show("lobby", [tutor(word("waiting")), make("p", "caption", word("members", { count: view.members }))]);
}

function follow(news, isBack) {
  view = news;
  const solvers = view.has_lesson ? ` · ${word("solvers", { count: view.solved })}` : "";
  document.getElementById("who").textContent = view.name + solvers;
  if (!view.has_lesson) desk = null;
  const isNew = view.has_lesson && desk?.task !== view.task;
  if (isNew) desk = new Desk(view.task, line.seat.room, (message) => line.send(message), draw);
  if (desk && (isNew || isBack)) desk.ask();
  if (!desk || isNew) draw(); // somebody else's progress must not disturb a drag
}

const line = new Line({
  hear(message, isBack) {
    trouble("");
    if (message.type === "view") return follow(message, isBack);
    if (message.type === "desk" && message.task === desk?.task) desk.show(message.picture);
    else if (message.type === "refused" && desk) desk.refuse(message.reason);
    else if (message.type === "refused") trouble(message.reason);
    draw();
  },
  drop: () => trouble(word("lost")),
  end(reason) {
    desk = null;
    document.getElementById("who").textContent = "";
    trouble(reason);
    askForName();
  },
});

document.documentElement.lang = language.replace("_", "-");
document.title = document.getElementById("brand").textContent = word("title");
addEventListener("keydown", (event) => event.key === "Escape" && desk?.held && desk.hold(desk.held));
if (line.seat.token) line.join("");
else askForName();
