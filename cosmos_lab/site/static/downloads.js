// The worker's downloads: counted, checked, and explained when they fail.

/** @import { File } from "./payloads.js" */

const NEEDS_NETWORK =
  "This needs the network, because part of it has not been downloaded yet. " +
  "Check your connection, and try again.";
const IS_OUTDATED = "Cosmos Lab has been updated since you opened this page. Reload the page.";

/** A download that failed. Its message is for a student. */
export class DownloadError extends Error {
  isOutdated = this.message === IS_OUTDATED;
}

/** @param {number} status 0 for no answer */
const failure = (status) => new DownloadError(status === 404 ? IS_OUTDATED : NEEDS_NETWORK);

export class Downloads {
  #root;
  #tell;
  #fetch = fetch.bind(globalThis);
  #received = 0;
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #ahead = new Map();

  /**
   * @param {string} root
   * @param {(message: object) => void} tell the page
   */
  constructor(root, tell) {
    this.#root = root;
    this.#tell = tell;
  }

  /** @param {string} address */
  urlOf(address) {
    return new URL(address, this.#root).href;
  }

  /**
   * For a file that Python cannot start without.
   * @param {File} file
   * @returns {{ response: Promise<Response>, bytes: Promise<Uint8Array<ArrayBuffer>> }} if it fails, the first
   *   never settles and the second is rejected
   */
  counted({ address, size }) {
    const answer = this.#fetch(this.urlOf(address)).catch(() => Response.error());
    const response = answer.then((it) => (it.ok ? it.clone() : new Promise(() => {})));
    const bytes = answer.then(async ({ ok, status, body }) => {
      if (!ok || !body) throw failure(status);
      const [whole, reader] = [new Uint8Array(size), body.getReader()];
      for (let filled = 0; filled < size; ) {
        const { value } = await reader.read().catch(() => ({ value: undefined }));
        // A school's filter may answer with a page of its own.
        if (!value || filled + value.length > size) throw failure(0);
        whole.set(value, filled);
        filled += value.length;
        this.#received += value.length;
        this.#tell({ type: "downloaded", bytes: this.#received });
      }
      return whole;
    });
    return { response, bytes };
  }

  /** @param {string} address of a file that will soon be wanted. If this fails, `now` tries again. */
  async ahead(address) {
    try {
      const response = await this.#fetch(this.urlOf(address));
      if (!isFile(response.status, response.headers.get("Content-Type"))) return;
      this.#ahead.set(address, new Uint8Array(await response.arrayBuffer()));
    } catch {}
  }

  /**
   * Python cannot wait for a promise, so this holds up the worker.
   * @param {string} address
   * @returns {Uint8Array<ArrayBuffer>}
   */
  now(address) {
    const held = this.#ahead.get(address);
    this.#ahead.delete(address);
    if (held) return held;
    const request = new XMLHttpRequest();
    request.open("GET", this.urlOf(address), false);
    request.responseType = "arraybuffer";
    try {
      request.send();
    } catch {
      throw failure(0);
    }
    const { status, response } = request;
    if (!isFile(status, request.getResponseHeader("Content-Type"))) throw failure(status);
    this.#tell({ type: "fetched", address });
    return new Uint8Array(response);
  }

  /**
   * @param {any} FS Pyodide's file system
   * @returns {(address: string, file: string) => string | undefined} `Fetch`, in lazy_files.py
   */
  saverTo(FS) {
    return (address, file) => {
      try {
        const bytes = this.now(address);
        FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
        FS.writeFile(file, bytes, { canOwn: true });
      } catch (error) {
        if (error instanceof DownloadError) return error.message;
        throw error;
      }
    };
  }
}

/** @type {(status: number, type: string | null) => boolean} and not a network's sign-in page */
const isFile = (status, type) => status === 200 && !type?.startsWith("text/html");
