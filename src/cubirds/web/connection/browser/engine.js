// Calls into engine.wasm, for `engine/webassembly.py`. The module has a memory of its own, so arguments are copied.

/** @typedef {Uint8Array | BigInt64Array | Float64Array} Values */

const WORD_BYTES = 8;
const STATES = 4;

/** @param {BufferSource} wasm The bytes of engine.wasm. */
export async function startEngine(wasm) {
  const { instance } = await WebAssembly.instantiate(wasm, { env: { exp: Math.exp, log: Math.log } });
  const exports = /** @type {Record<string, any>} */ (instance.exports);
  /** @type {ArrayBuffer} */
  const memory = exports.memory.buffer;
  const workspace = array(exports.workspace.value, new Int32Array(memory, exports.workspace_item.value)[0], 2);
  // Numba's functions begin with the addresses for a result and for an exception. Ours have neither.
  const unused = exports.__heap_base.value;
  const firstFree = unused + WORD_BYTES;
  let free = firstFree;

  /** Copies values in, and gives their address. Throws if they do not fit. @param {Values} values */
  function put(values) {
    const address = free;
    new Uint8Array(memory).set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength), address);
    free += values.byteLength;
    return address;
  }

  /** @param {BigInt64Array} values */
  const integers = (values) => array(put(values), WORD_BYTES, values.length);

  /**
   * Calls a function whose last argument is an array of floats, and gives that array as the function left it.
   * @param {string} name @param {number} network @param {() => unknown[]} middle
   * @param {Float64Array} floats @param {number[]} shape
   */
  function call(name, network, middle, floats, shape = [floats.length]) {
    free = firstFree;
    const address = put(floats);
    if (exports[name](unused, unused, network, ...workspace, ...middle(), ...array(address, WORD_BYTES, ...shape))) {
      throw new Error(`The engine failed in ${name}.`);
    }
    return new Float64Array(memory, address, floats.length);
  }

  return {
    /** @param {number} players @returns {number} */
    network: (players) => exports[`network${players}`].value,

    /** @param {number} network @param {Uint8Array} state @param {BigInt64Array} actions */
    valueMoves: (network, state, actions) =>
      call("value_moves", network, () => [put(state), ...integers(actions)], new Float64Array(actions.length)),

    /**
     * @param {number} network @param {Uint8Array} state
     * @param {BigInt64Array} places @param {BigInt64Array} actions @param {Float64Array} values
     */
    revalueDraws: (network, state, places, actions, values) =>
      call("revalue_draws", network, () => [put(state), ...integers(places), ...integers(actions)], values),

    /** @param {number} network @param {Uint8Array} states @param {BigInt64Array} actions @param {BigInt64Array} settings */
    rollOut(network, states, actions, [lay, drew, flocked, horizon, key, first, deals]) {
      const middle = () => [
        ...array(put(states), states.length / STATES, STATES),
        ...[lay, Number(drew), Number(flocked)],
        ...integers(actions),
        ...[horizon, key, first],
      ];
      const shape = [Number(deals), actions.length];
      return call("roll_out", network, middle, new Float64Array(shape[0] * shape[1]), shape);
    },
  };
}

/**
 * An array as Numba spreads it over arguments: two unused owners, the sizes, the address, the shape and the strides.
 * @param {number} address @param {number} itemBytes @param {number[]} shape One or two dimensions.
 */
function array(address, itemBytes, ...shape) {
  const strides = [...shape.slice(1).map((length) => length * itemBytes), itemBytes];
  const items = shape.reduce((product, length) => product * length);
  return [0, 0, BigInt(items), BigInt(itemBytes), address, ...[...shape, ...strides].map(BigInt)];
}
