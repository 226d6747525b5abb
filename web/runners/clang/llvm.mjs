// Runs LLVM's tools over files held in memory. The recipe and the worker both use it.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
} from "@bjorn3/browser_wasi_shim";

export class FileTooLarge extends Error {}

/**
 * The shim copies a file at each write, which takes minutes for an object that holds a large
 * global array. This leaves room to grow.
 */
class GrowingFile extends OpenFile {
  /**
   * @param {File} file
   * @param {number} mostBytes
   */
  constructor(file, mostBytes) {
    super(file);
    this.mostBytes = mostBytes;
    this.room = file.data;
  }

  /** @param {Uint8Array} data */
  fd_write(data) {
    const size = Number(this.file_pos) + data.length;
    if (size > this.mostBytes) {
      throw new FileTooLarge("the global arrays are larger than the memory limit");
    }
    if (size > this.room.length) {
      this.room = new Uint8Array(2 * size);
      this.room.set(this.file.data);
    }
    this.file.data = this.room.subarray(0, Math.max(size, this.file.data.length));
    return super.fd_write(data);
  }
}

class Root extends PreopenDirectory {
  mostBytes = 0;

  /** @type {PreopenDirectory["path_open"]} */
  path_open(...request) {
    const { ret, fd_obj } = super.path_open(...request);
    const isNew = fd_obj instanceof OpenFile && fd_obj.file.data.length === 0;
    return { ret, fd_obj: isNew ? new GrowingFile(fd_obj.file, this.mostBytes) : fd_obj };
  }
}

export class Llvm {
  root = new Directory(new Map());

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
  }

  /**
   * @param {string} path from the root, with no leading slash
   * @param {Uint8Array | string} contents
   */
  write(path, contents) {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let folder = this.root;
    for (const part of folders) {
      if (!folder.contents.has(part)) {
        folder.contents.set(part, new Directory(new Map()));
      }
      folder = /** @type {Directory} */ (folder.contents.get(part));
    }
    // Assigned, because the constructor would copy it.
    const file = new File([]);
    file.data = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    folder.contents.set(name, file);
  }

  /**
   * Removes a tool's product from the root and returns it.
   * @param {string} name
   */
  take(name) {
    const { data } = /** @type {File} */ (this.root.contents.get(name));
    this.root.contents.delete(name);
    return data.slice();
  }

  /**
   * @param {string[]} command
   * @param {number} mostBytes that a file which it writes may have
   */
  async run(command, mostBytes = Number.POSITIVE_INFINITY) {
    const decoder = new TextDecoder();
    let messages = "";
    const log = new ConsoleStdout((bytes) => {
      messages += decoder.decode(bytes, { stream: true });
    });
    const files = [
      new OpenFile(new File([])),
      log,
      log,
      Object.assign(new Root("/", this.root.contents), { mostBytes }),
    ];
    const wasi = new WASI(["llvm", ...command], [], files, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(this.module, imports);
    const status = wasi.start(/** @type {Parameters<WASI["start"]>[0]} */ (instance));
    return { succeeded: status === 0, messages };
  }
}
