/** Reads the text that glspv disassembles to. */

export interface Instruction {
  result?: string;
  op: string;
  /** The result's type comes first. Strings keep their quotes. */
  operands: string[];
}

export interface Listed extends Instruction {
  /** In the listing, from 1. */
  line: number;
}

const TOKEN = /\n|;[^\n]*|"[^"\\]*(?:\\[^][^"\\]*)*"|[^\s";]+/g;

export function readAssembly(text: string): Listed[] {
  const instructions: Listed[] = [];
  let tokens: string[] = [];
  let line = 1;
  let start = line;
  for (const [token] of `${text}\n`.matchAll(TOKEN)) {
    if (token === '\n') {
      const result = tokens[1] === '=' ? tokens[0] : undefined;
      const op = tokens[result ? 2 : 0];
      if (op)
        instructions.push({ result, op, operands: tokens.slice(result ? 3 : 1), line: start });
      tokens = [];
      start = ++line;
    } else if (!token.startsWith(';')) {
      tokens.push(token);
      if (token.startsWith('"')) line += token.split('\n').length - 1;
    }
  }
  return instructions;
}

export const unquote = (string = '""') => string.slice(1, -1).replace(/\\([^])/g, '$1');

/** The instructions from the first function on. */
export function codeOf<Item extends Instruction>(instructions: Item[]): Item[] {
  const first = instructions.findIndex(({ op }) => op === 'OpFunction');
  return first < 0 ? [] : instructions.slice(first);
}

export function namesOf(instructions: Instruction[]): Map<string | undefined, string> {
  const names = instructions.filter(({ op }) => op === 'OpName');
  return new Map(names.map(({ operands }) => [operands[0], unquote(operands[1])]));
}
