/** `crates/browser`, as wasm-bindgen presents it. Its own declarations exist only after a WebAssembly build. */

declare module 'tablehop-core' {
  export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  export function startLog(): void;
  export function wordingArchive(): Uint8Array<ArrayBuffer>;

  export class Files {
    constructor(seed: number | undefined);
    load(path: string, bytes: Uint8Array | undefined): void;
    read(path: string): Uint8Array<ArrayBuffer> | undefined;
    takeChanged(): string[];
    free(): void;
  }

  export class Core {
    constructor(files: Files);
    request(request: string): string;
    makeFiles(request: string): string;
    notePrinted(notes: string): void;
    preview(order: string): Uint8Array<ArrayBuffer>;
    keepField(event: string, name: string, value: string): void;
    boardFailed(trace: string): void;
    followOtherTab(): void;
    leaderUpdate(): string;
    boardUpdate(isNew: boolean): string;
    free(): void;
  }
}
