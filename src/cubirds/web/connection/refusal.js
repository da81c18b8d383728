// How a connection says no.

export class Refusal extends Error {
  /** @param {string} code The host's, or `offline`. @param {any} facts All that the host said. */
  constructor(code, facts = {}) {
    super(code);
    this.facts = facts;
    this.code = code;
  }
}
