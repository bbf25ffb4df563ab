// Compares typed answers with the ranges that each field carries, and keeps the score.

/** @param {ParentNode} within */
const getFields = (within = document) => inputs(".answers input", within);

/** @param {HTMLInputElement} field */
const isBlank = field => field.value.trim() === "";

/**
 * What the field held when its answer was first shown; or null until then.
 * @param {HTMLInputElement} field
 */
const getFirstTry = field => recall(`first-${field.id}`);

/** @param {HTMLInputElement} field */
function focusField(field) {
  field.focus({preventScroll: true});
  /** @type {HTMLElement} */ (field.closest(".field")).scrollIntoView({block: "center"});
}

/**
 * @param {HTMLInputElement} field
 * @param {string | undefined} trouble
 */
function showTrouble(field, trouble) {
  field.setAttribute("aria-invalid", String(Boolean(trouble)));
  all(`#${field.getAttribute("aria-describedby")}`)[0].textContent = trouble || "";
}

/**
 * Says why, under each field of the frame that cannot be read.
 * @param {HTMLElement} frame
 */
function checkFields(frame) {
  const unread = getFields(frame).filter(field => {
    const trouble = isBlank(field) ? undefined : readNumber(field.value, field.dataset).trouble;
    showTrouble(field, trouble);
    return trouble;
  });
  if (unread.length > 0) focusField(unread[0]);
  return unread.length === 0;
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text
 * @returns {string} a verdict, which starts with ✓ if that is right
 */
function judge(field, text) {
  const {value} = readNumber(text, field.dataset);
  const range = readTable(field.dataset.ranges).find(([low, high]) => Number(low) <= value && value <= Number(high));
  return range ? range[2] : "—";
}

/**
 * @param {HTMLElement} output
 * @param {string} verdict
 */
function showVerdict(output, verdict) {
  output.textContent = verdict;
  output.classList.toggle("correct", verdict.startsWith("✓"));
}

/** @param {HTMLElement} marks */
const getMarkedFields = marks => all("output", marks).map(output => inputs(`#${output.getAttribute("for")}`)[0]);

/**
 * @param {HTMLElement} marks
 * @returns {"blank" | "right" | "second" | "wrong"} where "second" is right, but not at first
 */
function showMarks(marks) {
  const fields = getMarkedFields(marks);
  fields.forEach((field, index) => {
    if (getFirstTry(field) === null) remember(`first-${field.id}`, field.value);
    all(".typed", marks)[index].textContent = field.value.trim();
    showVerdict(all("output", marks)[index], judge(field, field.value));
  });
  const isRight = (/** @type {(field: HTMLInputElement) => string | null} */ getText) =>
    fields.every(field => judge(field, String(getText(field))).startsWith("✓"));
  const rightAtFirst = isRight(getFirstTry);
  const shown = !isRight(field => field.value) ? "wrong" : rightAtFirst ? "right" : "second";
  all("[data-result]", marks).forEach(words => { words.hidden = words.dataset.result !== shown; });
  marks.hidden = fields.every(isBlank);
  return rightAtFirst ? "right" : marks.hidden ? "blank" : shown;
}

/**
 * Only a first try scores. A problem that has not been answered keeps its first try.
 * @param {HTMLElement} tally
 */
function showTally(tally) {
  const signs = {blank: "—", right: "✓", second: getWords("secondTry"), wrong: "✗"};
  const results = all("output", tally).map(output => {
    const marks = all(`#${output.getAttribute("for")} .marks`)[0];
    const isUntried = getMarkedFields(marks).every(field => isBlank(field) && getFirstTry(field) === null);
    const result = isUntried ? "blank" : showMarks(marks);
    showVerdict(output, signs[result]);
    return result;
  });
  const score = all("[data-words]", tally)[0];
  showCount(score, results.filter(result => result === "right").length);
  score.hidden = results.length === 0;
}

function restoreAnswers() {
  for (const field of getFields()) {
    field.value = recall(field.id) || "";
    showTrouble(field, undefined);
    field.oninput = () => remember(field.id, field.value);
  }
}
