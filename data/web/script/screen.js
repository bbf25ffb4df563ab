// Fits the frame on show to the screen.

const getFooterTop = () => all("footer")[0].getBoundingClientRect().top;
const hasMoreBelow = () => current.getBoundingClientRect().bottom > getFooterTop() + 2;

function offerMore() {
  all("#more")[0].hidden = !hasMoreBelow();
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

/** Brings into sight this problem's number, the moving balls, the marks, or the newest equation. */
function scrollToNews() {
  all(".tabs a[aria-current=true]").forEach(link => link.scrollIntoView({block: "nearest", inline: "center"}));
  all("[data-duration] > .side > svg, .watch .player, .marks, .frame:not([data-optional]) .newest", current)
    .forEach(news => news.scrollIntoView({block: "nearest"}));
}

/** @param {1 | -1} direction */
const scrollPage = direction => window.scrollBy(0, direction * 0.8 * getFooterTop());
