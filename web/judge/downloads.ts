// The runtimes' files, from this site alone, kept for offline use once they have been fetched.
import { gunzip } from "../unzip";

interface Listed {
  name: string;
  path: string;
  bytes: number;
}

export type Supply =
  | { state: "ready" }
  | { state: "needed"; bytes: number }
  | { state: "absent" | "local" | "offline" };

const folder = new URL("runtimes/", location.href).href;

/** Storage may be blocked or full, and plain http has none. Files are then just fetched again. */
async function withCache<Result>(
  use: (cache: Cache) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await use(await caches.open(`snakedice runtimes ${folder}`));
  } catch {
    return undefined;
  }
}

async function dropUnlisted(index: Record<string, Listed[]>, cache: Cache): Promise<void> {
  const listed = Object.values(index).flatMap((files) => files.map(({ path }) => folder + path));
  const stale = (await cache.keys()).filter(
    ({ url }) => url.endsWith(".bin") && !listed.includes(url),
  );
  await Promise.all(stale.map((request) => cache.delete(request)));
}

/** Undefined if the site has no such runtime. It throws if the list cannot be had. */
async function filesOf(runtime: string): Promise<Listed[] | undefined> {
  const address = `${folder}index.json`;
  const fresh = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
  if (fresh?.status === 404) {
    return undefined;
  }
  const response = fresh?.ok ? fresh : await withCache((cache) => cache.match(address));
  const index: Record<string, Listed[]> = await (response as Response).json();
  await withCache(async (cache) => {
    await cache.put(address, new Response(JSON.stringify(index)));
    await dropUnlisted(index, cache);
  });
  return index[runtime];
}

const kept = ({ path }: Listed) => withCache((cache) => cache.match(folder + path));

export async function supplyOf(runtime: string): Promise<Supply> {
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
export async function obtain(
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
