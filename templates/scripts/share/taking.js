import strings from "../../strings/share.json" with { type: "json" };
import { create, find } from "../dom.js";
import { say } from "../words.js";
import { closeOnBackdrop } from "./backdrop.js";
import { inHtml, inMarkdown, mountForms, publicAddress, withoutVersion } from "./forms.js";

enableTaking(find(document, ".taking", HTMLDialogElement));

/**
 * Gives each figure in a pattern's prose a button that offers it for a note.
 * @param {HTMLDialogElement} dialog
 */
function enableTaking(dialog) {
  let chosen = { id: "", picture: "", source: "", title: "" };
  const link = () => publicAddress(`#${chosen.id}`);
  const refresh = mountForms(dialog, {
    forms: {
      place: link,
      diagram: () => inMarkdown(chosen.title, publicAddress(chosen.picture), link()),
      gallery: () => `![[${chosen.source}]]`,
      html: () => inHtml(chosen.title, publicAddress(chosen.picture), link()),
    },
    png: async () => (await fetch(chosen.picture)).blob(),
  });
  find(dialog, ".share-save", HTMLElement).addEventListener("click", () => {
    const download = withoutVersion(chosen.picture).split("/").slice(-2).join("-");
    create("a", { href: chosen.picture, download }).click();
  });
  closeOnBackdrop(dialog);

  for (const figure of document.querySelectorAll("figure")) {
    const { picture, source = "", title = "" } = figure.dataset;
    if (!picture) continue;
    const onclick = () => {
      chosen = { id: figure.id, picture, source, title };
      const preview = create("img", { src: picture, alt: title });
      find(dialog, ".taking-preview", HTMLElement).replaceChildren(preview);
      refresh();
      dialog.showModal();
    };
    const properties = { className: "take", title: say(strings.take_name), onclick };
    figure.querySelector("figcaption")?.append(create("button", properties, say(strings.take)));
  }
}
