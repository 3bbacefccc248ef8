// Scales and shifts each channel, and clamps it as ReLU6 does.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm batch_norm_relu.c -o ../batch_norm_relu.ll
void batch_norm_relu(float *y, const float *x, const float *g, const float *b, int n, int c) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < c; j++) {
      float v = x[i * c + j] * g[j] + b[j];
      y[i * c + j] = v > 0 ? (v < 6 ? v : 6) : 0;
    }
}
