/** The / key goes to the search: the page's own field, or else the search page. */
export function enableShortcut() {
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.ctrlKey || event.metaKey) return;
    if (document.querySelector(":read-write:focus, .embed")) return;
    const target = document.querySelector(".filter") ?? document.querySelector(".to-search");
    if (!(target instanceof HTMLElement)) return;
    event.preventDefault();
    target.focus();
    target.click();
  });
}
