// Runs in the page, as a player who presses whatever is offered, until the selector that it is given matches.
const until = arguments[0];
const all = (selector) => [...document.querySelectorAll(selector)];

// A number from 0 to 1 that looks random, and follows from the cards that are shown. So each run plays the same game.
function lot() {
  const cards = all('svg[aria-label]').map((card) => card.ariaLabel).join();
  const PRIME = 2147483647;
  return [...cards].reduce((hash, letter) => ((hash + letter.charCodeAt(0)) * 48271) % PRIME, 1) / PRIME;
}

function any(selector) {
  const found = all(selector);
  return found.length > 1 ? found[Math.floor(lot() * found.length)] : found[0];
}

// A joker has a star in place of a rank.
const rank = (card) => card.querySelector('text')?.textContent ?? 'joker';

// In Cheat it tells the truth when it can, and calls nobody, so that a game soon ends.
function inCheat() {
  const hand = all('.hand button');
  const due = any('.due')?.lastChild.textContent.trim() ?? '?';
  const truthful = hand.filter((card) => rank(card) === (due === '?' ? rank(hand.at(-1)) : due));
  return (truthful.length ? truthful.slice(0, 4) : [hand[0]]).find((card) => card.ariaPressed !== 'true') ?? any('[name=lay]');
}

// In Ragnarok a starred card counts toward a set, and an ace is mostly worth keeping.
function inRagnarok() {
  const spare = all('.hand button:not(:has(.counting))');
  const dull = spare.filter((card) => rank(card) !== 'A' || lot() < 0.2);
  return any('[name=swap]') ?? dull[0] ?? (lot() < 0.1 ? any('.hand button') : any('[name=keep]'));
}

function next() {
  return (
    any('[name=declare]') ??
    any('[name=next-step], [name=read], .primary[name=hide], .primary[name=look], [name=pass], .point, button.pie') ??
    (any('[name=lay]') && inCheat()) ??
    (any('[name=keep]') && inRagnarok()) ??
    any('.hand .playable')
  );
}

// A press is not repeated while its answer may be on the way, or a slow program would fall ever further behind.
const REPEAT_AFTER_MS = 1000;
const pressTimesByPage = new Map();

function press() {
  const control = next();
  const page = document.body.innerHTML;
  const lastPress = pressTimesByPage.get(page) ?? -Infinity;
  if (!control || performance.now() - lastPress < REPEAT_AFTER_MS) return;
  pressTimesByPage.set(page, performance.now());
  control.click();
}

clearInterval(window.player?.timer);
window.player = {};
window.player.stopped = new Promise((stop) => {
  window.player.timer = setInterval(() => {
    // With no GPU, drawing the cards' travels would take most of a test's time.
    for (const animation of document.getAnimations()) animation.finish();
    if (!all(until).length) return press();
    clearInterval(window.player.timer);
    stop(true);
  }, 60);
});
