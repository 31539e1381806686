// Finding the glspv command, and saying why it cannot serve.
import { execFile } from 'node:child_process';
import { homedir } from 'node:os';
import { basename, isAbsolute } from 'node:path';

export const SERVER_ARGUMENTS = ['--lsp'];

export function commandOfSetting(setting: string): string {
  return setting.trim().replace(/^~(?=[/\\])/, () => homedir()) || 'glspv';
}

/** Resolves to what keeps the command from being a language server, if anything does. */
export function findFault(command: string, cwd: string): Promise<string | undefined> {
  if (!isAbsolute(command) && basename(command) !== command) {
    return Promise.resolve(
      `glspv.path must be a name or a full path, and '${command}' is neither.`,
    );
  }
  // Without input, a server ends in silence. Another program, or an older glspv, complains.
  return new Promise((resolve) => {
    const options = { cwd, timeout: 10_000 };
    const child = execFile(command, SERVER_ARGUMENTS, options, (error, output, messages) => {
      const complaint = (messages || output).trim().split('\n')[0];
      if (error?.code === 'ENOENT') {
        const place = isAbsolute(command) ? '' : ' on PATH';
        resolve(`'${command}' was not found${place}. Install glspv, or set glspv.path to it.`);
      } else if (typeof error?.code === 'string') {
        resolve(`'${command}' cannot be run (${error.code}). Set glspv.path to the glspv command.`);
      } else {
        resolve(
          complaint ? `'${command}' has no language server. It says: ${complaint}` : undefined,
        );
      }
    });
    child.stdin?.end();
  });
}
