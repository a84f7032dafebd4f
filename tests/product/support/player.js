// Runs in the page, as a player who presses whatever is offered, until the selector that it is given matches.
const until = arguments[0];
const all = (selector) => [...document.querySelectorAll(selector)];
const any = (selector) => all(selector)[Math.floor(Math.random() * all(selector).length)];

function next() {
  // In Ragnarok a starred card counts toward a set.
  const spare = any('[name=keep]') && (any('.hand button:not(.hinted)') ?? any('.hand button'));
  return (
    any('[name=declare]') ??
    any('[name=read], [name=hide], .primary[name=look], .primary[name=lay], [name=swap], .point, button.pie') ??
    any('[name=pass], [name=call]') ??
    spare ??
    any('.hand .playable')
  );
}

clearInterval(window.player);
window.player = setInterval(() => {
  if (!all(until).length) return next()?.click();
  clearInterval(window.player);
  window.player = null;
}, 120);
