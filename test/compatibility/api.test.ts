import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { lostLines } from './api-report.ts'
import { fixture, readFixture } from './release.ts'

/**
 * Released lines that were widened by more than putting words in, each with the reason why no program can tell. A key
 * is a line as the test prints it.
 */
const REWORDED = {
  'NamesIn: asset: NoInfer<Asset>;':
    'It is joined with names from a host module, of which there are none unless declared.',
  'SaveVersions: readonly migrations?: Readonly<Record<number, (data: any, slot: string) => unknown>>;':
    'A migration is given a third argument, and a function that takes two is still assignable.',
}

test.each(readdirSync(fixture('api')))("every line of release 1's %s is still there, or only widened", (name) => {
  const present = readFileSync(new URL(`../../api/${name}`, import.meta.url), 'utf8')
  expect(lostLines(readFixture(`api/${name}`), present).filter((line) => !(line in REWORDED))).toEqual([])
})

const secondRelease = new URL('../fixtures/release-2/api/', import.meta.url)

test.each(readdirSync(secondRelease))("every line of release 2's %s is still there, or only widened", (name) => {
  const present = readFileSync(new URL(`../../api/${name}`, import.meta.url), 'utf8')
  expect(lostLines(readFileSync(new URL(name, secondRelease), 'utf8'), present)).toEqual([])
})

const released = readFixture('api/evenstep.api.md')

test.each([
  ['a removed method', '    dropThrough(): void;\n', ''],
  ['a renamed field', 'readonly crushed', 'readonly squashed'],
  ['a field made read-only', '    zoom: number;\n}', '    readonly zoom: number;\n}'],
  ['an option made required', 'readonly coyoteTime?:', 'readonly coyoteTime:'],
  ['a new required parameter', 'jump(speed: number)', 'jump(speed: number, height: number)'],
  ['a shorter union', " | 'rapier' | 'kinematics'", " | 'kinematics'"],
  ['a type that is no longer exported', 'export interface Pose', 'interface Pose'],
  ['a lost base', 'interface Contact extends Parting', 'interface Contact'],
  ['a lost alias', 'export { Audio_2 as Audio }\n', ''],
])('the comparison notices %s', (_, from, to) => {
  expect(lostLines(released, released.replace(from, to))).not.toEqual([])
})

test.each([
  ['a new optional parameter', 'jump(speed: number)', 'jump(speed: number, height?: number)'],
  ['a longer union', " | 'rapier' | 'kinematics'", " | 'rapier' | 'other' | 'kinematics'"],
  ['a new type parameter', 'export interface Entity {', 'export interface Entity<Data extends object = object> {'],
  [
    'a member that moved to a base',
    'export interface App {\n    openMenu(): void;\n',
    'interface Menus {\n    openMenu(): void;\n}\n\n// @public\nexport interface App extends Menus {\n',
  ],
])('the comparison allows %s', (_, from, to) => {
  expect(released).toContain(from)
  expect(lostLines(released, released.replace(from, to))).toEqual([])
})
