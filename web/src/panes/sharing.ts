/** Making links, and opening them. */

import { byId } from '../dom';
import { isLink, MAX_LINK_CONTENT_MIB, readLink, writeLink } from '../work/link';
import type { Session } from '../work/session';
import type { Fault } from '../work/state';
import { notify } from './notices';

const FAULTS: Record<Fault, string> = {
  damaged: 'This link is damaged. It may have been cut short when it was copied.',
  newer: 'This link was made by a newer playground than this one.',
  'too-large': `This link holds more than ${MAX_LINK_CONTENT_MIB} MiB, which is the limit.`,
};

const pageAddress = () => location.href.replace(/#.*/, '');

/** Opens the link in the address bar, if there is one. */
export async function followLink(session: Session): Promise<void> {
  if (!isLink(location.hash)) return;
  const state = await readLink(location.hash);
  if (typeof state === 'string') notify(`${FAULTS[state]} Your own work is as it was.`);
  // Otherwise a reload would open the link again, in place of what has become of it.
  else if (session.open(state)) history.replaceState(null, '', pageAddress());
}

export function sharingDialog(session: Session): void {
  const link = byId('link', HTMLInputElement);
  const copy = byId('copy', HTMLElement);

  byId('share', HTMLElement).onclick = async () => {
    const fragment = await writeLink(session.state);
    if (fragment === undefined) {
      notify('These files are too large for a link.');
      return;
    }
    link.value = pageAddress() + fragment;
    copy.textContent = 'Copy';
    byId('sharing', HTMLDialogElement).showModal();
  };
  link.onfocus = () => link.select();
  copy.onclick = async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      copy.textContent = 'Copied';
    } catch {
      link.focus();
      copy.textContent = 'Copy it by hand';
    }
  };
  window.addEventListener('hashchange', () => void followLink(session));
}
