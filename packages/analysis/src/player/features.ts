import { withRoom } from "../room.ts";

/** Sparse vectors, laid end to end. */
export class Features {
  places = new Int32Array(64);
  values = new Float32Array(64);
  size = 0;

  add(place: number, value: number): void {
    if (this.size === this.places.length) this.grow(this.size + 1);
    this.places[this.size] = place;
    this.values[this.size++] = value;
  }

  addAll({ places, values, size }: Features, stride: number, offset: number, times = 1): void {
    const start = this.size;
    if (start + size > this.places.length) this.grow(start + size);
    const { places: ownPlaces, values: ownValues } = this;
    for (let at = 0; at < size; at++) {
      ownPlaces[start + at] = (places[at] as number) * stride + offset;
      ownValues[start + at] = times * (values[at] as number);
    }
    this.size = start + size;
  }

  dot(weights: Float32Array, from: number, to: number): number {
    const { places, values } = this;
    let sum = 0;
    for (let at = from; at < to; at++)
      sum += (weights[places[at] as number] as number) * (values[at] as number);
    return sum;
  }

  addTo(sums: Float32Array, from: number, to: number, times: number): void {
    const { places, values } = this;
    for (let at = from; at < to; at++)
      (sums[places[at] as number] as number) += times * (values[at] as number);
  }

  private grow(size: number): void {
    this.places = withRoom(this.places, size);
    this.values = withRoom(this.values, size);
  }
}
