// The library, in a worker that can be stopped.
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Undoes `packed` in ../pack.
 * @param {string} id
 */
function unpack(id) {
  const text = byId(id).textContent || "";
  const bytes = new Uint8Array(Number(byId(id).dataset.size));
  for (let at = 0, size = 0, bits = 0, count = 0; size < bytes.length; at++) {
    bits = (bits << 7) | (text.charCodeAt(at) & 127);
    count += 7;
    if (count >= 8) bytes[size++] = bits >> (count -= 8);
  }
  const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * Shows a message at the foot of the window, or with nothing, removes it.
 * @param {(Node | string)[]} content
 */
function showStatus(...content) {
  byId("status").replaceChildren(...content);
}

class Solver {
  /** @param {WebAssembly.Module} module @param {ArrayBuffer} script */
  constructor(module, script) {
    this.module = module;
    this.script = URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
    /** @type {{resolve: (response: any) => void, reject: (error: Error) => void}[]} */
    this.waiting = [];
    this.timer = 0;
    this.worker = this.startWorker();
  }

  startWorker() {
    const worker = new Worker(this.script);
    worker.postMessage(this.module);
    worker.onmessage = ({data}) => {
      if (data === null) {
        this.stop("The browser could not finish this. The problem may be too large for it.");
        return;
      }
      const asker = this.waiting.shift();
      if (this.waiting.length === 0) this.endWait();
      if (data.error === undefined) asker?.resolve(data);
      else asker?.reject(new Error(data.error));
    };
    return worker;
  }

  endWait() {
    clearTimeout(this.timer);
    if (byId("status").querySelector("button")) showStatus();
  }

  /** @param {string} why */
  stop(why) {
    this.worker.terminate();
    this.endWait();
    for (const asker of this.waiting.splice(0)) asker.reject(new Error(why));
    this.worker = this.startWorker();
  }

  /**
   * @template {keyof Jobs} Job
   * @param {Job} job
   * @param {Jobs[Job][0]} request
   * @returns {Promise<Jobs[Job][1]>}
   */
  ask(job, request) {
    if (this.waiting.length === 0) {
      this.timer = setTimeout(
        () =>
          showStatus(
            "Working… ",
            button("Stop", () => this.stop("You stopped this.")),
          ),
        1000,
      );
    }
    this.worker.postMessage({job, ...request});
    return new Promise((resolve, reject) => {
      this.waiting.push({resolve, reject});
    });
  }
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

/** @param {unknown} error */
function errorElement(error) {
  const element = make("pre", {className: "notice"}, messageOf(error));
  element.setAttribute("role", "alert");
  return element;
}

/**
 * `work`, one run at a time. Calls that come during a run lead to one more.
 * @param {() => Promise<unknown>} work
 */
function coalesced(work) {
  let wanted = 0;
  return async () => {
    if (wanted++ > 0) return;
    for (let served = 0; served < wanted; ) {
      served = wanted;
      await work().catch((error) => showStatus(messageOf(error)));
    }
    wanted = 0;
  };
}
