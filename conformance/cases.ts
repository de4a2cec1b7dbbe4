import { type ConformanceCase, caseOf } from './harness/case.ts'
import { DEFAULT_SETTING } from './harness/scene.ts'
import { bounces } from './scenes/bounces.ts'
import { bullets } from './scenes/bullets.ts'
import { changes } from './scenes/changes.ts'
import { contacts } from './scenes/contacts.ts'
import { fields } from './scenes/fields.ts'
import { friction } from './scenes/friction.ts'
import { hinges } from './scenes/hinges.ts'
import { limits } from './scenes/limits.ts'
import { links } from './scenes/links.ts'
import { motion } from './scenes/motion.ts'
import { platforms } from './scenes/platforms.ts'
import { queries } from './scenes/queries.ts'
import { shapes } from './scenes/shapes.ts'
import { sleep } from './scenes/sleep.ts'

const scenes = [motion, friction, bounces, shapes, platforms, bullets, links, hinges, limits].flat()
const services = [contacts, sleep, changes, queries, fields].flat()

/** Every case. The name of a scene's default case is the start of the names of its others. */
export const conformanceCases: readonly ConformanceCase[] = [...scenes, ...services].flatMap((scene) =>
  [DEFAULT_SETTING, ...(scene.also ?? [])].map((setting) => caseOf(scene, setting)),
)
