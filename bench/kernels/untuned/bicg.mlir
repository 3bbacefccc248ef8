// Products of a matrix and of its transpose with two vectors, in one pass.
module {
  func.func @bicg(%arg0: memref<500x420xf32>, %arg1: memref<420xf32>, %arg2: memref<500xf32>, %arg3: memref<420xf32>, %arg4: memref<500xf32>) {
    affine.for %arg5 = 0 to 500 {
      affine.for %arg6 = 0 to 420 {
        %0 = affine.load %arg0[%arg5, %arg6] : memref<500x420xf32>
        %1 = affine.load %arg4[%arg5] : memref<500xf32>
        %2 = affine.load %arg1[%arg6] : memref<420xf32>
        %3 = arith.mulf %1, %0 : f32
        %4 = arith.addf %2, %3 : f32
        affine.store %4, %arg1[%arg6] : memref<420xf32>
        %5 = affine.load %arg3[%arg6] : memref<420xf32>
        %6 = affine.load %arg2[%arg5] : memref<500xf32>
        %7 = arith.mulf %0, %5 : f32
        %8 = arith.addf %6, %7 : f32
        affine.store %8, %arg2[%arg5] : memref<500xf32>
      }
    }
    return
  }
}
