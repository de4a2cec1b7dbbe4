/** The blend, for the vertex shader. It gives the same poses as `blendPose`. */
export const POSE_SHADER: string = `
uniform usampler2D poses, previousPoses, forms, previousForms, blends;
uniform isampler2D parents;

// A double as the sum of two floats. The first alone is good to a sixteenth of a pixel at a million.
vec2 doubleAt(usampler2D data, int index) {
  uvec2 bits = texelFetch(data, texel(index), 0).xy;
  int exponent = min(int(bits.y >> 20 & 0x7ffu) - 1023 + 127, 254);
  if (exponent <= 52) return vec2(0);
  uint signBit = bits.y & 0x80000000u;
  float head = uintBitsToFloat(signBit | uint(exponent) << 23 | (bits.y & 0xfffffu) << 3 | bits.x >> 29);
  return vec2(head, float(bits.x & 0x1fffffffu) * uintBitsToFloat(signBit | uint(exponent - 52) << 23));
}

// One number of a pose: its current head and tail, and how far it has come in this tick.
vec3 poseAt(int index) {
  vec2 now = doubleAt(poses, index);
  vec2 difference = now - doubleAt(previousPoses, index);
  return vec3(now, difference.x + difference.y);
}

float formAt(int index, float lag) {
  float now = doubleAt(forms, index).x;
  return now - (now - doubleAt(previousForms, index).x) * lag;
}

// Takes whole turns off an angle. A turn is split in two so that the product with its first part is exact.
float withinHalfTurn(float angle) {
  float turns = round(angle / 6.28318531);
  return angle - turns * 6.28125 - turns * 1.93530718e-3;
}

mat2 rotation(float angle) {
  return angle == 0. ? mat2(1) : mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

// The place is head + tail + offset: the first two are its root's, and the offset leads from there.
struct Pose {
  vec2 head, tail, offset, rootStep, size, scale;
  float angle, opacity;
  bool moves, followed;
};

int blendOf(int slot) {
  return int(texelFetch(blends, texel(slot), 0).x);
}

float blendOpacity(int slot) {
  float opacity = 1.;
  for (int link = slot; link >= 0; link = texelFetch(parents, texel(link), 0).x) {
    opacity *= formAt(link * FORM + 4, blendOf(link) == BLEND_ALL ? 1. - alpha : 0.);
  }
  return clamp(opacity, 0., 1.);
}

Pose blendPose(int slot) {
  Pose pose = Pose(vec2(0), vec2(0), vec2(0), vec2(0), vec2(0), vec2(1), 0., 1., false, false);
  for (int link = slot; link >= 0; link = texelFetch(parents, texel(link), 0).x) {
    int blend = blendOf(link);
    float placeLag = blend == BLEND_NONE ? 0. : 1. - alpha;
    float lag = blend == BLEND_ALL ? placeLag : 0.;
    vec3 x = poseAt(link * POSE), y = poseAt(link * POSE + 1), turn = poseAt(link * POSE + 2);
    float angle = withinHalfTurn(turn.x) + turn.y - withinHalfTurn(turn.z) * lag;
    vec2 scale = vec2(formAt(link * FORM + 2, lag), formAt(link * FORM + 3, lag));
    if (link == slot) pose.size = vec2(formAt(link * FORM, lag), formAt(link * FORM + 1, lag));
    pose.offset = rotation(angle) * (scale * (pose.head + pose.tail + pose.offset));
    pose.head = vec2(x.x, y.x);
    pose.rootStep = vec2(x.z, y.z);
    pose.tail = vec2(x.y, y.y) - pose.rootStep * placeLag;
    pose.angle = angle + (scale.x * scale.y < 0. ? -pose.angle : pose.angle);
    pose.scale *= scale;
    pose.opacity *= formAt(link * FORM + 4, lag);
    pose.moves = pose.moves || pose.rootStep != vec2(0);
    pose.followed = pose.followed || link == followedSlot;
  }
  pose.opacity = clamp(pose.opacity, 0., 1.);
  return pose;
}
`
