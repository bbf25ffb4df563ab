// Reads a typed number as Carom does, or says why it will not. It takes fewer forms than Carom, and
// tests/formula/typed-numbers.tsv holds the two to the same readings.

/** @typedef {{unit?: string, axis?: string, size?: string}} Wanted as a field's data has it */
/** @typedef {{value: number, trouble?: string}} Typed whose value is NaN if it has a trouble */

const DIGITS = String.raw`\d(?:[\d.,']| (?=\d{3}(?!\d)))*|[.,]\d+`;
const TEN_TO = String.raw`10 ?(?:\^|\*\*) ?(?:[-+]?\d+|\([-+]?\d+\)|\{[-+]?\d+\})`;
const SIMPLE = String.raw`${TEN_TO}|(?:${DIGITS})(?:e[-+]?\d+)?`;
const ROOT = String.raw`(?:√|sqrt|根号) ?(?:${DIGITS}|\((?:${DIGITS})\))`;
// A divisor is never a product, since readers differ on what 1/2√3 means.
const QUOTIENT = new RegExp(
  String.raw`^(?:(${TEN_TO}|(?:${DIGITS})(?:e[-+]?\d+| ?[*x] ?${TEN_TO})?)(?: ?\*? ?(${ROOT}))?|(${ROOT}))` +
  String.raw`(?: ?/ ?(${SIMPLE}|${ROOT}))?`, "i");
const MIXED = /^(\d+) (\d+) ?\/ ?(\d+)/;

const HEADINGS = [
  {axis: "x", sign: 1, words: "right|east|右|东"},
  {axis: "x", sign: -1, words: "left|west|左|西"},
  {axis: "y", sign: 1, words: "up|north|上|北"},
  {axis: "y", sign: -1, words: "down|south|下|南"},
];

/**
 * Unicode's own normal form will not do for the whole: it turns 10³ into 103, and 1½ into 11/2.
 * @param {string} text
 */
const toPlain = text => text
  .replace(/[⁰¹²³⁴-⁹⁺⁻]+/g, raised => `^${raised.normalize("NFKC")} `)
  .replace(/[！-～㎏㎧]/g, wide => wide.normalize("NFKC"))
  .replace(/[−–—‐‑]/g, "-").replace(/[。｡]/g, ".").replace(/[×·⋅∙✕]/g, "*").replace(/’/g, "'")
  .replace(/^(\s*[-+]?\s*\d*\s*)([¼-¾⅐-⅞])(?!\s*[\d.,^])/, (_, whole, part) => `${whole} ${part.normalize("NFKC")} `)
  .replace(/[÷⁄∕]/g, "/")
  .replace(/[\u200b-\u200f\u2060\ufeff]/g, "").replace(/\s+/g, " ").trim();

/** @param {string} digits such as "1,200", where the other mark is the decimal one */
const isDoubtful = digits =>
  /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && !digits.includes(String(document.documentElement.dataset.decimal));

/** @param {string} digits with any groups and decimal mark */
function readDigits(digits) {
  if (/^\d*(?:[.,]\d+|\.)?$/.test(digits)) return Number(digits.replace(",", "."));
  const groups = /^([1-9]\d{0,2}([ ',.])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/.exec(digits);
  return groups ? Number(`${groups[1].replace(/\D/g, "")}.${groups[3] || 0}`) : NaN;
}

/** @param {string | undefined} factor a part of QUOTIENT, which is 1 if it is missing */
function readFactor(factor) {
  if (!factor) return 1;
  const power = new RegExp(`(?:${TEN_TO}|e[-+]?\\d+)$`, "i").exec(factor);
  const digits = new RegExp(DIGITS).exec(factor.slice(0, power ? power.index : undefined));
  const exponent = power ? power[0].replace(/^10|[^-\d]/g, "") : 0;
  const value = (digits ? readDigits(digits[0]) : 1) * Number(`1e${exponent}`);
  return /^[\d.,]/.test(factor) ? value : Math.sqrt(value);
}

/**
 * @param {string} text
 * @returns {[number, string]} the number that it starts with, or NaN, and what follows
 */
function takeNumber(text) {
  const mixed = MIXED.exec(text);
  if (mixed && Number(mixed[2]) < Number(mixed[3])) {
    return [Number(mixed[1]) + Number(mixed[2]) / Number(mixed[3]), text.slice(mixed[0].length)];
  }
  const parts = QUOTIENT.exec(text);
  if (!parts) return [NaN, text];
  return [readFactor(parts[1]) * readFactor(parts[2] || parts[3]) / readFactor(parts[4]), text.slice(parts[0].length)];
}

/** @param {string} name as "N s", "N·s" and "N.s" are all "Ns". Only a word may have any case. */
const squeezeUnit = name => toPlain(name).replace(/\^\((-\d)\)/g, "$1").replace(/[ *.^]/g, "")
  .replace(/^[a-z]{5,}$/i, word => word.toLowerCase());

/**
 * @param {string} name
 * @param {string} unit
 * @returns {number} how many of that unit it is; or NaN
 */
function readUnit(name, unit) {
  const [typed, own] = [name, unit].map(squeezeUnit);
  if (typed === "" || typed === own) return 1;
  const measures = readTable(document.documentElement.dataset.units)
    .map(row => new Map(row.map(cell => cell.split("=")).map(([spelling, size]) => [squeezeUnit(spelling), Number(size)])));
  const sizes = measures.find(spellings => spellings.has(own)) || new Map();
  return sizes.get(typed) / sizes.get(own);
}

/**
 * @param {string} text
 * @returns {[typeof HEADINGS[0] | undefined, string]} any direction at either end, and the rest
 */
function takeHeading(text) {
  for (const heading of HEADINGS) {
    const rest = text.replace(
      new RegExp(`^向(?:${heading.words}),? ?|,? ?(?:方向)?(?:to the |due |向)?(?:${heading.words})(?:wards?)?$`, "i"), "");
    if (rest !== text) return [heading, rest];
  }
  return [undefined, text];
}

/**
 * @param {string} text
 * @param {Wanted} wanted
 * @returns {Typed}
 */
function readNumber(text, {unit = "", axis, size}) {
  const refuse = (/** @type {string} */ cause, culprit = "") =>
    ({value: NaN, trouble: getWords(cause).replace(/#[12]/g, blank => blank === "#1" ? culprit : unit)});
  const [heading, signed] = takeHeading(toPlain(text));
  const unsigned = signed.replace(/^[-+] ?/, "");
  const [value, rest] = takeNumber(unsigned);
  const doubt = (unsigned.match(new RegExp(DIGITS, "g")) || []).find(isDoubtful);
  if (!Number.isFinite(value) || /^ ?[-+*/^.,:;=()√\d¼-¾⅐-⅞]|^e|[*^][ .]*$/i.test(rest)) return refuse("unclear");
  if (doubt) return refuse("doubtful", doubt);
  const scale = readUnit(rest, unit);
  if (Number.isNaN(scale)) return unit ? refuse("wrongUnit", rest.trim()) : refuse("unclear");
  const sign = signed.startsWith("-") ? -1 : 1;
  if (size !== undefined && (heading || sign < 0)) return refuse("onlySize");
  if (heading && (heading.axis !== axis || sign < 0)) return refuse("onlySign");
  return {value: (heading ? heading.sign : sign) * value * scale};
}
