// Keeps one whole release for offline use. A page comes from the network when it can, and names
// its files by their contents, so a page and its files are always of one release.

interface WorkerEvent extends Event {
  request: Request;
  data: string;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const PAGE_WAIT_MILLISECONDS = 3000;

// Other sites may share this origin, as they do on GitHub Pages.
const home = new URL("./", location.href).href;
const family = `snakedice ${home} `;
const cacheName = family + RELEASE.id;

async function keepRelease(): Promise<void> {
  const page = await fetch(home, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(RELEASE.files[0] as string)) {
    throw new Error("The site changed while it was being stored.");
  }
  const cache = await caches.open(cacheName);
  // The page has just loaded these, so they need not be downloaded again.
  await cache.addAll(RELEASE.files.map((file) => new Request(file, { cache: "force-cache" })));
  await cache.put(home, page);
}

/** A first visit does not pay for these. Each is kept once it is used. */
async function keepOnDemand(file: string): Promise<void> {
  const cache = await caches.open(cacheName);
  if (!(await cache.match(file))) {
    await cache.add(file).catch(() => undefined);
  }
}

/** This runs only once no open tab uses an older release. */
async function dropOlderReleases(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function answerPage(): Promise<Response> {
  const kept = await caches.match(home, { cacheName });
  const fresh = fetch(home, { cache: "no-cache" });
  if (!kept) {
    return fresh;
  }
  const patience = new Promise<Response>((resolve) =>
    setTimeout(resolve, PAGE_WAIT_MILLISECONDS, kept),
  );
  return Promise.race([
    fresh.then(
      (page) => (page.ok ? page : kept),
      () => kept,
    ),
    patience,
  ]);
}

async function answerFile(request: Request): Promise<Response> {
  if (RELEASE.onDemand.some((file) => request.url === home + file)) {
    await keepOnDemand(request.url);
  }
  return (await caches.match(request, { cacheName })) ?? fetch(request);
}

function listen(type: string, handle: (event: WorkerEvent) => void): void {
  addEventListener(type, (event) => handle(event as WorkerEvent));
}

listen("install", (event) => event.waitUntil(keepRelease()));
listen("activate", (event) => event.waitUntil(dropOlderReleases()));
// A first visit's requests do not pass through here, so the page names what it has used.
listen("message", (event) => {
  if (RELEASE.onDemand.includes(event.data)) {
    event.waitUntil(keepOnDemand(event.data));
  }
});
listen("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "");
  const isPage = address === home || address === `${home}index.html`;
  if (isPage) {
    // The export code is small, so a second visit keeps it unasked.
    event.waitUntil(keepOnDemand(RELEASE.onDemand[0]));
  } else if (address.startsWith(`${home}runtimes/`)) {
    // The page keeps those itself, across releases.
    return;
  }
  event.respondWith(isPage ? answerPage() : answerFile(event.request));
});

export {};
