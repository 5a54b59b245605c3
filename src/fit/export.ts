import { ACTIVATIONS } from '../learn/network.ts';
import type { FittedModel } from './fit.ts';

/** Names appear only inside string literals, never in comments or identifiers, so none can break out. */
const literal = (text: string): string =>
  JSON.stringify(text).replace(/[\u2028\u2029<]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** A model as a TypeScript function with no dependencies, with each weight beside its input. */
export function exportModel({ layers, activation, output, terms, classes }: FittedModel): string {
  const fields = new Map(terms.map(({ column, value }) => [column, value === undefined ? 'number' : 'string']));
  const inputs = terms.map(({ column, value }) =>
    value === undefined ? `input[${literal(column)}]` : `Number(input[${literal(column)}] === ${literal(value)})`,
  );
  const nameOf = (layer: number, unit: number): string =>
    layer + 1 < layers.length ? `layer${layer + 1}Unit${unit + 1}` : `score${unit + 1}`;
  const body = layers.flatMap((units, layer) =>
    units.map((unit, index) => {
      const below = layer === 0 ? inputs : layers[layer - 1].map((_, other) => nameOf(layer - 1, other));
      const sum = `${unit[below.length]}${below.map((input, at) => `\n    ${unit[at] < 0 ? '-' : '+'} ${Math.abs(unit[at])} * ${input}`).join('')}`;
      return `  const ${nameOf(layer, index)} = ${layer + 1 < layers.length ? `activate(${sum})` : sum};`;
    }),
  );
  const scores = layers[layers.length - 1].map((_, unit) => nameOf(layers.length - 1, unit));
  const [meaning, type, ...ending] = {
    number: ['The predicted number.', 'number', '  return score1;'],
    odds: ['The probability of the second of CLASSES.', 'number', '  return 1 / (1 + Math.exp(-score1));'],
    tanh: ['The probability of the second of CLASSES.', 'number', '  return (1 + Math.tanh(score1)) / 2;'],
    classes: [
      'The probability of each of CLASSES.',
      'number[]',
      `  const scores = [${scores.join(', ')}];`,
      '  const powers = scores.map((score) => Math.exp(score - Math.max(...scores)));',
      '  return powers.map((power) => power / powers.reduce((a, b) => a + b));',
    ],
  }[output];
  return [
    '// Fitted by kotolab.',
    `export interface Input {\n${Array.from(fields, ([column, kind]) => `  ${literal(column)}: ${kind};\n`).join('')}}`,
    ...(classes ? [`export const CLASSES = [${classes.map(literal).join(', ')}];`] : []),
    ...(layers.length > 1 ? [`const activate = (x: number): number => ${ACTIVATIONS[activation].source};`] : []),
    `/** ${meaning} */\nexport function predict(input: Input): ${type} {\n${[...body, ...ending].join('\n')}\n}\n`,
  ].join('\n\n');
}
