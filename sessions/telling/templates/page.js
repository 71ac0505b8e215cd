"use strict";
const find = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const [main, dock, sheets, slider, box] = ["main", "#dock", "#sheets", "#slider", "#number"].map(find);
const [articles, leaves, chartLines] = [all("article", main), all(".leaf", main), all("line.now", find("footer"))];
const places = new Map(articles.map((article, place) => [article, place]));
const numberOf = (article) => Number(/\d+$/.exec(article.id)[0]);
const READING_LINE = 0.4; // How far down the screen the eye is taken to be.

let [shown, shownLeaves] = [articles, leaves]; // Those that the filters let through.
let current = null;
let heldAt = null; // Where an article that was chosen, rather than scrolled to, stood on the screen.

// Every version of the board and of each card, with the place of the article that made it.
const boards = [];
const cards = new Map();
for (const template of all("template")) {
  const place = places.get(template.parentElement);
  for (const element of template.content.children) {
    const who = element.dataset.who;
    if (who !== undefined && !cards.has(who)) cards.set(who, []);
    (who === undefined ? boards : cards.get(who)).push({ place, element });
  }
}

/** How many of the items come before the first for which `isPast` holds. */
function countUntil(items, isPast) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

function drawSheets(place) {
  const latest = (versions) => versions[countUntil(versions, (version) => version.place > place) - 1];
  const opened = new Set(all("details[open]", sheets).map((details) => details.dataset.who));
  const board = latest(boards);
  const cast = board ? JSON.parse(board.element.dataset.cast) : [];
  const versions = [board, ...cast.map((who) => latest(cards.get(who) ?? []))].filter(Boolean);
  sheets.replaceChildren(...versions.map((version) => {
    const copy = version.element.cloneNode(true);
    if (version.place !== place) copy.classList.remove("changed");
    return copy;
  }));
  for (const details of all("details", sheets)) details.open = opened.has(details.dataset.who);
  sheets.classList.toggle("crowded", cast.length > 6);
  const changed = sheets.querySelector(".changed");
  if (changed) sheets.scrollTop = changed.offsetTop + changed.offsetHeight - sheets.clientHeight;
}

/** Lays out the leaves around an article now, so that none changes its size, and moves the story, later. */
function layOutAround(article) {
  const leaf = article.parentElement;
  if (!main.classList.contains("long") || leaf === current?.parentElement) return;
  const index = shownLeaves.indexOf(leaf);
  const top = leaf.getBoundingClientRect().top;
  const near = shownLeaves.slice(Math.max(index - 1, 0), index + 2);
  for (const other of leaves) other.classList.toggle("near", near.includes(other));
  for (const other of near) other.classList.add("ready");
  const moved = leaf.getBoundingClientRect().top - top;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}

const positionOf = (article) => countUntil(shown, (other) => places.get(other) >= places.get(article));

function show(article) {
  layOutAround(article);
  if (article !== current) {
    current?.classList.remove("current");
    (current = article).classList.add("current");
    drawSheets(places.get(article));
  }
  const [number, position] = [numberOf(article), positionOf(article)];
  slider.max = shown.length - 1;
  slider.value = position;
  slider.setAttribute("aria-valuetext", `#${number}`);
  box.placeholder = number;
  if (document.activeElement !== box) box.value = number;
  const share = (Number(article.closest("section").dataset.offset) + number) / Number(main.dataset.span);
  for (const line of chartLines) for (const end of ["x1", "x2"]) line.setAttribute(end, `${100 * share}%`);
}

function floor() {
  const { left, top } = dock.getBoundingClientRect();
  return left < main.getBoundingClientRect().right - 1 ? top : innerHeight;
}

function hold(article) {
  show(article);
  heldAt = article.getBoundingClientRect().top;
}

function go(article, { evenIfInSight = true } = {}) {
  if (!article) return;
  if (article.hidden) {
    for (const select of all("#filters select")) select.value = "";
    filter();
  }
  show(article);
  const { top, bottom } = article.getBoundingClientRect();
  if (evenIfInSight || top < 0 || bottom > floor()) article.scrollIntoView({ block: "start" });
  hold(article);
}

const step = (by) => current && go(shown[positionOf(current) + by], { evenIfInSight: false });

function followScrolling() {
  if (!shown.length || (heldAt !== null && Math.abs(current.getBoundingClientRect().top - heldAt) < 24)) return;
  heldAt = null;
  const line = floor() * READING_LINE;
  const firstBelow = (list) => list[Math.min(countUntil(list, (one) => one.getBoundingClientRect().bottom > line), list.length - 1)];
  const atTheEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const leaf = firstBelow(shownLeaves);
  leaf.classList.add("ready");
  show(atTheEnd ? shown[shown.length - 1] : firstBelow(all("article:not([hidden])", leaf)));
}

function filter() {
  const wanted = Object.fromEntries(all("#filters select").map((select) => [select.name, select.value]));
  const passes = (article) =>
    ["who", "tab"].every((key) => !wanted[key] || article.dataset[key] === wanted[key]) &&
    (!wanted.sort || article.classList.contains(wanted.sort));
  for (const leaf of leaves) {
    let count = 0;
    for (const article of leaf.children) count += !(article.hidden = !passes(article));
    leaf.hidden = !count;
    leaf.style.setProperty("--shown", count);
  }
  [shown, shownLeaves] = [articles, leaves].map((some) => some.filter((one) => !one.hidden));
  find("#filter").classList.toggle("on", shown.length < articles.length);
  find("#nothing").textContent = shown.length ? "" : find("#nothing").dataset.text;
  if (!current || !shown.length) return;
  const nearest = shown[Math.min(positionOf(current), shown.length - 1)];
  current.classList.remove("current");
  current = null;
  go(nearest);
}

/** The article of an action, or if the story leaves that out, the next one. */
function numbered(section, number) {
  const own = all("article", section);
  return own[Math.min(countUntil(own, (article) => numberOf(article) >= number), own.length - 1)];
}

function linked(hash) {
  const [, prefix, number] = /^#((?:s\d+)?a)(\d+)$/.exec(hash) ?? [];
  const section = prefix && find(`section[data-prefix="${prefix}"]`);
  return section && numbered(section, Number(number));
}

/** WebKit styles even what is far off the screen, which takes a second. Find needs it, but the first sight does not. */
function makeReady(from) {
  for (const leaf of leaves.slice(from, from + 5)) leaf.classList.add("ready");
  if (from < leaves.length) requestAnimationFrame(() => makeReady(from + 5));
}

function start() {
  dock.hidden = false;
  document.body.classList.add("live");
  addEventListener("scroll", followScrolling, { passive: true });
  addEventListener("hashchange", () => go(linked(location.hash)));
  // Find selects what it has found.
  document.addEventListener("selectionchange", () => {
    const article = getSelection().anchorNode?.parentElement?.closest("article");
    if (article && article !== current) hold(article);
  });
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (link) go(linked(link.hash));
    else if (target.closest("article")) hold(target.closest("article"));
  });
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by || event.altKey || event.metaKey || event.ctrlKey || event.shiftKey) return;
    if (event.target.matches("input, select, .wide")) return;
    event.preventDefault();
    step(by);
  });
  find("#previous").addEventListener("click", () => step(-1));
  find("#next").addEventListener("click", () => step(1));
  slider.addEventListener("input", () => go(shown[slider.value]));
  box.addEventListener("focus", () => (box.value = "")); // Safari would undo a selection.
  box.addEventListener("blur", () => (box.value = box.placeholder));
  box.addEventListener("change", () => {
    const typed = /\d+/.exec(box.value.normalize("NFKC"));
    box.blur();
    go(typed ? numbered(current.closest("section"), Number(typed[0])) : current);
  });
  find("#filter").addEventListener("click", ({ target }) => {
    target.setAttribute("aria-expanded", !(find("#filters").hidden = !find("#filters").hidden));
  });
  for (const select of all("#filters select")) {
    select.value = ""; // A reload may have kept it.
    select.addEventListener("change", filter);
  }
  // After a reload the browser goes back to where the reader was, whatever the link.
  const isFresh = (performance.getEntriesByType("navigation")[0]?.type ?? "navigate") === "navigate";
  if (isFresh && linked(location.hash)) go(linked(location.hash));
  else followScrolling();
  makeReady(0);
}

if (articles.length) start();
