// A folder's files, each named by its path, in the order in which a command reads them.

const named = (file: File, path: string): File => (path === file.name ? file : new File([file], path));

function inOrder(files: File[]): File[] {
  const keyOf = ({ name }: File): string => name.replaceAll('/', '\0');
  return files.some(({ name }) => name.includes('/')) ? files.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)) : files;
}

export const pickedFiles = (files: FileList): File[] =>
  inOrder(Array.from(files, (file) => named(file, file.webkitRelativePath || file.name)));

async function filesAt(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [named(file, entry.fullPath.slice(1))];
  }
  const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as File[][]];
  // A reader gives a hundred entries at a time, and then none.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found.flat();
    found.push(...(await Promise.all(some.map(filesAt))));
  }
}

/** Must be called while the drop is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesAt(entry) : (item.getAsFile() ?? []);
  });
  return inOrder((await Promise.all(found)).flat());
}
