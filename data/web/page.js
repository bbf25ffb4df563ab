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
const [backButton, contentsButton, nextButton] = /** @type {HTMLButtonElement[]} */ (all("footer button"));
let current = allFrames[0];
let method = "own";
let animation = 0;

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
  const corners = String(element.dataset.track).split(",").map(corner => corner.split(" ").map(Number));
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
    if (arrow) arrow.setAttribute("d", arrowPath(arrowX, arrowY));
    if (trail) {
      const passed = corners.slice(Math.max(0, next - 4), next).map(corner => `${corner[1] - x},${corner[2] - y}`);
      trail.setAttribute("points", `${passed.join(" ")} 0,0`);
    }
  };
}

/** @param {HTMLElement} frame */
function play(frame) {
  const movers = all("[data-track]", frame).map(follow);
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
  const unit = tidy(String(field.dataset.unit));
  const text = tidy(field.value);
  const bare = text.endsWith(unit) ? text.slice(0, text.length - unit.length) : text;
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

/** @param {HTMLElement} marks */
function showMarks(marks) {
  const verdicts = all("output", marks).map(output => {
    const field = /** @type {HTMLInputElement} */ (all(`#${output.getAttribute("for")}`)[0]);
    const value = readNumber(field);
    const ranges = String(field.dataset.ranges).split("\n").map(range => range.split("\t"));
    const found = ranges.findIndex(([low, high]) => Number(low) <= value && value <= Number(high));
    output.textContent = found < 0 ? "—" : `${field.value.trim()} ${found === 0 ? "✓" : "✗"} ${ranges[found][2]}`;
    output.classList.toggle("correct", found === 0);
    return found;
  });
  const right = verdicts.every(found => found === 0);
  marks.hidden = verdicts.every(found => found < 0);
  all(".all-right", marks)[0].hidden = !right;
  all(".not-right", marks)[0].hidden = right;
}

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
  backButton.disabled = !neighbour(-1);
  contentsButton.hidden = !document.getElementById("contents") || frame === allFrames[0];
  nextButton.textContent = String(neighbour(1) ? frame.dataset.next || nextButton.dataset.next : nextButton.dataset.again);
  if (hadFocus || (backButton.disabled && document.activeElement === backButton)) nextButton.focus();
  all("#status")[0].textContent = all(".marks:not([hidden]) p:not([hidden]), .title, .question, .statement, .newest p", frame)
    .map(words => words.textContent).join(" ");
  window.scrollTo(0, 0);
  all(".newest", frame).forEach(equation => equation.scrollIntoView({block: "nearest"}));
  if (frame.dataset.duration) play(frame);
}

function goOn() {
  if (checkFields(current)) show(neighbour(1) || allFrames[0]);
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

/** @param {string | undefined} place a step or a stage of the collision on show */
function goTo(place) {
  show(all(`[data-place="${place}"]`, current.closest("section") || document).find(isInMethod));
}

/** @param {string} fragment such as "#part-2" */
function goToPart(fragment) {
  const part = document.getElementById(fragment.slice(1));
  show(allFrames.find(frame => part && part.contains(frame)));
}

/** @param {MouseEvent} event */
function takeClick(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (target instanceof HTMLAnchorElement) {
    event.preventDefault();
    goToPart(target.hash);
  } else if ("go" in target.dataset) {
    goTo(target.dataset.go);
  } else if ("open" in target.dataset) {
    show(neighbour(1, true));
  } else if ("switch" in target.dataset) {
    method = method === "own" ? "other" : "own";
    goTo(current.dataset.place);
  }
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const typing = event.target instanceof HTMLInputElement;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = typing ? {Enter: () => leaveField(event.target)} : {ArrowRight: goOn, PageDown: goOn, ArrowLeft: goBack, PageUp: goBack};
  const action = event.key === " " && event.target === document.body ? goOn : keys[event.key];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey || event.isComposing)) {
    event.preventDefault();
    action();
  }
}

document.documentElement.classList.add("stepping");
all("details").forEach(details => details.setAttribute("open", ""));
backButton.onclick = goBack;
nextButton.onclick = goOn;
contentsButton.onclick = () => show(allFrames[0]);
document.addEventListener("click", takeClick);
document.addEventListener("keydown", takeKey);
show(allFrames[0]);
goToPart(location.hash);
