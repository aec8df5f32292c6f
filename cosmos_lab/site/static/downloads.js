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
   * For a file that Python cannot start without, and that is compiled as it arrives.
   * @param {File} file
   * @returns {{ response: Promise<Response>, arrived: Promise<void> }} if it fails, the first
   *   may never settle and the second is rejected
   */
  streamed({ address, size }) {
    const answer = this.#answer(address);
    const response = answer.then(
      (it) => it.clone(),
      () => new Promise(() => {}),
    );
    const arrived = answer.then((it) => this.#counted(it, size).pipeTo(new WritableStream()));
    return { response, arrived };
  }

  /**
   * For a gzipped file that Python cannot start without. It is never held whole until inflated.
   * @param {File} file
   */
  async inflated({ address, size }) {
    const body = this.#counted(await this.#answer(address), size);
    const inflated = new Response(body.pipeThrough(new DecompressionStream("gzip")));
    const whole = await inflated.arrayBuffer().catch(() => {
      throw failure(0);
    });
    return new Uint8Array(whole);
  }

  /** @param {string} address */
  async #answer(address) {
    const response = await this.#fetch(this.urlOf(address)).catch(() => Response.error());
    if (!response.ok) throw failure(response.status);
    return response;
  }

  /**
   * @param {Response} response
   * @param {number} size in bytes. A school's filter may answer with a page of its own.
   */
  #counted({ body }, size) {
    const reader = body?.getReader();
    let left = size;
    return new ReadableStream({
      pull: async (stream) => {
        const chunk = (await reader?.read().catch(() => {}))?.value;
        if (!chunk || chunk.length > left) throw failure(0);
        left -= chunk.length;
        this.#received += chunk.length;
        this.#tell({ type: "downloaded", bytes: this.#received });
        stream.enqueue(chunk);
        if (!left) stream.close();
      },
    });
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
export const isFile = (status, type) => status === 200 && !type?.startsWith("text/html");
