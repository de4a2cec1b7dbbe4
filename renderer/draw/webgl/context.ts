import type { BlendMode } from '../../sim/api/look.ts'
import type { Rgba } from '../../sim/picture/colour.ts'

export type Gl = WebGL2RenderingContext

/** A browser reports no caveat for these when it is told to ignore its list of blocked drivers. */
const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i

/** Undefined where there is no WebGL2, or where `hardwareOnly` and it would run on the CPU. */
export function openContext(canvas: HTMLCanvasElement, background: Rgba, hardwareOnly: boolean): Gl | undefined {
  const gl = canvas.getContext('webgl2', {
    alpha: (background & 0xff) !== 0xff,
    // The shaders smooth their own edges, and multisampling would open seams between tiles.
    antialias: false,
    depth: false,
    failIfMajorPerformanceCaveat: hardwareOnly,
  })
  if (!gl || !hardwareOnly) return gl ?? undefined
  const name = gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER
  if (!SOFTWARE_RENDERERS.test(gl.getParameter(name))) return gl
  releaseContext(gl)
  return undefined
}

/** For premultiplied colours. */
export function setBlendMode(gl: Gl, blendMode: BlendMode): void {
  if (blendMode === 'normal') gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  else if (blendMode === 'add') gl.blendFunc(gl.ONE, gl.ONE)
  else if (blendMode === 'screen') gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)
  else gl.blendFunc(gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA)
}

/** Frees all that a context holds, now. A page may only have a few. */
export function releaseContext(gl: Gl): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext()
}

/** Makes a texture that stays bound to its unit, and leaves that unit active. */
export function bindNewTexture(gl: Gl, unit: number, target: GLenum, filter: GLenum): WebGLTexture {
  const texture = gl.createTexture()
  gl.activeTexture(gl.TEXTURE0 + unit)
  gl.bindTexture(target, texture)
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, filter)
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter)
  return texture
}
