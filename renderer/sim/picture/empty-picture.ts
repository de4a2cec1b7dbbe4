import { LOG_LENGTH } from './change-log.ts'
import { FORM, type Picture, POSE, VIEW, type View } from './picture.ts'

export function emptyPicture(slots: number): Picture {
  return {
    revision: 0,
    previousRevision: -1,
    seconds: 0,
    count: 0,
    poses: new Float64Array(slots * POSE),
    previousPoses: new Float64Array(slots * POSE),
    forms: new Float64Array(slots * FORM),
    previousForms: new Float64Array(slots * FORM),
    formsRevision: 0,
    frames: new Uint16Array(slots),
    framesRevision: 0,
    ids: new Float64Array(slots),
    parents: new Int32Array(slots),
    blends: new Uint8Array(slots),
    depths: new Float64Array(slots),
    depthsRevision: 0,
    appearances: [],
    castRevision: 0,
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
