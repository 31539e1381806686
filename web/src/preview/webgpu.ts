import { type Renderer, testPattern, VALUE_BYTES } from './renderer';

// TypeScript's library has WebGPU's types, but not these.
declare const GPUBufferUsage: Record<'UNIFORM' | 'COPY_DST', number>;
declare const GPUTextureUsage: Record<'TEXTURE_BINDING' | 'COPY_DST', number>;
declare const GPUShaderStage: Record<'FRAGMENT', number>;

const TRIANGLE = `@vertex fn main(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
  return vec4f(select(-1.0, 3.0, i == 1), select(-1.0, 3.0, i == 2), 0.0, 1.0);
}`;

// WGSL forbids derivatives wherever it cannot prove uniformity; GLSL leaves that to the author.
const PRELUDE = 'diagnostic(off, derivative_uniformity);\n';

function makeBindings(device: GPUDevice) {
  const pattern = testPattern();
  const size = [pattern.width, pattern.height];
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size, format: 'rgba8unorm', usage });
  device.queue.writeTexture({ texture }, pattern.data, { bytesPerRow: pattern.width * 4 }, size);
  return {
    buffer: {
      buffer: device.createBuffer({
        size: VALUE_BYTES,
        usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
      }),
    },
    texture: texture.createView(),
    sampler: device.createSampler({
      addressModeU: 'repeat',
      addressModeV: 'repeat',
      magFilter: 'linear',
      minFilter: 'linear',
    }),
  };
}

async function compile(device: GPUDevice, code: string): Promise<GPUShaderModule> {
  device.pushErrorScope('validation');
  const module = device.createShaderModule({ code });
  const [info] = await Promise.all([module.getCompilationInfo(), device.popErrorScope()]);
  const error = info.messages.find(({ type }) => type === 'error');
  if (error) throw new Error(`WebGPU refuses it: ${error.message.split('\n')[0]}`);
  return module;
}

export async function startWebGpu(): Promise<Renderer> {
  if (!isSecureContext) throw new Error('WebGPU needs a page from HTTPS or from this computer.');
  const adapter = await (navigator as Partial<Navigator>).gpu?.requestAdapter();
  if (!adapter) throw new Error('WebGPU is missing or switched off.');
  const device = await adapter.requestDevice();
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgpu') as GPUCanvasContext;
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format, alphaMode: 'opaque' });
  const vertex = { module: await compile(device, TRIANGLE) };
  const bindings = makeBindings(device);

  return {
    canvas,
    language: 'wgsl',
    origin: 'top',
    lost: device.lost,
    async prepare(code, resources) {
      const kinds = ['buffer', ...resources] as const;
      const visibility = GPUShaderStage.FRAGMENT;
      const layout = device.createBindGroupLayout({
        entries: kinds.map((kind, binding) => ({ binding, visibility, [kind]: {} })),
      });
      const group = device.createBindGroup({
        layout,
        entries: kinds.map((kind, binding) => ({ binding, resource: bindings[kind] })),
      });
      const pipeline = await device.createRenderPipelineAsync({
        layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
        vertex,
        fragment: { module: await compile(device, PRELUDE + code), targets: [{ format }] },
      });
      return (values) => {
        device.queue.writeBuffer(bindings.buffer.buffer, 0, values);
        const encoder = device.createCommandEncoder();
        const view = context.getCurrentTexture().createView();
        const pass = encoder.beginRenderPass({
          colorAttachments: [{ view, loadOp: 'clear', storeOp: 'store' }],
        });
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, group);
        pass.draw(3);
        pass.end();
        device.queue.submit([encoder.finish()]);
      };
    },
  };
}
