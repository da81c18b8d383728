// What `cubirds site` knows of the site that it writes. It replaces this file with one that has the real values.

/** @typedef {{path: string, size: number, checksum: number}} Part One download, with its path from the site's root. */

/** @type {{server: string | null, parts: Record<string, Part>}} */
export const build = { server: null, parts: {} };
