/** Getting a module's code, wherever the package runs. */

/** A `.wasm` file of the package: its address, its bytes, or the compiled module. */
export type WasmSource = URL | string | ArrayBuffer | Uint8Array | WebAssembly.Module;

/** Unlike an import of `node:fs`, this is nothing that a bundler would look for. */
export function readWasm(url: URL): WebAssembly.Module {
  return new WebAssembly.Module(process.getBuiltinModule('node:fs').readFileSync(url));
}

async function fetchWasm(url: URL | string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot load ${String(url)}: status ${response.status}`);
  // Engines refuse to stream anything else, and many a server does not know the type.
  return response.headers.get('Content-Type') === 'application/wasm'
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

export async function compileWasm(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== 'string' && !('href' in source))
    return WebAssembly.compile(source as BufferSource);
  // A page may have a `process` too.
  const canRead = typeof process === 'object' && 'getBuiltinModule' in process;
  return canRead && String(source).startsWith('file:')
    ? readWasm(new URL(source))
    : fetchWasm(source);
}
