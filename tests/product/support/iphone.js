// Runs before the page does, and has Chromium behave as WebKit's sources and bug reports say that an iPhone does.
// `isOpenedFromIcon` is set before it. What lasts through a reload is in `sessionStorage`.

const iphone = (window.iphone = {
  /** How long a tap lets the page do what needs one, in milliseconds. At 0, that is only while it is handled. */
  tapLasts: 5000,
  /** Whether the person closes the share sheet, or chooses something in it. */
  closesSheet: false,
  /** Whether an earlier sheet still counts as open, so that no other opens. */
  hasPendingShare: false,
  sheets: 0,
  shared: [],
  /** How often the app has been left for a preview with no way back. */
  previews: 0,
  locks: [],
  contexts: [],
  connections: [],
});

function define(object, name, get) {
  Object.defineProperty(object, name, { get, configurable: true });
}

define(navigator, 'standalone', () => isOpenedFromIcon);
delete Navigator.prototype.storageBuckets;

// Taps. The driver's own scripts count as taps in Chromium, so they are counted here.
let lastTap = null;
const hasTap = () =>
  lastTap !== null && (window.event === lastTap || performance.now() - lastTap.timeStamp < iphone.tapLasts);
for (const kind of ['click', 'keydown']) {
  addEventListener(kind, (event) => event.isTrusted && (lastTap = event), { capture: true });
}
define(navigator, 'userActivation', () => ({ isActive: hasTap() }));

// Files, as in Navigator.cpp. Opening the sheet uses the tap up.
navigator.canShare = ({ files }) => files.length > 0;
navigator.share = async ({ files }) => {
  if (!hasTap() || iphone.hasPendingShare) throw new DOMException('', 'NotAllowedError');
  lastTap = null;
  iphone.sheets++;
  if (iphone.closesSheet) throw new DOMException('', 'AbortError');
  iphone.shared.push(...files);
};
if (isOpenedFromIcon) HTMLAnchorElement.prototype.click = () => iphone.previews++;

// The wake lock, as in WakeLock.cpp. One request during a tap also allows the page's later ones.
let mayLock = false;
navigator.wakeLock.request = async () => {
  mayLock ||= hasTap();
  if (!mayLock || document.hidden) throw new DOMException('', 'NotAllowedError');
  const lock = { released: false, release: async () => void (lock.released = true) };
  iphone.locks.push(lock);
  return lock;
};

// Sound, as in AudioContext.cpp. Each context needs one tap, and one that is stuck stays so.
navigator.audioSession = { type: 'auto' };
window.AudioContext = class extends AudioContext {
  mayStart = hasTap();
  interruption = null;

  constructor() {
    super();
    iphone.contexts.push(this);
    if (!this.mayStart) super.suspend();
  }

  get state() {
    if (super.state === 'closed') return 'closed';
    if (this.interruption) return 'interrupted';
    return this.mayStart ? super.state : 'suspended';
  }

  interrupt(kind) {
    this.interruption = kind;
    super.suspend();
  }

  resume() {
    this.mayStart ||= hasTap();
    if (!this.mayStart || document.hidden || this.interruption === 'stuck') return new Promise(() => {});
    this.interruption = null;
    return super.resume();
  }
};

let isHidden = false;
define(document, 'hidden', () => isHidden);

/** Locks the phone and unlocks it. The `interruption` of its sound is `passing` or `stuck`. */
iphone.lockAndUnlock = (interruption) => {
  isHidden = true;
  for (const lock of iphone.locks) lock.released = true;
  for (const context of iphone.contexts) if (context.state !== 'closed') context.interrupt(interruption);
  document.dispatchEvent(new Event('visibilitychange'));
  isHidden = false;
  document.dispatchEvent(new Event('visibilitychange'));
};

// Storage, as in IDBDatabase.cpp. A lost connection refuses every transaction, and fails those that are committing.
const connectionLost = () => new DOMException('Connection to Indexed Database server lost.', 'UnknownError');

/** Drops the connections to the storage, after which this many new ones fail. */
iphone.loseStorage = (failures) => {
  sessionStorage.failingOpens = failures;
  for (const database of iphone.connections.splice(0)) database.close();
};

const openDatabase = indexedDB.open.bind(indexedDB);
indexedDB.open = (...given) => {
  if (Number(sessionStorage.failingOpens) > 0) {
    sessionStorage.failingOpens--;
    const failing = openDatabase('never made');
    failing.addEventListener('upgradeneeded', (event) => {
      event.stopImmediatePropagation();
      failing.transaction.abort();
    });
    define(failing, 'error', connectionLost);
    return failing;
  }
  const request = openDatabase(...given);
  request.addEventListener('success', () => iphone.connections.push(request.result));
  return request;
};

let failuresAfterWrite = null;

/** Loses the storage when the next write has gone through, and before the page has been told so. */
iphone.loseStorageAfterWrite = (failures) => void (failuresAfterWrite = failures);

const beginTransaction = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (stores, mode, options) {
  const transaction = beginTransaction.call(this, stores, mode, options);
  transaction.addEventListener('complete', (event) => {
    if (mode !== 'readwrite' || failuresAfterWrite === null) return;
    iphone.loseStorage(failuresAfterWrite);
    failuresAfterWrite = null;
    event.stopImmediatePropagation();
    define(transaction, 'error', connectionLost);
    transaction.dispatchEvent(new Event('abort'));
  });
  return transaction;
};
