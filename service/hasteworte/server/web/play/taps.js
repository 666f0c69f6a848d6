// After a tap, and when the screen has changed, buttons take no taps for a moment. So a double tap
// counts once, and nobody hits a button that has just moved under their finger.
const MILLISECONDS = 450;
let timer;

export function settle() {
  clearTimeout(timer);
  document.body.classList.add("settling");
  timer = setTimeout(() => document.body.classList.remove("settling"), MILLISECONDS);
}

addEventListener("click", ({ target, detail }) => detail > 0 && target.closest("button:not(.rapid)") && settle(), true);
