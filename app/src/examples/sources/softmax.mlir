// Softmax in three scf loops. Taking the maximum away first keeps
// exp from overflowing. See Lowered IR for the loops as phis.
func.func @softmax(%logits: memref<32xf32>, %shares: memref<32xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 32 : index
  %zero = arith.constant 0.0 : f32
  %first = memref.load %logits[%c0] : memref<32xf32>
  %max = scf.for %i = %c1 to %n step %c1 iter_args(%m = %first) -> f32 {
    %x = memref.load %logits[%i] : memref<32xf32>
    %larger = arith.maximumf %m, %x : f32
    scf.yield %larger : f32
  }
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%s = %zero) -> f32 {
    %x = memref.load %logits[%i] : memref<32xf32>
    %shifted = arith.subf %x, %max : f32
    %e = math.exp %shifted : f32
    memref.store %e, %shares[%i] : memref<32xf32>
    %sum = arith.addf %s, %e : f32
    scf.yield %sum : f32
  }
  scf.for %i = %c0 to %n step %c1 {
    %e = memref.load %shares[%i] : memref<32xf32>
    %share = arith.divf %e, %total : f32
    memref.store %share, %shares[%i] : memref<32xf32>
  }
  return
}
