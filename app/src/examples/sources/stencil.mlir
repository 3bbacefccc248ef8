// One step of heat flow: each inner cell becomes the mean of its
// four neighbours, which affine indices such as %i - 1 reach.
// Press Step, then Play, to see each read and write on the tensors.
func.func @diffuse(%heat: memref<16x32xf32>, %next: memref<16x32xf32>) {
  %quarter = arith.constant 0.25 : f32
  affine.for %i = 1 to 15 {
    affine.for %j = 1 to 31 {
      %north = affine.load %heat[%i - 1, %j] : memref<16x32xf32>
      %south = affine.load %heat[%i + 1, %j] : memref<16x32xf32>
      %west = affine.load %heat[%i, %j - 1] : memref<16x32xf32>
      %east = affine.load %heat[%i, %j + 1] : memref<16x32xf32>
      %column = arith.addf %north, %south : f32
      %row = arith.addf %west, %east : f32
      %sum = arith.addf %column, %row : f32
      %mean = arith.mulf %sum, %quarter : f32
      affine.store %mean, %next[%i, %j] : memref<16x32xf32>
    }
  }
  return
}
