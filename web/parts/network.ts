/** Pointing at a word of a network shows its neighbours alone, and its dot can be dragged. */
export function enlivenNetwork(drawing: SVGSVGElement): void {
  const dots = [...drawing.querySelectorAll<SVGCircleElement>('circle[data-word]')];
  const labels = [...drawing.querySelectorAll<SVGTextElement>('text[data-word]')];
  const lines = [...drawing.querySelectorAll<SVGPolylineElement>('polyline[data-source]')];
  const endsOf = ({ dataset }: SVGElement): (string | undefined)[] => [dataset.source, dataset.target];

  function highlight(word: string | undefined): void {
    const near = new Set(
      lines
        .map(endsOf)
        .filter((ends) => ends.includes(word))
        .flat(),
    );
    for (const line of lines) line.classList.toggle('faded', word !== undefined && !endsOf(line).includes(word));
    for (const mark of [...dots, ...labels])
      mark.classList.toggle('faded', word !== undefined && !near.has(mark.dataset.word));
  }

  function move(dot: SVGCircleElement, label: SVGTextElement, { clientX, clientY }: PointerEvent): void {
    const to = new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM()?.inverse());
    const shift = { x: to.x - dot.cx.baseVal.value, y: to.y - dot.cy.baseVal.value };
    for (const axis of ['x', 'y'] as const) {
      dot[`c${axis}`].baseVal.value += shift[axis];
      label[axis].baseVal[0].value += shift[axis];
      for (const line of lines) {
        // A line with no target leads from the dot to its own label.
        for (const [end, word = dot.dataset.word === line.dataset.source && dot.dataset.word] of endsOf(line).entries())
          if (word === dot.dataset.word) line.points[end][axis] += shift[axis];
      }
    }
  }

  for (const dot of dots) {
    const label = labels.find(({ dataset }) => dataset.word === dot.dataset.word) as SVGTextElement;
    for (const mark of [dot, label]) {
      mark.onpointerenter = mark.onfocus = () => highlight(dot.dataset.word);
      mark.onpointerleave = mark.onblur = () => highlight(undefined);
    }
    dot.onpointerdown = ({ pointerId }) => dot.setPointerCapture(pointerId);
    dot.onpointermove = (event) => dot.hasPointerCapture(event.pointerId) && move(dot, label, event);
  }
}
