/** Colours and indentation for GLSL. What names mean is the compiler's to say. */

import { StreamLanguage, type StringStream } from '@codemirror/language';

const words = (list: string) => new Set(list.split(/\s+/));

const KEYWORDS = words(`attribute break buffer case centroid coherent const continue default demote
  discard do else flat for highp if in inout invariant layout lowp mediump noperspective out patch
  precise precision readonly restrict return sample shared smooth struct subroutine switch uniform
  varying volatile while writeonly callableDataEXT callableDataInEXT hitAttributeEXT
  ignoreIntersectionEXT nonuniformEXT perprimitiveEXT pervertexEXT rayPayloadEXT rayPayloadInEXT
  taskPayloadSharedEXT terminateInvocation terminateRayEXT`);

const TYPE = new RegExp(
  `^(${[
    'void|bool|u?int|float|double|atomic_uint|(u?int|b?float)\\d+_t',
    'gen\\w+Type|([biudg]|b?f\\d+|[iu]\\d+)?(vec[234]|mat[234](x[234])?)',
    '([iug]|f16|[iu]64)?(sampler|texture|image)([123]D|Cube|Buffer)\\w*',
    'sampler(Shadow)?|[iu]?subpassInput(MS)?|accelerationStructureEXT|rayQueryEXT|coopmat',
  ].join('|')})$`,
);

interface Context {
  inComment: boolean;
  depth: number;
}

function wordStyle(word: string, stream: StringStream): string | null {
  if (KEYWORDS.has(word)) return 'keyword';
  if (TYPE.test(word)) return 'typeName';
  if (/^(true|false|gl_\w+|[A-Z][A-Z\d_]+)$/.test(word)) return 'atom';
  return stream.match(/^\s*\(/, false) ? 'variableName.function' : null;
}

function token(stream: StringStream, context: Context): string | null {
  if (context.inComment || stream.match('/*')) {
    context.inComment = !stream.match(/^.*?\*\//);
    if (context.inComment) stream.skipToEnd();
    return 'comment';
  }
  if (stream.eatSpace()) return null;
  if (stream.match(/^\/\/.*/)) return 'comment';
  if (stream.match(/^#\s*\w*/)) return 'meta';
  if (stream.match(/^"[^"]*"?/)) return 'string';
  if (stream.match(/^\.?\d([eE][+-]|[\w.])*/)) return 'number';
  if (stream.match(/^\w+/)) return wordStyle(stream.current(), stream);
  const character = stream.next() ?? '';
  if ('{('.includes(character)) context.depth++;
  if ('})'.includes(character) && context.depth > 0) context.depth--;
  return 'punctuation';
}

export const glsl = StreamLanguage.define<Context>({
  name: 'glsl',
  startState: () => ({ inComment: false, depth: 0 }),
  token,
  indent: ({ inComment, depth }, after, { unit }) =>
    inComment ? null : Math.max(depth - Number(/^[})]/.test(after)), 0) * unit,
  languageData: {
    commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
    closeBrackets: { brackets: ['(', '[', '{', '"'] },
    indentOnInput: /^\s*[{}]$/,
  },
});
