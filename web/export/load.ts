import type { Exporter } from "./api";

/** By a script element, because file:// allows no other way. A failed load can be tried again. */
export function loadExporter(): Promise<Exporter> {
  return new Promise((resolve, reject) => {
    if (globalThis.snakediceExporter) {
      resolve(globalThis.snakediceExporter);
      return;
    }
    // The page names the file, so that this script's own name need not depend on it.
    const { content } = document.querySelector("meta[name=snakedice-export]") as HTMLMetaElement;
    const script = Object.assign(document.createElement("script"), { src: content });
    script.onload = () => resolve(globalThis.snakediceExporter as Exporter);
    script.onerror = () => {
      script.remove();
      reject(new Error("The export code did not load."));
    };
    document.head.append(script);
  });
}
