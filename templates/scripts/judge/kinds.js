// The ways in which a cell can differ, numbered as the viewer's signs for them are.

export const MISSING = 0;
export const EXTRA = 1;
export const OTHER = 2;
export const SAME = 3;
/** Each kind's key in strings/checker.json. */
export const KIND_NAMES = ["missing", "extra", "other"];

export const SPACE = 32;

/**
 * All three are character codes.
 * @type {(got: number, wanted: number, background: number) => number}
 */
export function kindOf(got, wanted, background) {
  if (got === wanted) return SAME;
  const hasMark = got !== SPACE && got !== background;
  const wantsMark = wanted !== SPACE && wanted !== background;
  if (hasMark === wantsMark) return OTHER;
  return hasMark ? EXTRA : MISSING;
}

/**
 * Past its end, a row counts as spaces.
 * @type {(row: string, column: number) => number}
 */
export const codeAt = (row, column) => (column < row.length ? row.charCodeAt(column) : SPACE);
