"use strict";

const randomHex = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** What this device has seen and given. It is kept in the browser, and shared by its tabs. */
class Witness {
  constructor(session, player) {
    this.key = `tosslog ${session} ${player}`;
    this.player = player;
    this.unsaved = new Map(); // For when the browser keeps nothing, or is full.
    this.device = this.read("device") ?? this.write("device", randomHex());
  }

  read(name) {
    try {
      return this.unsaved.get(name) ?? JSON.parse(localStorage.getItem(`${this.key} ${name}`));
    } catch {
      return null;
    }
  }

  write(name, value) {
    try {
      localStorage.setItem(`${this.key} ${name}`, JSON.stringify(value));
      this.unsaved.delete(name);
    } catch {
      this.unsaved.set(name, value);
    }
    return value;
  }

  see(receipt) {
    if (receipt !== this.read("latest")) this.write("receipts", `${this.read("receipts") ?? ""}${this.write("latest", receipt)} `);
  }

  given() {
    return this.read("shakes") ?? {};
  }

  /** Asked again for the same row, it gives the same shake, so that asking again is no reroll. */
  shakeFor(receipt) {
    const given = this.given();
    if (!given[receipt]) this.write("shakes", Object.assign(given, { [receipt]: randomHex() }));
    return given[receipt];
  }

  /** The list that `audit --witness` reads. */
  list() {
    const given = this.given();
    const receipts = new Set((this.read("receipts") ?? "").split(" ").filter(Boolean));
    const lines = [...receipts].flatMap((receipt) => [{ receipt }, ...(given[receipt] ? [{ receipt, shake: given[receipt] }] : [])]);
    if (lines.length) lines[0].player = this.player;
    return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  }

  alarms() {
    return this.read("alarms") ?? [];
  }

  /** Each stays until it is dismissed, and is not raised twice. */
  raise(kind, action = "", id = action) {
    const alarms = this.alarms();
    if (!alarms.some((one) => one.kind === kind && one.id === id)) this.write("alarms", [...alarms, { kind, action, id }]);
  }

  dismiss({ kind, id }) {
    this.write("alarms", this.alarms().map((one) => (one.kind === kind && one.id === id ? { ...one, seen: true } : one)));
  }
}
