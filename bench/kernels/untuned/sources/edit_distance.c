// Levenshtein's distance, with one row of the table.
// clang-22 --target=x86_64-unknown-linux-gnu -O2 -fno-vectorize -fno-slp-vectorize -fno-unroll-loops -ffp-contract=off -fno-math-errno -S -emit-llvm edit_distance.c -o ../edit_distance.ll
typedef unsigned char u8;
int edit_distance(int *row, const u8 *a, const u8 *b, int n, int m) {
  for (int j = 0; j <= m; j++)
    row[j] = j;
  for (int i = 1; i <= n; i++) {
    int diag = row[0];
    row[0] = i;
    for (int j = 1; j <= m; j++) {
      int t = row[j], v = diag + (a[i - 1] != b[j - 1]);
      if (t + 1 < v)
        v = t + 1;
      if (row[j - 1] + 1 < v)
        v = row[j - 1] + 1;
      row[j] = v;
      diag = t;
    }
  }
  return row[m];
}
