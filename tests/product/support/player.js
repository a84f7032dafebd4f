// Runs in the page, as a player who presses whatever is offered, until the selector that it is given matches.
const until = arguments[0];
// Its choices are the same in every run. The generator is Park and Miller's.
window.luck ??= 1;
const random = () => (window.luck = (window.luck * 48271) % 2147483647) / 2147483647;
const all = (selector) => [...document.querySelectorAll(selector)];
const any = (selector) => all(selector)[all(selector).length > 1 ? Math.floor(random() * all(selector).length) : 0];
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
  const spare = all('.hand button:not(.hinted)');
  const dull = spare.filter((card) => rank(card) !== 'A' || random() < 0.2);
  return any('[name=swap]') ?? dull[0] ?? (random() < 0.1 ? any('.hand button') : any('[name=keep]'));
}

function next() {
  return (
    any('[name=declare]') ??
    any('[name=next-step], [name=read], [name=hide], .primary[name=look], [name=pass], .point, button.pie') ??
    (any('[name=lay]') && inCheat()) ??
    (any('[name=keep]') && inRagnarok()) ??
    any('.hand .playable')
  );
}

clearInterval(window.player);
window.player = setInterval(() => {
  if (!all(until).length) return next()?.click();
  clearInterval(window.player);
  window.player = null;
}, 120);
