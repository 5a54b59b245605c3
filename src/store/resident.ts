import { locateAsset, readAssetNow } from '#platform';
import { UsageError } from '../base/errors.ts';
import type { Asset } from '../base/platform.ts';
import { say } from './messages.ts';

/** One of the package's own files, for code that cannot wait. Node reads it when it is first used, and a browser must fetch it before. */
export class Resident<Opened> {
  readonly asset: Asset;
  readonly open: (bytes: Uint8Array, name: string) => Opened;
  private opened: Opened | undefined;

  constructor(asset: Asset, open: (bytes: Uint8Array, name: string) => Opened) {
    this.asset = asset;
    this.open = open;
  }

  get mustBeFetched(): boolean {
    return !this.opened && !readAssetNow;
  }

  keep(opened: Opened): void {
    this.opened = opened;
  }

  get(): Opened {
    if (this.opened) return this.opened;
    if (!readAssetNow) throw new UsageError(say('notFetched'));
    const location = locateAsset(this.asset);
    this.opened = this.open(readAssetNow(location), String(location));
    return this.opened;
  }
}
