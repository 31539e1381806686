/** Runs the command's module on a command line. */
import { workerData } from 'node:worker_threads';
import { MAX_MEMORY } from '../instance.js';
import { readWasm } from '../wasm.js';
import { fileImports } from './files.js';
import { Interrupts } from './interrupts.js';
import { processImports } from './process.js';
import { Program } from './program.js';
import { streamImports } from './streams.js';

export interface Task {
  /** With the program's name. */
  line: string[];
  interrupts: SharedArrayBuffer;
}

const { line, interrupts } = workerData as Task;
const self = (): Program => program;
const program = new Program(
  readWasm(new URL('../command.wasm', import.meta.url)),
  { ...fileImports(self), ...processImports(self, new Interrupts(interrupts)) },
  MAX_MEMORY,
  { wasi_snapshot_preview1: streamImports(self) },
);
const words = line.map((word) => program.passText(word)[0]);
process.exitCode = program.exports.run_command(line.length, program.passWords([...words, 0]));
