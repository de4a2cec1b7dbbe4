import { readFileSync } from 'node:fs'
import { PNG } from 'pngjs'
import { writeFiles } from '../support/command.ts'

const CORNER = '<div style="position: absolute; inset: 50% 0 0 50%; background: #f00"></div>'

/** Writes a blue game whose view makes its bottom right quarter red, and returns the folder. */
export function writeCornerGame(folder, size, html = '') {
  return writeFiles(folder, {
    'game.ts': `export default { size: [${size}], background: '#00f', views: { corner: 'corner.ts' }, setup() {} }`,
    'corner.ts': `export default (view) => { view.element.innerHTML = ${JSON.stringify(CORNER + html)} }`,
  })
}

export function coloursOf(file) {
  const { data, width, height } = PNG.sync.read(readFileSync(file))
  return {
    size: [width, height],
    topLeft: data.subarray(0, 3).toString('hex'),
    bottomRight: data.subarray(-4, -1).toString('hex'),
  }
}
