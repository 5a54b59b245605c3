import { sum } from '../base/arrays.ts';

/** A sparse matrix by rows: row i has the columns and values from `starts[i]` to before `starts[i + 1]`. */
export interface SparseMatrix {
  starts: Uint32Array;
  columns: Uint32Array;
  values: Float32Array;
}

export function transpose({ starts, columns, values }: SparseMatrix, columnCount: number): SparseMatrix {
  const result = {
    starts: new Uint32Array(columnCount + 1),
    columns: new Uint32Array(columns.length),
    values: new Float32Array(values.length),
  };
  for (let at = 0; at < columns.length; at++) result.starts[columns[at] + 1]++;
  for (let column = 0; column < columnCount; column++) result.starts[column + 1] += result.starts[column];
  const next = result.starts.slice();
  for (let row = 0; row + 1 < starts.length; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      result.columns[next[columns[at]]] = row;
      result.values[next[columns[at]]++] = values[at];
    }
  }
  return result;
}

export const rowTotals = ({ starts, values }: SparseMatrix): Float64Array =>
  Float64Array.from(starts.subarray(1), (end, row) => sum(values.subarray(starts[row], end)));
