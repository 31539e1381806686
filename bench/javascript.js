// Runs glspv/glslang beside @webgpu/glslang in this one process, and prints the times as JSON.
//
//     node bench/javascript.js FOLDER ROUNDS [LEAST_RATIO]
//
// With the last, it fails unless glspv is so much faster warm, and is first to its first module.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const STAGES = { '.vert': 'vertex', '.frag': 'fragment', '.comp': 'compute' };
const FIRST_SHADER = `#version 450
layout(binding = 0) uniform sampler2D image;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() { color = texture(image, uv); }`;
// So that both are timed over stretches of about the same length.
const OUR_ROUNDS_FOR_ONE = 20;
// Until then, the engine's compiler works beside both.
const WARMING_ROUNDS = 6;

const [folder, rounds, leastRatio] = process.argv.slice(2);

async function start(load) {
  const before = performance.now();
  const { compileGLSL } = await load();
  compileGLSL(FIRST_SHADER, 'fragment');
  return { compileGLSL, seconds: (performance.now() - before) / 1000 };
}

/** The interface takes no includes, so a shader that has any is preprocessed. */
async function readShaders() {
  const glspv = await (await import('../bindings/js/dist/index.js')).load();
  const include = (request) => {
    const name = path.join(path.dirname(request.includer), request.path);
    return fs.existsSync(name) ? { name, text: fs.readFileSync(name, 'utf8') } : undefined;
  };
  const read = (name) => {
    const text = fs.readFileSync(name, 'utf8');
    const includes =
      /#\s*include/.test(text) && glspv.check({ name, text }, { include }).length === 0;
    return includes ? glspv.preprocess({ name, text }, { include }) : text;
  };
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => path.extname(name) in STAGES)
    .sort()
    .map((name) => [read(path.join(folder, name)), STAGES[path.extname(name)], false, '1.3']);
}

function compiles({ compileGLSL }, shader) {
  try {
    return compileGLSL(...shader).length > 0;
  } catch {
    return false;
  }
}

/** In seconds of this process, so that other load matters little. */
function timeRound({ compileGLSL }, shaders, repeats) {
  const before = process.cpuUsage();
  for (let i = 0; i < repeats; i++) for (const shader of shaders) compileGLSL(...shader);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / repeats;
}

// @webgpu/glslang prints its errors.
console.warn = () => {};

// glspv goes first, and so pays for whatever Node itself has to start.
const ours = await start(async () =>
  (await import('../bindings/js/dist/glslang-node.js')).default(),
);
const theirs = await start(() => {
  const { compileGLSL } = createRequire(import.meta.url)('@webgpu/glslang')();
  return { compileGLSL };
});

const shaders = (await readShaders()).filter((it) => compiles(ours, it) && compiles(theirs, it));
if (shaders.length === 0) throw new Error(`${folder} holds no shader that both compile`);
const [theirTimes, ourTimes] = [[], []];
for (let round = 0; round < WARMING_ROUNDS + Number(rounds); round++) {
  theirTimes.push(timeRound(theirs, shaders, 1));
  ourTimes.push(timeRound(ours, shaders, OUR_ROUNDS_FOR_ONE));
}

// A busy neighbour slows a core down, and never speeds it up.
const warm = [Math.min(...theirTimes), Math.min(...ourTimes)];
console.log(
  JSON.stringify({ shaders: shaders.length, warm, first: [theirs.seconds, ours.seconds] }),
);
if (leastRatio && (warm[0] < Number(leastRatio) * warm[1] || theirs.seconds < ours.seconds))
  process.exitCode = 1;
