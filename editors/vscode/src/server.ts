import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { commandOfSetting, findFault, SERVER_ARGUMENTS } from './command';
import type { InactiveLines } from './inactive-lines';

/** The one `glspv --lsp` of a window. */
export class Server {
  /** Each start or stop waits for the one before. */
  private latest: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

  /**
   * `folder` is where the command runs. It must not be the workspace's: Windows looks for a
   * command in the working folder first, as does a PATH with an empty or relative entry.
   */
  constructor(
    private readonly folder: string,
    private readonly output: vscode.LogOutputChannel,
    private readonly inactiveLines: InactiveLines,
  ) {}

  /** Undefined if it could not be started. */
  client(): Promise<LanguageClient | undefined> {
    return this.latest;
  }

  async restart(): Promise<void> {
    await (this.latest = this.stop().then(() => this.start()));
  }

  async stop(): Promise<void> {
    await (this.latest = this.latest.then(async (client) => {
      this.inactiveLines.clear();
      // One that has died or hangs is as good as stopped; the client kills what is left of it.
      await client?.dispose().catch((error: unknown) => this.output.warn(String(error)));
      return undefined;
    }));
  }

  private async start(): Promise<LanguageClient | undefined> {
    try {
      const command = commandOfSetting(vscode.workspace.getConfiguration('glspv').get('path', ''));
      const fault = await findFault(command, this.folder);
      if (fault) throw new Error(fault);
      const client = this.createClient(command);
      await client.start();
      return client;
    } catch (error) {
      void this.complain(error instanceof Error ? error.message : String(error));
      return undefined;
    }
  }

  private createClient(command: string): LanguageClient {
    const client: LanguageClient = new LanguageClient(
      'glspv',
      { command, args: SERVER_ARGUMENTS, options: { cwd: this.folder } },
      {
        documentSelector: [
          { language: 'glsl', scheme: 'file' },
          { language: 'glsl', scheme: 'untitled' },
          { language: 'glspv-flags', scheme: 'file' },
        ],
        outputChannel: this.output,
        middleware: this.inactiveLines.middleware(
          () => client.initializeResult?.capabilities.semanticTokensProvider?.legend,
        ),
      },
    );
    return client;
  }

  private async complain(fault: string): Promise<void> {
    this.output.error(fault);
    const choice = await vscode.window.showErrorMessage(fault, 'Open Settings', 'Try Again');
    if (choice === 'Open Settings') {
      await vscode.commands.executeCommand('workbench.action.openSettings', 'glspv.path');
    } else if (choice === 'Try Again') {
      await this.restart();
    }
  }
}
