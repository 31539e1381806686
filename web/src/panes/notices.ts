import { button, byId, element, icon } from '../dom';

const MOST_SHOWN = 4;

/** Shows a message until it is dismissed, and gives it. */
export function notify(message: string, action?: { label: string; run: () => void }): HTMLElement {
  const notices = byId('notices', HTMLElement);
  const act = () => {
    notice.remove();
    action?.run();
  };
  const notice = element(
    'div',
    { class: 'notice' },
    element('p', {}, message),
    action && button({}, act, action.label),
    button({ class: 'quiet', 'aria-label': 'Dismiss' }, () => notice.remove(), icon('close')),
  );
  notices.append(notice);
  if (notices.childElementCount > MOST_SHOWN) notices.firstElementChild?.remove();
  return notice;
}
