// C += alpha * A * B. The sizes are dynamic: change them under Inputs.
func.func @gemm(%alpha: f32, %A: memref<?x?xf32>, %B: memref<?x?xf32>,
                %C: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %rows = memref.dim %A, %c0 : memref<?x?xf32>
  %depth = memref.dim %A, %c1 : memref<?x?xf32>
  %columns = memref.dim %B, %c1 : memref<?x?xf32>
  affine.for %i = 0 to %rows {
    affine.for %k = 0 to %depth {
      %a = affine.load %A[%i, %k] : memref<?x?xf32>
      %scale = arith.mulf %alpha, %a : f32
      affine.for %j = 0 to %columns {
        %b = affine.load %B[%k, %j] : memref<?x?xf32>
        %c = affine.load %C[%i, %j] : memref<?x?xf32>
        %term = arith.mulf %scale, %b : f32
        %sum = arith.addf %c, %term : f32
        affine.store %sum, %C[%i, %j] : memref<?x?xf32>
      }
    }
  }
  return
}
