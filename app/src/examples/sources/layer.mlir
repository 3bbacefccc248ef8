// A dense layer, relu(x * w + bias), as linalg ops on tensors and
// as affine loops. Compare runs both on the same inputs.
// Swap %k and %j in the load from %w to see them differ.
#each = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>

func.func @src(%x: tensor<8x16xf32>, %w: tensor<16x16xf32>,
               %bias: tensor<16xf32>) -> tensor<8x16xf32> {
  %zero = arith.constant 0.0 : f32
  %blank = tensor.empty() : tensor<8x16xf32>
  %zeros = linalg.fill ins(%zero : f32)
      outs(%blank : tensor<8x16xf32>) -> tensor<8x16xf32>
  %product = linalg.matmul
      ins(%x, %w : tensor<8x16xf32>, tensor<16x16xf32>)
      outs(%zeros : tensor<8x16xf32>) -> tensor<8x16xf32>
  %y = linalg.generic {
        indexing_maps = [#column, #each],
        iterator_types = ["parallel", "parallel"]}
      ins(%bias : tensor<16xf32>)
      outs(%product : tensor<8x16xf32>) {
  ^bb0(%b: f32, %sum: f32):
    %biased = arith.addf %sum, %b : f32
    %relu = arith.maximumf %biased, %zero : f32
    linalg.yield %relu : f32
  } -> tensor<8x16xf32>
  return %y : tensor<8x16xf32>
}

func.func @tgt(%x: memref<8x16xf32>, %w: memref<16x16xf32>,
               %bias: memref<16xf32>) -> memref<8x16xf32> {
  %zero = arith.constant 0.0 : f32
  %y = memref.alloc() : memref<8x16xf32>
  affine.for %i = 0 to 8 {
    affine.for %j = 0 to 16 {
      %sum = affine.for %k = 0 to 16 iter_args(%so_far = %zero) -> f32 {
        %input = affine.load %x[%i, %k] : memref<8x16xf32>
        %weight = affine.load %w[%k, %j] : memref<16x16xf32>
        %term = arith.mulf %input, %weight : f32
        %next = arith.addf %so_far, %term : f32
        affine.yield %next : f32
      }
      %b = affine.load %bias[%j] : memref<16xf32>
      %biased = arith.addf %sum, %b : f32
      %relu = arith.maximumf %biased, %zero : f32
      affine.store %relu, %y[%i, %j] : memref<8x16xf32>
    }
  }
  return %y : memref<8x16xf32>
}
