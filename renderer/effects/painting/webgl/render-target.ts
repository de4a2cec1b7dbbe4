import { type Gl, SOURCE_UNIT } from './link-program.ts'

/** A texture that can be drawn into. */
export class RenderTarget {
  readonly texture: WebGLTexture
  readonly framebuffer: WebGLFramebuffer
  private readonly gl: Gl
  private width: number = 0
  private height: number = 0

  constructor(gl: Gl) {
    this.gl = gl
    this.texture = gl.createTexture()
    this.framebuffer = gl.createFramebuffer()
  }

  /** Gives it that size, if it has another. That changes the bound framebuffer. Returns whether it did. */
  fit(width: number, height: number): boolean {
    if (width === this.width && height === this.height) return false
    const { gl } = this
    this.width = width
    this.height = height
    this.sampleAt(SOURCE_UNIT)
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer)
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.texture, 0)
    return true
  }

  sampleAt(unit: number): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit)
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.texture)
  }
}
