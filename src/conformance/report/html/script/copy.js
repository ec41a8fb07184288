// A button that copies text, and says whether it did.

import { element } from "./dom.js";

/** @type {(label: string, text: string) => HTMLElement} */
export function copyButton(label, text) {
  const button = element("button", { type: "button" }, [label]);
  const status = element("span", { className: "quiet", role: "status" });
  button.onclick = async () => {
    if (await copy(text, button)) {
      status.replaceChildren("Copied");
    } else {
      const field = element("textarea", { value: text, readOnly: true, ariaLabel: "Text to copy" });
      status.replaceChildren("Not copied: the browser refused. Copy it from here: ", field);
      field.focus();
      field.select();
    }
  };
  button.onblur = () => {
    if (status.childElementCount === 0) status.replaceChildren();
  };
  return element("span", { className: "copy" }, [button, status]);
}

/** @type {(text: string, button: HTMLElement) => Promise<boolean>} */
async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain http has no `navigator.clipboard`.
    return copyBySelection(text, button);
  }
}

/** @type {(text: string, button: HTMLElement) => boolean} */
function copyBySelection(text, button) {
  // It stands beside the button, because nothing outside a modal dialog can be selected.
  const field = element("textarea", { value: text, readOnly: true });
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}
