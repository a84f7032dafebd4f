// Runs in a card table's page, and measures each rank in the hand that has pips. `gap` is the least room between a pip
// and a corner's rank or sign, in hundredths of the card's width. `corner_to_pip` compares the sizes of their signs.
const measured = {};
for (const card of document.querySelectorAll('.hand .card-face:not(:has(.skin))')) {
  const boxes = (selector) => [...card.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
  const [pips, ranks, signs] = [':scope > path', 'g > text', 'g > path'].map(boxes);
  const between = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  const gaps = pips.flatMap((pip) => [...ranks, ...signs].map((corner) => between(pip, corner)));
  measured[card.querySelector('text').textContent.trim()] = {
    gap: (100 * Math.min(...gaps)) / card.getBoundingClientRect().width,
    corner_to_pip: signs[0].width / pips[0].width,
  };
}
return measured;
