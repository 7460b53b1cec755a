// The replay page. Its markup is plaguecore/viewer/page.html.
import { Board } from "../parts/board.js";
import { Chart } from "../parts/chart.js";
import { clamp, theme } from "../parts/dom.js";
import "../parts/key.js";
import { Panels } from "../parts/panels.js";
import { Story } from "../parts/story.js";
import { Sight, unpack } from "./film.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
function find(id, kind) {
  const element = document.getElementById(id);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${id}.`);
}

const $ = (/** @type {string} */ id) => find(id, HTMLElement);
const button = (/** @type {string} */ id) => find(id, HTMLButtonElement);

document.adoptedStyleSheets = [theme];
const [board, panels, chart] = [find("board", Board), find("panels", Panels), find("chart", Chart)];
const [story, caption] = [find("story", Story), find("caption", Story)];
const [eyes, speed] = [find("eyes", HTMLSelectElement), find("speed", HTMLSelectElement)];
const [slider, link] = [find("slider", HTMLInputElement), find("link", HTMLAnchorElement)];
const tabs = [...$("tabs").querySelectorAll("button")].filter((tab) => tab.value);

const film = await unpack($("film").textContent ?? "");
const last = film.steps.length - 1;
const sights = /** @type {Sight[]} */ ([]);
let step = film.start;
let playing = 0;
let linking = 0;

function sight() {
  return (sights[eyes.selectedIndex] ??= new Sight(film, eyes.selectedIndex));
}

function address() {
  return `#step=${step}` + (eyes.selectedIndex ? `&eyes=${eyes.value}` : "");
}

/** @param {number} number */
function show(number) {
  step = clamp(number, 0, last);
  $("ending").hidden = step < last;
  $("status").textContent = (step === last && $("status").dataset.last) || sight().status(step);
  slider.valueAsNumber = chart.step = step;
  link.textContent = `${step} / ${last}`;
  link.href = address();
  button("first").disabled = button("back").disabled = step === 0;
  button("last").disabled = button("next").disabled = step === last;
  const pictures = sight().panels(step);
  board.show(pictures.board, { follow: step > 0 });
  panels.show(pictures, { follow: step > 0 });
  if (step === 0) {
    board.overview();
    panels.scrollTop = 0;
  }
  story.show(sight().story, step);
  caption.show([{ ...sight().story[step], heading: "", note: "" }]);
}

/** @param {number} number */
function go(number) {
  show(number);
  // Browsers limit how often the address may change, so it follows once the replay rests.
  clearTimeout(linking);
  linking = window.setTimeout(() => history.replaceState(null, "", address()), 300);
  if (step === last) pause();
}

/** @param {number} number */
function seek(number) {
  pause();
  go(number);
}

/** @param {number} timer */
function setPlaying(timer) {
  clearInterval(playing);
  playing = timer;
  $("play").ariaLabel = playing ? "Pause" : "Play";
  caption.ariaLive = playing ? "off" : "polite";
}

function pause() {
  setPlaying(0);
}

function play() {
  if (step === last) go(0);
  setPlaying(window.setInterval(() => go(step + 1), Number(speed.value)));
}

function toggle() {
  if (playing) pause();
  else play();
}

function drawChart() {
  chart.show(
    film.chart.lines,
    sight().frames.map(({ values }) => values),
  );
}

/** @param {string} name */
function openTab(name) {
  document.body.dataset.tab = name;
  for (const tab of tabs) tab.ariaPressed = String(tab.value === name);
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1).toLowerCase());
  const number = Number.parseInt(asked.get("step") ?? "");
  // A link in a sentence may have taken its full stop along.
  const key = asked.get("eyes")?.replace(/\W+$/, "");
  const index = key === undefined ? 0 : film.eyes.findIndex((each) => each.key === key);
  // The last eyes see least, so a damaged link gives nothing away.
  eyes.selectedIndex = index < 0 ? film.eyes.length - 1 : index;
  $("notice").hidden = index >= 0;
  $("notice").textContent =
    `This page lacks the view that the link names. It shows: ${eyes.selectedOptions[0].text}.`;
  pause();
  clearTimeout(linking);
  drawChart();
  show(Number.isNaN(number) ? film.start : number);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { key, shiftKey } = event;
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const [target] = event.composedPath();
  const ownsSpace = target instanceof Element && target.matches("button, select, summary");
  if (key === "ArrowLeft") seek(shiftKey ? sight().turnStart(step, -1) : step - 1);
  else if (key === "ArrowRight") seek(shiftKey ? sight().turnStart(step, 1) : step + 1);
  else if (key === "Home") seek(0);
  else if (key === "End") seek(last);
  else if (key === " " && !ownsSpace) toggle();
  else if (target instanceof HTMLSelectElement || !board.press(key)) return;
  event.preventDefault();
}

/**
 * A clicked button gives up the focus, or the next Space would press it again.
 * @param {MouseEvent} event
 */
function letGo(event) {
  for (const target of event.detail ? event.composedPath() : []) {
    if (target instanceof HTMLElement && target.matches("button, summary")) target.blur();
  }
}

/**
 * Steps at a click, and again and again while the button is held.
 * @param {HTMLButtonElement} arrow
 * @param {number} by
 */
function stepper(arrow, by) {
  let [timer, held] = [0, false];
  const repeat = () => {
    held = true;
    seek(step + by);
    if (!arrow.disabled) timer = window.setTimeout(repeat, 110);
  };
  arrow.onpointerdown = (event) => {
    held = false;
    if (event.button === 0 && !arrow.disabled) timer = window.setTimeout(repeat, 450);
  };
  arrow.onpointerup = arrow.onpointerleave = arrow.onpointercancel = () => clearTimeout(timer);
  arrow.onclick = ({ detail }) => (held && detail) || seek(step + by);
}

eyes.append(...film.eyes.map(({ key, name }) => new Option(name, key)));
eyes.disabled = film.eyes.length === 1;
eyes.onchange = () => {
  $("notice").hidden = true;
  drawChart();
  go(step);
};
stepper(button("back"), -1);
stepper(button("next"), 1);
$("first").onclick = () => seek(0);
$("last").onclick = $("outcome").onclick = () => seek(last);
$("play").onclick = toggle;
$("fold").onclick = () => {
  $("fold").ariaPressed = String(document.body.classList.toggle("folded"));
};
speed.onchange = () => playing && play();
slider.oninput = () => seek(slider.valueAsNumber);
for (const tab of tabs) tab.onclick = () => openTab(tab.value);
addEventListener("seek", (event) => event instanceof CustomEvent && seek(event.detail));
addEventListener("click", letGo);
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);

const alone = Object.keys(sight().panels(last)).length === 1;
document.body.classList.toggle("board-alone", alone);
openTab(alone ? "story" : "panels");
followAddress();
