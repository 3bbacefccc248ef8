// The upper triangle of a covariance matrix, mirrored.
#map = affine_map<(d0) -> (d0)>
module {
  func.func @covariance(%arg0: memref<140x120xf64>, %arg1: memref<120x120xf64>) {
    %cst = arith.constant 0.000000e+00 : f64
    affine.for %arg2 = 0 to 120 {
      affine.for %arg3 = #map(%arg2) to 120 {
        affine.store %cst, %arg1[%arg2, %arg3] : memref<120x120xf64>
        affine.for %arg4 = 0 to 140 {
          %1 = affine.load %arg0[%arg4, %arg2] : memref<140x120xf64>
          %2 = affine.load %arg0[%arg4, %arg3] : memref<140x120xf64>
          %3 = affine.load %arg1[%arg2, %arg3] : memref<120x120xf64>
          %4 = arith.mulf %1, %2 : f64
          %5 = arith.addf %3, %4 : f64
          affine.store %5, %arg1[%arg2, %arg3] : memref<120x120xf64>
        }
        %0 = affine.load %arg1[%arg2, %arg3] : memref<120x120xf64>
        affine.store %0, %arg1[%arg3, %arg2] : memref<120x120xf64>
      }
    }
    return
  }
}
