/**
 * A source of faces: a seeded generator, real dice typed in, or a walk over every outcome.
 * It may throw to abandon a roll, but must not roll other dice in the middle of one.
 */
export interface DieRoller {
  /** One of the `sides` faces from `lowest` (1 unless given) upwards. A Fate die is `die(3, -1)`. */
  die(sides: number, lowest?: number): number;
}
