// Carries out the GPU calls that webgl.py queues. It knows nothing of passes or shaders.

/** @typedef {[start: number, end: number]} Range A part of the frame's bytes. */
/** @typedef {[left: number, bottom: number, width: number, height: number]} Box */
/** @typedef {{kind: number, texture: WebGLTexture, framebuffer?: WebGLFramebuffer}} Texture */
/**
 * @typedef {object} Program
 * @property {WebGLProgram} program
 * @property {WebGLVertexArrayObject} vertices
 * @property {WebGLBuffer} buffer
 * @property {number} stride
 * @property {Record<string, (numbers: number[]) => void>} uniforms Each one's setter.
 */

class ShaderError extends Error {}

/** @param {WebGL2RenderingContext} gl */
export function createPainter(gl) {
  /** @type {Record<number, Program>} */
  const programs = {};
  /** @type {Record<number, Texture>} */
  const textures = {};
  /** @type {Uint8Array} */
  let bytes;

  /** @param {number} id @param {number} kind */
  function createTexture(id, kind) {
    textures[id] = { kind, texture: gl.createTexture() };
    gl.bindTexture(kind, textures[id].texture);
    gl.texParameteri(kind, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(kind, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    return textures[id];
  }

  /** @param {WebGLProgram} program */
  function settersOf(program) {
    /** @type {Record<number, string>} */
    const suffixes = { [gl.INT]: "1iv", [gl.FLOAT_VEC2]: "2fv", [gl.FLOAT_VEC3]: "3fv", [gl.FLOAT_VEC4]: "4fv" };
    /** @type {Program["uniforms"]} */
    const setters = {};
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
      const { name, type } = /** @type {WebGLActiveInfo} */ (gl.getActiveUniform(program, index));
      const setter = /** @type {"uniform1fv"} */ (`uniform${suffixes[type] ?? "1fv"}`);
      const location = gl.getUniformLocation(program, name);
      setters[name.replace("[0]", "")] = (numbers) => gl[setter](location, numbers);
    }
    return setters;
  }

  /** @param {string} vertex @param {string} fragment @param {string} file */
  function link(vertex, fragment, file) {
    const program = gl.createProgram();
    const shaders = [vertex, fragment].map((source, index) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))];
      throw new ShaderError(JSON.stringify([file || "A shader could not be compiled", logs.join("\n")]));
    }
    return program;
  }

  /** @type {Record<string, (...values: any[]) => void>} */
  const commands = {
    /**
     * @param {number} id @param {string} vertex @param {string} fragment @param {[string, number, number][]} inputs
     * @param {string} file
     */
    program(id, vertex, fragment, inputs, file) {
      const program = link(vertex, fragment, file);
      const stride = inputs.reduce((sum, [, count, size]) => sum + count * size, 0);
      programs[id] = { program, vertices: gl.createVertexArray(), buffer: gl.createBuffer(), stride, uniforms: settersOf(program) };
      gl.bindVertexArray(programs[id].vertices);
      gl.bindBuffer(gl.ARRAY_BUFFER, programs[id].buffer);
      let offset = 0;
      for (const [name, count, size] of inputs) {
        const index = gl.getAttribLocation(program, name);
        if (index >= 0) {
          gl.enableVertexAttribArray(index);
          gl.vertexAttribPointer(index, count, size === 1 ? gl.UNSIGNED_BYTE : gl.FLOAT, size === 1, stride, offset);
          gl.vertexAttribDivisor(index, 1);
        }
        offset += count * size;
      }
    },

    /** @param {number} id @param {number} width @param {number} height */
    target(id, width, height) {
      const target = createTexture(id, gl.TEXTURE_2D);
      gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
      gl.bindFramebuffer(gl.FRAMEBUFFER, (target.framebuffer = gl.createFramebuffer()));
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target.texture, 0);
    },

    /** @param {number} id @param {number} side @param {number} layers */
    textureArray(id, side, layers) {
      createTexture(id, gl.TEXTURE_2D_ARRAY);
      gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA8, side, side, layers);
    },

    /** @param {number} id @param {[number, number, number, number, number]} place @param {Range} range */
    write(id, [x, y, layer, width, height], range) {
      const pixels = bytes.subarray(...range);
      gl.bindTexture(gl.TEXTURE_2D_ARRAY, textures[id].texture);
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, x, y, layer, width, height, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    },

    /** @param {number} id */
    delete(id) {
      gl.deleteProgram(programs[id]?.program ?? null);
      gl.deleteVertexArray(programs[id]?.vertices ?? null);
      gl.deleteBuffer(programs[id]?.buffer ?? null);
      gl.deleteFramebuffer(textures[id]?.framebuffer ?? null);
      gl.deleteTexture(textures[id]?.texture ?? null);
      delete programs[id];
      delete textures[id];
    },

    /** @param {number} id Null for the canvas. @param {Box} box @param {Box} scissor */
    use(id, box, scissor) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, textures[id]?.framebuffer ?? null);
      gl.viewport(...box);
      gl.scissor(...scissor);
    },

    /** @param {[number, number, number, number]} color */
    clear(...color) {
      gl.clearColor(...color);
      gl.clear(gl.COLOR_BUFFER_BIT);
    },

    /**
     * @param {number} id @param {Record<string, number | number[]>} values @param {"ONE"[]} blend
     * @param {number | null} textureId @param {boolean} linear @param {Range | null} range
     */
    draw(id, values, blend, textureId, linear, range) {
      const { program, vertices, buffer, stride, uniforms } = programs[id];
      gl.useProgram(program);
      gl.bindVertexArray(vertices);
      for (const [name, value] of Object.entries(values)) uniforms[name]?.([value].flat().map(Number));
      gl.blendFuncSeparate(gl[blend[0]], gl[blend[1]], gl[blend[2]], gl[blend[3]]);
      if (textureId !== null) {
        const { kind, texture } = textures[textureId];
        gl.bindTexture(kind, texture);
        gl.texParameteri(kind, gl.TEXTURE_MIN_FILTER, linear ? gl.LINEAR : gl.NEAREST);
        gl.texParameteri(kind, gl.TEXTURE_MAG_FILTER, linear ? gl.LINEAR : gl.NEAREST);
      }
      if (range) {
        gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
        gl.bufferData(gl.ARRAY_BUFFER, bytes.subarray(...range), gl.STREAM_DRAW);
      }
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, range ? (range[1] - range[0]) / stride : 1);
    },
  };

  /** @param {string} json @param {import("pyodide/ffi").PyBuffer} data */
  return function paint(json, data) {
    const view = data.getBuffer("u8");
    try {
      bytes = /** @type {Uint8Array} */ (view.data);
      gl.enable(gl.BLEND);
      gl.enable(gl.SCISSOR_TEST);
      for (const [name, ...values] of JSON.parse(json)) commands[name](...values);
    } catch (error) {
      if (error instanceof ShaderError) return error.message;
      throw error;
    } finally {
      view.release();
    }
  };
}
