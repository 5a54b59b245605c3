import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useWorkbench } from '../state.ts';
import { t } from '../strings.ts';
import type { Field } from '../worker/results.ts';
import { Button, columnChoices, Labelled, Select } from './basics.tsx';

const FIRST_FIELDS = 4;
type Change = (name: string, value: string) => void;

function FieldInput({
  field: { name, input, value, description, placeholder = '', columns },
  onChange,
}: {
  field: Field;
  onChange: Change;
}): VNode {
  const { source } = useWorkbench();
  const [draft, setDraft] = useState(value);
  useEffect(() => setDraft(value), [value]);
  const commit = (typed: string): void => {
    setDraft(typed);
    onChange(name, typed);
  };
  const label = t(`option ${name}`).replace(/^option /, '');
  if (input === 'switch') {
    return (
      <label class="check" title={description}>
        <input
          type="checkbox"
          checked={draft === 'true'}
          onChange={({ currentTarget }) => commit(String(currentTarget.checked))}
        />
        {label}
      </label>
    );
  }
  if (input === 'rules')
    return (
      <Labelled label={label} title={description} isWide>
        <textarea
          rows={Math.min(14, 1 + draft.split('\n').length)}
          value={draft}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => commit(currentTarget.value)}
        />
      </Labelled>
    );
  if (placeholder === 'COLUMN')
    return (
      <Select label={label} value={draft} choices={columnChoices(columns ?? source?.columns ?? [])} onChoose={commit} />
    );
  if (placeholder.includes('|'))
    return (
      <Select
        label={label}
        value={draft}
        choices={[...(value === '' ? [''] : []), ...placeholder.split('|')].map((choice) => [
          choice,
          t(choice || 'Automatic'),
        ])}
        onChoose={commit}
      />
    );
  return (
    <Labelled label={label} title={description} isWide={input === 'names' || placeholder === 'PATTERN'}>
      <input
        {...(input === 'number'
          ? { type: 'number', step: 'any' }
          : { type: 'text', placeholder: t(`example ${placeholder}`).replace(/^example .*/, '') })}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
      />
    </Labelled>
  );
}

/** The form of a query's declared options. A value counts on Enter, or when its field is left. */
export function Form({ fields, onChange }: { fields: Field[]; onChange: Change }): VNode | null {
  const [showsAll, setShowsAll] = useState(fields.length <= FIRST_FIELDS + 1);
  return fields.length === 0 ? null : (
    <form class="row" onSubmit={(event) => event.preventDefault()}>
      {fields.slice(0, showsAll ? undefined : FIRST_FIELDS).map((field) => (
        <FieldInput key={field.name} field={field} onChange={onChange} />
      ))}
      {!showsAll && <Button label="More options" onClick={() => setShowsAll(true)} />}
    </form>
  );
}
