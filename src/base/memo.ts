/** Remembers what was worked out from an object, for as long as the object lives. Only the last few keys are kept. */
export function memo<Owner extends object, Value>(): (owner: Owner, key: string, make: () => Value) => Value {
  const known = new WeakMap<Owner, Map<string, Value>>();
  return (owner, key, make) => {
    const values = known.get(owner) ?? new Map<string, Value>();
    known.set(owner, values);
    if (!values.has(key)) values.set(key, make());
    if (values.size > 8) values.delete(values.keys().next().value as string);
    return values.get(key) as Value;
  };
}

/** The same for a function of a text that has few values, such as a part of speech. */
export function memoByText<Value>(make: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const value = known.get(text);
    if (value !== undefined) return value;
    if (known.size >= 4096) known.clear();
    return known.set(text, make(text)).get(text) as Value;
  };
}
