// The home page.
import { create, find } from "./dom.js";
import { enableSearch } from "./search/field.js";

enableSearch(find(document, ".filter", HTMLInputElement));

// The covers' script is fetched last, so that it holds up nothing else.
addEventListener("load", () => {
  document.head.append(
    create("script", { src: find(document, ".wall", HTMLElement).dataset.script }),
  );
});
