import { type Renderer, testPattern, VALUE_BYTES } from './renderer';

const TRIANGLE = `#version 300 es
void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
}`;

export function startWebGl(): Renderer {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Error('WebGL 2 is missing or switched off.');
  const parallel = gl.getExtension('KHR_parallel_shader_compile');

  // Blocks and samplers all have binding 0 until they are given another.
  gl.bindBufferBase(gl.UNIFORM_BUFFER, 0, gl.createBuffer());
  gl.bufferData(gl.UNIFORM_BUFFER, VALUE_BYTES, gl.DYNAMIC_DRAW);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, testPattern());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

  const attach = (program: WebGLProgram, type: GLenum, code: string) => {
    const shader = gl.createShader(type);
    if (!shader) throw new Error('WebGL 2 has stopped.');
    gl.shaderSource(shader, code);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    // It lasts as long as the program.
    gl.deleteShader(shader);
    return shader;
  };

  return {
    canvas,
    language: 'glsl',
    origin: 'bottom',
    lost: new Promise((resolve) => canvas.addEventListener('webglcontextlost', resolve)),
    async prepare(code) {
      const program = gl.createProgram();
      attach(program, gl.VERTEX_SHADER, TRIANGLE);
      const fragment = attach(program, gl.FRAGMENT_SHADER, code);
      gl.linkProgram(program);
      while (parallel && !gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR)) {
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
      if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
        const log = gl.getShaderInfoLog(fragment) || gl.getProgramInfoLog(program) || '';
        throw new Error(`WebGL 2 refuses it: ${log.split('\n')[0]}`);
      }
      return (values) => {
        gl.useProgram(program);
        gl.viewport(0, 0, canvas.width, canvas.height);
        gl.bufferSubData(gl.UNIFORM_BUFFER, 0, values);
        gl.clear(gl.COLOR_BUFFER_BIT);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      };
    },
  };
}
