// Shows one frame at a time, and takes the reader's taps and keys.

const SETTLING_TIME = 500; // in milliseconds: longer than a double tap

const allFrames = all(".frame");
const [backButton, contentsButton, nextButton] = /** @type {HTMLButtonElement[]} */ (all("footer > button"));
let current = allFrames[0];
let method = recall("method") || "own";
let settling = 0;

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

/** For a moment the large button takes no tap, since one would be meant for what it last said. */
function settle() {
  nextButton.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => nextButton.classList.remove("settling"), SETTLING_TIME);
}

/** @param {string} name of the one question to put, or "" for none */
function ask(name) {
  all(".ask").forEach(question => { question.hidden = question.id !== name; });
  all(".ask:not([hidden]) [data-cancel]").forEach(button => button.focus());
}

/** @param {boolean} isNew whether the browser's Back is to return to the place before */
function keepPlace(isNew) {
  const fragment = `#${allFrames.indexOf(current) + 1}`;
  remember("place", fragment);
  remember("method", method);
  try {
    history[isNew ? "pushState" : "replaceState"](null, "", fragment);
  } catch (refusal) {
    // A preview may have no address of its own.
  }
}

/** @param {HTMLElement} frame */
function showControls(frame) {
  all(".tabs a").forEach(link => link.setAttribute("aria-current", String(Boolean(frame.closest(String(link.getAttribute("href")))))));
  backButton.disabled = !neighbour(-1);
  contentsButton.hidden = !document.getElementById("contents") || frame === allFrames[0];
  nextButton.textContent = String(neighbour(1) ? frame.dataset.next || nextButton.dataset.next : nextButton.dataset.again);
  all("#status")[0].textContent = all(".marks:not([hidden]) p:not([hidden]), .title, .question, .statement, .frame:not([data-optional]) .newest p", frame)
    .map(words => words.textContent).join(" ");
}

/**
 * @param {HTMLElement | undefined} frame
 * @param {boolean} isNew whether it is a new place in the browser's history. A motion is never one to return to.
 */
function show(frame, isNew = frame !== current && !current.dataset.duration) {
  if (!frame) return;
  const losesFocus = [current, ...all(".ask")].some(part => part.contains(document.activeElement));
  stopPlaying();
  ask("");
  current = frame;
  all("article, section, .frame").forEach(part => { part.hidden = !part.contains(frame); });
  all(".marks", frame).forEach(showMarks);
  all(".tally", frame).forEach(showTally);
  showControls(frame);
  if (losesFocus || (backButton.disabled && document.activeElement === backButton)) nextButton.focus();
  keepPlace(isNew);
  window.scrollTo(0, 0);
  if (frame.dataset.outcomes) startTrying(frame);
  if (frame.matches(".watch")) play(frame);
  if (frame.dataset.duration) {
    play(frame, () => {
      if (neighbour(1)) show(neighbour(1));
      settle();
    });
  }
  fit();
  scrollToNews();
}

function startAgain() {
  forgetAll();
  restoreAnswers();
  show(allFrames[0]);
}

/** It asks before it gives away an answer that has not been tried, and before it clears any. */
function goOn() {
  if (!checkFields(current)) return;
  if (getFields(current).some(field => isBlank(field) && getFirstTry(field) === null)) ask("ask-reveal");
  else if (neighbour(1)) show(neighbour(1));
  else if (getFields().every(isBlank)) startAgain();
  else ask("ask-again");
}

/** @param {MouseEvent} event */
function tapNext(event) {
  if (event.detail > 0 && nextButton.classList.contains("settling")) return;
  goOn();
  if (current.matches(".asking") || all(".answers, .marks", current).length > 0 || !neighbour(1)) settle();
}

/**
 * A phone's Enter key goes to the next field that is still to fill.
 * @param {HTMLInputElement} field
 */
function leaveField(field) {
  const fields = getFields(current);
  const blank = fields.slice(fields.indexOf(field) + 1).find(isBlank);
  if (blank) focusField(blank);
  else goOn();
}

const goBack = () => show(neighbour(-1));
// A clicker has no other key with which to say yes.
const stepOn = () => all("#ask-reveal")[0].hidden ? goOn() : show(neighbour(1));
const pageOn = () => hasMoreBelow() ? scrollPage(1) : stepOn();
const pageBack = () => window.scrollY >= 1 ? scrollPage(-1) : goBack();

/** @param {string | undefined} place a step or a stage of the collision on show */
function goTo(place) {
  show(all(`[data-place="${place}"]`, current.closest("section") || document).find(isInMethod));
}

/**
 * @param {string} fragment such as "#part-2", or "#7" for the seventh frame
 * @param {boolean} [isNew]
 */
function goToFragment(fragment, isNew) {
  const part = document.getElementById(fragment.slice(1));
  const found = allFrames.find((frame, index) => part ? part.contains(frame) : fragment === `#${index + 1}`) || current;
  method = found.dataset.method || method;
  show(found, isNew);
}

/** @type {Record<string, (value: string | undefined) => void>} by the name of a button's data */
const BUTTONS = {
  go: goTo,
  open: () => show(neighbour(1, true)),
  replay: () => show(allFrames[allFrames.indexOf(current) - 1]),
  switch: () => {
    method = method === "own" ? "other" : "own";
    goTo(current.dataset.place);
  },
  reveal: () => show(neighbour(1)),
  clear: startAgain,
  cancel: () => {
    ask("");
    const blank = getFields(current).find(isBlank);
    if (blank) focusField(blank);
    else nextButton.focus();
  },
};

/** @param {MouseEvent} event whose target is inside the control once a browser has translated the page */
function takeClick(event) {
  const control = /** @type {Element} */ (event.target).closest("a, button");
  if (control instanceof HTMLAnchorElement) {
    event.preventDefault();
    goToFragment(control.hash);
  } else if (control instanceof HTMLElement) {
    Object.keys(BUTTONS).filter(name => name in control.dataset).forEach(name => BUTTONS[name](control.dataset[name]));
  }
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
  const {target} = event;
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = !(target instanceof HTMLInputElement) ? {ArrowRight: stepOn, PageDown: pageOn, ArrowLeft: goBack, PageUp: pageBack}
    : target.type === "range" ? {} : {Enter: () => leaveField(target)};
  if (target === document.body || target === nextButton) keys[" "] = pageOn;
  if (all(".ask:not([hidden])").length > 0) keys.Escape = () => BUTTONS.cancel("");
  // Safari ends a composition before it sends the Enter that ended it, which then has only this code.
  const isComposing = event.isComposing || event.keyCode === 229;
  const action = keys[event.key];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey || isComposing)) {
    event.preventDefault();
    if (!(event.repeat && getFields(current).length > 0)) action();
  }
}

document.documentElement.classList.add("stepping");
history.scrollRestoration = "manual";
all("details:not(.fold)").forEach(details => details.setAttribute("open", ""));
backButton.onclick = goBack;
nextButton.onclick = tapNext;
contentsButton.onclick = () => show(allFrames[0]);
all("#more")[0].onclick = () => scrollPage(1);
document.addEventListener("click", takeClick);
document.addEventListener("keydown", takeKey);
document.addEventListener("toggle", fit, true);
document.addEventListener("input", () => ask(""));
window.addEventListener("scroll", offerMore);
window.addEventListener("resize", () => {
  fit();
  if (current.dataset.duration) scrollToNews();
});
document.fonts.forEach(font => font.load().then(fit));
window.addEventListener("hashchange", () => goToFragment(location.hash, false));
restoreAnswers();
goToFragment(location.hash || recall("place") || "", false);
