import { LOG_LENGTH } from './change-log.ts'
import { type Picture, POSE, SIZE_AND_SCALE, VIEW, type View } from './picture.ts'

export function emptyPicture(slots: number): Picture {
  return {
    revision: 0,
    previousRevision: -1,
    seconds: 0,
    count: 0,
    poses: new Float64Array(slots * POSE),
    previousPoses: new Float64Array(slots * POSE),
    sizeAndScale: new Float64Array(slots * SIZE_AND_SCALE),
    previousSizeAndScale: new Float64Array(slots * SIZE_AND_SCALE),
    sizeAndScaleRevision: 0,
    frames: new Uint16Array(slots),
    framesRevision: 0,
    ids: new Float64Array(slots),
    parents: new Int32Array(slots),
    blends: new Uint8Array(slots),
    depths: new Float64Array(slots),
    depthsRevision: 0,
    appearances: [],
    structureVersion: 0,
    changeLog: new Int32Array(LOG_LENGTH),
    changeCount: 0,
    ...emptyView(),
    otherViews: [],
    particles: [],
    systems: {},
    tileEdits: new Map(),
    tilesRevision: 0,
  }
}

export function emptyView(): View {
  return {
    camera: new Float64Array(VIEW),
    previousCamera: new Float64Array(VIEW),
    followed: -1,
    viewport: undefined,
    shownLayers: undefined,
    backdrop: 0,
  }
}
