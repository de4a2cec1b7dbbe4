/**
 * One piece of the course, which starts where the one before it ends. A pair is a slope: how far it runs, and the y at
 * which it ends. `'cogs'` hangs a row of three over that place, and the others bring their own level ground.
 */
export type Piece =
  readonly [length: number, y: number] | 'cogs' | 'flag' | 'hay' | 'haystack' | 'bridge' | 'seesaw' | 'jump'

/** The course from start to finish. Each leg starts with a flag, and a jump needs a run-up after one. */
// biome-ignore format: a line is a stretch between two flags
export const LEGS: readonly { name: string; pieces: readonly Piece[] }[] = [
  { name: 'The farm', pieces: [
    'flag', [300, 0], 'cogs', [400, -70], [380, 20], [420, -120], 'cogs', [400, -40],
    'flag', 'hay', 'bridge', [300, -40], [400, 50], 'seesaw', [500, -140], 'cogs', [300, -100], [340, -230],
    'flag', [760, 80], 'jump', [160, 95], [160, 130], 'cogs', [160, 90], [160, 130], [560, -70], [400, 10],
  ] },
  { name: 'Rolling downs', pieces: [
    'flag', [600, -110], [600, 30], 'cogs', [700, -170], [700, 40], 'cogs', [600, -90], [500, 0],
    'flag', [450, -80], [450, 10], [450, -90], [450, 10], 'cogs', [900, -260], [1000, 60], 'cogs',
    'flag', 'hay', [500, -20], 'seesaw', [600, -120], [600, 0], 'cogs',
  ] },
  { name: 'Twin gorges', pieces: [
    'flag', [800, -190], 'cogs', [400, -150], 'bridge', [400, -150], 'hay', 'bridge', [700, 20], 'cogs',
    'flag', [700, -170], [760, 80], 'jump', [500, 40], 'cogs', [500, 110],
    'flag', [700, -60], [500, 10], 'cogs', [500, -60], [400, 0],
  ] },
  { name: 'The washboard', pieces: [
    'flag', [200, -25], [200, 0], [200, -25], [200, 0], 'cogs', [200, -30], [200, 0], [200, -30], [200, 0], [700, -140],
    'flag', [240, -105], [240, -140], [240, -90], [240, -120], 'cogs', [240, -60], [240, -90], [600, 50], [500, 50], 'seesaw',
    'flag', [170, 20], [170, 50], [170, 15], [170, 50], 'cogs', [170, 15], [170, 50], [700, -100], [600, 0], 'hay',
  ] },
  { name: 'The long climb', pieces: [
    'flag', [700, -190], [300, -160], 'cogs', [700, -350], [300, -320], [700, -500], 'cogs',
    'flag', [500, -560], [400, -520], 'bridge', [500, -520], 'cogs', [500, -600],
    'flag', [900, -340], [500, -360], 'cogs', [900, -100], [400, -120], [700, 40], 'cogs',
  ] },
  { name: 'The quarry', pieces: [
    'flag', [800, -200], [760, 30], 'jump', [600, -40], 'cogs', [600, -160],
    'flag', [760, 60], 'jump', [500, 30], [400, 80], 'cogs', [600, -60],
    'flag', [500, 20], 'seesaw', [500, 20], 'seesaw', [600, -90], [500, 0],
  ] },
  { name: 'The fir woods', pieces: [
    'flag', [500, -100], [400, -60], [500, -190], 'cogs', [400, -150], [600, -300], [800, -80], 'hay',
    'flag', [300, -110], [300, -60], [300, -100], [300, -40], 'cogs', [600, 90], [500, 90], 'seesaw', [600, -40],
    'flag', [700, -220], 'cogs', [700, -40], [500, -110], [600, 0],
  ] },
  { name: 'Over the top', pieces: [
    'flag', [800, -230], [400, -200], [800, -430], 'cogs', [400, -400], 'bridge', [400, -400], [500, -500],
    'flag', [760, -220], 'jump', [500, -230], 'cogs', [500, -300],
    'flag', [760, -20], 'jump', [600, -60], 'cogs', [500, 0],
  ] },
  { name: 'The home straight', pieces: [
    'flag', [700, -160], [700, 30], 'cogs', [800, -210], [500, -150], 'bridge', [400, -150], [500, -230],
    'flag', [760, 80], 'jump', [180, 100], [180, 130], [180, 100], [180, 130], 'cogs', [700, -70],
    'flag', [600, 20], [600, -110], 'cogs', [600, 10], [600, 10], 'cogs', 'haystack',
  ] },
]
