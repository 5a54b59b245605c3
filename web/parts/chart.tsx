import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Row } from '../../src/base/result.ts';
import { literalPattern } from '../../src/corpus/pattern.ts';
import { go, hrefOf, useWorkbench } from '../state.ts';
import type { Answer } from '../worker/query.ts';
import { Button, download } from './basics.tsx';
import { enlivenNetwork } from './network.ts';

export const concordanceOf = (words: string): string => hrefOf('kwic', { pattern: literalPattern(words) });

/** The places that a row counted. */
export function evidenceAddress({ of, values, keys }: NonNullable<Answer['evidence']>, cells: Row): string {
  return hrefOf('kwic', { of, values, row: JSON.stringify(Object.fromEntries(keys.map((key) => [key, cells[key]]))) });
}

function asLink(mark: SVGElement, follow: () => void): void {
  mark.setAttribute('role', 'link');
  mark.tabIndex = 0;
  mark.onclick = follow;
  mark.addEventListener('keydown', ({ key }) => key === 'Enter' && follow());
}

/** A chart of the library's, whose words lead to their concordances. Its markup has the user's text escaped. */
export function Chart({
  svg,
  name,
  heading,
  evidence,
}: {
  svg: string;
  name: string;
  heading?: string;
  evidence?: Answer['evidence'];
}): VNode {
  const { route } = useWorkbench();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const holder = frame.current as HTMLDivElement;
    holder.innerHTML = svg;
    const drawing = holder.firstElementChild as SVGSVGElement;
    drawing.setAttribute('role', 'group');
    holder.style.setProperty('--natural', `${drawing.getAttribute('width')}px`);
    for (const mark of drawing.querySelectorAll<SVGElement>('text, rect[data-label], [data-row]')) {
      const { word, label, predicted = '', row = '{}' } = mark.dataset;
      const cells: Row = { ...JSON.parse(row), ...(evidence?.keys.length === 1 && { [evidence.keys[0]]: word }) };
      const isRow = evidence?.keys.every((key) => key in cells);
      if (word !== undefined)
        asLink(mark, () => location.assign(evidence && isRow ? evidenceAddress(evidence, cells) : concordanceOf(word)));
      else if (label !== undefined) {
        mark.setAttribute('aria-label', `${label} → ${predicted}`);
        asLink(mark, () => go(route.view, { ...route.values, actual: label, predicted }));
      }
    }
    enlivenNetwork(drawing);
  }, [svg, evidence?.values]);
  return (
    <figure class="card">
      <div class="row">
        <h3 class="grow">{heading}</h3>
        <Button kind="quiet" label="SVG" onClick={() => download(`${name}.svg`, svg)} />
      </div>
      <div class={name === 'tokens' ? 'drawing whole' : 'drawing'} ref={frame} />
    </figure>
  );
}
