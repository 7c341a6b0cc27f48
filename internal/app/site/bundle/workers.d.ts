// What the site's workers are given by scripts that are not ours, and what they send each other.
declare const build: { id: string; files: string[]; engineBytes: number };

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

type Unpacker = { "xz-decompress": { XzReadableStream: new (packed: ReadableStream) => ReadableStream } };

type Call = { id: string; method: string; url: string; headers: [string, string][]; body?: Blob };
type Reply = { status: number; headers: Record<string, string>; body: Uint8Array<ArrayBuffer>; more: boolean };
