// One of three updates, chosen by the data.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm three_way.c -o ../three_way.ll
void three_way(float *a, const float *b, const float *c, const float *d, int n) {
  for (int i = 0; i < n; i++) {
    if (d[i] < 0)
      a[i] += b[i] * c[i];
    else if (d[i] < 0.5f)
      a[i] += b[i] * b[i];
    else
      a[i] += c[i] * c[i];
  }
}
