const [MOMENTUM, SMOOTHING] = [0.9, 0.999];

/** Adam with decoupled weight decay (Loshchilov and Hutter 2019). It changes `weights` in place. */
export class Adam {
  private readonly weights: Float32Array;
  private readonly mean: Float32Array;
  private readonly square: Float32Array;
  private steps = 0;

  constructor(weights: Float32Array) {
    this.weights = weights;
    this.mean = new Float32Array(weights.length);
    this.square = new Float32Array(weights.length);
  }

  step(gradient: Float32Array, rate: number, decay: number): void {
    this.steps++;
    const correction = Math.sqrt(1 - SMOOTHING ** this.steps) / (1 - MOMENTUM ** this.steps);
    for (let cell = 0; cell < gradient.length; cell++) {
      const slope = gradient[cell] ?? 0;
      const mean = MOMENTUM * (this.mean[cell] ?? 0) + (1 - MOMENTUM) * slope;
      const square = SMOOTHING * (this.square[cell] ?? 0) + (1 - SMOOTHING) * slope * slope;
      this.mean[cell] = mean;
      this.square[cell] = square;
      this.weights[cell] =
        (this.weights[cell] ?? 0) * (1 - rate * decay) - (rate * correction * mean) / (Math.sqrt(square) + 1e-8);
    }
  }
}
