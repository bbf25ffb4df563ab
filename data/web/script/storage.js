// What the reader has done, kept in the browser. Local files may all share one store, so each name
// starts with this page's checksum. Each is kept apart, so that two tabs do not undo each other.

const storagePrefix = `carom-${document.documentElement.dataset.checksum}-`;

/** @type {Map<string, string>} what the browser would not keep */
const unstored = new Map();

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  try {
    localStorage.setItem(storagePrefix + name, value);
    unstored.delete(name);
  } catch (refusal) {
    unstored.set(name, value);
    all(".unkept").forEach(warning => { warning.hidden = false; });
  }
}

/**
 * @param {string} name
 * @returns {string | null}
 */
function recall(name) {
  const value = unstored.get(name);
  try {
    return value === undefined ? localStorage.getItem(storagePrefix + name) : value;
  } catch (refusal) {
    return null;
  }
}

function forgetAll() {
  unstored.clear();
  try {
    Object.keys(localStorage).filter(key => key.startsWith(storagePrefix)).forEach(key => localStorage.removeItem(key));
  } catch (refusal) {
    // Then nothing was stored.
  }
}
