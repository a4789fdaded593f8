const slides = document.querySelectorAll("section"), nav = document.querySelector("nav");
const [back, place, on] = nav.children;
let shown = 0;
function show(wanted) {
  shown = Math.max(0, Math.min(slides.length - 1, wanted));
  slides.forEach((slide, at) => { slide.hidden = at != shown; });
  place.textContent = `${shown + 1} / ${slides.length}`;
}
function turn(wanted) {
  show(wanted);
  location.replace(`#${shown + 1}`);
}
addEventListener("keydown", event => {
  const wanted = {
    ArrowRight: shown + 1, ArrowDown: shown + 1, PageDown: shown + 1, " ": shown + (event.shiftKey ? -1 : 1),
    ArrowLeft: shown - 1, ArrowUp: shown - 1, PageUp: shown - 1, Home: 0, End: slides.length,
  }[event.key];
  if (wanted === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  turn(wanted);
});
back.onclick = () => turn(shown - 1);
on.onclick = () => turn(shown + 1);
onhashchange = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
onhashchange();
nav.hidden = false;
