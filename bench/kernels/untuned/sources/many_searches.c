// Binary searches in one sorted array.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm many_searches.c -o ../many_searches.ll
int many_searches(const int *a, int n, const int *k, int m) {
  int s = 0;
  for (int i = 0; i < m; i++) {
    int lo = 0, hi = n;
    while (lo < hi) {
      int mid = (lo + hi) / 2;
      if (a[mid] < k[i])
        lo = mid + 1;
      else
        hi = mid;
    }
    s += lo;
  }
  return s;
}
