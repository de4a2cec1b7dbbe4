import { grown } from '../../../math/grown.ts'

/** A growable list of numbers that goes into snapshots. */
export class Table<Numbers extends Float64Array | Int32Array> {
  data: Numbers
  length = 0

  constructor(data: Numbers) {
    this.data = data
  }

  /** Makes it at least that long. New entries are zero. */
  extend(length: number): void {
    if (length <= this.length) return
    this.data = grown(this.data, length)
    for (let at = this.length; at < length; at++) this.data[at] = 0
    this.length = length
  }

  push(value: number): void {
    this.extend(this.length + 1)
    this.data[this.length - 1] = value
  }

  save(): Numbers {
    return this.data.slice(0, this.length) as Numbers
  }

  load(saved: Numbers): void {
    this.data = grown(this.data, saved.length)
    this.data.set(saved)
    this.length = saved.length
  }
}
