// Sobel's edge filter, not optimised.
// clang-22 --target=x86_64-unknown-linux-gnu -O0 -S -emit-llvm o0_sobel.c -o ../o0_sobel.ll
typedef unsigned char u8;
static int mag(int v) { return v < 0 ? -v : v; }
void o0_sobel(u8 *o, const u8 *p, int w, int h) {
  for (int y = 1; y < h - 1; y++)
    for (int x = 1; x < w - 1; x++) {
      int gx = p[(y - 1) * w + x + 1] + 2 * p[y * w + x + 1] + p[(y + 1) * w + x + 1] - p[(y - 1) * w + x - 1] -
               2 * p[y * w + x - 1] - p[(y + 1) * w + x - 1];
      int gy = p[(y + 1) * w + x - 1] + 2 * p[(y + 1) * w + x] + p[(y + 1) * w + x + 1] - p[(y - 1) * w + x - 1] -
               2 * p[(y - 1) * w + x] - p[(y - 1) * w + x + 1];
      int m = mag(gx) + mag(gy);
      o[y * w + x] = m > 255 ? 255 : m;
    }
}
