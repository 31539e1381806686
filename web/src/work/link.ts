/** The state in a URL's fragment, which no server sees: JSON, zlib and base64url. */

import { fromBase64, toBase64 } from './base64';
import { type Fault, readState, type State } from './state';

const PREFIX = '#s=';
export const MAX_LINK_CONTENT_MIB = 4;
const MAX_CONTENT = MAX_LINK_CONTENT_MIB << 20;
/** Chromium opens no address above 2 MiB. */
const MAX_LENGTH = 2_000_000;

export const isLink = (fragment: string) => fragment.startsWith(PREFIX);

/** Gives nothing for a state that could not be opened again. */
export async function writeLink(state: State): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(state)]);
  if (json.size > MAX_CONTENT) return undefined;
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const text = toBase64(new Uint8Array(await packed.arrayBuffer()));
  if (text.length > MAX_LENGTH) return undefined;
  return PREFIX + text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export async function readLink(fragment: string): Promise<State | Fault> {
  try {
    const text = fragment.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const content = await inflate(fromBase64(text));
    return content ? readState(await content.text()) : 'too-large';
  } catch {
    return 'damaged';
  }
}

/** Gives nothing past the limit. */
async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<Blob | undefined> {
  // A piece is inflated whole, to as much as a thousand times its size, before it can be counted.
  const PIECE = 4096;
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= packed.length) controller.close();
      else controller.enqueue(packed.subarray(offset, (offset += PIECE)));
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_CONTENT) {
      await reader.cancel();
      return undefined;
    }
    parts.push(part.value);
  }
  return new Blob(parts);
}
