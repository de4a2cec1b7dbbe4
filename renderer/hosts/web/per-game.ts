/** Makes one of a thing for each game, when it is first asked for. */
export class PerGame<Thing> extends Map<string, Thing> {
  private readonly make: (game: string) => Thing

  constructor(make: (game: string) => Thing) {
    super()
    this.make = make
  }

  of(game: string): Thing {
    if (!this.has(game)) this.set(game, this.make(game))
    return this.get(game) as Thing
  }
}
