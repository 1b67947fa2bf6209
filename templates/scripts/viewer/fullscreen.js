/**
 * Makes a button give the viewer the whole screen, or the whole window where a page may not have
 * the screen, as on an iPhone. The viewer fires `fullscreenend` when it gives either back.
 * @param {HTMLElement} element
 * @param {HTMLElement} button
 * @param {HTMLElement} screen
 */
export function enableFullScreen(element, button, screen) {
  /** @param {boolean} isFull */
  const mark = (isFull) => {
    const hasEnded = !isFull && element.matches(".is-full");
    element.classList.toggle("is-full", isFull);
    button.ariaPressed = `${isFull}`;
    if (hasEnded) element.dispatchEvent(new Event("fullscreenend"));
  };
  const leave = () => {
    if (document.fullscreenElement === element) document.exitFullscreen();
    mark(false);
  };

  mark(false);
  // An embedded viewer has the whole of its window already.
  button.hidden = !document.fullscreenEnabled && document.documentElement.matches(".embed");
  button.addEventListener("click", () => {
    if (element.matches(".is-full")) return leave();
    mark(true);
    // If the browser refuses, the whole window will do.
    if (document.fullscreenEnabled) element.requestFullscreen().catch(() => {});
  });
  // A clicked button gives up the focus, or Space would press it again instead of stepping.
  element.addEventListener("click", ({ detail, target }) => {
    const isClickedButton = detail > 0 && target instanceof Element && target.closest("button");
    if (isClickedButton && element.matches(".is-full")) screen.focus();
  });
  element.addEventListener("fullscreenchange", () => mark(document.fullscreenElement === element));
  return leave;
}
