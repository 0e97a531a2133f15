// Text only ever goes into the page through `textContent`.

export const $ = (id) => document.getElementById(id);

export function element(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text, dir: "auto" });
}

// Set the text of a part of the page, which is hidden while it has none.
export function say(part, text = "") {
  if (part.textContent !== text) part.textContent = text;
  part.hidden = !text;
}
