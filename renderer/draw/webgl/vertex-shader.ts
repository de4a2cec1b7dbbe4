import { VERTEX_STYLE } from './look-packing.ts'
import { POSE_SHADER } from './pose-shader.ts'

/** Finds one corner of one quad. It has no attributes: all comes from data textures, by the quad's index. */
export const VERTEX_SHADER: string = `
uniform usampler2D frames, order;
uniform sampler2D tiles, particles;
// The source, the first quad, the number of quads, and the followed slot.
uniform ivec4 batch;
// The canvas's size, and alpha.
uniform vec3 moment;
// Four per layer. For entities: the world point at the canvas's corner as head and tail; the scale and the camera's
// step; the snapping shift. For tiles and particles: the anchor on the canvas and the scale; the look and opacity.
// The fourth of each is the camera's turn: its cosine, its sine and its centre.
uniform vec4 layers[LAYER_VECTORS << LAYER_BITS];
#define alpha moment.z
#define source (batch.x & UNBLENDED - 1)
#define followedSlot batch.w

out vec2 point;
flat out ivec4 style;
flat out vec4 fill, stroke, bounds, detail;
flat out vec2 units;
${POSE_SHADER}
// The quad covers low to high in its own space, and a point of that is drawn at origin + matrix × point.
vec2 origin, low, high;
mat2 matrix;
vec4 tint = vec4(1), turn;
vec2 mirror = vec2(1);

vec2 roundToPixel(vec2 place) {
  return floor(place + (1. - ROUNDING_POINT));
}

vec4 colourOf(uint rgba) {
  return vec4(uvec4(rgba) >> uvec4(24, 16, 8, 0) & 255u) / 255.;
}

vec4 premultiplied(vec4 colour) {
  return vec4(colour.rgb * colour.a, colour.a);
}

mat2 scaling(vec2 scale) {
  return mat2(scale.x, 0, 0, scale.y);
}

${VERTEX_STYLE}

// Makes a rectangle of the present space the unit square.
void narrowTo(vec2 start, vec2 size) {
  origin += matrix * start;
  matrix *= scaling(size);
  low = vec2(0);
  high = vec2(1);
}

// Has the fragment shader sample a frame, and returns the frame's kept part.
vec4 useFrame(int frame) {
  vec4 facts = floatsAt(frame + 2);
  bounds = floatsAt(frame);
  style.y = int(facts.x);
  style.w = frame;
  if (facts.y > 0.) style.x |= ROTATED;
  return floatsAt(frame + 1);
}

// Has the fragment shader keep the frame's borders at their size, if it has room for them. Returns the part to cover.
vec4 useSlices(vec4 borders, vec4 kept, vec2 size) {
  vec2 both = borders.xy + borders.zw, full = round((has(ROTATED) ? bounds.wz : bounds.zw) / kept.zw);
  if (any(greaterThanEqual(both, full))) return kept;
  style.x |= SLICED;
  stroke = borders;
  detail = borders / max(max(size, both), 1e-6).xyxy;
  return vec4(0, 0, 1, 1);
}

// Takes the mipmap level that is nearest to the size at which the frame is drawn.
void chooseLevel() {
  vec2 drawn = has(ROTATED) ? units.yx : units;
  for (int next = int(floatsAt(style.w + 2).w); next > 0; next = int(floatsAt(next + 2).w)) {
    if (all(lessThanEqual(bounds.zw, 1.4142 * drawn))) return;
    useFrame(next);
  }
}

// Moves the edges of an upright unit square to whole pixels. Pixel art is stretched to them, and the rest is cut.
void hardenEdges(vec2 start, vec2 end) {
  vec2 size = vec2(matrix[0].x, matrix[1].y);
  if (PIXEL_ART) {
    origin = roundToPixel(start);
    matrix = scaling(roundToPixel(end) - origin);
  } else {
    low = (roundToPixel(start) - origin) / size;
    high = (roundToPixel(end) - origin) / size;
  }
}

void entityQuad(int quad) {
  int entity = int(texelFetch(order, texel(quad), 0).x);
  uvec4 head = entityWords(entity, 0);
  int slot = slotOf(head), record = int(head.z) + STYLE_TEXELS;
  int layer = (int(head.x) & (1 << LAYER_BITS) - 1) * LAYER_VECTORS;
  turn = layers[layer + 3];
  uvec4 header = wordsAt(record);
  vec4 first = floatsAt(record + 1);
  style.x = int(header.x);
  int kind = style.x & KIND_MASK;
  bvec2 repeats = bvec2(has(REPEAT_X), has(REPEAT_Y));
  Pose pose = blendPose(entity);
  applyStyle(int(head.z));
  tint.a *= pose.opacity;
  fill = premultiplied(tint);

  // Large numbers cancel in far before any small one is added.
  vec2 far = pose.head - layers[layer].xy, near = pose.tail - layers[layer].zw, scale = layers[layer + 1].xy;
  vec2 shift = vec2(0);
  if (PIXEL_ART) {
    bvec2 withCamera = lessThan(abs(pose.rootStep - layers[layer + 1].zw), abs(pose.rootStep));
    if (!pose.followed) shift = mix(layers[layer + 2].xy, shift, withCamera);
    vec2 root = (far + near) * scale;
    if (pose.offset != vec2(0) && slot != followedSlot) shift = roundToPixel(root + shift) - root;
  }
  far += pose.offset;
  if (any(repeats)) pose.angle = pose.shear = 0.;
  mat2 turned = rotation(pose.angle) * mat2(pose.scale.x, 0, pose.shear, pose.scale.y) * scaling(mirror);
  matrix = scaling(scale) * turned;
  origin = (far + near) * scale + shift;
  bool cornersSnap = kind == IMAGE && pose.angle == 0. && pose.shear == 0. && turn.y == 0.;
  vec2 snapping = (PIXEL_ART || has(STILL)) && !cornersSnap ? roundToPixel(origin) - origin : vec2(0);
  origin += snapping;

  if (kind == TEXT) {
    bounds = floatsAt(record + 2);
    narrowTo(first.xy, first.zw);
  } else if (kind == IMAGE) {
    uint frame = texelFetch(frames, texel(slot), 0).x;
    vec4 kept = useFrame(int(header.y + frame * uint(FRAME_TEXELS)));
    if (first.w > 0.) first.xy = floatsAt(style.w + 3).xy;
    if (frame >= header.z) fill = vec4(0);
    if (any(repeats)) {
      origin = (mix(far, mod(far, pose.size * pose.scale), repeats) + near) * scale + shift;
      if (PIXEL_ART) origin += .5 - ROUNDING_POINT;
      detail.xy = 1. / kept.zw;
    }
    if (first.z > 0.) kept = useSlices(floatsAt(record + 2), kept, pose.size);
    narrowTo((kept.xy - first.xy) * pose.size, kept.zw * pose.size);
    if (any(repeats)) {
      low = mix(low, vec2(-1e9), repeats);
      high = mix(high, vec2(1e9), repeats);
    } else if (cornersSnap && (PIXEL_ART || !pose.moves)) hardenEdges(origin, origin + matrix * vec2(1));
    else style.x |= SOFT_EDGES;
  } else {
    // The shape's size, the line's width and a pill's radius.
    vec4 second = floatsAt(record + 2);
    vec2 stretch = pose.size / second.xy;
    origin = (far + turned * (first.xy * stretch) + near) * scale + shift + snapping;
    fill = premultiplied(colourOf(header.y) * tint);
    stroke = premultiplied(colourOf(header.z) * tint);
    bounds = vec4(first.zw, stretch);
    detail = vec4(floatsAt(record + 3).xy, second.z / 2., second.w);
    if (kind >= POLYGON) style.yzw = ivec3(wordsAt(record + 3).xyz);
    high = first.zw * abs(stretch) + detail.z;
    low = -high;
    style.x |= SOFT_EDGES;
    if (stretch.x * stretch.y == 0.) matrix = mat2(0);
  }
}

void tileQuad(int quad) {
  vec4 edges = texelFetch(tiles, texel(quad * TILE_TEXELS), 0);
  ivec2 facts = ivec2(texelFetch(tiles, texel(quad * TILE_TEXELS + 1), 0).xy);
  useFrame(facts.x);
  applyStyle(int(layers[1].x));
  fill = premultiplied(tint) * layers[1].y * (1. - float(facts.y >> FADE_SHIFT) / 255.);
  origin = layers[0].xy;
  matrix = scaling(layers[0].zw);
  style.z = facts.y;
  vec2 size = edges.zw - edges.xy;
  int sixths = facts.y >> TURN_SHIFT & 3;
  if (sixths > 0) {
    origin += matrix * (edges.xy + size / 2.);
    matrix *= rotation(radians(60.) * float(sixths));
    narrowTo(-size / 2., size);
    return;
  }
  narrowTo(edges.xy, size);
  // Neighbours work their common edge out by the same sum, so they agree on it.
  edges = layers[0].xyxy + edges * layers[0].zwzw;
  hardenEdges(edges.xy, edges.zw);
}

void particleQuad(int quad) {
  vec4 places = texelFetch(particles, texel(quad * PARTICLE_TEXELS), 0);
  vec4 times = texelFetch(particles, texel(quad * PARTICLE_TEXELS + 1), 0);
  vec4 facts = texelFetch(particles, texel(quad * PARTICLE_TEXELS + 2), 0);
  int entity = int(facts.y);
  uvec4 head = entityWords(entity, 0);
  int record = int(head.z) + STYLE_TEXELS;
  uvec4 header = wordsAt(record), colours = wordsAt(record + 2);
  vec4 sizes = floatsAt(record + 1);
  float share = blendOf(head) == BLEND_NONE ? 1. : alpha;
  float age = max(0., mix(times.x, times.y, share));
  vec2 stops = min(1., age / times.z) * vec2(header.zw);
  ivec2 below = ivec2(stops), above = ivec2(ceil(stops));
  float size = mix(sizes[below.x], sizes[above.x], fract(stops.x));
  vec4 colour = mix(colourOf(colours[below.y]), colourOf(colours[above.y]), fract(stops.y));
  style.x = int(header.x) | SOFT_EDGES;
  applyStyle(int(head.z));
  fill = premultiplied(colour * tint) * blendOpacity(entity);

  origin = layers[0].xy + mix(places.xy, places.zw, share) * layers[0].zw;
  matrix = scaling(layers[0].zw * size) * rotation(withinHalfTurn(facts.x + times.w * age));
  low = vec2(-.5);
  high = vec2(.5);
  bounds = vec4(.5, .5, 1, 1);
  detail.w = .5;
  if (int(header.x) != IMAGE) return;
  vec4 kept = useFrame(int(header.y));
  vec2 full = vec2(1, floatsAt(int(header.y) + 2).z);
  narrowTo((kept.xy - .5) * full, kept.zw * full);
}

void main() {
  int quad = gl_InstanceID * BLOCK_QUADS + (gl_VertexID >> 2);
  gl_Position = vec4(2, 2, 2, 1);
  point = units = vec2(0);
  style = ivec4(0);
  fill = stroke = bounds = detail = vec4(0);
  if (quad >= batch.z) return;
  turn = layers[3];
  if (source == FROM_ENTITIES) entityQuad(batch.y + quad);
  else if (source == FROM_TILES) tileQuad(batch.y + quad);
  else particleQuad(batch.y + quad);
  if (batch.x >= UNBLENDED) style.x &= ~ADDITIVE;
  if (determinant(matrix) == 0. || fill.a + stroke.a == 0. || turn.xy == vec2(0)) return;

  units = abs(determinant(matrix)) / vec2(length(matrix[1]), length(matrix[0]));
  if ((style.x & (KIND_MASK | SLICED | REPEAT_X | REPEAT_Y)) == IMAGE) chooseLevel();
  vec2 fringe = has(SOFT_EDGES) ? 1. / units : vec2(0);
  // Cut down to the canvas, which culls, bounds what repeats, and keeps a huge quad's corners precise.
  mat2 turning = mat2(turn.xy, -turn.y, turn.x), back = inverse(turning * matrix);
  bool isTurned = turn.xy != vec2(1, 0);
  vec2 centre = back * (moment.xy / 2. - (isTurned ? turn.zw + turning * (origin - turn.zw) : origin));
  vec2 reach = mat2(abs(back[0]), abs(back[1])) * (moment.xy / 2. + 1.);
  low = max(low - fringe, centre - reach);
  high = min(high + fringe, centre + reach);
  if (any(greaterThan(low, high))) return;
  point = mix(low, high, bvec2(gl_VertexID & 1, gl_VertexID & 2));
  vec2 corner = origin + matrix * point;
  // Neighbouring tiles reach their common corner by different sums. Once turned, the least difference could open a crack.
  if (isTurned) corner = turn.zw + turning * ((source == FROM_TILES ? round(corner * 16.) / 16. : corner) - turn.zw);
  gl_Position = vec4((corner / moment.xy * 2. - 1.) * vec2(1, -1), 0, 1);
  if (source != FROM_TILES) return;
  point = mix(point, 1. - point, bvec2(style.z & FLIP_X, style.z & FLIP_Y));
  if ((style.z & FLIP_DIAGONAL) != 0) point = point.yx;
}
`
