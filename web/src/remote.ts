/** Calls to the functions of a worker, which is replaced if it hangs or fails. */

import { messageOf } from './text';

type Functions = Record<string, (input: never) => unknown>;
type Reply = { ready: true } | { value: unknown } | { error: string; fatal: boolean };

/** In the worker: answers calls, once the functions have loaded. */
export async function serve(loading: Promise<Functions>): Promise<void> {
  const reply = (message: Reply) => self.postMessage(message);
  try {
    const functions = await loading;
    self.onmessage = ({ data }: MessageEvent<{ name: string; input: never }>) => {
      try {
        reply({ value: functions[data.name]?.(data.input) });
      } catch (error) {
        // A trap, or a stack that overflowed, may have left WebAssembly's memory in any state.
        const fatal = error instanceof WebAssembly.RuntimeError || error instanceof RangeError;
        reply({ error: messageOf(error), fatal });
      }
    };
    reply({ ready: true });
  } catch (error) {
    reply({ error: `It could not be loaded: ${messageOf(error)}`, fatal: true });
  }
}

interface Call {
  name: string;
  input: unknown;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

const PATIENCE_SECONDS = 10;

export class Remote<Served extends Functions> {
  private readonly address: string;
  private worker?: Worker;
  private ready = false;
  private running?: Call;
  private readonly waiting = new Map<string, Call>();
  private watchdog?: number;

  constructor(script: string) {
    // Only a worker that starts from a blob is bound by the page's security policy.
    const code = `import ${JSON.stringify(new URL(script, location.href).href)};`;
    this.address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  }

  /** Gives `undefined` if the same function is called again before this call is answered. */
  call<Name extends keyof Served & string>(name: Name, input: Parameters<Served[Name]>[0]) {
    return new Promise<ReturnType<Served[Name]> | undefined>((resolve, reject) => {
      this.waiting.get(name)?.resolve(undefined);
      this.waiting.set(name, { name, input, resolve, reject });
      this.advance();
    });
  }

  private advance(): void {
    const [next] = this.waiting.values();
    if (!next || this.running) return;
    this.worker ??= this.startWorker();
    if (!this.ready) return;
    this.waiting.delete(next.name);
    this.running = next;
    this.worker.postMessage({ name: next.name, input: next.input });
    this.watchdog = setTimeout(() => {
      this.receive({ error: `It was stopped after ${PATIENCE_SECONDS} seconds.`, fatal: true });
    }, PATIENCE_SECONDS * 1000);
  }

  private startWorker(): Worker {
    const worker = new Worker(this.address, { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.receive(data);
    worker.onerror = () => this.receive({ error: 'It could not be loaded.', fatal: true });
    return worker;
  }

  private receive(reply: Reply): void {
    clearTimeout(this.watchdog);
    const call = this.running;
    this.running = undefined;

    if ('ready' in reply) this.ready = true;
    else if (call && this.waiting.has(call.name)) call.resolve(undefined);
    else if ('value' in reply) call?.resolve(reply.value);
    else call?.reject(new Error(reply.error));

    if ('fatal' in reply && reply.fatal) this.stop(reply.error);
    this.advance();
  }

  private stop(reason: string): void {
    // What cannot start is tried again at the next call, and not in a loop.
    if (!this.ready) {
      for (const call of this.waiting.values()) call.reject(new Error(reason));
      this.waiting.clear();
    }
    this.worker?.terminate();
    this.worker = undefined;
    this.ready = false;
  }
}
