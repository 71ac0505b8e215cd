const find = (selector) => document.querySelector(selector);
const [main, story, sheets, steps] = ["main", "#story", "#sheets", "#steps"].map(find);
const { session, player } = document.body.dataset;
const sayings = JSON.parse(document.body.dataset.sayings);
const witness = new Witness(session, player);
const tab = randomHex();
const SILENCE_MS = 12000; // The server speaks at least every five seconds.
const PROMPT_SHAKE_MS = 1000; // A shake that took longer than this may simply have come too late.

let stream = null;
let timer = null;
let latestAction = 0;
let earliestAction = 0;
let typed = []; // The command being put together.
let busy = false;
let drawnAlarms = "[]";
const deliveries = new Map(); // For the receipt of each shake, a promise of whether it was accepted promptly.

const numberOf = (article) => Number(article.id.slice(1));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// The connection

function connect() {
  disconnect();
  if (document.hidden) return; // A sleeping phone must not be waited for.
  const since = witness.read("latest") ?? "";
  stream = new EventSource(`events?${new URLSearchParams({ device: witness.device, tab, since })}`);
  timer = setTimeout(connect, SILENCE_MS);
  stream.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(connect, SILENCE_MS);
    find("#status").textContent = "";
    receive(JSON.parse(data));
  };
  stream.onerror = async () => {
    disconnect();
    timer = setTimeout(connect, 1000);
    const reply = await fetch("seat.css", { method: "HEAD" }).catch(() => null);
    if (reply?.status !== 404) return;
    clearTimeout(timer);
    find("#status").textContent = sayings.revoked;
  };
}

function disconnect() {
  clearTimeout(timer);
  stream?.close();
  find("#status").textContent = sayings.connecting;
}

function post(body) {
  const headers = { "Content-Type": "application/json" };
  return fetch("record", { method: "POST", headers, body: JSON.stringify({ ...body, device: witness.device }) });
}

function receive(message) {
  if (message.lost) witness.raise(message.lost, "", witness.read("latest"));
  witness.see(message.receipt);
  if (message.question?.key === "shake") shake(message.question);
  for (const closed of message.shakes ?? []) checkShake(closed);
  if (message.elsewhere) witness.raise("elsewhere", "", message.elsewhere);
  drawAlarms();
  if (message.entries) drawEntries(message);
  if (message.sheets) drawSheets(message.sheets);
  if (message.prompt && player) drawPrompt(message.prompt);
  const box = steps?.querySelector("input");
  if (message.sheets && steps && !steps.hidden && !box?.value && box !== document.activeElement) compose(typed);
}

// Being a witness

function shake({ id, receipt }) {
  const began = performance.now();
  const sent = post({ command: `answer ${witness.shakeFor(receipt)} --to ${id}` });
  deliveries.set(receipt, sent.then((reply) => reply.ok && performance.now() - began < PROMPT_SHAKE_MS, () => false));
}

async function checkShake({ asked, action, value }) {
  const own = witness.given()[asked];
  if (value && value !== own) witness.raise("foreign-shake", action);
  else if (own && !value) witness.raise((await deliveries.get(asked)) ? "passed-over" : "late-shake", action);
  drawAlarms();
}

function drawAlarms() {
  const alarms = witness.alarms().filter((alarm) => !alarm.seen);
  if (JSON.stringify(alarms) === drawnAlarms) return;
  drawnAlarms = JSON.stringify(alarms);
  find("#alarms").replaceChildren(...alarms.map((alarm) => {
    const [line, button] = ["p", "button"].map((name) => document.createElement(name));
    button.textContent = sayings.dismiss;
    button.addEventListener("click", () => {
      witness.dismiss(alarm);
      drawAlarms();
    });
    line.className = alarm.kind === "late-shake" ? "mild" : "";
    line.append(sayings[alarm.kind].replace("#N", `#${alarm.action}`), button);
    return line;
  }));
}

// The story and the sheets

function drawEntries({ entries, first, at }) {
  const wasAtTheEnd = main.scrollHeight - main.scrollTop - main.clientHeight < 80;
  const fromTheEnd = main.scrollHeight - main.scrollTop;
  if (first !== undefined) {
    earliestAction = first;
    for (const article of [...story.children]) if (!(numberOf(article) in entries)) article.remove();
  }
  for (const [number, html] of Object.entries(entries)) put(Number(number), html);
  latestAction = at ?? latestAction;
  find("#earlier").hidden = earliestAction === 0;
  if (at === undefined) main.scrollTop = main.scrollHeight - fromTheEnd;
  else if (wasAtTheEnd) main.scrollTop = main.scrollHeight;
}

function put(number, html) {
  const old = document.getElementById(`a${number}`);
  if (old?.sent === html) return;
  let before = story.lastElementChild;
  while (before && numberOf(before) > number) before = before.previousElementSibling;
  if (html) {
    if (before) before.insertAdjacentHTML("afterend", html);
    else story.insertAdjacentHTML("afterbegin", html);
    const article = before ? before.nextElementSibling : story.firstElementChild;
    article.sent = html;
    if (old?.querySelector("details[open]")) article.querySelector("details")?.setAttribute("open", "");
  }
  old?.remove();
}

async function loadEarlier(first) {
  const reply = await fetch(`story?${new URLSearchParams({ first, last: earliestAction - 1 })}`).catch(() => null);
  if (!reply?.ok) return;
  const { entries } = await reply.json();
  earliestAction = Math.min(earliestAction, ...Object.keys(entries).map(Number));
  drawEntries({ entries });
}

async function loadWorking(details) {
  const reply = await fetch(`working/${numberOf(details.closest("article"))}`).catch(() => null);
  if (reply?.ok) details.querySelector(".working").innerHTML = await reply.text();
  else details.open = false;
}

function drawSheets(html) {
  const opened = new Set([...sheets.querySelectorAll("details[open]")].map((details) => details.dataset.who));
  sheets.innerHTML = html;
  for (const details of sheets.querySelectorAll("details")) details.open = opened.has(details.dataset.who);
}

// Acting

function drawPrompt(html) {
  const turnNow = () => find("#prompt > div")?.dataset.turn;
  const turnBefore = turnNow();
  find("#prompt").innerHTML = html;
  find("#problem").textContent = "";
  const speakers = JSON.parse(find("#prompt > div").dataset.speakers);
  const select = find("#speaker");
  const chosen = select.value;
  select.replaceChildren(...speakers.map(([name, quoted]) => new Option(name, quoted, false, quoted === chosen)));
  select.hidden = speakers.length < 2;
  find("#talk").hidden = !speakers.length;
  if (find("#prompt button") || (turnBefore && !turnNow())) closeSteps();
  else if (turnNow() !== turnBefore) compose([]);
}

async function compose(words) {
  const reply = await fetch(`step?${new URLSearchParams({ words: JSON.stringify((typed = words)) })}`).catch(() => null);
  const html = reply?.ok && (await reply.text());
  if (typed !== words) return; // Something else was tapped meanwhile.
  find("#problem").textContent = html ? "" : sayings.unsent;
  if (!html) return;
  steps.innerHTML = html;
  steps.hidden = false;
  find("#act").setAttribute("aria-expanded", true);
}

function closeSteps() {
  typed = [];
  steps.hidden = true;
  find("#act").setAttribute("aria-expanded", false);
}

/** `after` lets the server tell a repeat from a new command, so it is safe to try again. */
async function record(command, onDone = () => {}) {
  if (busy) return;
  document.body.classList.toggle("busy", (busy = true));
  const body = { command, after: latestAction };
  let answer = { error: sayings.unsent };
  for (let tries = 0; tries < 8; tries++) {
    const reply = await post(body).then((response) => response.json()).catch(() => null);
    if (reply) {
      answer = reply;
      break;
    }
    await pause(1000);
  }
  latestAction = Math.max(latestAction, answer.action ?? 0);
  find("#problem").textContent = answer.error ?? "";
  if (!answer.error) {
    onDone();
    main.scrollTop = main.scrollHeight;
  }
  await pause(300); // The second half of a double tap must not land on whatever has taken the button's place.
  document.body.classList.toggle("busy", (busy = false));
}

function submit(form, button) {
  const input = form.querySelector("input");
  const text = input.value.trim();
  if (form.dataset.words) return compose([...JSON.parse(form.dataset.words), text]);
  if (form.dataset.answers) return record(`answer ${text} --to ${form.dataset.answers}`);
  const command = /^[/／]/.test(text) ? text.slice(1) : `${button?.value ?? "say"} ${find("#speaker").value} ${text}`;
  record(command, () => (input.value = ""));
}

function tapped({ id, dataset, form }) {
  if (busy) return;
  if (id === "earlier") loadEarlier(Math.max(earliestAction - 100, 0));
  else if (id === "act") steps.hidden ? compose([]) : closeSteps();
  else if (dataset.command) record(dataset.command, closeSteps);
  else if (dataset.words) compose(JSON.parse(dataset.words));
  else if (dataset.face) form.querySelector("input").value += dataset.face;
  else if ("back" in dataset) compose(typed.length > 2 ? typed.slice(0, -1) : []);
}

async function followed(link) {
  const number = Number(/^#a(\d+)$/.exec(link.hash)?.[1] ?? NaN);
  link.closest("#menu")?.removeAttribute("open");
  if (link.id === "list") link.href = URL.createObjectURL(new Blob([witness.list()], { type: "application/jsonl" }));
  if (!(number < earliestAction)) return;
  await loadEarlier(number);
  document.getElementById(`a${number}`)?.scrollIntoView();
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("button")) tapped(target.closest("button"));
  else if (target.closest("a")) followed(target.closest("a"));
});
document.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(event.target, event.submitter);
});
story.addEventListener("toggle", ({ target }) => target.open && loadWorking(target), true);
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("pageshow", connect);
addEventListener("pagehide", disconnect);
// The story keeps to its end while the panel under it grows and shrinks.
let storyHeight = main.clientHeight;
new ResizeObserver(() => {
  main.scrollTop += Math.max(storyHeight - main.clientHeight, 0);
  storyHeight = main.clientHeight;
}).observe(main);
main.scrollTop = main.scrollHeight;
drawAlarms();
