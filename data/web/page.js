// Shows one frame at a time, moves the balls along their tracks, and compares typed answers with
// ranges. Carom has worked out all of those, so there is no physics here.
"use strict";

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

const allFrames = all(".frame");
const [backButton, contentsButton, nextButton, moreButton] = /** @type {HTMLButtonElement[]} */ (all("footer button"));
let current = allFrames[0];
let method = "own";
let animation = 0;

/** @param {string | undefined} list such as "1 2,3 4" */
const readRows = list => String(list).split(",").map(row => row.split(" ").map(Number));

/**
 * @param {HTMLElement} element
 * @param {number} count to stand for the "#" in its words
 */
function showCount(element, count) {
  element.textContent = String(element.dataset.words).replace("#", String(count));
}

// ---- Motion ----

/**
 * An arrow from the origin, with its head.
 * @param {number} x
 * @param {number} y
 */
function arrowPath(x, y) {
  const length = Math.hypot(x, y);
  if (!(length > 2)) return "";
  const head = Math.min(9, length / 2) / length;
  const barb = (/** @type {number} */ side) => `${x - head * (x + side * y)} ${y - head * (y - side * x)}`;
  return `M0 0L${x} ${y}M${barb(0.35)}L${x} ${y}L${barb(-0.35)}z`;
}

/**
 * @param {HTMLElement} element
 * @returns {(time: number) => void} what puts it where its track has it at a time
 */
function follow(element) {
  const corners = readRows(element.dataset.track);
  const [[appears, goes]] = readRows(element.dataset.span || "0 Infinity");
  const trail = element.querySelector("polyline");
  const arrow = element.querySelector(".ball > path");
  return time => {
    let next = Math.min(1, corners.length - 1);
    while (next < corners.length - 1 && corners[next][0] < time) next++;
    const [start, fromX, fromY, arrowX, arrowY] = corners[Math.max(0, next - 1)];
    const [end, toX, toY] = corners[next];
    const share = end > start ? Math.min(1, (time - start) / (end - start)) : 1;
    const x = fromX + share * (toX - fromX);
    const y = fromY + share * (toY - fromY);
    element.setAttribute("transform", `translate(${x} ${y})`);
    element.style.visibility = appears <= time && time <= goes ? "" : "hidden";
    if (arrow) arrow.setAttribute("d", arrowPath(arrowX, arrowY));
    if (trail) {
      const passed = corners.slice(Math.max(0, next - 4), next).map(corner => `${corner[1] - x},${corner[2] - y}`);
      trail.setAttribute("points", `${passed.join(" ")} 0,0`);
    }
  };
}

/**
 * @param {HTMLElement} element
 * @returns {(time: number) => void} what shows the count that it has reached at a time
 */
function keepCount(element) {
  const changes = readRows(element.dataset.counts).reverse();
  return time => showCount(element, changes.filter(([start]) => start <= time)[0][1]);
}

/** @param {HTMLElement} frame */
function play(frame) {
  const movers = [...all("[data-track]", frame).map(follow), ...all("[data-counts]", frame).map(keepCount)];
  const button = all(".playback button", frame)[0];
  const slider = /** @type {HTMLInputElement} */ (all(".playback input", frame)[0]);
  const place = () => movers.forEach(move => move(slider.valueAsNumber));
  const pause = () => {
    cancelAnimationFrame(animation);
    button.textContent = String(button.dataset.paused);
    button.onclick = resume;
  };
  const resume = () => {
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      // A page that was out of sight goes on from where it was.
      slider.valueAsNumber += Math.min(now - last, 250);
      last = now;
      place();
      if (slider.valueAsNumber < Number(slider.max)) animation = requestAnimationFrame(tick);
      else goOn();
    };
    animation = requestAnimationFrame(tick);
    button.textContent = String(button.dataset.playing);
    button.onclick = pause;
  };
  slider.max = String(frame.dataset.duration);
  slider.value = "0";
  slider.oninput = () => {
    pause();
    place();
  };
  place();
  resume();
}

// ---- Answers ----

/**
 * A decimal or a fraction, with or without the field's unit; otherwise NaN.
 * @param {HTMLInputElement} field
 */
function readNumber(field) {
  const tidy = (/** @type {string} */ text) => text.normalize("NFKC").replace(/[−–]/g, "-").replace(/[·⋅*]/g, " ").trim();
  const unit = new RegExp(`${tidy(String(field.dataset.unit)).replace(/ /g, "[ .]?")}$`);
  const bare = tidy(field.value).replace(/[ .]?s\^?-1$/, "/s").replace(unit, "");
  // Where the other mark is the decimal one, "1,200" or "1.200" could be either of two numbers.
  const grouping = document.documentElement.dataset.decimal === "," ? /^[-+]?[1-9]\d{0,2}\.\d{3}$/ : /^[-+]?[1-9]\d{0,2},\d{3}$/;
  const parts = bare.split(/[/⁄]/).map(part => part.trim().replace(/^([-+])\s+/, "$1"));
  const [top, bottom = 1] = parts.map(part =>
    /^[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?$/i.test(part) && !grouping.test(part) ? Number(part.replace(",", ".")) : NaN);
  return parts.length <= 2 && Number.isFinite(top / bottom) ? top / bottom : NaN;
}

/**
 * Points out any field of the frame that holds something other than a number.
 * @param {HTMLElement} frame
 */
function checkFields(frame) {
  const fields = /** @type {HTMLInputElement[]} */ (all(".answers input", frame));
  const unclear = fields.filter(field => field.value.trim() !== "" && Number.isNaN(readNumber(field)));
  fields.forEach(field => field.removeAttribute("aria-invalid"));
  unclear.forEach(field => field.setAttribute("aria-invalid", "true"));
  all(".answers [role=alert]", frame).forEach(message => { message.hidden = unclear.length === 0; });
  if (unclear.length > 0) unclear[0].focus();
  return unclear.length === 0;
}

/**
 * @param {HTMLElement} output
 * @param {string} verdict which starts with ✓ if the answer is right
 */
function showVerdict(output, verdict) {
  output.textContent = verdict;
  return output.classList.toggle("correct", verdict.startsWith("✓"));
}

/**
 * @param {HTMLElement} marks
 * @returns {string} one sign for them all
 */
function showMarks(marks) {
  const verdicts = all("tr", marks).map(row => {
    const [typed, output] = all("td:first-of-type, output", row);
    const field = /** @type {HTMLInputElement} */ (all(`#${output.getAttribute("for")}`)[0]);
    const value = readNumber(field);
    const ranges = String(field.dataset.ranges).split("\n").map(range => range.split("\t"));
    const found = ranges.find(([low, high]) => Number(low) <= value && value <= Number(high));
    typed.textContent = field.value.trim();
    return {answered: found, right: showVerdict(output, found ? found[2] : "—")};
  });
  const right = verdicts.every(verdict => verdict.right);
  marks.hidden = !verdicts.some(verdict => verdict.answered);
  all(".all-right", marks)[0].hidden = !right;
  all(".not-right", marks)[0].hidden = right;
  return marks.hidden ? "—" : right ? "✓" : "✗";
}

/** @param {HTMLElement} tally */
function showTally(tally) {
  const signs = all(".marks").map(showMarks);
  const right = all("output", tally).filter((output, index) => showVerdict(output, signs[index]));
  showCount(all("[data-words]", tally)[0], right.length);
}

// ---- Fitting the screen ----

const hasMoreBelow = () => current.getBoundingClientRect().bottom > all("footer")[0].getBoundingClientRect().top + 2;

function offerMore() {
  moreButton.hidden = !hasMoreBelow();
}

/** Shrinks what is too wide, down to a size that can still be read. Past that it scrolls. */
function fit() {
  for (const box of all(".maths, .table", current)) {
    box.style.removeProperty("--fit");
    for (let percent = 96; percent >= 60 && box.scrollWidth > box.clientWidth; percent -= 4) {
      box.style.setProperty("--fit", String(percent / 100));
    }
  }
  offerMore();
}

/** @param {1 | -1} direction */
const scrollPage = direction => window.scrollBy(0, direction * 0.75 * window.innerHeight);

// ---- The walk ----

/** @param {HTMLElement} frame */
const isInMethod = frame => (frame.dataset.method || method) === method;

/** @param {HTMLElement} frame */
const isOptional = frame => "optional" in frame.dataset;

/**
 * The nearest frame that way, passing over optional ones unless the reader is among them.
 * @param {1 | -1} direction
 * @param {boolean} optional
 */
function neighbour(direction, optional = isOptional(current)) {
  const index = allFrames.indexOf(current);
  const ahead = direction > 0 ? allFrames.slice(index + 1) : allFrames.slice(0, index).reverse();
  return ahead.find(frame =>
    isInMethod(frame) && (optional || !isOptional(frame)) && (direction > 0 || !frame.dataset.duration));
}

/** @param {HTMLElement | undefined} frame */
function show(frame) {
  if (!frame) return;
  const hadFocus = current.contains(document.activeElement);
  cancelAnimationFrame(animation);
  current = frame;
  all("article, section, .frame").forEach(part => { part.hidden = !part.contains(frame); });
  all(".marks", frame).forEach(showMarks);
  all(".tally", frame).forEach(showTally);
  all(".tabs a").forEach(link => link.setAttribute("aria-current", String(Boolean(frame.closest(String(link.getAttribute("href")))))));
  backButton.disabled = !neighbour(-1);
  contentsButton.hidden = !document.getElementById("contents") || frame === allFrames[0];
  nextButton.textContent = String(neighbour(1) ? frame.dataset.next || nextButton.dataset.next : nextButton.dataset.again);
  if (hadFocus || (backButton.disabled && document.activeElement === backButton)) nextButton.focus();
  all("#status")[0].textContent = all(".marks:not([hidden]) p:not([hidden]), .title, .question, .statement, .frame:not([data-optional]) .newest p", frame)
    .map(words => words.textContent).join(" ");
  window.scrollTo(0, 0);
  if (frame.dataset.duration) play(frame);
  fit();
  if (!isOptional(frame)) all(".newest", frame).forEach(equation => equation.scrollIntoView({block: "nearest"}));
  try {
    history.replaceState(null, "", `#${allFrames.indexOf(frame) + 1}`);
  } catch (refusal) {
    // A preview may have no address of its own in which to keep the place.
  }
}

function goOn() {
  if (!checkFields(current)) return;
  const next = neighbour(1);
  if (!next) /** @type {HTMLInputElement[]} */ (all(".answers input")).forEach(field => { field.value = ""; });
  show(next || allFrames[0]);
}

/**
 * A phone's Enter key must not give the answers away while there are fields still to fill.
 * @param {EventTarget | null} field
 */
function leaveField(field) {
  const fields = /** @type {HTMLInputElement[]} */ (all(".answers input", current));
  const empty = fields.slice(fields.findIndex(one => one === field) + 1).find(one => one.value === "");
  if (empty) empty.focus();
  else goOn();
}

const goBack = () => show(neighbour(-1));
const pageOn = () => hasMoreBelow() ? scrollPage(1) : goOn();
const pageBack = () => window.scrollY >= 1 ? scrollPage(-1) : goBack();

/** @param {string | undefined} place a step or a stage of the collision on show */
function goTo(place) {
  show(all(`[data-place="${place}"]`, current.closest("section") || document).find(isInMethod));
}

/** @param {string} fragment such as "#part-2", or "#7" for the seventh frame */
function goToFragment(fragment) {
  const part = document.getElementById(fragment.slice(1));
  const found = allFrames.find((frame, index) => part ? part.contains(frame) : fragment === `#${index + 1}`) || current;
  method = found.dataset.method || method;
  show(found);
}

/** @param {MouseEvent} event */
function takeClick(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target instanceof HTMLAnchorElement) {
    event.preventDefault();
    goToFragment(target.hash);
  } else if ("go" in target.dataset) {
    goTo(target.dataset.go);
  } else if ("open" in target.dataset) {
    show(neighbour(1, true));
  } else if ("replay" in target.dataset) {
    show(allFrames[allFrames.indexOf(current) - 1]);
  } else if ("switch" in target.dataset) {
    method = method === "own" ? "other" : "own";
    goTo(current.dataset.place);
  }
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const typing = event.target instanceof HTMLInputElement;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = typing ? {Enter: () => leaveField(event.target)} : {ArrowRight: goOn, PageDown: pageOn, ArrowLeft: goBack, PageUp: pageBack};
  const action = event.key === " " && (event.target === document.body || event.target === nextButton) ? pageOn : keys[event.key];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey || event.isComposing)) {
    event.preventDefault();
    action();
  }
}

document.documentElement.classList.add("stepping");
all("details").forEach(details => details.setAttribute("open", ""));
backButton.onclick = goBack;
nextButton.onclick = goOn;
moreButton.onclick = () => scrollPage(1);
contentsButton.onclick = () => show(allFrames[0]);
document.addEventListener("click", takeClick);
document.addEventListener("keydown", takeKey);
window.addEventListener("scroll", offerMore);
window.addEventListener("resize", fit);
document.fonts.forEach(font => font.load().then(fit));
window.addEventListener("hashchange", () => goToFragment(location.hash));
goToFragment(location.hash);
