// The page's side of service-worker.ts, and finding out that the site has a newer release.

const ownRelease = (): string | undefined =>
  document.querySelector<HTMLMetaElement>("meta[name=snakedice-release]")?.content;

/** Also tells a worker that takes over later: the one before it knew another release's names. */
async function tellWorker(message: string): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const post = () => registration.active?.postMessage(message);
  navigator.serviceWorker.addEventListener("controllerchange", post);
  post();
}

const keptFiles = new Set<string>();

export function keepOffline(file: string): void {
  if (!keptFiles.has(file)) {
    keptFiles.add(file);
    tellWorker(file).catch(() => {});
  }
}

export async function startServiceWorker(): Promise<void> {
  // Registering may end just as a new worker is about to take over. A message at that moment would
  // start the old worker again, and Chromium would leave the new one waiting.
  const [registration] = await Promise.all([
    navigator.serviceWorker.register("service-worker.js"),
    tellWorker(ownRelease() ?? ""),
  ]);
  // The browser's own check comes some seconds later, which a short visit would miss.
  await registration.update();
}

async function compareReleases(): Promise<boolean> {
  const page = await (await fetch(location.pathname, { cache: "no-cache" })).text();
  // A network's sign-in page names no release.
  const latest = /"snakedice-release" content="(\w+)"/.exec(page)?.[1];
  return latest !== undefined && latest !== ownRelease();
}

let comparison: Promise<boolean> | undefined;

/** Whether a reload would bring another release. Loads that fail together share one request. */
export async function isOutdated(): Promise<boolean> {
  // file:// allows no fetch, but there a file goes missing only when the site is rebuilt.
  if (location.protocol === "file:") {
    return true;
  }
  comparison ??= compareReleases()
    .catch(() => false)
    .finally(() => {
      comparison = undefined;
    });
  return comparison;
}
