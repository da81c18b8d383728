// What is printed on the cards.

/** @type {Record<string, {copies: number, small: number, big: number}>} */
export const SPECIES = {
  F: { copies: 7, small: 2, big: 3 },
  O: { copies: 10, small: 3, big: 4 },
  T: { copies: 10, small: 3, big: 4 },
  D: { copies: 13, small: 4, big: 6 },
  P: { copies: 13, small: 4, big: 6 },
  M: { copies: 17, small: 5, big: 7 },
  W: { copies: 20, small: 6, big: 9 },
  R: { copies: 20, small: 6, big: 9 },
};

export const ORDER = Object.keys(SPECIES);

/** @type {(cards: string, species: string) => number} */
export const countOf = (cards, species) => cards.split(species).length - 1;

/** Runs of one species, in the order of the cards. @param {string} cards */
export const stacks = (cards) => (cards.match(/(.)\1*/g) ?? []).map((run) => ({ species: run[0], count: run.length }));

/** The fewest birds that a collection lacks, for seven species or for two of three each. @param {string} collection */
export function birdsToWin(collection) {
  const counts = ORDER.map((species) => Math.min(countOf(collection, species), 3)).sort((a, b) => b - a);
  return Math.max(0, Math.min(7 - counts.filter(Boolean).length, 6 - counts[0] - counts[1]));
}
