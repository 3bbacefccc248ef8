// Mixes two interleaved channels into one, with saturation.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm mix_stereo.c -o ../mix_stereo.ll
void mix_stereo(short *o, const short *a, int l, int r, int n) {
  for (int i = 0; i < n; i++) {
    int v = (a[2 * i] * l + a[2 * i + 1] * r) >> 8;
    o[i] = v > 32767 ? 32767 : v < -32768 ? -32768 : v;
  }
}
