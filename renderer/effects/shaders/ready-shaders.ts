// Each is a plain object, so a bundler drops those that a game does not import.
import type { Pair } from '../../sim/errors/check.ts'
import type { Shader } from './define-shader.ts'

/** Mixes the colours with `colour`, by `amount` from 0 to 1. A flash of the screen, or a fade. */
export const flash: Shader<{ amount: number; colour: string }> = {
  uniforms: { amount: 1, colour: '#fff' },
  fragment: `vec4 effect(vec2 uv) {
    vec4 found = source(uv);
    return vec4(mix(found.rgb, colour.rgb * found.a, clamp(amount, 0., 1.) * colour.a), found.a);
  }`,
  canvas(canvas, { amount, colour }, size) {
    canvas.globalAlpha = Math.max(0, Math.min(1, amount))
    paintOver(canvas, colour, size)
  },
}

/** A line of `width` pixels around all that is not transparent. */
export const outline: Shader<{ width: number; colour: string }> = {
  uniforms: { width: 1, colour: '#fff' },
  margin: 'width',
  fragment: [
    `vec4 effect(vec2 uv) {
      float most = 0., steps = clamp(ceil(width), 1., 16.);
      for (float i = -steps; i <= steps; i++) most = max(most, source(uv + vec2(i / steps * width, 0) / targetSize).a);
      return vec4(most);
    }`,
    `vec4 effect(vec2 uv) {
      float most = 0., steps = clamp(ceil(width), 1., 16.);
      for (float i = -steps; i <= steps; i++) most = max(most, source(uv + vec2(0, i / steps * width) / targetSize).a);
      vec4 found = original(uv);
      return found + vec4(colour.rgb, 1) * colour.a * most * (1. - found.a);
    }`,
  ],
  canvas(canvas, { width, colour }) {
    const reach = width * densityOf(canvas)
    const offsets = [`${reach}px 0`, `${-reach}px 0`, `0 ${reach}px`, `0 ${-reach}px`]
    filter(canvas, offsets.map((offset) => `drop-shadow(${offset} 0 ${colour})`).join(' '))
  },
}

/** A Gaussian blur that reaches `radius` pixels, which is three standard deviations. */
export const blur: Shader<{ radius: number }> = {
  uniforms: { radius: 6 },
  margin: 'radius',
  fragment: [/* @__PURE__ */ gaussian('1, 0', 'found', 'sum'), /* @__PURE__ */ gaussian('0, 1', 'found', 'sum')],
  canvas: (canvas, { radius }) => filter(canvas, `blur(${Math.max(0, radius / 3) * densityOf(canvas)}px)`),
}

/** What is brighter than `threshold`, from 0 to 1, glows for `radius` pixels. */
export const bloom: Shader<{ threshold: number; strength: number; radius: number }> = {
  uniforms: { threshold: 0.6, strength: 1, radius: 18 },
  margin: 'radius',
  fragment: [
    /* @__PURE__ */ gaussian(
      '1, 0',
      'found * clamp((max(found.r, max(found.g, found.b)) - threshold) / max(1. - threshold, .001), 0., 1.)',
      'sum',
    ),
    /* @__PURE__ */ gaussian('0, 1', 'found', 'original(uv) + vec4(sum.rgb * strength, 0)'),
  ],
}

/** Goes to `colour` from `start` to the corners, where 0 is the centre and 1 a corner. There it reaches `amount`. */
export const vignette: Shader<{ amount: number; start: number; colour: string }> = {
  uniforms: { amount: 0.7, start: 0.4, colour: '#000' },
  fragment: `vec4 effect(vec2 uv) {
    vec4 found = source(uv);
    float share = clamp((length(uv - .5) * sqrt(2.) - start) / max(1. - start, .001), 0., 1.);
    return vec4(mix(found.rgb, colour.rgb * found.a, share * share * clamp(amount, 0., 1.) * colour.a), found.a);
  }`,
  canvas(canvas, { amount, start, colour }, size) {
    const stops = 8
    const gradient = canvas.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, Math.SQRT1_2)
    const from = Math.max(0, Math.min(0.999, start))
    for (let stop = 0; stop <= stops; stop++) {
      const alpha = Math.round(Number.parseInt(colour.slice(7), 16) * (stop / stops) ** 2)
      const offset = Math.min(1, from + ((1 - from) * stop) / stops)
      gradient.addColorStop(offset, colour.slice(0, 7) + alpha.toString(16).padStart(2, '0'))
    }
    canvas.globalAlpha = Math.max(0, Math.min(1, amount))
    canvas.scale(size[0], size[1])
    paintOver(canvas, gradient, [1, 1])
  },
}

/** Colour grading, by the formulas of the CSS filters of the same names. `hue` turns by radians. */
export const grade: Shader<{ brightness: number; contrast: number; saturation: number; hue: number; sepia: number }> = {
  uniforms: { brightness: 1, contrast: 1, saturation: 1, hue: 0, sepia: 0 },
  fragment: `vec3 kept(vec3 rgb) { return clamp(rgb, 0., 1.); }
  vec4 effect(vec2 uv) {
    vec4 found = source(uv);
    if (found.a == 0.) return found;
    const vec3 LUMA = vec3(.213, .715, .072);
    vec3 rgb = kept((kept(found.rgb / found.a * brightness) - .5) * contrast + .5);
    rgb = kept(mix(vec3(dot(rgb, LUMA)), rgb, saturation));
    vec3 across = rgb * mat3(-.213, -.715, .928, .143, .14, -.283, -.787, .715, .072);
    rgb = kept(mix(vec3(dot(rgb, LUMA)), rgb, cos(hue)) + across * sin(hue));
    rgb = kept(mix(rgb, rgb * mat3(.393, .769, .189, .349, .686, .168, .272, .534, .131), sepia));
    return vec4(rgb * found.a, found.a);
  }`,
  canvas(canvas, { brightness, contrast, saturation, hue, sepia }) {
    const tones = `brightness(${brightness}) contrast(${contrast}) saturate(${saturation})`
    filter(canvas, `${tones} hue-rotate(${hue}rad) sepia(${sepia})`)
  },
}

/** A cathode-ray tube: a bulge, dark gaps between lines that are `lineHeight` pixels apart, and colour fringes. */
export const crt: Shader<{ curvature: number; scanlines: number; lineHeight: number; fringe: number }> = {
  uniforms: { curvature: 0.08, scanlines: 0.35, lineHeight: 3, fringe: 0.6 },
  fragment: `vec4 effect(vec2 uv) {
    vec2 centred = 2. * uv - 1.;
    centred *= 1. + curvature * centred.yx * centred.yx;
    uv = centred / 2. + .5;
    vec2 apart = vec2(fringe / targetSize.x, 0), inside = clamp((1. - abs(centred)) * targetSize * density / 2. + .5, 0., 1.);
    vec4 found = source(uv);
    found.rb = vec2(source(uv + apart).r, source(uv - apart).b);
    // Lines that are under two device pixels apart would beat against the pixels, so they fade out.
    float depth = scanlines * clamp(lineHeight * density - 1.5, 0., 1.);
    float gap = .5 + .5 * cos(6.2831853 * uv.y * targetSize.y / max(lineHeight, .001));
    return vec4(found.rgb * (1. - depth * gap) * inside.x * inside.y, found.a);
  }`,
}

/** One direction of a blur by `radius`. `each` is what a sample `found` counts as, and `result` what `sum` becomes. */
function gaussian(direction: string, each: string, result: string): string {
  return `vec4 effect(vec2 uv) {
    float steps = clamp(ceil(radius * density), 1., 24.), weights = 0.;
    vec4 sum = vec4(0);
    for (float i = -steps; i <= steps; i++) {
      float share = i / steps, weight = exp(-4.5 * share * share);
      vec4 found = source(uv + vec2(${direction}) * share * radius / targetSize);
      sum += weight * (${each});
      weights += weight;
    }
    sum /= weights;
    return ${result};
  }`
}

/** Covers only what is there. It reaches past the edges, where a look has its margin. */
function paintOver(canvas: CanvasRenderingContext2D, style: string | CanvasGradient, [width, height]: Pair): void {
  canvas.globalCompositeOperation = 'source-atop'
  canvas.fillStyle = style
  canvas.fillRect(-4 * width, -4 * height, 9 * width, 9 * height)
}

function densityOf(canvas: CanvasRenderingContext2D): number {
  const { a, b } = canvas.getTransform()
  return Math.hypot(a, b)
}

function filter(canvas: CanvasRenderingContext2D, css: string): void {
  canvas.resetTransform()
  canvas.filter = css
  canvas.globalCompositeOperation = 'copy'
  canvas.drawImage(canvas.canvas, 0, 0)
}
