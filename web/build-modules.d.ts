// What tools/build.mjs supplies to the bundle.

declare module "build:wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "build:problems" {
  const folders: Record<string, import("./problems/problem").ProblemFolder>;
  export default folders;
}

/** Where the site is hosted, or "" if the build was not told. */
declare const PUBLIC_URL: string;

declare module "*.css";
