/** Bodies this near, in pixels, are in contact. */
export const TOUCH_PX = 0.02
/** A contact lasts until they are this far apart, so that it does not flicker. */
export const RELEASE_PX = 0.5
/** An overlap this shallow is not worth stopping for: a ledge so low is a seam. */
export const SKIN_PX = 0.5
