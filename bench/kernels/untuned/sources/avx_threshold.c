// Thresholds a picture and counts what passes, vectorised for AVX2.
// clang-22 --target=x86_64-unknown-linux-gnu -O3 -march=haswell -S -emit-llvm avx_threshold.c -o ../avx_threshold.ll
typedef unsigned char u8;
int avx_threshold(u8 *o, const u8 *p, int t, int n) {
  int c = 0;
  for (int i = 0; i < n; i++) {
    int on = p[i] > t;
    o[i] = on ? 255 : 0;
    c += on;
  }
  return c;
}
