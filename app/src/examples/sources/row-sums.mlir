// Sums each row of a matrix. The running total is carried in iter_args.
// A float sum keeps its order, unless Settings lets it be reordered.
func.func @row_sums(%matrix: memref<24x100xf32>, %sums: memref<24xf32>) {
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to 24 {
    %total = affine.for %j = 0 to 100 iter_args(%sum = %zero) -> f32 {
      %x = affine.load %matrix[%i, %j] : memref<24x100xf32>
      %next = arith.addf %sum, %x : f32
      affine.yield %next : f32
    }
    affine.store %total, %sums[%i] : memref<24xf32>
  }
  return
}
