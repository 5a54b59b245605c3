// A text box with three suggestions, which learns each finished line and remembers it.
import { loadPredictor } from 'kotolab/predict';

const predictor = await loadPredictor({ history: JSON.parse(localStorage.history ?? '[]') });
const box = document.querySelector('textarea') as HTMLTextAreaElement;

function suggest(): void {
  const buttons = predictor.suggest(box.value).map((suggestion) => {
    const onclick = (): void => {
      box.value = predictor.accept(box.value, suggestion);
      box.focus();
      suggest();
    };
    return Object.assign(document.createElement('button'), { textContent: suggestion.word, onclick });
  });
  document.querySelector('#suggestions')?.replaceChildren(...buttons);
}

box.oninput = suggest;
box.onkeydown = ({ key, isComposing }) => {
  if (key !== 'Enter' || isComposing) return;
  predictor.learn(box.value.slice(box.value.lastIndexOf('\n') + 1));
  localStorage.history = JSON.stringify(predictor.history);
};
suggest();
