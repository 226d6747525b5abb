// The files that a program sees. They live in JavaScript, so a snapshot does not put them back.
import type { FileSystem } from "./emscripten";

const LIBRARY = "/lib/python3.14";
const HOME = "/home/student";
const SCRATCH_FOLDERS = [HOME, "/tmp"];
const OUTPUTS = ["/dev/stdout", "/dev/stderr"];
const UNUSED_DEVICE_MAJOR = 200;

/** Outlives runs, so that a standard module is compiled only once. */
const BYTECODE = "/bytecode";

export const ENVIRONMENT = {
  HOME,
  PWD: HOME,
  LANG: "C.UTF-8",
  PYTHONHOME: "/",
  PYTHONPYCACHEPREFIX: BYTECODE,
};

export interface Writes {
  onOutput(bytes: Int8Array): void;
  onError(bytes: Int8Array): void;
  onFile(size: number): void;
}

export class Disk {
  constructor(
    private readonly files: FileSystem,
    library: ArrayBuffer,
    writes: Writes,
  ) {
    for (const folder of [...SCRATCH_FOLDERS, BYTECODE, `${LIBRARY}/lib-dynload`]) {
      files.mkdirTree(folder);
    }
    this.unpack(new Uint8Array(library));
    // A plain file, as on the judge, so that it has a size and can be opened again.
    files.unlink("/dev/stdin");
    files.writeFile("/dev/stdin", "");
    [writes.onOutput, writes.onError].forEach((write, index) => {
      this.addOutput(OUTPUTS[index] as string, index, write);
    });
    files.trackingDelegate.onWriteToFile = (path, size) => {
      if (!path.startsWith("/dev/")) {
        writes.onFile(size);
      }
    };
    this.protect("");
  }

  /** Leaves only the program's own file, and the three standard descriptors. */
  reset(fileName: string, code: string, input: string): void {
    const { files } = this;
    files.ignorePermissions = true;
    for (const stream of files.streams) {
      if (stream) {
        files.close(stream);
      }
    }
    files.chdir(HOME);
    for (const folder of SCRATCH_FOLDERS) {
      this.empty(folder);
    }
    files.writeFile(fileName, code);
    files.writeFile("/dev/stdin", input);
    files.open("/dev/stdin", "r");
    for (const path of OUTPUTS) {
      files.open(path, "w");
    }
    files.ignorePermissions = false;
  }

  /** The format is that of recipe.mjs. */
  private unpack(library: Uint8Array): void {
    let start = library.indexOf("\n".charCodeAt(0)) + 1;
    const index = new TextDecoder().decode(library.subarray(0, start));
    for (const [name, size] of JSON.parse(index) as [string, number][]) {
      const path = `${LIBRARY}/${name}`;
      this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.files.writeFile(path, library.subarray(start, start + size), { canOwn: true });
      start += size;
    }
  }

  private addOutput(path: string, minor: number, write: (bytes: Int8Array) => void): void {
    const device = this.files.makedev(UNUSED_DEVICE_MAJOR, minor);
    this.files.registerDevice(device, {
      write(_stream, heap, start, length) {
        write(heap.subarray(start, start + length));
        return length;
      },
    });
    this.files.unlink(path);
    this.files.mkdev(path, device);
  }

  private *children(folder: string): Generator<{ path: string; isFolder: boolean }> {
    for (const name of this.files.readdir(folder || "/")) {
      if (name !== "." && name !== "..") {
        const path = `${folder}/${name}`;
        yield { path, isFolder: this.files.isDir(this.files.lstat(path).mode) };
      }
    }
  }

  /** What `reset` does not clear cannot be written. */
  private protect(folder: string): void {
    for (const { path, isFolder } of this.children(folder)) {
      if (isFolder && ![...SCRATCH_FOLDERS, BYTECODE, "/proc"].includes(path)) {
        this.protect(path);
      } else if (path.startsWith(LIBRARY)) {
        this.files.chmod(path, 0o444);
      }
    }
    this.files.chmod(folder || "/", 0o555);
  }

  private empty(folder: string): void {
    for (const { path, isFolder } of this.children(folder)) {
      if (isFolder) {
        this.empty(path);
        this.files.rmdir(path);
      } else {
        this.files.unlink(path);
      }
    }
  }
}
