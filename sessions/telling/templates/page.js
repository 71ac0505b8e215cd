"use strict";
const actions = [...document.querySelectorAll("main > article")];
const slider = document.querySelector("#scrubber input");
const sheets = document.querySelector("#sheets");

// For the board and for each character: every version of its card, with the action that made it.
const versions = new Map();
actions.forEach((action, number) => {
  for (const card of action.querySelector("template")?.content.children ?? []) {
    const who = card.dataset.who ?? null;
    if (!versions.has(who)) versions.set(who, []);
    versions.get(who).push({ number, card });
  }
});

// While the reader scrolls by hand, the sheets follow the action that they have reached.
let reading = false;

function show(wanted, scroll) {
  const number = Math.max(0, Math.min(wanted, actions.length - 1));
  const cards = [];
  for (const list of versions.values()) {
    const version = list.findLast((one) => one.number <= number);
    if (!version) continue;
    const card = version.card.cloneNode(true);
    card.classList.toggle("changed", version.number === number);
    cards.push(card);
  }
  sheets.replaceChildren(...cards);
  document.querySelector("article.current")?.classList.remove("current");
  actions[number].classList.add("current");
  slider.value = document.querySelector("#scrubber output").value = number;
  for (const line of document.querySelectorAll("line.now")) {
    const place = `${(100 * number) / Math.max(actions.length - 1, 1)}%`;
    line.setAttribute("x1", place);
    line.setAttribute("x2", place);
  }
  if (scroll) {
    reading = false;
    actions[number].scrollIntoView({ block: "nearest" });
  }
}

function showLinked() {
  show(Number(/^#a(\d+)$/.exec(location.hash)?.[1] ?? 0), false);
}

slider.addEventListener("input", () => show(Number(slider.value), true));
actions.forEach((action, number) => action.addEventListener("click", () => show(number, false)));
for (const type of ["wheel", "touchmove"]) addEventListener(type, () => (reading = true), { passive: true });
addEventListener("scroll", () => {
  const { left, width } = document.querySelector("main").getBoundingClientRect();
  const reached = reading && document.elementFromPoint(left + width / 2, innerHeight * 0.4)?.closest("article");
  if (reached && !reached.classList.contains("current")) show(Number(reached.id.slice(1)), false);
});
addEventListener("hashchange", showLinked);
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
  event.preventDefault();
  show(Number(slider.value) + step, true);
});
document.querySelector("#scrubber").hidden = false;
document.body.classList.add("live");
showLinked();
