import { EigenvalueDecomposition } from 'ml-matrix';

/** A symmetric matrix's eigenvalues from the largest down, each with its unit vector. */
export function eigenpairs(matrix: number[][]): { value: number; vector: number[] }[] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return realEigenvalues
    .map((value, index) => ({ value, vector: eigenvectorMatrix.getColumn(index) }))
    .sort((a, b) => b.value - a.value);
}
