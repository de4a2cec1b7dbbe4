/** Packs rectangles into a page, in rows. */
export class RectanglePacker {
  /** Where the last rectangle went. */
  x: number = 0
  y: number = 0
  /** How far down the page is in use. */
  bottom: number = 0

  private readonly width: number
  private readonly height: number
  private readonly rows: { readonly top: number; readonly height: number; used: number }[] = []

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
  }

  /** Returns whether there was room. */
  place(width: number, height: number): boolean {
    if (width > this.width) return false
    const roomBelow = this.bottom + height <= this.height
    let row = this.rows.find(
      (each) => each.used + width <= this.width && each.height >= height && (each.height <= 2 * height || !roomBelow),
    )
    if (!row) {
      if (!roomBelow) return false
      row = { top: this.bottom, height, used: 0 }
      this.rows.push(row)
      this.bottom += height
    }
    this.x = row.used
    this.y = row.top
    row.used += width
    return true
  }
}
