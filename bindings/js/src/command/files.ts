/** What native/command/files.c asks of the file system. */
import fs from 'node:fs';
import type { Pointer } from '../instance.js';
import { attempt, ERRNO, type Program } from './program.js';

const OPENINGS = ['r', fs.constants.O_WRONLY | fs.constants.O_TRUNC, 'wx'] as const;

/** `EntryKind` */
const Entry = { file: 0, folder: 1, folderLink: 2, other: 3 } as const;

function kindOf(path: Buffer): number {
  try {
    const own = fs.lstatSync(path);
    const file = own.isSymbolicLink() ? fs.statSync(path) : own;
    if (file.isDirectory()) return file === own ? Entry.folder : Entry.folderLink;
    return file.isFile() ? Entry.file : Entry.other;
  } catch {
    return Entry.other;
  }
}

function readFolder(program: Program, address: Pointer, listing: Pointer): number {
  const folder = Buffer.concat([program.path(address), Buffer.from('/')]);
  let names: Buffer[] = [];
  let error = attempt(() => (names = fs.readdirSync(program.path(address), 'buffer')));
  for (const name of names) {
    const copy = program.give(name);
    const kind = kindOf(Buffer.concat([folder, name]));
    error ||= copy ? program.exports.add_folder_entry(listing, copy, kind) : ERRNO.ENOMEM;
  }
  return error;
}

export function fileImports(self: () => Program): WebAssembly.ModuleImports {
  const path = (address: Pointer) => self().path(address);
  const giveStatus = (address: Pointer, { dev, ino, size, mode, nlink }: fs.BigIntStats) =>
    new BigUint64Array(self().bytes.buffer, address, 5).set([dev, ino, size, mode, nlink]);
  const exactly = { bigint: true } as const;
  return {
    file_open: (file: Pointer, opening: 0 | 1 | 2, descriptor: Pointer) =>
      attempt(() => self().setWord(descriptor, fs.openSync(path(file), OPENINGS[opening]))),
    file_status: (file: Pointer, followsLinks: number, status: Pointer) =>
      attempt(() =>
        giveStatus(status, (followsLinks ? fs.statSync : fs.lstatSync)(path(file), exactly)),
      ),
    descriptor_status: (descriptor: number, status: Pointer) =>
      attempt(() => giveStatus(status, fs.fstatSync(descriptor, exactly))),
    file_read_link: (file: Pointer, target: Pointer, room: number, length: Pointer) =>
      attempt(() => {
        const bytes = fs.readlinkSync(path(file), 'buffer').subarray(0, room);
        self().bytes.set(bytes, target);
        self().setWord(length, bytes.length);
      }),
    file_check_writable: (file: Pointer) =>
      attempt(() => fs.accessSync(path(file), fs.constants.W_OK)),
    descriptor_set_mode: (descriptor: number, mode: number) =>
      attempt(() => fs.fchmodSync(descriptor, mode)),
    file_rename: (from: Pointer, to: Pointer) => attempt(() => fs.renameSync(path(from), path(to))),
    file_remove: (file: Pointer) => attempt(() => fs.unlinkSync(path(file))),
    file_touch: (file: Pointer) => attempt(() => fs.utimesSync(path(file), new Date(), new Date())),
    folder_create: (folder: Pointer) => attempt(() => fs.mkdirSync(path(folder))),
    folder_read: (folder: Pointer, listing: Pointer) => readFolder(self(), folder, listing),
  };
}
