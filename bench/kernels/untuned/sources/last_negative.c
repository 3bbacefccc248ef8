// The index of the last element below a bound.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm last_negative.c -o ../last_negative.ll
int last_negative(const float *a, int n) {
  int j = -1;
  for (int i = 0; i < n; i++)
    if (a[i] < -0.9f)
      j = i;
  return j;
}
