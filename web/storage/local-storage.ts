// Storage may be blocked or full. The page then still works, but saves nothing.

const PREFIX = "snakedice.";

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether the value was kept. */
export function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Then nothing was kept.
  }
}

let hasAsked = false;

/** Some browsers show a prompt, so this is called only once the user has written something. */
export function askToPersist(): void {
  if (!hasAsked) {
    hasAsked = true;
    // Plain http has no storage manager.
    navigator.storage?.persist().catch(() => {});
  }
}
