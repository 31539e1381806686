/** The session holds the state, the builder compiles it, and each pane follows one or both. */

import { Builder } from './compiler/builder';
import { codePanes } from './panes/code';
import { acceptFiles } from './panes/drop';
import { filesPane } from './panes/files';
import { libraryDialog } from './panes/library';
import { notify } from './panes/notices';
import { renderOptimizer } from './panes/optimizer';
import { optionsPane } from './panes/options';
import { PreviewPane } from './panes/preview';
import { problemsPane } from './panes/problems';
import { renderReflection } from './panes/reflection';
import { followLink, sharingDialog } from './panes/sharing';
import { statusPane } from './panes/status';
import { outputPane, splitter, viewTabs } from './panes/views';
import { EXAMPLES } from './work/examples';
import { Session } from './work/session';

const session = new Session(EXAMPLES[0].state, {
  forked: () => notify('Another tab has changed this work, so this tab goes on with a copy.'),
  mayDiscard: () => confirm('This work could not be saved. Leave it all the same?'),
});

const unreadable = session.restore();
if (unreadable) {
  const fault = unreadable.state === 'newer' ? 'was saved by a newer playground' : 'is damaged';
  notify(`Your last work ${fault}. It is kept as it is, under “Examples and files”.`);
}
await followLink(session);

const builder = new Builder(session);
viewTabs(session, builder);
splitter();
problemsPane(builder, codePanes(session, builder));
filesPane(session);
optionsPane(session);
statusPane(session, builder);
outputPane('optimizer', session, builder, renderOptimizer);
outputPane('reflection', session, builder, renderReflection);
new PreviewPane(builder);
libraryDialog(session);
sharingDialog(session);
acceptFiles(session);
