import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { literalPattern } from '../../src/corpus/pattern.ts';
import { go, hrefOf, useWorkbench } from '../state.ts';
import { t } from '../strings.ts';
import { Button, download } from './basics.tsx';
import { enlivenNetwork } from './network.ts';

/** Words with spaces between are a run of words, each in any of its forms. */
const patternOf = (words: string, isRun: boolean): string =>
  (isRun ? words.split(' ') : [words]).map(literalPattern).join(' ');

export const concordanceOf = (words: string, isRun = false): string =>
  hrefOf('kwic', { pattern: patternOf(words, isRun) });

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
  hasRuns = false,
}: {
  svg: string;
  name: string;
  heading?: string;
  hasRuns?: boolean;
}): VNode {
  const { route } = useWorkbench();
  const frame = useRef<HTMLDivElement>(null);
  const language = document.documentElement.lang;
  useLayoutEffect(() => {
    const holder = frame.current as HTMLDivElement;
    holder.innerHTML = svg;
    const drawing = holder.firstElementChild as SVGSVGElement;
    drawing.setAttribute('role', 'group');
    holder.style.setProperty('--natural', `${drawing.getAttribute('width')}px`);
    for (const mark of drawing.querySelectorAll<SVGElement>('text, rect[data-label]')) {
      const { word, label, predicted = '' } = mark.dataset;
      if (word !== undefined) asLink(mark, () => location.assign(concordanceOf(word, hasRuns)));
      else if (label !== undefined) {
        mark.setAttribute('aria-label', `${label} → ${predicted}`);
        asLink(mark, () => go(route.view, { ...route.values, actual: label, predicted }));
      } else if ('caption' in mark.dataset) mark.textContent = t(mark.textContent);
    }
    enlivenNetwork(drawing);
  }, [svg, language]);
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
