// Halves a picture by averaging squares of four pixels.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm downscale.c -o ../downscale.ll
typedef unsigned char u8;
void downscale(u8 *o, const u8 *p, int w, int h) {
  for (int y = 0; y < h / 2; y++)
    for (int x = 0; x < w / 2; x++) {
      const u8 *q = p + 2 * y * w + 2 * x;
      o[y * (w / 2) + x] = (q[0] + q[1] + q[w] + q[w + 1] + 2) >> 2;
    }
}
