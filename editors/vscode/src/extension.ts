import * as vscode from 'vscode';
import { InactiveLines } from './inactive-lines';
import { Server } from './server';
import { SpirvViews } from './spirv-views';

let server: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const output = vscode.window.createOutputChannel('glspv', { log: true });
  const inactiveLines = new InactiveLines();
  const running = (server = new Server(context.extensionPath, output, inactiveLines));
  const views = new SpirvViews(running);
  context.subscriptions.push(
    output,
    inactiveLines,
    views,
    vscode.commands.registerCommand('glspv.showSpirv', views.command(false)),
    vscode.commands.registerCommand('glspv.showSpirvForSpeed', views.command('speed')),
    vscode.commands.registerCommand('glspv.showSpirvForSize', views.command('size')),
    vscode.commands.registerCommand('glspv.restart', () => running.restart()),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('glspv.path')) void running.restart();
    }),
  );
  void running.restart();
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
