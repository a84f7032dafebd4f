/**
 * The initiator's side of Noise_NX_25519_ChaChaPoly_SHA256, with the steps and names of the Noise specification.
 * A page that comes over plain HTTP has no `crypto.subtle`, so the primitives are noble's.
 */

import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** The name is exactly as long as a hash, and so is itself the handshake's first hash. */
const PROTOCOL = 'Noise_NX_25519_ChaChaPoly_SHA256';
const KEY_LENGTH = 32;
const TAG_LENGTH = 16;
const EMPTY = new Uint8Array();

/** One direction of a connection. Each message has the next nonce, so one that is repeated or out of turn is refused. */
export class CipherState {
  #count = 0n;

  constructor(private readonly key: Uint8Array) {}

  encrypt(plaintext: Uint8Array): Uint8Array {
    return chacha20poly1305(this.key, this.#nextNonce()).encrypt(plaintext);
  }

  /** Throws unless the message is the next that the other side has sealed. */
  decrypt(ciphertext: Uint8Array, associatedData?: Uint8Array): Uint8Array {
    return chacha20poly1305(this.key, this.#nextNonce(), associatedData).decrypt(ciphertext);
  }

  #nextNonce(): Uint8Array {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.#count++, true);
    return nonce;
  }
}

export interface Session {
  /** The public key that the responder has proved to be its own. */
  responderKey: Uint8Array;
  sending: CipherState;
  receiving: CipherState;
}

export class Handshake {
  readonly #ephemeral = x25519.keygen();
  #hash: Uint8Array = utf8ToBytes(PROTOCOL);
  #chainingKey: Uint8Array = this.#hash;

  /** Writes the first message, `-> e`. The prologue and the payload are empty. */
  open(): Uint8Array {
    this.#mixHash(EMPTY);
    this.#mixHash(this.#ephemeral.publicKey);
    this.#mixHash(EMPTY);
    return this.#ephemeral.publicKey;
  }

  /** Reads the answer, `<- e, ee, s, es`. It throws if that has been altered. */
  finish(answer: Uint8Array): Session {
    const payloadStart = 2 * KEY_LENGTH + TAG_LENGTH;
    const responderEphemeral = answer.subarray(0, KEY_LENGTH);
    this.#mixHash(responderEphemeral);
    const responderKey = this.#decryptAndHash(
      this.#mixKey(responderEphemeral),
      answer.subarray(KEY_LENGTH, payloadStart),
    );
    this.#decryptAndHash(this.#mixKey(responderKey), answer.subarray(payloadStart));
    const [sending, receiving] = this.#derive(EMPTY);
    return { responderKey, sending: new CipherState(sending), receiving: new CipherState(receiving) };
  }

  #mixHash(data: Uint8Array): void {
    this.#hash = sha256(concatBytes(this.#hash, data));
  }

  /** Mixes in the secret that this side shares with the owner of a public key, and gives the cipher that follows. */
  #mixKey(publicKey: Uint8Array): CipherState {
    const [chainingKey, key] = this.#derive(x25519.getSharedSecret(this.#ephemeral.secretKey, publicKey));
    this.#chainingKey = chainingKey;
    return new CipherState(key);
  }

  #decryptAndHash(cipher: CipherState, ciphertext: Uint8Array): Uint8Array {
    const plaintext = cipher.decrypt(ciphertext, this.#hash);
    this.#mixHash(ciphertext);
    return plaintext;
  }

  #derive(material: Uint8Array): [Uint8Array, Uint8Array] {
    const keys = hkdf(sha256, material, this.#chainingKey, EMPTY, 2 * KEY_LENGTH);
    return [keys.subarray(0, KEY_LENGTH), keys.subarray(KEY_LENGTH)];
  }
}
