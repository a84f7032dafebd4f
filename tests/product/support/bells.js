// Notes the bells that the page sets. `secondsToBell()` gives the time until the last, if its sound card is running.
let last;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) {
  last = { time, context: this.context };
  start.call(this, time);
};
window.secondsToBell = () => (last?.context.state === 'running' ? last.time - last.context.currentTime : null);
