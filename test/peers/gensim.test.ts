// Needs gensim, in the Python that PYTHON names.
import { expect, test } from 'vitest';
import { kotolab, kotolabJson, run, SAMPLE, scratch } from '../helpers.ts';

const file = scratch();
const PROGRAM = `
import json, sys
from gensim.models import KeyedVectors
binary = sys.argv[1].endswith('.bin')
vectors = KeyedVectors.load_word2vec_format(sys.argv[1], binary=binary)
vectors.save_word2vec_format(sys.argv[2], binary=binary)
print(json.dumps(vectors.most_similar('温泉', topn=5)))`;

test.each(['vec', 'bin'])('gensim reads our .%s, we read its, and the neighbours agree', (extension) => {
  kotolab(['vectors', 'build', SAMPLE, '--dim', '20', '-o', file('ours.model')]);
  kotolab(['vectors', 'export', '-m', file('ours.model'), '-o', file(`ours.${extension}`)]);
  const theirs = JSON.parse(
    run(process.env.PYTHON ?? 'python3', ['-c', PROGRAM, file(`ours.${extension}`), file(`theirs.${extension}`)])
      .stdout,
  );
  const { rows } = kotolabJson(['vectors', 'similar', '温泉', '-m', file(`theirs.${extension}`), '--top', '5']);
  expect(rows).toEqual(theirs.map(([word, score]) => ({ word, score: expect.closeTo(score, 4) })));
});
