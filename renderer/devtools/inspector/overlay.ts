import type { Player } from '../../play/player.ts'
import type { Inspection } from '../../sim/inspect/inspection.ts'
import { BLENDED_POSE, blendView } from '../../sim/picture/blend.ts'
import { POSE, VIEW } from '../../sim/picture/picture.ts'
import { centreOf } from '../../sim/picture/views.ts'
import { build } from '../../ui/build.ts'
import { MOMENTS, poseAt } from './poses.ts'
import { tracePart } from './trace-part.ts'

const COLLIDER_COLOURS = {
  static: '#7fd4ff',
  kinematic: '#c9a2ff',
  dynamic: '#5be08a',
  asleep: '#98a2b3',
  sensor: '#ffe066',
} as const
const CONTACT_COLOUR = '#ff5d7a'
const JOINT_COLOUR = '#ff9df5'
const SELECTED_COLOUR = '#ffffff'
/** A dark line under each bright one keeps it readable on any game. */
const EDGE_COLOUR = '#000000a0'
/** In CSS pixels. */
const MARK_RADIUS = 3
const NORMAL_LENGTH = 14

/** What the overlay can show. */
export type OverlayLayer = 'Colliders' | 'Contacts' | 'Joints' | 'Poses'

/** Debug drawing over the picture: colliders, contacts, joints and poses. */
export class Overlay {
  readonly shown: Set<OverlayLayer> = new Set()
  readonly #player: Player
  readonly #canvas: HTMLCanvasElement = build('canvas', { className: 'es-overlay', hidden: true })
  readonly #pose: Float64Array = new Float64Array(BLENDED_POSE)
  readonly #view: Float64Array = new Float64Array(VIEW)
  readonly #paths: Map<string, Path2D> = new Map()
  /** How much of the world a CSS pixel covers. */
  #pixel: number = 1

  constructor(player: Player) {
    this.#player = player
    player.stage.append(this.#canvas)
  }

  /** Without an inspection, it shows nothing. */
  draw(inspection: Inspection | undefined): void {
    const canvas = this.#canvas
    canvas.hidden = !inspection || (this.shown.size === 0 && !inspection.selected)
    const context = inspection && !canvas.hidden && this.#begin()
    if (!context) return
    this.#traceBodies(inspection)
    if (this.shown.has('Joints'))
      for (const { from, to } of inspection.joints) {
        this.#mark(JOINT_COLOUR, ...from, ...to)
        this.#mark(JOINT_COLOUR, ...to, ...to)
      }
    const reach = NORMAL_LENGTH * this.#pixel
    if (this.shown.has('Contacts'))
      for (const { x, y, normalX, normalY } of inspection.contacts)
        this.#mark(CONTACT_COLOUR, x, y, x + normalX * reach, y + normalY * reach)
    if (this.shown.has('Poses')) this.#tracePoses()
    for (const [colour, path] of this.#paths) {
      context.lineWidth = 3 * this.#pixel
      context.strokeStyle = EDGE_COLOUR
      context.stroke(path)
      context.lineWidth = 1.5 * this.#pixel
      context.strokeStyle = colour
      context.stroke(path)
    }
    this.#paths.clear()
  }

  dispose(): void {
    this.#canvas.remove()
  }

  /** Clears the canvas, and puts it in the world's coordinates. */
  #begin(): CanvasRenderingContext2D | null {
    const { stage, settings, picture } = this.#player
    const canvas = this.#canvas
    const width = Math.round(stage.clientWidth * devicePixelRatio)
    const height = Math.round(stage.clientHeight * devicePixelRatio)
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    blendView(picture, this.#player.figures, this.#view)
    const [x, y, zoom, angle] = this.#view
    const [centreX, centreY] = [0, 1].map(
      (axis) => (centreOf(picture.viewport, settings.size, axis) * width) / settings.size[0],
    )
    const scale = (zoom * width) / settings.size[0]
    this.#pixel = devicePixelRatio / scale
    const context = canvas.getContext('2d')
    context?.reset()
    context?.translate(centreX, centreY)
    context?.rotate(-angle)
    context?.transform(scale, 0, 0, scale, -x * scale, -y * scale)
    return context
  }

  /** At the blended pose, so that each lies on what is drawn for it. */
  #traceBodies({ colliders, selected }: Inspection): void {
    const { ids } = this.#player.picture
    const pose = this.#pose
    let outlined = false
    for (const { slot, id, type, sensor, asleep, parts } of colliders) {
      const isSelected = id === selected?.id
      if (ids[slot] !== id || !(isSelected || this.shown.has('Colliders'))) continue
      const kind = sensor ? 'sensor' : asleep && type === 'dynamic' ? 'asleep' : type
      poseAt(this.#player, slot, 'Blended', pose)
      for (const part of parts) tracePart(this.#path(isSelected ? SELECTED_COLOUR : COLLIDER_COLOURS[kind]), part, pose)
      outlined ||= isSelected && parts.length > 0
    }
    if (!selected || outlined || ids[selected.slot] !== selected.id) return
    poseAt(this.#player, selected.slot, 'Blended', pose)
    const x = Math.max(Math.abs(pose[3] * pose[5]) / 2, 2 * MARK_RADIUS * this.#pixel)
    const y = Math.max(Math.abs(pose[4] * pose[6]) / 2, 2 * MARK_RADIUS * this.#pixel)
    tracePart(this.#path(SELECTED_COLOUR), { kind: 'polygon', points: [-x, -y, x, -y, x, y, -x, y] }, pose)
  }

  #tracePoses(): void {
    const { count, ids, poses, previousPoses } = this.#player.picture
    const pose = this.#pose
    const reach = NORMAL_LENGTH * this.#pixel
    for (let slot = 0; slot < count; slot++) {
      let moved = false
      for (let at = slot * POSE; at < (slot + 1) * POSE; at++) moved ||= poses[at] !== previousPoses[at]
      if (ids[slot] === 0 || !moved) continue
      for (const { name, colour } of MOMENTS) {
        poseAt(this.#player, slot, name, pose)
        // The line points up from the entity, and so shows its angle.
        this.#mark(colour, pose[0], pose[1], pose[0] + reach * Math.sin(pose[2]), pose[1] - reach * Math.cos(pose[2]))
      }
    }
  }

  /** A ring at a point, with a line to another. */
  #mark(colour: string, x: number, y: number, toX: number, toY: number): void {
    const path = this.#path(colour)
    const radius = MARK_RADIUS * this.#pixel
    path.moveTo(x + radius, y)
    path.arc(x, y, radius, 0, 2 * Math.PI)
    path.moveTo(x, y)
    path.lineTo(toX, toY)
  }

  #path(colour: string): Path2D {
    const path = this.#paths.get(colour) ?? new Path2D()
    this.#paths.set(colour, path)
    return path
  }
}
