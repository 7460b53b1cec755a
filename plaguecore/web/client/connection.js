// JSON-RPC over any transport that carries text. A transport is a function:
//
//   const connection = new Connection((peer) => {
//     socket.onmessage = ({ data }) => peer.receive(data);
//     socket.onclose = () => peer.fail(new PlagueError("closed", "The server is gone."));
//     return { send: (text) => socket.send(text), close: () => socket.close() };
//   });
//   const table = new Table(connection, await connection.call("about"));
//
// `fail` rejects the calls that wait. Later calls go to `send` again, so a transport may connect
// anew; while it cannot send, `send` throws. The notification `changed` reaches `table.onChange`.

/**
 * @typedef {object} Transport
 * @property {(text: string) => void} send
 * @property {() => void} close
 */

/** A call that was refused, or an engine that cannot be reached. */
export class PlagueError extends Error {
  /**
   * @param {string} code
   * @param {string} reason
   * @param {Partial<import("#types").Refusal>} [details]
   */
  constructor(code, reason, details) {
    super(reason);
    this.name = "PlagueError";
    /** A stable word for the cause, such as "not_your_turn" or "stale". */
    this.code = code;
    /** The legal commands that are most like the one that was refused. */
    this.nearest = details?.nearest ?? [];
    /** With "draw_needed", what is rolled or drawn from. */
    this.stream = details?.stream;
    /** With "draw_needed", what can come up. */
    this.options = details?.options;
    /** With "rules_error", the share code that reproduces the bug. */
    this.share = details?.share;
  }
}

export class Connection {
  /** @type {Map<number, { resolve: (result: any) => void, reject: (error: Error) => void }>} */
  #waiting = new Map();
  #notices = new EventTarget();
  #sent = 0;
  #closed = false;
  #transport;

  /** @param {(peer: Pick<Connection, "receive" | "fail" | "tell">) => Transport} open */
  constructor(open) {
    this.#transport = open(this);
  }

  /**
   * @param {string} method
   * @param {object} [params]
   * @returns {Promise<any>}
   */
  async call(method, params) {
    if (this.#closed) throw closed();
    const id = ++this.#sent;
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#transport.send(JSON.stringify({ jsonrpc: "2.0", id, method, params }));
      });
    } finally {
      this.#waiting.delete(id);
    }
  }

  /**
   * Tells a listener of each notification by this name, until the returned function is called.
   * @param {string} method
   * @param {(params: any) => void} listener
   * @returns {() => void}
   */
  on(method, listener) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.#notices.addEventListener(method, hear);
    return () => this.#notices.removeEventListener(method, hear);
  }

  /**
   * Acts as if this notification had come.
   * @param {string} method
   * @param {object} params
   */
  tell(method, params) {
    this.#notices.dispatchEvent(new CustomEvent(method, { detail: params }));
  }

  /**
   * For the transport: a message has come.
   * @param {string} text
   */
  receive(text) {
    const { id, method, params, result, error } = JSON.parse(text);
    if (method) return this.tell(method, params ?? {});
    // A request that is too large is refused unread, with no id. Answers come in order.
    const key = id ?? this.#waiting.keys().next().value;
    const call = this.#waiting.get(key);
    this.#waiting.delete(key);
    if (error)
      call?.reject(new PlagueError(error.data?.code ?? "error", error.message, error.data));
    else call?.resolve(result);
  }

  /**
   * For the transport: the calls that wait will get no answer.
   * @param {Error} error
   */
  fail(error) {
    for (const call of this.#waiting.values()) call.reject(error);
    this.#waiting.clear();
  }

  close() {
    this.#closed = true;
    this.fail(closed());
    this.#transport.close();
  }
}

function closed() {
  return new PlagueError("closed", "The connection to the engine is closed.");
}
