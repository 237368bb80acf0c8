// Shows one frame at a time. The frames are already drawn, so the page reads well without this.
"use strict";

/** @param {HTMLElement} player */
function start(player) {
  const MILLISECONDS_FOR_A_STEP = 1300;
  /** @type {(selector: string) => HTMLElement} */
  const find = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
  const frames = Array.from(player.querySelectorAll("li"));
  const slider = /** @type {HTMLInputElement} */ (find("input"));
  const playButton = find(".play");
  const last = frames.length - 1;
  /** @type {number} */
  let current = 0;
  /** @type {number | undefined} */
  let timer;

  /** @param {number} index */
  function show(index) {
    current = Math.max(0, Math.min(last, index));
    frames.forEach((frame, at) => (frame.hidden = at !== current));
    slider.value = String(current);
  }

  /** @param {number} index */
  function stopAt(index) {
    clearInterval(timer);
    timer = undefined;
    playButton.textContent = playButton.dataset.play ?? "";
    show(index);
  }

  function toggle() {
    if (timer !== undefined) return stopAt(current);
    show(current === last ? 0 : current + 1);
    playButton.textContent = playButton.dataset.pause ?? "";
    timer = setInterval(() => (current + 1 >= last ? stopAt(last) : show(current + 1)), MILLISECONDS_FOR_A_STEP);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => stopAt(current - 1),
    ArrowRight: () => stopAt(current + 1),
    Home: () => stopAt(0),
    End: () => stopAt(last),
    " ": toggle,
  };
  find(".back").addEventListener("click", keys.ArrowLeft);
  find(".next").addEventListener("click", keys.ArrowRight);
  playButton.addEventListener("click", toggle);
  slider.addEventListener("input", () => stopAt(Number(slider.value)));
  document.addEventListener("keydown", (event) => {
    // Whatever else has the focus has its own use for these keys, and so has a button for Space.
    const isOurs = event.target === document.body ? player.offsetParent !== null : player.contains(/** @type {Node} */ (event.target));
    if (!isOurs || (event.key === " " && event.target instanceof HTMLButtonElement)) return;
    if (event.altKey || event.ctrlKey || event.metaKey || !(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]();
  });
  for (const moving of /** @type {NodeListOf<HTMLElement>} */ (player.querySelectorAll("[data-from]"))) {
    moving.style.setProperty("--from", moving.dataset.from ?? "");
  }
  player.classList.add("scripted");
  find(".controls").hidden = false;
  stopAt(0);
}

// As an element of its own, it also starts where the app adds it to a page later.
customElements.define(
  "step-player",
  class extends HTMLElement {
    connectedCallback() {
      start(this);
    }
  },
);
