// The product's tests shake hands with the laptop, whose Noise is snow's.

import { expect, test } from 'vitest';
import { CipherState, Handshake } from '../src/phone/noise';

const key = new Uint8Array(32).fill(7);

test('a message is read once, and only in its turn', () => {
  const sending = new CipherState(key);
  const [first, second] = [1, 2].map((byte) => sending.encrypt(Uint8Array.of(byte)));
  expect(() => new CipherState(key).decrypt(second)).toThrow();
  const receiving = new CipherState(key);
  expect(receiving.decrypt(first)).toEqual(Uint8Array.of(1));
  expect(() => receiving.decrypt(first)).toThrow();
});

test('each connection opens with a key of its own, and takes no made-up answer', () => {
  const handshake = new Handshake();
  expect(handshake.open()).not.toEqual(new Handshake().open());
  expect(() => handshake.finish(new Uint8Array(96).fill(9))).toThrow();
});
