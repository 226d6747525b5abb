// The runtimes' files, from this site alone, kept for offline use once they have been fetched.
import { gunzip } from "../wasm/gunzip";

interface Listed {
  name: string;
  path: string;
  bytes: number;
}

type Index = Record<string, Listed[]>;

export type Availability =
  | { state: "ready" }
  | { state: "needed"; bytes: number }
  | { state: "absent" | "local" | "offline" };

const folder = new URL("runtimes/", location.href).href;
const indexAddress = `${folder}index.json`;
const cacheName = `snakedice runtimes ${folder}`;

/** Storage may be blocked or full, and plain http has none. Files are then just fetched again. */
async function withCache<Result>(
  use: (cache: Cache) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await use(await caches.open(cacheName));
  } catch {
    return undefined;
  }
}

const urlsIn = async (cache: Cache) => (await cache.keys()).map(({ url }) => url);

/** A file's name begins with its runtime's. */
const listedBeside = (url: string, index: Index): string[] =>
  (index[url.slice(folder.length).replace(/-\w+\.bin$/, "")] ?? []).map(
    ({ path }) => folder + path,
  );

/** An old file stays until its runtime's new ones are here: it marks that runtime as wanted. */
async function keepIndex(index: Index, cache: Cache): Promise<void> {
  await cache.put(indexAddress, new Response(JSON.stringify(index)));
  const urls = await urlsIn(cache);
  const replaced = urls.filter((url) => {
    const listed = listedBeside(url, index);
    return url !== indexAddress && listed.every((each) => each !== url && urls.includes(each));
  });
  await Promise.all(replaced.map((url) => cache.delete(url)));
}

/** For a new release: fetches what has changed of each runtime that is kept, or throws. */
export async function updateKeptRuntimes(): Promise<void> {
  if (!(await caches.has(cacheName))) {
    return;
  }
  const response = await fetch(indexAddress, { cache: "no-cache" });
  if (response.status !== 404) {
    const index: Index = await response.json();
    const cache = await caches.open(cacheName);
    const urls = await urlsIn(cache);
    const wanted = new Set(urls.flatMap((url) => listedBeside(url, index)));
    await Promise.all([...wanted].map((url) => urls.includes(url) || cache.add(url)));
    await keepIndex(index, cache);
  }
}

/** Undefined if the site has no such runtime. It throws if the list cannot be had. */
async function filesOf(runtime: string): Promise<Listed[] | undefined> {
  const fresh = await fetch(indexAddress, { cache: "no-cache" }).catch(() => undefined);
  if (fresh?.status === 404) {
    return undefined;
  }
  const response = fresh?.ok ? fresh : await withCache((cache) => cache.match(indexAddress));
  const index: Index = await (response as Response).json();
  await withCache((cache) => keepIndex(index, cache));
  return index[runtime];
}

const kept = ({ path }: Listed) => withCache((cache) => cache.match(folder + path));

export async function availabilityOf(runtime: string): Promise<Availability> {
  if (location.protocol === "file:") {
    return { state: "local" };
  }
  const files = await filesOf(runtime).catch(() => null);
  if (!files) {
    return { state: files === null ? "offline" : "absent" };
  }
  const sizes = await Promise.all(files.map(async (file) => ((await kept(file)) ? 0 : file.bytes)));
  const bytes = sizes.reduce((sum, size) => sum + size, 0);
  return bytes > 0 ? { state: "needed", bytes } : { state: "ready" };
}

async function fetchFile(
  file: Listed,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const response = await fetch(folder + file.path, { signal });
  if (!response.ok || !response.body) {
    throw new Error(`${file.path}: ${response.status}`);
  }
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onBytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).blob();
}

/** A file is kept only once it has unpacked whole, so a retry fetches just what is missing. */
export async function loadRuntimeFiles(
  runtime: string,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Record<string, ArrayBuffer>> {
  const files = (await filesOf(runtime)) as Listed[];
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  let done = 0;
  const onBytes = (count: number): void => {
    done += count;
    onProgress(done / total);
  };
  const entries = files.map(async (file) => {
    const stored = await (await kept(file))?.blob();
    const zipped = stored ?? (await fetchFile(file, signal, onBytes));
    done += stored?.size ?? 0;
    const contents = await gunzip(zipped).catch(async (error) => {
      await withCache((cache) => cache.delete(folder + file.path));
      throw error;
    });
    if (!stored) {
      await withCache((cache) => cache.put(folder + file.path, new Response(zipped)));
    }
    return [file.name, contents] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
