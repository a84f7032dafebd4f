// Runs in the page just before WebDriver clicks the control that it is given. A click that lands elsewhere is swallowed.
const control = arguments[0];
// The time that the page gives a new control to settle, in milliseconds.
const SETTLING = 350;

// WebKit's driver does not scroll to a control that a panel's edge hides.
control.scrollIntoView({ block: 'nearest' });

let hasLanded = false;
function watch(click) {
  // The page's own guard against slips has had its turn, and cancels the bubbling of a click that it ignores.
  if (click.cancelBubble) return;
  if (click.composedPath().includes(control)) {
    hasLanded = true;
  } else if (!hasLanded) {
    click.preventDefault();
    click.stopPropagation();
  }
}

window.aim?.stop();
addEventListener('click', watch, true);
window.aim = {
  stop: () => removeEventListener('click', watch, true),
  async hasFailed() {
    this.stop();
    if (!hasLanded) await new Promise((settled) => setTimeout(settled, SETTLING));
    return !hasLanded;
  },
};
