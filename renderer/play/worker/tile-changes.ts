// Carries the tiles that a game has changed out of a worker, each chunk once.
import type { TileChunk } from '../../sim/assets/tile-map.ts'
import type { Picture } from '../../sim/picture/picture.ts'

/** For each changed layer, by its entity's id: its new chunks, and whether they join those that the page has. */
export type TileChanges = Map<number, { readonly chunks: TileChunk[]; readonly joins: boolean }>

export class TileSender {
  private revision: number = 0
  private readonly sent: WeakSet<object> = new WeakSet()

  changes({ tileEdits, tilesRevision }: Picture): TileChanges | undefined {
    if (tilesRevision === this.revision) return undefined
    this.revision = tilesRevision
    const changes: TileChanges = new Map()
    for (const [id, edits] of tileEdits) {
      const chunks = [...edits.values()].filter((chunk) => !this.sent.has(chunk))
      changes.set(id, { chunks, joins: this.sent.has(edits) })
      for (const sent of [edits, ...chunks]) this.sent.add(sent)
    }
    return changes
  }
}

export function applyTileChanges(picture: Picture, changes: TileChanges): void {
  const before = picture.tileEdits
  picture.tileEdits = new Map()
  picture.tilesRevision++
  for (const [id, { chunks, joins }] of changes) {
    const edits = (joins && before.get(id)) || new Map<number, TileChunk>()
    for (const chunk of chunks) edits.set(chunk.key, chunk)
    picture.tileEdits.set(id, edits)
  }
}
