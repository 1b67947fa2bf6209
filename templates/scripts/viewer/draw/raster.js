import { clamp } from "../projection.js";

/**
 * Where cells fall on a raster, in its pixels: the corner of cell (0, 0), and a cell's size.
 * @typedef {{x: number, y: number, cellWidth: number, cellHeight: number}} Grid
 */

const RGB = 0xffffff;

/**
 * Pixels on which ink adds up, so that neighbouring stamps leave no seam. They are laid out as a
 * canvas wants them: opacity in the high byte, then blue, green and red.
 */
export class Raster {
  /**
   * The 256ths of opacity that a brush has left on each pixel.
   * @type {Uint8Array | null}
   */
  #fractions = null;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.pixels = new Int32Array(width * height);
  }

  get image() {
    return new ImageData(new Uint8ClampedArray(this.pixels.buffer), this.width, this.height);
  }

  clear() {
    this.pixels.fill(0);
    this.#fractions?.fill(0);
  }

  /**
   * Adds another raster, with its corner at (x, y).
   * @param {Raster} stamp
   * @param {number} x
   * @param {number} y
   * @param {number} rgb the colour for a stamp that has none of its own
   */
  add(stamp, x, y, rgb) {
    const { pixels, width } = this;
    const source = stamp.pixels;
    const left = Math.max(0, -x);
    const right = Math.min(stamp.width, width - x);
    const bottom = Math.min(stamp.height, this.height - y);
    for (let row = Math.max(0, -y); row < bottom; row++) {
      const end = row * stamp.width + right;
      let to = (y + row) * width + x + left;
      for (let from = row * stamp.width + left; from < end; from++, to++) {
        const ink = source[from];
        if (ink === 0) continue;
        const old = pixels[to];
        if (old === 0) pixels[to] = ink | rgb;
        else pixels[to] = (Math.min(255, (old >>> 24) + (ink >>> 24)) << 24) | (ink & RGB) | rgb;
      }
    }
  }

  /**
   * Like `add`, but the stamp's pixels take the place of those beneath.
   * @param {Raster} stamp
   * @param {number} x
   * @param {number} y
   */
  cover(stamp, x, y) {
    const [left, right] = [Math.max(0, -x), Math.min(stamp.width, this.width - x)];
    for (let row = Math.max(0, -y); row < Math.min(stamp.height, this.height - y); row++) {
      for (let column = left; column < right; column++) {
        const ink = stamp.pixels[row * stamp.width + column];
        if (ink) this.pixels[(y + row) * this.width + x + column] = ink;
      }
    }
  }

  /**
   * A function that inks a block of cells, shared out smoothly among the pixels near it.
   * `marked` is the share of those cells that have a mark.
   * @param {Grid} grid
   * @param {number} strength 1 for solid ink
   */
  brush({ x, y, cellWidth, cellHeight }, strength) {
    const { pixels, width, height } = this;
    const [across, down] = [new Axis(x, cellWidth, width), new Axis(y, cellHeight, height)];
    const solid = strength * 0xffff;
    /** @type {(row: number, column: number, rows: number, columns: number, rgb: number, marked?: number) => void} */
    return (row, column, rows, columns, rgb, marked = 1) => {
      this.#fractions ??= new Uint8Array(pixels.length);
      const fractions = this.#fractions;
      const { first: left, end: right, shares: xs } = across.spread(column, columns);
      const { first: top, end: bottom, shares: ys } = down.spread(row, rows);
      for (let j = top; j < bottom; j++) {
        const amount = ys[j] * solid * marked;
        for (let i = left, at = j * width + left; i < right; i++, at++) {
          const ink = (xs[i] * amount + 0.5) | 0;
          if (ink === 0) continue;
          const sum = Math.min(0xffff, ((pixels[at] >>> 24) << 8) + fractions[at] + ink);
          fractions[at] = sum;
          pixels[at] = ((sum >> 8) << 24) | rgb;
        }
      }
    };
  }
}

/** How cells are shared among a raster's pixels, along one of its sides. */
class Axis {
  first = 0;
  end = 0;

  /**
   * @param {number} origin where cell 0 starts
   * @param {number} size of a cell
   * @param {number} pixels
   */
  constructor(origin, size, pixels) {
    this.origin = origin;
    this.size = size;
    this.shares = new Float32Array(pixels);
    // Detail finer than two pixels would come out as moiré, so small cells are blurred more.
    this.isFine = size < 2.5;
  }

  /**
   * Fills `shares` from `first` up to `end` with the ink that some cells leave on each pixel. What
   * would spill over an edge stays on the edge, so that solid stamps make a solid whole.
   * @param {number} cell
   * @param {number} count
   */
  spread(cell, count) {
    const { shares, origin, size, isFine } = this;
    const last = shares.length - 1;
    const reach = isFine ? 1.5 : 1;
    // Measured from the middle of pixel 0.
    const from = origin + cell * size - 0.5;
    const to = from + count * size;
    const start = Math.floor(from - reach) + 1;
    this.first = this.end = clamp(start, 0, last);
    for (let near = start; near < to + reach; near++) {
      const pixel = clamp(near, 0, last);
      if (pixel === this.end) shares[this.end++] = 0;
      shares[pixel] += isFine
        ? belowBell(to - near) - belowBell(from - near)
        : belowTent(to - near) - belowTent(from - near);
    }
    return this;
  }
}

/**
 * The area to the left of `x` under a tent two pixels wide.
 * @param {number} x
 */
function belowTent(x) {
  const near = Math.abs(x) < 1 ? 1 - Math.abs(x) : 0;
  return x > 0 ? 1 - (near * near) / 2 : (near * near) / 2;
}

/**
 * The same under a quadratic B-spline three pixels wide.
 * @param {number} x
 */
function belowBell(x) {
  const far = Math.abs(x);
  if (far < 0.5) return 0.5 + 0.75 * x - (x * x * x) / 3;
  const near = far < 1.5 ? 1.5 - far : 0;
  return x > 0 ? 1 - (near * near * near) / 6 : (near * near * near) / 6;
}
