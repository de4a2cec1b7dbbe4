import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { locateGame } from '../games/locate-game.ts'
import { findProgram } from '../launch/find-program.ts'
import { packageGame } from '../packaging/package-game.ts'
import { type Arch, checkTargets, type System, THIS_ARCH, THIS_SYSTEM } from '../packaging/targets.ts'
import { printMade } from './made.ts'

interface PackageOptions {
  readonly target?: readonly string[]
  readonly system?: System
  readonly arch?: Arch
  readonly out?: string
}

export async function packageCommand(name: string | undefined, options: PackageOptions): Promise<void> {
  const { target, system = THIS_SYSTEM, arch = THIS_ARCH, out } = options
  const game = locateGame(name)
  let targets = checkTargets(system, target)
  // Windows cannot mark a file as a program, and only macOS has the tools for its bundles.
  if (system !== THIS_SYSTEM && (system === 'macos' || THIS_SYSTEM === 'windows'))
    throw new EvenstepError(`A package for ${system} cannot be made on ${THIS_SYSTEM}. The release workflow makes one.`)
  if (targets.includes('deb') && !findProgram('dpkg-deb')) {
    const lack = "A deb needs the program dpkg-deb, from the package 'dpkg'."
    if (target) throw new EvenstepError(`${lack} Install it, or choose another target.`)
    console.log(`${lack} It is left out.`)
    targets = targets.filter((other) => other !== 'deb')
  }

  const startMs = performance.now()
  const seconds = (): string => `${((performance.now() - startMs) / 1000).toFixed(1)} s`
  const { facts, made, shares } = await packageGame(game, { system, arch, targets, out }, (step) =>
    console.log(`${seconds().padStart(7)}  ${step}…`),
  )
  console.log(`Packaged ${facts.title} ${facts.version} in ${seconds()}:`)
  await printMade(made, shares)
}
