// Rows of buttons. They are changed in place, so news never cancels a tap that is under way.

const SETTLING = 350; // the second half of a double tap must not land on a new button
const HOLD = 700;
const EAGER = ["up", "down", "left", "right", "claim"];

export function element(tag, className, text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text, dir: "auto" });
}

export function showButtons(row, offers = [], onTap) {
  while (row.children.length > offers.length) row.lastChild.remove();
  while (row.children.length < offers.length) row.append(newButton(onTap));
  offers.forEach((offer, n) => dress(row.children[n], offer));
  row.hidden = !offers.length;
}

function newButton(onTap) {
  const button = Object.assign(document.createElement("button"), { type: "button", offer: {} });
  let holding, touched;
  const fire = (offer) => {
    if (offer.id !== button.offer.id || button.classList.contains("settling")) return;
    navigator.vibrate?.(15);
    onTap(offer);
  };
  const letGo = () => {
    clearTimeout(holding);
    button.classList.remove("held");
  };
  button.onpointerdown = () => {
    touched = button.offer;
    if (touched.look !== "hold" || !touched.id) return;
    letGo();
    button.classList.add("held");
    holding = setTimeout(fire, HOLD, touched);
  };
  button.onpointerup = button.onpointerleave = button.onpointercancel = letGo;
  button.oncontextmenu = (event) => event.preventDefault();
  button.onclick = (event) => {
    // A keyboard or screen reader clicks without touching, and cannot hold.
    if (!event.detail) fire(button.offer);
    else if (touched?.look !== "hold") fire(touched ?? button.offer);
  };
  return button;
}

function dress(button, offer) {
  if (JSON.stringify(offer) === JSON.stringify(button.offer)) return;
  if (offer.id !== button.offer.id && !EAGER.includes(offer.look)) {
    clearTimeout(button.settling);
    button.settling = setTimeout(() => {
      button.settling = null;
      button.classList.remove("settling");
    }, SETTLING);
  }
  if (offer.look === "claim" && offer.id && !button.offer.id) navigator.vibrate?.(60);
  button.offer = offer;
  button.className = offer.look ?? "";
  button.classList.toggle("settling", Boolean(button.settling));
  button.classList.toggle("chosen", Boolean(offer.chosen));
  button.classList.toggle("phrase", Boolean(offer.halves));
  if (offer.seat !== undefined) button.classList.add("seated", `seat-${offer.seat}`);
  button.disabled = !offer.id;
  button.setAttribute("aria-current", Boolean(offer.chosen));
  const parts = [element("span", "label", offer.label)];
  if (offer.detail) parts.push(element("small", "detail", offer.detail));
  if (offer.halves) {
    parts.unshift(...["black", "white"].map((half, n) => element("span", half, offer.halves[n])));
  }
  button.replaceChildren(...parts);
}
