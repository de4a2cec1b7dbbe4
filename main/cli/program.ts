// The table of commands. Each is loaded only when it is run, so that none waits for what another needs.
import { Command, Option } from 'commander'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { ownVersion } from '../installation.ts'
import { count, engineSwitch, names, oneOf, seed } from './arguments.ts'

const GAME = "a sample's name, a folder, or a .ts or .js file (default: the game in this folder)"
const GAME_OR_MAP = "a sample's name, a folder, a .ts or .js file, or a Tiled map (default: the game in this folder)"

const physics = (): Option => new Option('--physics <engine>', `${engineNames.join(', ')} (default: the game's own)`)
const seeded = (): Option => new Option('--seed <number>', 'the seed of random()').argParser(seed)
const replayed = (): Option => new Option('--replay <file>', 'take the input from a replay').conflicts('seed')
const json = (): Option => new Option('--json', 'print one JSON object, and nothing else, on standard output')
const host = (): Option =>
  new Option('--host <host>', 'electron, deno or browser')
    .argParser(oneOf(['electron', 'deno', 'browser']))
    .default('electron')
const out = (): Option => new Option('--out <folder>', 'where to put it (default: release)')
const painter = (): Option =>
  new Option('--painter <painter>', "auto, webgl or canvas (default: the game's own)").argParser(
    oneOf(['auto', 'webgl', 'canvas']),
  )

const EXAMPLES = `
Examples:
  evenstep new my-game                         a project to start from
  evenstep play                                the launcher, with every sample
  evenstep play crates --physics rapier
  evenstep sim game.ts --ticks 600 --json
  evenstep shot orbits --ticks 240 --out orbits.png`

export function createProgram(): Command {
  const program = new Command('evenstep')
    .description('Play, test and ship 2D games with even motion, on any physics engine.')
    .version(ownVersion())
    .addHelpText('after', EXAMPLES)

  program
    .command('play')
    .summary('open the launcher, a game or a map in a window')
    .description('Opens a game in a window, or the launcher if there is none in this folder.')
    .argument('[game]', GAME_OR_MAP)
    .addOption(physics())
    .addOption(seeded())
    .addOption(painter())
    .addOption(host())
    .action(async (game, options) => (await import('./play.ts')).play(game, options))

  program
    .command('dev')
    .summary('play a game, and reload it on each save')
    .description('Plays a game, and takes each save of its code or assets while it goes on where it was.')
    .argument('[game]', GAME)
    .addOption(physics())
    .addOption(seeded())
    .addOption(painter())
    .addOption(host())
    .action(async (game, options) => (await import('./dev.ts')).dev(game, options))

  program
    .command('sim')
    .summary('run a game with no window')
    .description('Runs a game with no window, as fast as it can, and prints where it ended.')
    .argument('[game]', GAME)
    .addOption(new Option('--ticks <count>', 'how many ticks to run').argParser(count).conflicts('frames'))
    .option('--frames <file>', "drive the real clock with the file's timestamps: milliseconds, one a line")
    .addOption(physics())
    .addOption(seeded())
    .option('--switch <tick:engine...>', 'change engine once that many ticks are finished', engineSwitch)
    .option('--data <folder>', "read and write saves there, as in a game's data folder")
    .option('--record <file>', 'write the run as a replay')
    .option('--host <host>', 'node or deno', oneOf(['node', 'deno']), 'node')
    .addOption(json())
    .action(async (game, options) => (await import('./sim.ts')).sim(game, options))

  program
    .command('shot')
    .summary('save a picture of a game or a map')
    .description("Saves the picture after some ticks, drawn by the real painter at the game's size. Needs no display.")
    .argument('[game]', GAME_OR_MAP)
    .option('--ticks <count>', 'how many ticks to run first (default: 0, or all of a replay)', count)
    .addOption(replayed())
    .requiredOption('--out <file>', 'the PNG file to write')
    .addOption(physics())
    .addOption(seeded())
    .addOption(painter())
    .action(async (game, options) => (await import('./shot.ts')).shot(game, options))

  program
    .command('replay')
    .summary('play or check a recorded run')
    .description('Plays a replay in a window. With --json it checks it with none, and fails if any tick differs.')
    .argument('<file>', "a replay from 'sim --record', the inspector or a crash")
    .option('--game <game>', 'the game, if it is not found from the file')
    .addOption(json())
    .action(async (file, options) => (await import('./replay.ts')).replay(file, options))

  program
    .command('compare')
    .summary('run a game on several engines side by side')
    .description(
      'Runs a game on several engines, on the same input. With --ticks or --replay it prints a table with no window.',
    )
    .argument('[game]', GAME)
    .option('--engines <a,b>', 'the engines, with commas between (default: all)', names)
    .option('--ticks <count>', 'how many ticks to run, with no window', count)
    .addOption(replayed())
    .addOption(seeded())
    .addOption(json())
    .action(async (game, options) => (await import('./compare.ts')).compare(game, options))

  program
    .command('new')
    .summary('start a project')
    .description('Makes a small working game with a test, types and a release workflow. It asks what is not given.')
    .argument('[folder]', 'a new or empty folder')
    .option('--template <name>', 'bounce, platformer or top-down (default: bounce)')
    .option('--physics <engine>', `${engineNames.join(', ')} (default: the template's own)`)
    .option('-y, --yes', 'ask nothing')
    .action(async (folder, options) => (await import('./new.ts')).newProject(folder, options))

  program
    .command('build')
    .summary('build a game for the web')
    .description('Builds a static site that works from any sub-path, and zips it for upload.')
    .argument('[game]', GAME)
    .addOption(out())
    .action(async (game, options) => (await import('./build.ts')).build(game, options))

  program
    .command('package')
    .summary('make a standalone app of a game')
    .description(
      "Makes an app's folder, and packs it: as tar.gz and deb on Linux, installer and zip on Windows, dmg on macOS.",
    )
    .argument('[game]', GAME)
    .option(
      '--target <a,b>',
      'dir (the folder alone), zip, tar.gz, deb, installer, dmg or steam, with commas between',
      (list) => list.split(',').map((target) => target.trim()),
    )
    .option(
      '--system <system>',
      "linux, windows or macos (default: this machine's)",
      oneOf(['linux', 'windows', 'macos']),
    )
    .option('--arch <arch>', "x64 or arm64 (default: this machine's)", oneOf(['x64', 'arm64']))
    .addOption(out())
    .action(async (game, options) => (await import('./package.ts')).packageCommand(game, options))

  program
    .command('doctor')
    .summary('say what this machine lacks')
    .description('Says what is missing on this machine, and gives the line that mends it.')
    .action(async () => (await import('./doctor.ts')).doctor())

  return program
}
