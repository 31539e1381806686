import * as vscode from 'vscode';
import type { Middleware, SemanticTokensLegend } from 'vscode-languageclient';

/** Each token is a line step, a column step, a length, a type and modifiers. */
const TOKEN_SIZE = 5;

interface Sorted {
  active: vscode.SemanticTokens;
  inactive: vscode.Range[];
}

function sortTokens({ data }: vscode.SemanticTokens, legend?: SemanticTokensLegend): Sorted {
  const bit = legend?.tokenModifiers.indexOf('inactive') ?? -1;
  const active = new vscode.SemanticTokensBuilder();
  const inactive = [];
  for (let i = 0, line = 0, start = 0; i < data.length; i += TOKEN_SIZE) {
    const [down = 0, step = 0, length = 0, type = 0, modifiers = 0] = data.subarray(
      i,
      i + TOKEN_SIZE,
    );
    line += down;
    start = down ? step : start + step;
    if (bit >= 0 && (modifiers >> bit) & 1) {
      inactive.push(new vscode.Range(line, start, line, start + length));
    } else {
      active.push(line, start, length, type, modifiers);
    }
  }
  return { active: active.build(), inactive };
}

/**
 * Dims the lines that #if skips. The server marks them as comments, which every editor can show.
 * Here those tokens become a decoration, so that the lines keep the grammar's colours.
 */
export class InactiveLines implements vscode.Disposable {
  private ranges = new WeakMap<vscode.TextDocument, vscode.Range[]>();
  private readonly dimmed = vscode.window.createTextEditorDecorationType({
    opacity: '0.5',
    isWholeLine: true,
  });
  private readonly listener = vscode.window.onDidChangeVisibleTextEditors(() => this.paint());

  middleware(legend: () => SemanticTokensLegend | undefined): Middleware {
    return {
      provideDocumentSemanticTokens: async (document, cancellation, next) => {
        const tokens = await next(document, cancellation);
        if (!tokens) return tokens;
        const { active, inactive } = sortTokens(tokens, legend());
        this.ranges.set(document, inactive);
        this.paint(document);
        return active;
      },
      provideDocumentRangeSemanticTokens: async (document, range, cancellation, next) => {
        const tokens = await next(document, range, cancellation);
        return tokens && sortTokens(tokens, legend()).active;
      },
    };
  }

  clear(): void {
    this.ranges = new WeakMap();
    this.paint();
  }

  dispose(): void {
    this.listener.dispose();
    this.dimmed.dispose();
  }

  private paint(only?: vscode.TextDocument): void {
    for (const editor of vscode.window.visibleTextEditors) {
      if (only && editor.document !== only) continue;
      editor.setDecorations(this.dimmed, this.ranges.get(editor.document) ?? []);
    }
  }
}
