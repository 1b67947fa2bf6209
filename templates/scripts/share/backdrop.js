/**
 * A click beside a dialog closes it.
 * @param {HTMLDialogElement} dialog
 */
export function closeOnBackdrop(dialog) {
  dialog.addEventListener("click", ({ target, offsetX, offsetY }) => {
    const isWithin =
      offsetX >= 0 && offsetX < dialog.offsetWidth && offsetY >= 0 && offsetY < dialog.offsetHeight;
    if (target === dialog && !isWithin) dialog.close();
  });
}
