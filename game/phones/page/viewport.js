// Fits the page to the part of the screen that the phone's keyboard leaves free.
// An iPhone lays its keyboard over the page, so media queries cannot do this.

const SHORT_PX = 680;
const SIDEWAYS_PX = { narrowest: 520, tallest: 460 };

export const isSideways = () => document.documentElement.classList.contains("sideways");

export function followViewport(onResize) {
  const root = document.documentElement;

  function fit() {
    const { scale, offsetTop } = visualViewport;
    // Pinching to zoom shrinks the viewport too, and must not change the layout.
    const width = visualViewport.width * scale;
    const height = visualViewport.height * scale;
    root.style.setProperty("--height", `${height}px`);
    root.style.setProperty("--top", `${scale > 1 ? 0 : offsetTop}px`);
    root.classList.toggle("short", height <= SHORT_PX);
    root.classList.toggle("sideways", width >= SIDEWAYS_PX.narrowest && height <= SIDEWAYS_PX.tallest);
  }

  visualViewport.addEventListener("scroll", fit);
  visualViewport.addEventListener("resize", () => {
    fit();
    onResize();
    document.activeElement.closest(".box")?.scrollIntoView({ block: "nearest" });
  });
  fit();
}
