// JavaScript leaves the last digits of Math.sin and its kin to each runtime, so a replay made in one would drift in
// another. These use only +, −, ×, ÷ and square roots, which IEEE 754 fixes to the bit. Each brings its argument near
// zero and sums a Taylor series there, and is within a few units in the last place.

// π/2 and ln 2 as sums. The leading terms end in zero bits, so their whole multiples are exact (Cody and Waite).
const QUARTER_TURN_HIGH = 1.5707963109016418
const QUARTER_TURN_MIDDLE = 1.5893254712295857e-8
const QUARTER_TURN_LOW = 6.123233995736766e-17
const LN2_HIGH = 0.6931471803691238
const LN2_LOW = 1.9082149292705877e-10
/** Up to here, in radians, those multiples are exact. Beyond, the error is about the angle's own rounding. */
const LARGEST_EXACT_ANGLE = 2e8
/** Beyond this, either way, e^x is 0 or Infinity. */
const LARGEST_EXPONENT = 746
/** atan of 0, ¼, ½, ¾ and 1. */
const ATAN_OF_QUARTERS = Float64Array.of(0, 0.24497866312686414, 0.4636476090008061, 0.6435011087932844, Math.PI / 4)

/** 2^n at index n + MAX_DOUBLINGS. Two of them multiply to any power that a double holds. */
const MAX_DOUBLINGS = 540
const POWERS_OF_TWO = new Float64Array(2 * MAX_DOUBLINGS + 1).fill(1)
for (let n = 1; n <= MAX_DOUBLINGS; n++) {
  POWERS_OF_TWO[MAX_DOUBLINGS + n] = POWERS_OF_TWO[MAX_DOUBLINGS + n - 1] * 2
  POWERS_OF_TWO[MAX_DOUBLINGS - n] = POWERS_OF_TWO[MAX_DOUBLINGS - n + 1] / 2
}

// The public functions are small enough to be inlined, and hand their numbers over in here so that none is boxed.
const scratch = new Float64Array(2)

/** The sine of an angle in radians. Unlike `Math.sin`, it gives the same bits on every machine. */
export function sin(angle: number): number {
  scratch[0] = angle
  cosSin(scratch, 0, scratch)
  return scratch[1]
}

/** The cosine of an angle in radians. Unlike `Math.cos`, it gives the same bits on every machine. */
export function cos(angle: number): number {
  scratch[0] = angle
  cosSin(scratch, 0, scratch)
  return scratch[0]
}

/** The angle of the direction (x, y), from −π to π. Unlike `Math.atan2`, it gives the same bits on every machine. */
export function atan2(y: number, x: number): number {
  scratch[0] = y
  scratch[1] = x
  atan2InScratch()
  return scratch[0]
}

/** e to the power of x. Unlike `Math.exp`, it gives the same bits on every machine. */
export function exp(x: number): number {
  scratch[0] = x
  expInScratch()
  return scratch[0]
}

/** The length of (x, y), for sizes from 1e-150 to 1e150. Unlike `Math.hypot`, it gives the same bits on every machine. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y)
}

/** Writes the cosine and the sine of `angles[index]` into `into[0]` and `into[1]`, for the price of one of them. */
export function cosSin(angles: Float64Array, index: number, into: Float64Array): void {
  let angle = angles[index]
  if (angle === 0) {
    into[0] = 1
    into[1] = angle
    return
  }
  if (Math.abs(angle) > LARGEST_EXACT_ANGLE) angle %= 2 * Math.PI
  const quarters = Math.floor(angle * (2 / Math.PI) + 0.5)
  const x = angle - quarters * QUARTER_TURN_HIGH - quarters * QUARTER_TURN_MIDDLE - quarters * QUARTER_TURN_LOW
  const z = x * x
  const sineTail = 1 / 362880 - z * (1 / 39916800 - z * (1 / 6227020800 - z * (1 / 1307674368e3 - z / 355687428096e3)))
  const sine = x - x * z * (1 / 6 - z * (1 / 120 - z * (1 / 5040 - z * sineTail)))
  const cosineTail = 1 / 3628800 - z * (1 / 479001600 - z * (1 / 87178291200 - z * (1 / 20922789888e3)))
  const cosine = 1 - z * (1 / 2 - z * (1 / 24 - z * (1 / 720 - z * (1 / 40320 - z * cosineTail))))
  const sign = quarters & 2 ? -1 : 1
  into[0] = sign * (quarters & 1 ? -sine : cosine)
  into[1] = sign * (quarters & 1 ? cosine : sine)
}

function atan2InScratch(): void {
  const y = scratch[0]
  const x = scratch[1]
  const rise = Math.abs(y)
  const run = Math.abs(x)
  // Equal sides include two zeros and two infinities, whose ratio is not a number.
  const slope = rise === run ? Math.sign(rise) : Math.min(rise, run) / Math.max(rise, run)
  // atan(slope) = atan(near) + atan(u), and u is at most ⅛.
  const quarters = Math.floor(slope * 4 + 0.5) | 0
  const near = quarters / 4
  const u = (slope - near) / (1 + slope * near)
  const z = u * u
  const tail = 1 / 9 - z * (1 / 11 - z * (1 / 13 - z * (1 / 15 - z * (1 / 17))))
  let angle = ATAN_OF_QUARTERS[quarters] + (u - u * z * (1 / 3 - z * (1 / 5 - z * (1 / 7 - z * tail))))
  if (rise > run) angle = Math.PI / 2 - angle
  // Dividing shows the sign of a zero.
  if (x < 0 || 1 / x < 0) angle = Math.PI - angle
  scratch[0] = y < 0 || 1 / y < 0 ? -angle : angle
}

function expInScratch(): void {
  const x = Math.max(-LARGEST_EXPONENT, Math.min(LARGEST_EXPONENT, scratch[0]))
  const doublings = Math.floor(x * Math.LOG2E + 0.5) | 0
  const r = x - doublings * LN2_HIGH - doublings * LN2_LOW
  const end = 1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600 + r * (1 / 6227020800)))
  const tail = 1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * (1 / 362880 + r * end)))
  const power = 1 + (r + r * r * (1 / 2 + r * (1 / 6 + r * (1 / 24 + r * (1 / 120 + r * tail)))))
  const half = doublings >> 1
  scratch[0] = power * POWERS_OF_TWO[MAX_DOUBLINGS + half] * POWERS_OF_TWO[MAX_DOUBLINGS + doublings - half]
}
