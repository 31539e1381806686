/** Keeps a build up to date with the session. */

import { Remote } from '../remote';
import { messageOf } from '../text';
import type { Session } from '../work/session';
import { type Build, failure, type Job, type Output } from './job';
import type { CompilerFunctions } from './worker';
import script from './worker?worker&url';

export interface Report extends Build {
  main: string;
  /** The output is from before the errors. It stays, so that typing does not blank the panes. */
  outdated: boolean;
}

export class Builder {
  readonly compiler = new Remote<CompilerFunctions>(script);
  /** Whether the places in the last report are those of the present text. */
  isCurrent = false;
  private lastGood?: Output;
  private readonly listeners: ((report: Report) => void)[] = [];

  constructor(session: Session) {
    session.subscribe(({ files, main, settings, pane }, previous) => {
      const compare = pane === 'optimizer';
      if (main !== previous?.main) this.lastGood = undefined;
      else if (files === previous.files && settings === previous.settings) {
        if (!compare || pane === previous.pane) return;
      }
      void this.run({ files, main, settings, compare });
    });
  }

  subscribe(listener: (report: Report) => void): void {
    this.listeners.push(listener);
  }

  private async run(job: Job): Promise<void> {
    this.isCurrent = false;
    const build = await this.compiler
      .call('build', job)
      .catch((error: unknown) => failure(`The compiler gave no result. ${messageOf(error)}`));
    if (!build) return;
    this.isCurrent = true;
    this.lastGood = build.output ?? this.lastGood;
    const report = { ...build, main: job.main, output: this.lastGood, outdated: !build.output };
    for (const listener of this.listeners) listener(report);
  }
}
