// The line to the host. A token in localStorage gets this browser its seat back after a sleep or a reload.
import { language } from "/draw.js";
import setup from "/setup.js";

const FIRST_TRY = 4000; // milliseconds, so that a failed join has said so within five seconds
const RETRY = 700;

function remembered() {
  try {
    return JSON.parse(localStorage.getItem("seat")) ?? {};
  } catch {
    return {};
  }
}

function remember(seat) {
  try {
    localStorage.setItem("seat", JSON.stringify(seat));
  } catch {
    // Some private windows store nothing. The seat then lasts until a reload.
  }
}

function newToken() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (each) => each.toString(16).padStart(2, "0")).join("");
}

export class Line {
  // `page` has hear(message), drop() and end(reason).
  constructor(page) {
    this.page = page;
    this.seat = remembered();
    // A phone that wakes may hold a socket that died in its sleep, and would take minutes to notice.
    document.addEventListener("visibilitychange", () => !document.hidden && this.isSeated && this.connect());
  }

  join(name) {
    this.name = name;
    this.isSeated = false;
    this.connect();
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  hangUp() {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  connect() {
    this.hangUp();
    this.socket = new WebSocket(`ws://${location.host}/seat`);
    this.socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    this.socket.onclose = () => this.fail();
    this.timer = setTimeout(() => this.fail(), FIRST_TRY);
  }

  fail() {
    this.hangUp();
    if (!this.isSeated) return this.page.end(setup.words.unreachable);
    this.page.drop();
    this.timer = setTimeout(() => this.connect(), RETRY);
  }

  end(reason) {
    this.hangUp();
    this.isSeated = false;
    this.page.end(reason);
  }

  hear(message) {
    if (message.type === "hello") return this.answerHello(message.room);
    if (message.type === "refused" && message.is_final) return this.end(message.reason);
    clearTimeout(this.timer);
    const isBack = this.isAnswering;
    this.isAnswering = false;
    this.isSeated = true;
    this.page.hear(message, isBack);
  }

  // Without a name, it only looks whether this is still the room that it had a seat in.
  answerHello(room) {
    if (room !== this.seat.room) {
      if (!this.name || this.isSeated) return this.end("");
      this.seat = { room, token: newToken() };
    }
    this.seat.name = this.name || this.seat.name;
    remember(this.seat);
    this.isAnswering = true;
    this.send({ type: "join", version: setup.version, name: this.seat.name, token: this.seat.token, device: "browser", language });
  }
}
