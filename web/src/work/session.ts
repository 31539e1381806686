/**
 * The work that this tab has open, and its saving.
 *
 * An example or a link is a draft, which lasts as long as the tab, until its first edit puts it on
 * the shelf under a new id. A tab only ever overwrites the very text that it last read or wrote.
 */

import * as shelf from './shelf';
import { readState, type State } from './state';

const TAB_ID = 'glspv.tab.id';
const TAB_DRAFT = 'glspv.tab.draft';
const TAB_SAVING = 'glspv.tab.saving';

export type Saving = 'draft' | 'saved' | 'failed';

/** `previous` is absent when other work has been opened. */
type Listener = (state: State, previous?: State) => void;

export interface SessionEvents {
  /** Another tab changed this work, so this one goes on with a copy. */
  forked(): void;
  /** Whether to leave work that could not be saved. */
  mayDiscard(): boolean;
}

export class Session {
  saving: Saving = 'draft';
  private slot?: { id: string; json: string };
  private readonly listeners: Listener[] = [];

  constructor(
    public state: State,
    private readonly events: SessionEvents,
  ) {}

  get id(): string | undefined {
    return this.slot?.id;
  }

  subscribe(listener: Listener): void {
    this.listeners.push(listener);
    listener(this.state);
  }

  /** Opens what this tab had before a reload, or else the latest work. Gives it, if unreadable. */
  restore(): shelf.Saved | undefined {
    const draft = readState(shelf.tryStorage(() => sessionStorage.getItem(TAB_DRAFT)) ?? '');
    if (typeof draft === 'object') {
      const hadFailed = sessionStorage.getItem(TAB_SAVING) === 'failed';
      this.open(draft);
      if (hadFailed) this.edit({});
      return undefined;
    }
    const id = shelf.tryStorage(() => sessionStorage.getItem(TAB_ID));
    const saved = (id ? shelf.load(id) : undefined) ?? shelf.list()[0];
    if (typeof saved?.state !== 'object') return saved;
    this.open(saved.state, saved);
    return undefined;
  }

  /** Tells whether it did. */
  open(state: State, slot?: { id: string; json: string }): boolean {
    if (this.saving === 'failed' && !this.events.mayDiscard()) return false;
    this.slot = slot;
    this.saving = slot ? 'saved' : 'draft';
    this.state = state;
    this.publish();
    return true;
  }

  edit(change: Partial<State>): void {
    const previous = this.state;
    this.state = { ...previous, ...change };
    const id = this.ownId();
    const forked = id === undefined && this.slot !== undefined;
    this.save(id ?? shelf.newId());
    this.publish(previous);
    if (forked && this.saving === 'saved') this.events.forked();
  }

  /** A change of what is shown, which is not worth a new place on the shelf. */
  show(change: Partial<Pick<State, 'main' | 'open' | 'pane'>>): void {
    const previous = this.state;
    this.state = { ...previous, ...change };
    const id = this.ownId();
    if (id !== undefined) this.save(id);
    this.publish(previous);
  }

  /** After a deletion, which may have been of this work, or have made room for it. */
  shelfChanged(): void {
    if (this.slot && shelf.storedJson(this.slot.id) === undefined) {
      this.slot = undefined;
      this.saving = 'draft';
    }
    if (this.saving === 'failed') this.edit({});
    else this.publish(this.state);
  }

  private ownId(): string | undefined {
    if (!this.slot) return undefined;
    const stored = shelf.storedJson(this.slot.id);
    return stored === this.slot.json || stored === undefined ? this.slot.id : undefined;
  }

  private save(id: string): void {
    const json = JSON.stringify(this.state);
    this.saving = shelf.store(id, json) ? 'saved' : 'failed';
    if (this.saving === 'saved') this.slot = { id, json };
  }

  private publish(previous?: State): void {
    shelf.tryStorage(() => {
      sessionStorage.removeItem(TAB_DRAFT);
      sessionStorage.setItem(TAB_ID, this.id ?? '');
      sessionStorage.setItem(TAB_SAVING, this.saving);
      if (this.saving !== 'saved') sessionStorage.setItem(TAB_DRAFT, JSON.stringify(this.state));
    });
    for (const listener of this.listeners) listener(this.state, previous);
  }
}
