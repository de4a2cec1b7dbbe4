/** Interpolation, for the vertex shader. It gives the same poses as `blendPose`. entity-records.ts has the layout. */
export const POSE_SHADER: string = `
uniform usampler2D poses, previousPoses, entities, entityOfSlot;
uniform int firstFresh;

// A double as the sum of two floats, a head and a tail. The head alone is good to a sixteenth of a pixel at a million.
vec2 doubleAt(usampler2D data, int index) {
  uvec2 bits = texelFetch(data, texel(index), 0).xy;
  int exponent = min(int(bits.y >> 20 & 0x7ffu) - 1023 + 127, 254);
  if (exponent <= 52) return vec2(0);
  uint signBit = bits.y & 0x80000000u;
  float head = uintBitsToFloat(signBit | uint(exponent) << 23 | (bits.y & 0xfffffu) << 3 | bits.x >> 29);
  return vec2(head, float(bits.x & 0x1fffffffu) * uintBitsToFloat(signBit | uint(exponent - 52) << 23));
}

// How far one number of a pose has come in this tick.
float stepTo(vec2 now, int index) {
  vec2 difference = now - doubleAt(previousPoses, index);
  return difference.x + difference.y;
}

// Takes whole turns off an angle. A turn is split in two so that the product with its first part is exact.
float withinHalfTurn(float angle) {
  float turns = round(angle / 6.28318531);
  return angle - turns * 6.28125 - turns * 1.93530718e-3;
}

mat2 rotation(float angle) {
  return angle == 0. ? mat2(1) : mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

uvec4 entityWords(int entity, int part) {
  return texelFetch(entities, texel(entity * ENTITY_TEXELS + part), 0);
}

int slotOf(uvec4 head) { return int(head.x >> LAYER_BITS + 2); }
int blendOf(uvec4 head) { return int(head.x >> LAYER_BITS & 3u); }
int parentOf(uvec4 head) { return int(head.y) < 0 ? -1 : int(texelFetch(entityOfSlot, texel(int(head.y)), 0).x); }

// The position is head + tail + offset: the first two are its root's, and the offset leads from there.
struct Pose {
  vec2 head, tail, offset, rootStep, size, scale;
  float angle, shear, opacity;
  bool moves, followed;
};

void scaleBy(vec2 scale, inout Pose pose) {
  float angle = pose.angle, shear = 0.;
  if (scale.x * scale.y < 0.) pose.angle = -angle;
  if (angle != 0. && abs(scale.x) != abs(scale.y)) {
    vec2 turn = vec2(cos(angle), sin(angle)), axis = scale * turn;
    float size = (scale.x < 0. ? -1. : 1.) * max(length(axis), 1e-30);
    pose.angle = atan(axis.y / size, axis.x / size);
    shear = (scale.y * scale.y - scale.x * scale.x) * turn.x * turn.y / size;
    scale = vec2(size, scale.x * scale.y / size);
  }
  pose.shear = scale.x * pose.shear + shear * pose.scale.y;
  pose.scale *= scale;
}

Pose blendPose(int entity) {
  Pose pose = Pose(vec2(0), vec2(0), vec2(0), vec2(0), vec2(0), vec2(1), 0., 0., 1., false, false);
  for (int link = entity; link >= 0;) {
    uvec4 head = entityWords(link, 0);
    int at = slotOf(head) * POSE, blend = blendOf(head);
    float positionLag = blend == BLEND_NONE ? 0. : 1. - alpha;
    float lag = blend == BLEND_ALL ? positionLag : 0.;
    vec2 x = doubleAt(poses, at), y = doubleAt(poses, at + 1), turn = doubleAt(poses, at + 2);
    vec4 form = uintBitsToFloat(entityWords(link, 1)), rest = uintBitsToFloat(entityWords(link, 2));
    if (link >= firstFresh) {
      form -= (form - uintBitsToFloat(entityWords(link, 3))) * lag;
      rest.x -= (rest.x - uintBitsToFloat(head.w)) * lag;
    } else rest.yzw = vec3(stepTo(x, at), stepTo(y, at + 1), withinHalfTurn(stepTo(turn, at + 2)));
    float angle = withinHalfTurn(turn.x) + turn.y - rest.w * lag;
    if (link == entity) pose.size = form.xy;
    pose.offset = rotation(angle) * (form.zw * (pose.head + pose.tail + pose.offset));
    pose.head = vec2(x.x, y.x);
    pose.rootStep = rest.yz;
    pose.tail = vec2(x.y, y.y) - pose.rootStep * positionLag;
    scaleBy(form.zw, pose);
    pose.angle += angle;
    pose.opacity *= rest.x;
    pose.moves = pose.moves || pose.rootStep != vec2(0);
    pose.followed = pose.followed || slotOf(head) == followedSlot;
    link = parentOf(head);
  }
  pose.opacity = clamp(pose.opacity, 0., 1.);
  return pose;
}

float blendOpacity(int entity) {
  float opacity = 1.;
  for (int link = entity; link >= 0;) {
    uvec4 head = entityWords(link, 0);
    float lag = link >= firstFresh && blendOf(head) == BLEND_ALL ? 1. - alpha : 0.;
    opacity *= mix(uintBitsToFloat(entityWords(link, 2).x), uintBitsToFloat(head.w), lag);
    link = parentOf(head);
  }
  return clamp(opacity, 0., 1.);
}
`
