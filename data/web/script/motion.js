// Moves the balls along their tracks.

/** @param {string | undefined} list such as "1 2,3 4" */
const readRows = list => String(list).split(",").map(row => row.split(" ").map(Number));

let animation = 0;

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

/**
 * @param {HTMLElement} element
 * @returns {(time: number) => void} what shows the count that it has reached at a time
 */
function keepCount(element) {
  const changes = readRows(element.dataset.counts).reverse();
  return time => showCount(element, changes.filter(([start]) => start <= time)[0][1]);
}

/**
 * @param {HTMLElement} element
 * @returns {(time: number) => void} what shows it only during its span
 */
function keepToSpan(element) {
  const [[appears, goes]] = readRows(element.dataset.span);
  return time => { element.style.display = appears <= time && time < goes ? "" : "none"; };
}

const stopPlaying = () => cancelAnimationFrame(animation);

/**
 * @param {HTMLElement} frame
 * @param {() => void} finish for when it has played to the end
 */
function play(frame, finish = () => {}) {
  const movers = [...all("[data-track]", frame).map(follow), ...all("[data-counts]", frame).map(keepCount),
    ...all("[data-span]", frame).map(keepToSpan)];
  const button = all(".playback button", frame)[0];
  const slider = inputs(".playback input", frame)[0];
  const place = () => movers.forEach(move => move(slider.valueAsNumber));
  const isOver = () => slider.valueAsNumber >= Number(slider.max);
  const pause = () => {
    stopPlaying();
    button.textContent = String(button.dataset.paused);
    button.onclick = () => {
      if (isOver() && !frame.dataset.duration) slider.value = "0";
      resume();
    };
  };
  const resume = () => {
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      // A page that was out of sight goes on from where it was.
      slider.valueAsNumber += Math.min(now - last, 250);
      last = now;
      place();
      if (isOver()) {
        pause();
        finish();
      } else {
        animation = requestAnimationFrame(tick);
      }
    };
    stopPlaying();
    animation = requestAnimationFrame(tick);
    button.textContent = String(button.dataset.playing);
    button.onclick = pause;
  };
  slider.value = "0";
  slider.oninput = () => {
    pause();
    place();
  };
  place();
  resume();
}
