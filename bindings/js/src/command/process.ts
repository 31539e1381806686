/** What native/command/process.c and paths.c ask about the process and its system. */
import { isatty } from 'node:tty';
import type { Pointer } from '../instance.js';
import type { Interrupts } from './interrupts.js';
import { attempt, codeOf, ERRNO, type Program } from './program.js';

type Request = [name: Pointer, line: Pointer, input: Pointer, length: number, result: Pointer];

function runProgram(program: Program, ...[name, line, input, length, result]: Request): number {
  const words: string[] = [];
  for (let word; (word = program.words(line + 4 * words.length, 1)[0]);)
    words.push(program.string(word));
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { error, status, stdout, stderr } = spawnSync(program.string(name), words.slice(1), {
    argv0: words[0],
    input: program.bytes.slice(input, input + length),
    maxBuffer: Infinity,
  });
  // A program need not read its input.
  if (error && codeOf(error) !== 'EPIPE')
    return attempt(() => {
      throw error;
    });
  const [output, messages] = [program.give(stdout), program.give(stderr)];
  if (!output || !messages) return ERRNO.ENOMEM;
  const succeeded = status === 0 ? 1 : 0;
  program.exports.end_program(result, succeeded, output, stdout.length, messages, stderr.length);
  return 0;
}

export function processImports(
  self: () => Program,
  interrupts: Interrupts,
): WebAssembly.ModuleImports {
  return {
    environment_variable(name: Pointer) {
      const value = process.env[self().string(name)];
      return value === undefined ? 0 : self().passText(value)[0];
    },
    process_id: () => process.pid,
    is_terminal: isatty,
    seconds: () => performance.now() / 1000,
    postpone_interrupts: () => interrupts.postpone(),
    allow_interrupts: () => interrupts.allow(),
    run_program: (...request: Request) => runProgram(self(), ...request),

    is_on_windows: () => process.platform === 'win32',
    working_directory() {
      let address = 0;
      attempt(() => (address = self().give(process.cwd())));
      return address;
    },
    // Windows ignores case, and the dots and blanks at the end of a name.
    fold_windows_name: (name: Pointer) =>
      self().give(
        self()
          .string(name)
          .replace(/[. ]+$/, '')
          .toUpperCase(),
      ),
  };
}
