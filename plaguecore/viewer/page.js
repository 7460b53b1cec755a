// The replay page's script. frames.py describes the film that it shows.
const STEPS_TOLD = 20;
const DASHES = ["none", "7 3", "2 3", "9 3 2 3", "4 4", "12 3"];
const PLOT = { left: 28, top: 8, width: 286, height: 96 };

const $ = (id) => document.getElementById(id);
const film = await unpack($("film").textContent);
const last = film.steps.length - 1;
let step = film.start;
let eyes = 0;
let drawn = [];
let playing = null;
let linking = null;

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

function frame(number) {
  const [picture, story, values, turn, phase] = film.steps[number].frames[eyes];
  return { picture, story, values, turn, phase };
}

// Strings among the children become text, never markup.
function make(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

// Only for what the drawing kit or this script wrote.
const markup = (svg) => Object.assign(make("template"), { innerHTML: svg }).content;
const signs = film.players.map(({ sign }) => markup(sign));
const address = (number) => `#step=${number}` + (eyes ? `&eyes=${film.eyes[eyes].key}` : "");
const stroke = (index) =>
  `fill="none" stroke="${film.chart.lines[index].colour}" stroke-width="2"
   stroke-dasharray="${DASHES[index % DASHES.length]}"`;
const chartX = (number) => PLOT.left + (PLOT.width * number) / Math.max(last, 1);

// The first line opens the picture and the last closes it. Only those that changed are redrawn.
function drawBoard(lines) {
  if (lines[0] !== drawn[0]) {
    $("board").innerHTML = film.pool[lines[0]];
    drawn = [];
  }
  const svg = $("board").firstElementChild;
  for (let index = 1; index < Math.max(lines.length, drawn.length) - 1; index++) {
    if (lines[index] === drawn[index]) continue;
    const layer =
      svg.children[index - 1] ?? svg.appendChild(document.createElementNS(svg.namespaceURI, "g"));
    layer.innerHTML = index < lines.length - 1 ? film.pool[lines[index]] : "";
  }
  drawn = lines;
}

function drawChart() {
  const rows = film.steps.map((_, number) => frame(number).values);
  const low = rows.reduce((least, row) => Math.min(least, ...row), 0);
  const high = rows.reduce((most, row) => Math.max(most, ...row), 1);
  const y = (value) => PLOT.top + (PLOT.height * (high - value)) / (high - low);
  const grid = [...new Set([low, Math.round((low + high) / 2), high])].map(
    (value) => `<path d="M${PLOT.left} ${y(value)}h${PLOT.width}" stroke="#e9e0cb"/>
      <text x="${PLOT.left - 5}" y="${y(value) + 3}" text-anchor="end">${value}</text>`,
  );
  const lines = film.chart.lines.map((_, index) => {
    const turns = rows.map((row, number) =>
      row.length && row[index] !== rows[number - 1]?.[index]
        ? `H${chartX(number)}V${y(row[index])}`
        : "",
    );
    const path = `M${PLOT.left} ${y(rows[0][index] ?? 0)}${turns.join("")}H${chartX(last)}`;
    return `<path d="${path}" ${stroke(index)}/>`;
  });
  $("chart").innerHTML = `${grid.join("")}${lines.join("")}
    <text x="${PLOT.left}" y="117">setup</text>
    <text x="${chartX(last)}" y="117" text-anchor="end">step ${last}</text>
    <path id="cursor" d="M0 ${PLOT.top - 4}v${PLOT.height + 8}" stroke="#e6007e"/>`;
}

function legendRow({ label, sign }, index) {
  const sample = `<svg width="28" height="8"><path d="M0 4h28" ${stroke(index)}/></svg>`;
  const value = frame(step).values[index] ?? "";
  return make("li", markup(sample + sign), make("span", label), make("b", value));
}

function told(number) {
  const { seat, commands } = film.steps[number];
  const name = film.players[seat]?.name ?? "Setup";
  const heading = make("a", signs[seat]?.cloneNode(true) ?? "", `${number}. ${name}`);
  heading.href = address(number);
  if (commands[eyes]) heading.append(make("code", commands[eyes]));
  return make("li", heading, ...frame(number).story.map((line) => make("p", film.pool[line])));
}

function show(number) {
  step = Math.min(Math.max(number, 0), last);
  const { picture, turn, phase } = frame(step);
  drawBoard(film.pool[picture].split(","));
  $("status").textContent = (turn ? `Turn ${turn}: ` : "") + film.pool[phase];
  $("result").hidden = step < last || !film.result;
  const recent = Array.from({ length: Math.min(step + 1, STEPS_TOLD) }, (_, ago) => step - ago);
  $("story").replaceChildren(...recent.map(told));
  $("legend").replaceChildren(...film.chart.lines.map(legendRow));
  $("cursor").setAttribute("transform", `translate(${chartX(step)})`);
  $("slider").value = step;
  $("link").textContent = `Step ${step} of ${last}`;
  $("link").href = address(step);
  $("back").disabled = step === 0;
  $("next").disabled = step === last;
}

// Browsers limit how often the address may change, so it follows once the replay rests.
function go(number) {
  show(number);
  clearTimeout(linking);
  linking = setTimeout(() => history.replaceState(null, "", address(step)), 300);
  if (step === last) pause();
}

function seek(number) {
  pause();
  go(number);
}

function pause() {
  clearInterval(playing);
  playing = null;
  $("play").textContent = "Play";
}

function play() {
  pause();
  if (step === last) go(0);
  playing = setInterval(() => go(step + 1), $("speed").value);
  $("play").textContent = "Pause";
}

const toggle = () => (playing ? pause() : play());

// The first step of the next turn, or of the one that the step before lies in.
function turnStart(direction) {
  let number = Math.max(step + Math.min(direction, 0), 0);
  const { turn } = frame(number);
  while (film.steps[number + direction] && frame(number + direction).turn === turn) {
    number += direction;
  }
  return number + Math.max(direction, 0);
}

function lookThrough(index) {
  eyes = $("eyes").selectedIndex = index;
  drawChart();
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const number = Number.parseInt(asked.get("step"));
  pause();
  clearTimeout(linking);
  lookThrough(Math.max(film.eyes.findIndex(({ key }) => key === asked.get("eyes")), 0));
  show(Number.isNaN(number) ? film.start : number);
  $("narration").scrollTop = 0;
}

function onKey(event) {
  const { key, target, shiftKey } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === " " && target.matches("button, select, summary")) return;
  const action = {
    ArrowLeft: () => seek(shiftKey ? turnStart(-1) : step - 1),
    ArrowRight: () => seek(shiftKey ? turnStart(1) : step + 1),
    Home: () => seek(0),
    End: () => seek(last),
    " ": toggle,
  }[key];
  if (!action) return;
  event.preventDefault();
  action();
}

$("eyes").append(...film.eyes.map(({ name }) => new Option(name)));
$("eyes").disabled = film.eyes.length === 1;
$("chart-title").textContent = film.chart.title;
$("result").textContent = film.result;
$("back").onclick = () => seek(step - 1);
$("next").onclick = () => seek(step + 1);
$("play").onclick = toggle;
$("speed").onchange = () => playing && play();
$("slider").oninput = () => seek($("slider").valueAsNumber);
$("zoom").onclick = () => ($("zoom").ariaPressed = $("board").classList.toggle("zoomed"));
$("eyes").onchange = () => {
  lookThrough($("eyes").selectedIndex);
  go(step);
};
$("chart").onclick = ({ clientX }) => {
  const { x } = new DOMPoint(clientX).matrixTransform($("chart").getScreenCTM().inverse());
  seek(Math.round(((x - PLOT.left) / PLOT.width) * last));
};
addEventListener("keydown", onKey);
addEventListener("hashchange", followAddress);
followAddress();
