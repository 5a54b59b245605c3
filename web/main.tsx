import { render, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Locale, setLocale } from '../src/base/locale.ts';
import { droppedFiles } from './folders.ts';
import { type Opening, useOpening } from './opening.ts';
import { Button, Message } from './parts/basics.tsx';
import { ListEditor } from './parts/lists.tsx';
import { Result } from './parts/result.tsx';
import { hrefOf, useRoute, useStorageFull, useStored, WorkbenchContext } from './state.ts';
import { STORAGE_FULL } from './storage.ts';
import { t } from './strings.ts';
import { FilesView } from './views/files.tsx';
import { VIEWS } from './views/index.ts';
import { OpeningStatus, OpenView } from './views/open.tsx';
import { RecallView } from './views/study.tsx';

const NAMES = Object.keys(VIEWS).filter((name) => name !== 'document');
const SECTIONS = NAMES.filter((name, index) => VIEWS[name].section !== VIEWS[NAMES[index - 1]]?.section);

function Link({ name, label, isCurrent }: { name: string; label: string; isCurrent: boolean }): VNode {
  return (
    <a href={hrefOf(name)} aria-current={isCurrent ? 'page' : undefined}>
      {t(label)}
    </a>
  );
}

function ViewBody({ name, opening }: { name: string; opening: Opening }): VNode | null {
  const { Body, needsNoCorpus } = VIEWS[name];
  if (needsNoCorpus || opening.source) return Body ? <Body opening={opening} /> : <Result name={name} />;
  return opening.isStarting ? null : (
    <>
      <Message text="Open a text first." />
      <OpenView opening={opening} />
    </>
  );
}

function App(): VNode {
  const route = useRoute();
  const [language, setLanguage] = useStored('language', navigator.language.startsWith('ja') ? 'ja' : 'en');
  document.documentElement.lang = language;
  setLocale(language as Locale);
  const [theme, setTheme] = useStored('theme', '');
  const stored = { words: useStored('words', ''), stop: useStored('stop', ''), synonyms: useStored('synonyms', '') };
  const opening = useOpening({ words: stored.words[0], stop: stored.stop[0], synonyms: stored.synonyms[0] });
  const { lists } = opening;
  const [showsLists, setShowsLists] = useState(false);
  const [isDragging, setDragging] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);

  const name = Object.hasOwn(VIEWS, route.view) ? route.view : 'open';
  const isStorageFull = useStorageFull(name);
  const { section, title, about, Body } = VIEWS[name];
  const siblings = NAMES.filter((other) => VIEWS[other].section === section);
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  document.documentElement.dataset.theme = theme;
  document.title = `${t(title)} · kotolab`;
  document.body.classList.toggle('dragging', isDragging);
  useEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, [name]);

  const hasFiles = ({ dataTransfer }: DragEvent): boolean => dataTransfer?.types.includes('Files') ?? false;
  window.ondragover = (event) => {
    setDragging(hasFiles(event));
    return !hasFiles(event);
  };
  window.ondragleave = () => setDragging(false);
  window.ondrop = async (event) => {
    setDragging(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    const files = await droppedFiles(event.dataTransfer as DataTransfer);
    if (Body === RecallView && files.length > 0) opening.openLog(files[0]);
    else if (Body === FilesView && files.length > 0) opening.keep(name, files);
    else opening.choose(files);
  };

  return (
    <WorkbenchContext.Provider value={{ route: { ...route, view: name }, source: opening.source, lists }}>
      <header class="top">
        <a class="brand" href={hrefOf('open')}>
          <img src="icon.svg" alt="" width={24} height={24} />
          kotolab
        </a>
        <nav aria-label={t('Sections')}>
          {SECTIONS.map((first) => (
            <Link key={first} name={first} label={VIEWS[first].section} isCurrent={VIEWS[first].section === section} />
          ))}
        </nav>
        <div class="row">
          <button type="button" aria-expanded={showsLists} onClick={() => setShowsLists(!showsLists)}>
            {t('Word lists')}
          </button>
          <Button
            label={language === 'ja' ? 'English' : '日本語'}
            onClick={() => setLanguage(language === 'ja' ? 'en' : 'ja')}
          />
          <Button label={isDark ? 'Light' : 'Dark'} onClick={() => setTheme(isDark ? 'light' : 'dark')} />
        </div>
      </header>
      <div class="body">
        {siblings.length > 1 && (
          <nav class="side" aria-label={t(section)}>
            {opening.source && (
              <p class="corpus" title={opening.source.names.join('\n')}>
                {opening.source.names.map((path) => path.replace(/.*[/\\]/, '')).join(', ')}
              </p>
            )}
            {siblings.map((other) => (
              <Link key={other} name={other} label={VIEWS[other].title} isCurrent={other === name} />
            ))}
          </nav>
        )}
        <main class={/^(?:open|write)$/.test(name) ? 'narrow' : undefined}>
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {t(title)}
            </h1>
            <p class="soft">{t(about)}</p>
          </div>
          <Message text={isStorageFull ? STORAGE_FULL : undefined} isError />
          <OpeningStatus opening={opening} />
          <ViewBody key={`${name} ${VIEWS[name].needsNoCorpus || opening.source?.id}`} name={name} opening={opening} />
        </main>
        {showsLists && <ListEditor onChange={(list, text) => stored[list][1](text)} />}
      </div>
    </WorkbenchContext.Provider>
  );
}

render(<App />, document.body);
