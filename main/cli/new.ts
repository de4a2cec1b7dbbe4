import { relative, resolve } from 'node:path'
import { confirm, isCancel, select, text } from '@clack/prompts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { ENGINE_SUMMARIES } from '../../physics-adapters/registry/summaries.ts'
import { oneOf } from '../../renderer/sim/errors/check.ts'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { checkFolderIsFree, TEMPLATES, type Template, writeProject } from '../packaging/new-project.ts'
import { runNpm } from '../packaging/run-npm.ts'
import { forShell } from './for-shell.ts'

interface NewOptions {
  readonly template?: string
  readonly physics?: string
  readonly yes?: boolean
}

export async function newProject(name: string | undefined, options: NewOptions): Promise<void> {
  const asks = Boolean(process.stdin.isTTY && process.stdout.isTTY) && !options.yes
  const templates = Object.keys(TEMPLATES) as Template[]
  let template = options.template === undefined ? undefined : oneOf('new', 'template', options.template, templates)
  let physics = options.physics === undefined ? undefined : oneOf('new', 'engine', options.physics, engineNames)
  if (name === undefined && !asks) throw new EvenstepError('new: name a folder, as in: evenstep new my-game')

  const folder = resolve(
    name ?? (await answer(text({ message: 'Which folder?', placeholder: 'my-game', defaultValue: 'my-game' }))),
  )
  checkFolderIsFree(folder)
  const games = templates.map((value) => ({ value, hint: TEMPLATES[value].hint }))
  template ??= asks ? await answer(select({ message: 'Which game to start from?', options: games })) : 'bounce'
  const engines = engineNames.map((value) => ({ value, hint: ENGINE_SUMMARIES[value] }))
  const usual = TEMPLATES[template].physics
  physics ??= asks
    ? await answer(select({ message: 'Which physics engine?', options: engines, initialValue: usual }))
    : usual
  const installs = asks && (await answer(confirm({ message: 'Install its packages now?' })))

  await writeProject(folder, template, physics)
  console.log(`Made ${folder}: the '${template}' game on '${physics}'.`)
  if (folder.includes('#')) console.log("The game works here, but 'npm test' will not: Vitest takes no # in a path.")
  if (installs) {
    console.log('Installing its packages…')
    await runNpm(['install', '--loglevel=error'], folder)
  }
  const near = relative('.', folder)
  const way = near.startsWith('..') ? folder : near
  const steps = [
    ...(way ? [`cd ${forShell(way)}`] : []),
    ...(installs ? [] : ['npm install']),
    'npm run dev        # play it, and reload on each save',
    'npm run package    # make an app to hand to players',
  ]
  console.log(`\nNext:\n${steps.map((step) => `  ${step}`).join('\n')}`)
}

async function answer<Value>(question: Promise<Value>): Promise<Exclude<Value, symbol>> {
  const value = await question
  if (isCancel(value)) throw new EvenstepError('Stopped. Nothing was written.')
  return value as Exclude<Value, symbol>
}
