import { type Compiled, type WasmFunction, type WasmMemory, wasm } from './compile.ts'
import { Emval } from './emval.ts'
import { MEMORY, WORLD, WORLD_DEF } from './internals.ts'

const PAGE_BYTES = 65536
/** Room for the arguments and the result of one call. The largest is a polygon. */
const SCRATCH_WORDS = 40

/** The functions of Box2D that we call. A structure is passed by its address, and returned through a first argument. */
const FUNCTIONS = [
  'b2DefaultWorldDef',
  'b2CreateWorld',
  'b2World_Step',
  'b2DefaultBodyDef',
  'b2CreateBody',
  'b2DestroyBody',
  'b2Body_SetAwake',
  'b2Body_SetMassData',
  'b2Body_SetTransform',
  'b2DefaultShapeDef',
  'b2CreateCircleShape',
  'b2CreateCapsuleShape',
  'b2CreateSegmentShape',
  'b2CreatePolygonShape',
  'b2DefaultDistanceJointDef',
  'b2CreateDistanceJoint',
  'b2DefaultMotorJointDef',
  'b2CreateMotorJoint',
  'b2DefaultPrismaticJointDef',
  'b2CreatePrismaticJoint',
  'b2DefaultRevoluteJointDef',
  'b2CreateRevoluteJoint',
  'b2DefaultWeldJointDef',
  'b2CreateWeldJoint',
  'b2Joint_SetCollideConnected',
  'b2DestroyJoint',
] as const

/** What Box2D calls in the course of a step. */
export interface StepHooks {
  /** Whether this step should rebuild the parts of the broad phase's trees in which bodies have moved. */
  readonly rebuildsTrees: boolean
  /** The contacts have been found. Returns whether the solver should run. */
  beforeSolver(): boolean
  afterSolver(): void
  clockRead(): void
  /** Whether two shapes meet, at the point and the normal that lie at these word addresses. */
  preSolve(shapeA: number, shapeB: number, point: number, normal: number): boolean
}

interface Table {
  get(index: number): WasmFunction
  set(index: number, value: unknown): void
  grow(count: number): number
}

/** A running copy of Box2D, with a memory of its own that holds one world. */
export class Instance {
  /** Views of the memory. Any call may replace them. */
  u8!: Uint8Array
  i32!: Int32Array
  f32!: Float32Array
  hooks: StepHooks | undefined
  readonly compiled: Compiled
  readonly exports: Record<string, WasmFunction>
  readonly emval: Emval = new Emval()
  readonly call: Record<(typeof FUNCTIONS)[number], WasmFunction>
  /** Word addresses: of the world's structure and its id, and of room for a definition, a value, an id and a result. */
  world = 0
  readonly worldId: number
  readonly definition: number
  readonly value: number
  readonly id: number
  readonly result: number
  private treeTask = 0
  private readonly memory: WasmMemory
  private readonly table: Table
  private readonly functions: (WasmFunction | undefined)[] = []

  constructor(compiled: Compiled) {
    const { build, module, registrations } = compiled
    const { initial, maximum } = MEMORY
    const shared = build.imports.memory ? new wasm.Memory({ initial, maximum, shared: true }) : undefined
    const callbacks = this.callbacksFor(compiled)
    const { exports } = new wasm.Instance(module, { a: this.importsFor(compiled, shared, callbacks.c) })
    const named = Object.fromEntries(Object.entries(build.exports).map(([name, short]) => [name, exports[short]]))
    this.compiled = compiled
    this.exports = named as Record<string, WasmFunction>
    this.memory = shared ?? (named.memory as WasmMemory)
    this.table = named.table as Table
    this.reserve(0)
    const { initStack, setStackLimits, stackBase, stackEnd, construct, malloc } = this.exports
    initStack()
    setStackLimits(stackBase(), stackEnd())
    construct()
    const indexes = new Map<string, number>()
    for (const { kind, values } of registrations) if (kind === 'function') indexes.set(this.text(values[0]), values[5])
    const entries = FUNCTIONS.map((name) => [name, this.functionAt(indexes.get(name) as number)])
    this.call = Object.fromEntries(entries)
    const room = (): number => malloc(4 * SCRATCH_WORDS) >> 2
    this.worldId = room()
    this.definition = room()
    this.value = room()
    this.id = room()
    this.result = room()
    this.createWorld(callbacks.a, callbacks.b)
  }

  functionAt(index: number): WasmFunction {
    this.functions[index] ??= this.table.get(index)
    return this.functions[index]
  }

  /** The C string at a byte address. */
  text(address: number): string {
    let text = ''
    for (let at = address; this.u8[at] !== 0; at++) text += String.fromCharCode(this.u8[at])
    return text
  }

  /** Grows the memory to at least that many bytes. */
  reserve(bytes: number): void {
    const { memory } = this
    const held = memory.buffer.byteLength
    if (bytes > held) memory.grow(Math.ceil((Math.max(bytes, 1.25 * held) - held) / PAGE_BYTES))
    if (this.u8?.length === memory.buffer.byteLength) return
    this.u8 = new Uint8Array(memory.buffer)
    this.i32 = new Int32Array(memory.buffer)
    this.f32 = new Float32Array(memory.buffer)
  }

  /** Box2D's task system, its pre-solve callback and its clock. The time is left unwritten: only the profile uses it. */
  private callbacksFor({ callbacks }: Compiled): Record<string, unknown> {
    const preSolve = (a: number, b: number, point: number, normal: number): boolean =>
      this.hooks?.preSolve(this.i32[a >> 2] - 1, this.i32[b >> 2] - 1, point >> 2, normal >> 2) ?? true
    const clock = (): number => {
      this.hooks?.clockRead()
      return 0
    }
    return new wasm.Instance(callbacks, { a: { a: this.runTask.bind(this), b: preSolve, c: clock } }).exports
  }

  private importsFor(
    { build, module, registrations }: Compiled,
    memory: WasmMemory | undefined,
    clock: unknown,
  ): object {
    const isFirst = registrations.length === 0
    const known: Record<string, unknown> = Object.assign(Object.create(null), this.emval.imports(this), {
      memory,
      clock,
      resizeHeap: (bytes: number): boolean => {
        this.reserve(bytes >>> 0)
        return true
      },
      initMainThread: (thread: number): void => {
        this.exports.initThread(thread, 1, 1, 0, MEMORY.stackBytes, 0)
        this.exports.initThreadStorage()
      },
      awaitMailbox: (): void => {},
    })
    const refuse = (): never => {
      throw new Error('Box2D stopped: it was given a bad value, or asked to start a thread, through world.native.')
    }
    const imports: Record<string, unknown> = {}
    for (const { name } of wasm.Module.imports(module)) imports[name] = refuse
    for (const [kind, short] of Object.entries(build.imports)) {
      imports[short] = known[kind] ?? ((...values: number[]) => isFirst && registrations.push({ kind, values }))
    }
    return imports
  }

  /** We are Box2D's task system, which lets us act between its search for contacts and its solver. */
  private createWorld(runTask: unknown, preSolve: unknown): void {
    const { call, definition, table } = this
    const first = table.grow(2)
    table.set(first, runTask)
    table.set(first + 1, preSolve)
    call.b2DefaultWorldDef(4 * definition)
    this.f32.fill(0, definition + WORLD_DEF.gravity, definition + WORLD_DEF.gravity + 2)
    this.i32[definition + WORLD_DEF.workerCount] = 1
    this.i32[definition + WORLD_DEF.enqueueTask] = first
    // It must be given, but is never called for a task that was run at once.
    this.i32[definition + WORLD_DEF.finishTask] = first
    call.b2CreateWorld(4 * this.worldId, 4 * definition)
    // The first task of a step rebuilds the trees, and is given the world's address.
    call.b2World_Step(4 * this.worldId, 1, 1)
    this.i32[this.world + WORLD.preSolve] = first + 1
  }

  private runTask(task: number, count: number, minRange: number, context: number): number {
    if (this.world === 0) {
      this.world = context >> 2
      this.treeTask = task
    }
    if (task === this.treeTask && this.hooks?.rebuildsTrees === false) return 0
    // Of the tasks that cannot be divided, all but the solver work on the world itself.
    const hooks = minRange === 1 && context >> 2 !== this.world ? this.hooks : undefined
    if (hooks && !hooks.beforeSolver()) return 0
    this.functionAt(task)(0, count, 0, context)
    hooks?.afterSolver()
    return 0
  }
}
