// Looks up the outcome that the sliders choose, and plays it.

/** @param {HTMLElement} frame whose outcomes have a row for each choice, with the last slider fastest */
function startTrying(frame) {
  const outcomes = readTable(frame.dataset.outcomes);
  const sliders = inputs(".settings input", frame);
  const showOutcome = () => {
    let row = 0;
    sliders.forEach((slider, index) => {
      const [labels] = readTable(slider.dataset.labels);
      slider.setAttribute("aria-valuetext", labels[slider.valueAsNumber]);
      all(".settings b", frame)[index].textContent = labels[slider.valueAsNumber];
      row = row * labels.length + slider.valueAsNumber;
    });
    all("[data-slot]", frame).forEach(slot => {
      const text = outcomes[row][Number(slot.dataset.slot)];
      if ("track" in slot.dataset) slot.dataset.track = text;
      else slot.textContent = text;
    });
    play(frame);
    fit();
  };
  sliders.forEach((slider, index) => {
    const name = `try-${allFrames.indexOf(frame)}-${index}`;
    slider.value = recall(name) || slider.defaultValue;
    slider.oninput = () => {
      remember(name, slider.value);
      showOutcome();
    };
  });
  showOutcome();
}
