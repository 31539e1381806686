/** Files from the user's disk. */

import { toBase64 } from './base64';
import { opening, standsAlone } from './files';
import type { Session } from './session';
import { MAX_FILES, MAX_NAME_LENGTH, newState, withPlainLineEnds, type WorkFile } from './state';

const MAX_FILE_MIB = 2;
const SPIRV_MAGIC = 0x07230203;

/** Throws a message that goes after the file's name. */
export async function readFile(file: File): Promise<WorkFile> {
  if (file.size > MAX_FILE_MIB << 20) throw new Error(`it is above ${MAX_FILE_MIB} MiB`);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error('it cannot be read, or is a folder');
  });
  const name = file.name.slice(-MAX_NAME_LENGTH);
  const magic = buffer.byteLength >= 4 && new DataView(buffer).getUint32(0, true) === SPIRV_MAGIC;
  if (magic || name.endsWith('.spv')) return { name, spirv: toBase64(new Uint8Array(buffer)) };
  const text = new TextDecoder().decode(buffer);
  if (text.includes('\0')) {
    throw new Error('it is neither SPIR-V nor UTF-8 text. If it is UTF-16, save it as UTF-8');
  }
  return { name, text: withPlainLineEnds(text) };
}

/**
 * Adds files to the open work, or starts anew if that is a draft and they need nothing of it. If
 * they replace any, that happens in a copy, and the result is true.
 */
export function addFiles(session: Session, incoming: WorkFile[]): boolean {
  const added = new Map(incoming.map((file) => [file.name, file]));
  if (added.size < incoming.length) throw new Error('Two of these files have the same name.');
  const lead = incoming.find(standsAlone) ?? incoming[0];
  if (!lead) return false;

  const fresh = session.saving === 'draft' && standsAlone(lead);
  const base = fresh ? newState(lead.name, [lead]) : session.state;
  const files = [...new Map([...base.files, ...incoming].map((f) => [f.name, f])).values()];
  if (files.length > MAX_FILES) throw new Error(`The limit is ${MAX_FILES} files.`);

  const replaces = session.saving !== 'draft' && files.length < base.files.length + incoming.length;
  const change = { files, ...opening(files, lead.name, base.main) };
  if ((fresh || replaces) && !session.open({ ...base, ...change })) return false;
  session.edit(change);
  return replaces;
}
