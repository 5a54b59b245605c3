import { locateAsset, readAsset } from '#platform';
import type { Asset } from '../base/platform.ts';
import type { Resident } from '../store/resident.ts';
import { fileOfBytes, openBytes, readAllBytes } from './bytes.ts';

/** Returns a loader for the package's own file or another like it, gzipped or not. The package's own is read once. */
export function assetLoader<Opened>(
  asset: Asset,
  open: (bytes: Uint8Array, name: string) => Opened,
): (location?: string | URL) => Promise<Opened> {
  let shipped: Promise<Opened> | undefined;
  const load = async (location: string | URL): Promise<Opened> => {
    const name = String(location);
    const { chunks } = await openBytes(fileOfBytes(name, await readAsset(location)));
    return open(await readAllBytes(chunks, name, Infinity), name);
  };
  return (location) => {
    if (location !== undefined) return load(location);
    shipped ??= load(locateAsset(asset)).catch((error: unknown) => {
      shipped = undefined;
      throw error;
    });
    return shipped;
  };
}

export async function fetchResident<Opened>(resident: Resident<Opened>): Promise<void> {
  if (resident.mustBeFetched) resident.keep(await assetLoader(resident.asset, resident.open)());
}
