// The page's script is these files, joined in the order that web-page.c lists. Carom has worked out
// every number beforehand, so none of them has any physics.
"use strict";

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
const inputs = (selector, within = document) => /** @type {HTMLInputElement[]} */ (all(selector, within));

/** @param {string | undefined} text with a line for each row, and tabs between its cells */
const readTable = text => String(text).split("\n").map(row => row.split("\t"));

/** @param {string} name of a sentence in page.html */
const getWords = name => String(document.body.dataset[name]);

/**
 * @param {HTMLElement} element
 * @param {number} count to stand for the "#" in its words
 */
function showCount(element, count) {
  element.textContent = String(element.dataset.words).replace("#", String(count));
}
