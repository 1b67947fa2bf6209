// The home page.
import { create } from "./dom.js";
import { enableSearch } from "./search/field.js";

const input = document.querySelector(".filter");
if (input instanceof HTMLInputElement) enableSearch(input);

// The covers' script is fetched last, so that it holds up nothing else.
addEventListener("load", () => {
  const src = document.querySelector(".wall")?.getAttribute("data-script");
  if (src) document.head.append(create("script", { src }));
});
