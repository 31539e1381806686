/** Numbers and errors, as the page words them. */

export const number = (value: number) => value.toLocaleString('en');

export const count = (value: number, noun: string, plural = `${noun}s`) =>
  `${number(value)} ${value === 1 ? noun : plural}`;

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);
