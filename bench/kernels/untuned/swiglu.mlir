// The gate of a SwiGLU layer, one op for each step.
module {
  func.func @swiglu(%arg0: tensor<64x2048xf32>, %arg1: tensor<64x2048xf32>) -> tensor<64x2048xf32> {
    %cst = arith.constant dense<1.000000e+00> : tensor<64x2048xf32>
    %0 = tensor.empty() : tensor<64x2048xf32>
    %1 = linalg.negf ins(%arg0 : tensor<64x2048xf32>) outs(%0 : tensor<64x2048xf32>) -> tensor<64x2048xf32>
    %2 = linalg.exp ins(%1 : tensor<64x2048xf32>) outs(%0 : tensor<64x2048xf32>) -> tensor<64x2048xf32>
    %3 = linalg.add ins(%2, %cst : tensor<64x2048xf32>, tensor<64x2048xf32>) outs(%0 : tensor<64x2048xf32>) -> tensor<64x2048xf32>
    %4 = linalg.div ins(%arg0, %3 : tensor<64x2048xf32>, tensor<64x2048xf32>) outs(%0 : tensor<64x2048xf32>) -> tensor<64x2048xf32>
    %5 = linalg.mul ins(%4, %arg1 : tensor<64x2048xf32>, tensor<64x2048xf32>) outs(%0 : tensor<64x2048xf32>) -> tensor<64x2048xf32>
    return %5 : tensor<64x2048xf32>
  }
}
