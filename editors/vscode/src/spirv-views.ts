import { posix } from 'node:path';
import * as vscode from 'vscode';
import { RequestType } from 'vscode-languageclient';
import type { Server } from './server';

type Optimization = false | 'speed' | 'size';

interface SpirvParams {
  textDocument: { uri: string };
  optimize: Optimization;
}

const SPIRV_REQUEST = new RequestType<SpirvParams, { text: string }, void>('glspv/spirv');
const SCHEME = 'glspv-spirv';
const PAUSE_MILLISECONDS = 200;

/** Read-only documents that hold a shader's assembly. The query of each URI is its request. */
export class SpirvViews implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<vscode.Uri>();
  readonly onDidChange = this.changes.event;
  private timer: NodeJS.Timeout | undefined;
  private readonly parts = vscode.Disposable.from(
    this.changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
    // A header or a file of flags changes the module too.
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (['glsl', 'glspv-flags'].includes(document.languageId)) this.refreshSoon();
    }),
    vscode.languages.onDidChangeDiagnostics(() => this.refreshSoon()),
  );

  constructor(private readonly server: Server) {}

  /** An editor's button passes its document's URI; the palette passes nothing. */
  command(optimize: Optimization): (target?: unknown) => Promise<void> {
    return async (target) => {
      const shader =
        target instanceof vscode.Uri ? target : vscode.window.activeTextEditor?.document.uri;
      if (!shader) return;
      const request: SpirvParams = { textDocument: { uri: shader.toString() }, optimize };
      const view = vscode.Uri.from({
        scheme: SCHEME,
        path: `/${posix.basename(shader.path)}${optimize ? `.${optimize}` : ''}.spvasm`,
        query: JSON.stringify(request),
      });
      this.changes.fire(view);
      await vscode.window.showTextDocument(view, {
        viewColumn: vscode.ViewColumn.Beside,
        preserveFocus: true,
        preview: false,
      });
    };
  }

  async provideTextDocumentContent(view: vscode.Uri): Promise<string> {
    try {
      const client = await this.server.client();
      if (!client) throw new Error('the language server is not running');
      return (await client.sendRequest(SPIRV_REQUEST, JSON.parse(view.query) as SpirvParams)).text;
    } catch (error) {
      return (error instanceof Error ? error.message : String(error)).replace(/^/gm, '; ');
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.parts.dispose();
  }

  private refreshSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      for (const { uri } of vscode.workspace.textDocuments) {
        if (uri.scheme === SCHEME) this.changes.fire(uri);
      }
    }, PAUSE_MILLISECONDS);
  }
}
