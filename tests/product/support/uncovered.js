// Runs in a card table's page. From now on, after each change, it notes whatever matters and cannot be seen whole,
// and each button that has changed its place. Called again, it gives its notes and begins afresh.
const WHOLE = `.newest, .prompt, .remark, .seconds, .chair .name, .chair .note, .chair button, .caption, .why, .finger,
  .shout, .stamp, .said, .how, .controls button, .controls select, .standing button, .news button, .doodle, .outcome h2,
  .outcome li, .gestures button, .played .card-face, .line .card-face, .completing .card-face, .due, header button`;
// These may overlap each other, so only the corner with the rank has to show.
const CORNER = '.hand button, .middle :not(.under) > .card-face, .open-cards .card-face';
// No card that is face up is narrower than this many pixels.
const NARROWEST_CARD = 20;

// A big moment is meant to cover the rest of the cloth.
const isBehindSpotlight = (part) => part.closest('.cloth')?.querySelector('.spotlight') && !part.closest('.spotlight');
const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((part) => part.getBoundingClientRect().height && !isBehindSpotlight(part));

function isOnTop(part, x, y) {
  // A chair's button takes the taps on the whole chair, and hides nothing of it.
  const top = document.elementsFromPoint(x, y).find((found) => found === part || !found.matches('.chair button'));
  return part.contains(top) || top?.closest('.open-cards > span, button') === part.parentElement;
}

function look(notes) {
  const note = (what, part) => notes.problems.add(`${what}: ${part.getAttribute('class')} ${part.textContent.trim()}`);
  for (const part of all(WHOLE)) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    // A stamp is askew, so it does not reach the edges of its box.
    const edges = part.matches('.stamp') ? [[x, y]] : [[left + 4, y], [right - 4, y], [x, top + 3], [x, bottom - 3]];
    if (right - left > 8 && !edges.every((point) => isOnTop(part, ...point))) note('covered', part);
    if (part.matches('.chair button')) continue;
    if (part.clientWidth && part.scrollWidth > part.clientWidth + 1) note('cut', part);
    if (part.matches('button') && part.scrollHeight > part.clientHeight + 3) note('cut', part);
  }
  for (const part of all(CORNER)) {
    const { left, top, width } = part.getBoundingClientRect();
    if (!isOnTop(part, left + width * 0.15, top + width * 0.2)) note('covered card', part);
  }
  for (const card of all('.game .card-face[role=img]')) {
    if (card.getBoundingClientRect().width < NARROWEST_CARD - 0.5) note('narrow card', card);
  }
  const names = all('.chair .name bdi').map((name) => name.textContent);
  if (new Set(names).size < names.length) notes.problems.add(`alike: ${names}`);
  const isTimed = all('.gestures').length;
  if (isTimed && all('.own.turn').length && !all('.seconds').length) notes.problems.add('no countdown');
  for (const button of all('.buttons button[name]')) {
    const place = JSON.stringify(button.getBoundingClientRect());
    if ((notes.places[button.name] ??= place) !== place) note('moved', button);
  }
  notes.looks++;
}

const found = window.notes && { problems: [...notes.problems], looks: notes.looks };
window.notes = { problems: new Set(), places: {}, looks: 0 };
if (!found) {
  // The page has fitted itself to a change by the next frame. If another change has come since, that gets its own look.
  let changes = 0;
  const isTableShown = () => all('.game').length && !all('dialog[open]').length;
  const lookSoon = () => {
    const change = ++changes;
    requestAnimationFrame(() => setTimeout(() => change === changes && isTableShown() && look(window.notes)));
  };
  new MutationObserver(lookSoon).observe(document.body, { subtree: true, childList: true, characterData: true });
}
return found;
