// Handing the player a file.

const KEPT_MS = 60000;

/** @type {(content: Blob, name: string) => void} */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** @type {(record: string, name: string) => void} */
export const saveRecord = (record, name) =>
  saveFile(new Blob([record], { type: "text/plain;charset=utf-8" }), `cubirds-${name}.txt`);
