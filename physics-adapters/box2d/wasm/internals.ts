// Everything that we know of box2d3-wasm beyond its public interface. It all holds for one version, and
// `checkBinary` refuses any other. We run the package's WebAssembly without its JavaScript, for three reasons:
// - That JavaScript builds its functions with `new Function`, which the page's content security policy forbids.
// - It starts asynchronously, but each world needs an instance of its own at once, so that its memory is its snapshot.
// - It makes an object for each value, and leaves out much of Box2D's C interface, such as the stiffness of a joint.
//
// To move to another version, take the names from `wasmImports` and `assignWasmExports` in its two .mjs files, and the
// offsets from `offsetof` on Box2D's headers, compiled for 32 bits. These are for Box2D's commit 3a4f0da8.

export const PACKAGE_VERSION = '5.2.0'

/** One of the package's two builds. They give the same results, but lay out their memory differently. */
export interface Build {
  /** The package's name for it. */
  readonly name: 'deluxe' | 'compat'
  /** The FNV-1a hash of its .wasm file. */
  readonly checksum: number
  /** The minified name of each import and export that we use. */
  readonly imports: Readonly<Record<string, string>>
  readonly exports: Readonly<Record<string, string>>
}

/** Reads 'a:first b:second' as { first: 'a', second: 'b' }. */
function names(list: string): Record<string, string> {
  return Object.fromEntries(list.split(/\s+/).map((pair) => pair.split(':').reverse()))
}

/** It needs a shared memory, which a page may make without being cross-origin isolated. We start none of its threads. */
export const SIMD_BUILD: Build = {
  name: 'deluxe',
  checksum: 0x74aee191,
  imports: names(`a:memory W:clock M:resizeHeap S:initMainThread R:awaitMailbox
    $:void _:bool t:integer G:bigint F:float Z:string B:wideString q:memoryView Y:emval A:enum o:enumValue
    s:valueObject m:valueField r:valueObjectEnd g:class i:constructor d:method ba:staticMethod e:property
    c:function z:constant l:createInvoker k:invoke f:decref n:incref y:getGlobal v:getProperty w:setProperty
    X:instanceOf p:newArray u:newString aa:newObject j:runDestructors`),
  exports: names(`ia:table ca:construct ga:malloc ha:free ta:initStack na:stackBase ma:stackEnd ya:setStackLimits
    ka:initThread ja:initThreadStorage`),
}

export const SCALAR_BUILD: Build = {
  name: 'compat',
  checksum: 0xe1847953,
  imports: names(`J:clock I:resizeHeap
    O:void N:bool u:integer D:bigint C:float M:string z:wideString r:memoryView L:emval y:enum o:enumValue
    t:valueObject n:valueField s:valueObjectEnd f:class j:constructor c:method Q:staticMethod d:property
    b:function x:constant i:createInvoker h:invoke e:decref k:incref w:getGlobal m:getProperty v:setProperty
    K:instanceOf q:newArray l:newString P:newObject g:runDestructors`),
  exports: names('R:memory W:table S:construct U:malloc V:free _:initStack Y:stackBase X:stackEnd ca:setStackLimits'),
}

/** The size of the SIMD build's memory, in pages of 64 KiB, and of a thread's stack, in bytes. */
export const MEMORY = { initial: 256, maximum: 32768, stackBytes: 65536 } as const

/** Throws unless these are the bytes that this file describes. */
export function checkBinary(build: Build, bytes: Uint8Array): void {
  let hash = 0x811c9dc5
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193)
  if (hash >>> 0 === build.checksum) return
  throw new Error(
    `The 'box2d' engine needs box2d3-wasm ${PACKAGE_VERSION} exactly, but Box2D.${build.name}.wasm is another ` +
      'version or is damaged. Install the packages again, with no override for box2d3-wasm.',
  )
}

// The structures of Box2D. Sizes and offsets count 32-bit words, except that a name which ends in "Byte" counts bytes.
// A vector is x, y. A transform is x, y, cosine, sine. A link of −1 is none.

/** Box2D's growable array. */
export const ARRAY = { size: 3, data: 0, count: 1, capacity: 2 } as const
// biome-ignore format: a table
export const WORLD = {
  size: 446, max: 128, arena: 0, arenaBytes: 1, trees: 8, colours: 54, bodies: 298, sets: 305, joints: 312,
  contacts: 319, islands: 326, shapes: 337, moveEvents: 352, beginEvents: 358, endEvents: 367, endEventIndex: 373,
  gravity: 395, restitutionThreshold: 398, maxSpeed: 399,  contactHertz: 401, preSolve: 429,
  inUseByte: 1780,
} as const
/** Bodies, joints and contacts lie in solver sets. Each sleeping island has one, from index 3 on. */
export const SET = { size: 16, static: 0, awake: 2, bodies: 0, states: 3, joints: 6, contacts: 9 } as const
/** The awake joints and touching contacts lie in the colours of the constraint graph instead. */
export const COLOUR = { size: 10, count: 24, contacts: 3, joints: 6 } as const
export const ISLAND = { size: 13, firstBody: 3 } as const
/** There is a tree for each type of body, in the order of `BODY_TYPES`. */
export const TREE = { size: 11, nodes: 0, root: 1, capacity: 3 } as const
export const TREE_NODE = { size: 10, bounds: 0, children: 6, shape: 6, flags: 9, isLeaf: 0x40000 } as const
export const BODY_TYPES = { static: 0, kinematic: 1, dynamic: 2 } as const
// biome-ignore format: a table
export const BODY = {
  size: 30, userData: 8, set: 9, indexInSet: 10, firstContact: 11,  jointCount: 17, island: 18,
  nextInIsland: 20, sleepThreshold: 23, sleepTime: 24, generation: 29,
} as const
// biome-ignore format: a table
export const BODY_SIM = {
  size: 24, transform: 0, centre: 4, localCentre: 10, force: 12, torque: 14, inverseMass: 15, inverseInertia: 16,
  minExtent: 17, maxExtent: 18, damping: 19, spinDamping: 20, gravityScale: 21, body: 22, flags: 23,
  isBullet: 0x10, wasSwept: 0x40,
} as const
export const BODY_STATE = { size: 8, velocity: 0, spin: 2 } as const
export const SHAPE = { size: 72, index: 0, body: 1, userData: 32 } as const
export const POLYGON = { size: 36, points: 0, normals: 16, centroid: 32, count: 35 } as const
/** A body's contacts are linked by keys. A key is twice a contact's index, plus which of its two edges is the body's. */
// biome-ignore format: a table
export const CONTACT = {
  size: 17, set: 0, colour: 1, indexInSet: 2, shapes: 3, edges: 6, edgeSize: 3, edgeBody: 0, edgeNext: 2, flags: 15,
  generation: 16, isTouching: 1,
} as const
/** `masses` is the inverse mass and the inverse inertia of one body, then of the other. */
// biome-ignore format: a table
export const CONTACT_SIM = {
  size: 44, contact: 0, states: 1, masses: 5, normal: 9, points: 12, pointCount: 36, friction: 37, restitution: 38,
} as const
// biome-ignore format: a table
export const POINT = {
  size: 12, place: 0, arms: 2, separation: 6, impulse: 7, frictionImpulse: 8, totalImpulse: 9, velocity: 10,
} as const
export const MOVE_EVENT = { size: 8, userData: 0, transform: 1 } as const
/** Of a contact that began or ended. An id's first word is an index plus one. */
export const TOUCH_EVENT = { size: 7, contactId: 4, generation: 6 } as const
export const JOINT = { size: 17, set: 1, colour: 2, indexInSet: 3, generation: 16 } as const
export const JOINT_SIM = { size: 63, type: 3, frameA: 4, frameB: 8, masses: 12, hertz: 16 } as const
// The rest of a joint's simulation, by its type. `impulse` is that of the last substep.
// biome-ignore format: a table
export const DISTANCE = {
  length: 23, hertz: 24, dampingRatio: 25, minLength: 28, maxLength: 29, impulse: 32, lowerImpulse: 33,
  upperImpulse: 34, springByte: 192, limitByte: 193,
} as const
export const MOTOR = { hertz: 28, dampingRatio: 29, maxForce: 30, impulse: 37 } as const
// biome-ignore format: a table
export const PRISMATIC = {
  impulse: 23, motorImpulse: 26, lowerImpulse: 27, upperImpulse: 28, strength: 32, speed: 33, lower: 34, upper: 35,
  limitByte: 205, motorByte: 206,
} as const
// biome-ignore format: a table
export const REVOLUTE = {
  impulse: 23, motorImpulse: 26, lowerImpulse: 27, upperImpulse: 28, strength: 32, speed: 33, lower: 34, upper: 35,
  limitByte: 210, motorByte: 209,
} as const
export const WELD = { impulse: 33 } as const
/** Where all the impulses of a joint start and end, by Box2D's number for its type. */
// biome-ignore format: a table
export const JOINT_IMPULSES: readonly (readonly [number, number])[] = [
  [32, 36], [0, 0], [34, 40], [23, 29], [23, 29], [33, 36], [23, 28],
]

export const WORLD_DEF = { gravity: 0, workerCount: 11, enqueueTask: 12, finishTask: 13 } as const
// biome-ignore format: a table
export const BODY_DEF = {
  type: 0, transform: 1, gravityScale: 10, sleepThreshold: 11, userData: 13, lockRotationByte: 58, canSleepByte: 59,
  bulletByte: 61, fastRotationByte: 63,
} as const
// biome-ignore format: a table
export const SHAPE_DEF = {
  userData: 0, friction: 2, restitution: 3, category: 12, mask: 14, contactEventsByte: 75, preSolveByte: 77,
  updateMassByte: 79,
} as const
export const JOINT_DEF = { bodyA: 1, bodyB: 3, collideByte: 72 } as const

/**
 * Box2D has no call for each substep, but its solver reads the clock for its profile: this many times before the first
 * substep, in each, and after the last.
 */
export const CLOCK_READINGS = { before: 2, each: 5, after: 2 } as const
/** A chunk of the C allocator. Its head holds its size in bytes, and two flags. A free one begins with its links. */
export const CHUNK = { head: 1, previousInUse: 1, inUse: 2, linkBytes: 32, alignment: 8 } as const
/** A rigid joint is a spring of this many radians in a substep. */
export const JOINT_RADIANS_PER_SUBSTEP: number = Math.PI / 2
/** A contact between moving bodies takes back this share of their overlap in a substep. */
export const CONTACT_BIAS_PER_SUBSTEP = 0.0356
/** Box2D's shortest segment, in metres. */
export const LINEAR_SLOP = 0.005
