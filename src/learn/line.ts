export interface Line {
  slope: number;
  intercept: number;
  r2: number;
}

/** The least-squares line. With no spread in x it is flat. */
export function fitLine(xs: ArrayLike<number>, ys: ArrayLike<number>): Line {
  const count = xs.length;
  let meanX = 0;
  let meanY = 0;
  for (let i = 0; i < count; i++) {
    meanX += (xs[i] - meanX) / (i + 1);
    meanY += (ys[i] - meanY) / (i + 1);
  }
  let xx = 0;
  let xy = 0;
  let yy = 0;
  for (let i = 0; i < count; i++) {
    xx += (xs[i] - meanX) ** 2;
    xy += (xs[i] - meanX) * (ys[i] - meanY);
    yy += (ys[i] - meanY) ** 2;
  }
  const slope = xx > 0 ? xy / xx : 0;
  return { slope, intercept: meanY - slope * meanX, r2: yy > 0 ? (slope * xy) / yy : 1 };
}
