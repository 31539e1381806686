#!/usr/bin/env node
/** The command. It runs in a worker, since only an idle thread can notice a signal. */
import { basename, extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Interrupts } from './interrupts.js';
import type { Task } from './worker.js';

const [, script = '', ...parameters] = process.argv;
const interrupts = new Interrupts();
interrupts.listen();

// As with the native command, a link's name chooses whose flags it takes.
const name = extname(script) === '.js' ? 'glspv' : basename(script);
const task: Task = { line: [name, ...parameters], interrupts: interrupts.buffer };
new Worker(new URL('./worker.js', import.meta.url), { workerData: task }).on('exit', (status) => {
  process.exitCode = status;
});
