import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { pickedFiles } from '../folders.ts';
import type { Progress } from '../state.ts';
import { t } from '../strings.ts';

export function download(name: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Button({
  label,
  kind,
  onClick,
  disabled,
}: {
  label: string;
  kind?: 'primary' | 'quiet';
  onClick(): unknown;
  disabled?: boolean;
}): VNode {
  return (
    <button type="button" class={kind} onClick={onClick} disabled={disabled}>
      {t(label)}
    </button>
  );
}

export function Labelled({
  label,
  title,
  isWide,
  children,
}: {
  label: string;
  title?: string;
  isWide?: boolean;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class={isWide ? 'field wide' : 'field'} title={title}>
      <span>{t(label)}</span>
      {children}
    </label>
  );
}

export function Select({
  label,
  value,
  choices,
  onChoose,
}: {
  label: string;
  value: string;
  choices: [value: string, shown: string][];
  onChoose(value: string): void;
}): VNode {
  return (
    <Labelled label={label}>
      <select value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {choices.map(([choice, shown]) => (
          <option key={choice} value={choice}>
            {shown}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export const columnChoices = (columns: string[]): [string, string][] => [
  ['', '—'],
  ...columns.map((column): [string, string] => [column, column]),
];

/** A place to choose files. They can be dropped anywhere on the page. */
export function DropZone({
  title,
  hint,
  onFiles,
  takesFolder,
  children,
}: {
  title: string;
  hint: string;
  onFiles(files: File[]): void;
  takesFolder?: boolean;
  children?: ComponentChildren;
}): VNode {
  const choose = (input: HTMLInputElement): void => {
    if (input.files?.length) onFiles(pickedFiles(input.files));
    input.value = '';
  };
  return (
    <div class="card stack drop">
      <h2>{t(title)}</h2>
      <p class="soft">{t(hint)}</p>
      <div class="row">
        <label class="button primary">
          {t('Choose files')}
          <input type="file" multiple onChange={({ currentTarget }) => choose(currentTarget)} />
        </label>
        {takesFolder && (
          <label class="button">
            {t('Choose a folder')}
            <input type="file" {...{ webkitdirectory: true }} onChange={({ currentTarget }) => choose(currentTarget)} />
          </label>
        )}
        {children}
      </div>
    </div>
  );
}

export function Message({ text, isError }: { text?: string; isError?: boolean }): VNode | null {
  return text ? (
    <p class="message" role={isError ? 'alert' : undefined}>
      {t(text)}
    </p>
  ) : null;
}

/** How far some work is, with a way to cancel it; then its error, if it had one. */
export function Status({ of: { isBusy, share, error, cancel, retry } }: { of: Progress }): VNode | null {
  if (error && retry)
    return (
      <div class="row">
        <Message text={error} isError />
        <Button label="Try again" onClick={retry} />
      </div>
    );
  if (!isBusy) return <Message text={error} isError />;
  return (
    <div class="card row progress" role="status">
      {t('Working…')}
      <progress value={share} aria-label={t('Working…')} />
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}

export function Figures({ figures }: { figures: [label: string, value: string][] }): VNode | null {
  return figures.length === 0 ? null : (
    <dl>
      {figures.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Command({ lines }: { lines: string[] }): VNode {
  const text = lines.join('\n');
  const [copied, setCopied] = useState('');
  return (
    <div class="command">
      <code title={t('The same from a terminal')}>{text}</code>
      {navigator.clipboard && (
        <Button
          kind="quiet"
          label={copied === text ? 'Copied' : 'Copy'}
          onClick={() => navigator.clipboard.writeText(text).then(() => setCopied(text))}
        />
      )}
    </div>
  );
}

/** A text box that tells of its text as it is typed, but not in the middle of an input method's composition. */
export function LiveText({
  label,
  initial,
  onText,
  rows = 1,
}: {
  label: string;
  initial: string;
  onText(text: string): void;
  rows?: number;
}): VNode {
  return (
    <textarea
      class="large"
      lang="ja"
      rows={rows}
      aria-label={t(label)}
      placeholder={t(label)}
      defaultValue={useRef(initial).current}
      onInput={(event) => event.isComposing || onText(event.currentTarget.value)}
      onCompositionEnd={({ currentTarget }) => onText(currentTarget.value)}
    />
  );
}
