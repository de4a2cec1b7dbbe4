import { FRAGMENT_STYLE } from './look-packing.ts'

/** Colours a pixel of any kind of quad. Shapes are drawn from their distance to the pixel, so they are smooth at any zoom. */
export const FRAGMENT_SHADER: string = `
uniform sampler2DArray atlas;
uniform sampler2D texts;
// In the quad's own space.
in vec2 point;
// The kind and flags. Then an image's page, flips and frame, or an outline's first band, number of bands and axis.
flat in ivec4 style;
// A nine-slice picture has its borders in place of a stroke, and in 'detail' their shares of its drawn size.
flat in vec4 fill, stroke;
// An image's rectangle in its page. A shape's half size and stretch.
flat in vec4 bounds;
// The period of an image that repeats. A pill's end, half the line's width, and a pill's radius.
flat in vec4 detail;
// Device pixels per unit along each axis of the quad's own space.
flat in vec2 units;
out vec4 colour;
${FRAGMENT_STYLE}

// How much of a pixel lies between two parallel lines, given how far it is past each, in pixels.
float between(float first, float second) {
  return clamp(first + .5, 0., 1.) - clamp(second + .5, 0., 1.);
}

float boxCover(vec2 place, vec2 reach) {
  vec2 first = (place + reach) * units, second = (place - reach) * units;
  return between(first.x, second.x) * between(first.y, second.y);
}

// A texel of an image that repeats. What was trimmed off lies between the copies.
vec4 repeatedTexel(vec2 index, vec2 size) {
  vec2 wrapped = floor(mod(index + .5, round(size * detail.xy)));
  index = mix(clamp(index, vec2(0), size - 1.), wrapped, bvec2(has(REPEAT_X), has(REPEAT_Y)));
  if (any(greaterThanEqual(index, size))) return vec4(0);
  if (has(ROTATED)) index = vec2(size.y - 1. - index.y, index.x);
  return texelFetch(atlas, ivec3(bounds.xy + index, style.y), 0);
}

// Smoothed here, as the sampler cannot wrap within a page.
vec4 repeatedColour() {
  vec2 size = has(ROTATED) ? bounds.wz : bounds.zw, place = point * size;
  if (PIXEL_ART) return repeatedTexel(floor(place), size);
  vec2 first = floor(place - .5), share = place - .5 - first;
  vec4 above = mix(repeatedTexel(first, size), repeatedTexel(first + vec2(1, 0), size), share.x);
  vec4 below = mix(repeatedTexel(first + vec2(0, 1), size), repeatedTexel(first + 1., size), share.x);
  return mix(above, below, share.y);
}

// Where a point of a nine-slice picture lies in its frame's kept part. No part takes colour from its neighbours.
vec2 slicedPoint() {
  vec4 kept = floatsAt(style.w + 1);
  vec2 full = round((has(ROTATED) ? bounds.wz : bounds.zw) / kept.zw), at = clamp(point, 0., 1.);
  bvec2 first = lessThan(at, detail.xy), last = greaterThan(at, 1. - detail.zw);
  vec2 start = mix(mix(detail.xy, 1. - detail.zw, last), vec2(0), first), end = mix(mix(1. - detail.zw, vec2(1), last), detail.xy, first);
  vec2 from = mix(mix(stroke.xy, full - stroke.zw, last), vec2(0), first), to = mix(mix(full - stroke.zw, full, last), stroke.xy, first);
  return (clamp(mix(from, to, (at - start) / max(end - start, 1e-6)), from + .5, to - .5) / full - kept.xy) / kept.zw;
}

vec4 imageColour(int kind) {
  if (has(REPEAT_X) || has(REPEAT_Y)) return repeatedColour();
  vec2 place = has(SLICED) ? slicedPoint() : point;
  if (has(SLICED) && clamp(place, 0., 1.) != place) return vec4(0);
  if (has(ROTATED)) place = vec2(1. - place.y, place.x);
  // Kept half a texel inside the frame, so that no colour comes from its neighbours in the sheet.
  place = bounds.xy + clamp(place * bounds.zw, vec2(.5), bounds.zw - .5);
  if (kind == TEXT) return textureLod(texts, place / vec2(textureSize(texts, 0)), 0.);
  vec4 found = textureLod(atlas, vec3(place / vec2(textureSize(atlas, 0).xy), style.y), 0.);
  return has(SOFT_EDGES) ? found * boxCover(point - .5, vec2(.5)) : found;
}

// These give the direction to the outline, and the distance beyond it, which is negative inside.
vec3 fromPill() {
  vec2 place = point / bounds.zw, end = detail.xy;
  vec2 away = place - end * clamp(dot(place, end) / max(dot(end, end), 1e-12), -1., 1.);
  float reach = length(away);
  vec2 slope = (reach > 0. ? away / reach : vec2(1, 0)) / bounds.zw;
  return vec3(slope, reach - detail.w) / length(slope);
}

vec3 fromOutline() {
  bool swapped = style.w == 1;
  vec2 place = swapped ? point.yx : point, stretch = swapped ? bounds.wz : bounds.zw;
  vec2 unstretched = place / stretch;
  float share = unstretched.x / max(swapped ? bounds.y : bounds.x, 1e-6) * .5 + .5;
  vec4 band = floatsAt(style.y + int(clamp(share * float(style.z), 0., float(style.z - 1))));
  vec2 nearest = vec2(1e9, 0);
  bool inside = false;
  int end = unstretched.y < band.z || unstretched.y > band.w ? 0 : int(band.y);
  for (int index = int(band.x); index < end; index++) {
    vec4 edge = floatsAt(index) * stretch.xyxy - place.xyxy;
    vec2 along = edge.zw - edge.xy;
    vec2 toEdge = edge.xy + along * clamp(-dot(edge.xy, along) / max(dot(along, along), 1e-12), 0., 1.);
    if (dot(toEdge, toEdge) < dot(nearest, nearest)) nearest = toEdge;
    if (edge.x > 0. != edge.z > 0. && edge.y - edge.x * along.y / along.x < 0.) inside = !inside;
  }
  float reach = length(nearest);
  return vec3(reach > 0. ? (swapped ? nearest.yx : nearest) / reach : vec2(1, 0), inside ? -reach : reach);
}

// How much of the pixel the fill covers, and the stroke.
vec2 shapeCover(int kind) {
  float rim = detail.z;
  if (kind == GLOW) return vec2(pow(max(0., 1. - 2. * length(point)), 2.), 0);
  if (kind == BOX) {
    vec2 reach = bounds.xy * abs(bounds.zw);
    return vec2(boxCover(point, reach), boxCover(point, reach + rim) - boxCover(point, max(reach - rim, 0.)));
  }
  vec3 outline = kind == PILL ? fromPill() : fromOutline();
  float pixels = 1. / length(outline.xy / units), inward = -outline.z * pixels;
  // A disc smaller than a pixel fades as it shrinks.
  float faint = kind == PILL ? min(1., 2. * detail.w * pixels) : 1.;
  return vec2(clamp(inward + .5, 0., 1.) * faint, between(inward + rim * pixels, inward - rim * pixels));
}

void main() {
  int kind = style.x & KIND_MASK;
  if (kind <= TEXT) colour = imageColour(kind) * fill;
  else {
    vec2 cover = shapeCover(kind);
    colour = stroke * cover.y + fill * cover.x * (has(ADDITIVE) ? 1. : 1. - stroke.a * cover.y);
  }
  applyStyle();
  if (OPAQUE && has(ADDITIVE)) colour.a = 0.;
}
`
