// Pixel snapping along one axis. Rounding an entity and the camera apart makes what the camera follows flicker between
// two pixels. Rounding their difference makes the things that stand still shiver against each other. So each entity is
// rounded in the frame of reference in which it moves less.

/** Rounding turns at this fraction of a pixel, and not at a half, where many things lie and the least error flips them. */
export const ROUNDING_POINT = 0.4897

/** The whole device pixel for a position. */
export function roundToPixel(position: number): number {
  return Math.floor(position + (1 - ROUNDING_POINT))
}

/** Whether an entity moves less on the screen than in the world, given both steps of a tick in world pixels. */
export function movesWithCamera(step: number, cameraStep: number): boolean {
  return Math.abs(step - cameraStep) < Math.abs(step)
}

/**
 * What to add to an entity's exact position on the canvas before `roundToPixel`. `origin` is the exact position of the world's
 * origin. For all that does not move with the camera, it is as if the camera stood on a whole pixel.
 */
export function snapShift(origin: number, withCamera: boolean): number {
  return withCamera ? 0 : roundToPixel(origin) - origin
}
