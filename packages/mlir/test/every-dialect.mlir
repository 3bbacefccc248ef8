// Some ops of each dialect, in custom and in generic form, for fuzzing to start from.
#shift = affine_map<(i)[s] -> (i floordiv 2 + s)>
#inside = affine_set<(i) : (i - 1 >= 0, 6 - i >= 0)>
memref.global "private" constant @table : memref<4xi32> = dense<[1, 2, 3, 4]>

func.func @scalars(%a: i32, %x: f32, %n: index) -> (i32, f32) {
  %one = arith.constant 1 : i32
  %sum = arith.addi %a, %one overflow<nsw> : i32
  %low, %high = arith.mulsi_extended %sum, %a : i32
  %less = arith.cmpi slt, %low, %high : i32
  %y = arith.sitofp %sum : i32 to f32
  %z = math.fma %x, %y, %x fastmath<fast> : f32
  %m = index.mul %n, %n
  cf.assert %less, "not less"
  cf.cond_br %less, ^choose(%z : f32), ^end(%a, %x : i32, f32)
^choose(%w: f32):
  %unknown = ub.poison : f32
  cf.switch %a : i32, [default: ^end(%one, %w : i32, f32), 7: ^end(%a, %unknown : i32, f32)]
^end(%r: i32, %s: f32):
  return %r, %s : i32, f32
}

func.func @loops(%m: memref<8xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  affine.for %i = 0 to 8 step 2 {
    %j = affine.apply #shift(%i)[%n]
    affine.if #inside(%i) {
      affine.store %zero, %m[%i + 1] : memref<8xf32>
    }
  }
  %last = scf.while (%i = %c0) : (index) -> index {
    %more = arith.cmpi ult, %i, %n : index
    scf.condition(%more) %i : index
  } do {
  ^body(%i: index):
    %next = arith.addi %i, %c1 : index
    scf.yield %next : index
  }
  %sum = scf.parallel (%i) = (%c0) to (%last) step (%c1) init (%zero) -> f32 {
    %x = memref.load %m[%i] : memref<8xf32>
    scf.reduce(%x : f32) {
    ^add(%a: f32, %b: f32):
      %c = arith.addf %a, %b : f32
      scf.reduce.return %c : f32
    }
  }
  return %sum : f32
}

func.func @views(%m: memref<4x8xf32>, %i: index) {
  %table = memref.get_global @table : memref<4xi32>
  %row = memref.subview %m[%i, 0] [1, 8] [1, 1] : memref<4x8xf32> to memref<8xf32, strided<[1], offset: ?>>
  %flat = memref.collapse_shape %m [[0, 1]] : memref<4x8xf32> into memref<32xf32>
  %copy = memref.alloc(%i) : memref<?xf32>
  memref.copy %row, %copy : memref<8xf32, strided<[1], offset: ?>> to memref<?xf32>
  memref.dealloc %copy : memref<?xf32>
  return
}

func.func @vectors(%m: memref<?x?xf32>, %i: index, %x: f32) -> f32 {
  %mask = vector.create_mask %i, %i : vector<2x4xi1>
  %v = vector.transfer_read %m[%i, %i], %x, %mask {in_bounds = [true, false]} : memref<?x?xf32>, vector<2x4xf32>
  %t = vector.transpose %v, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  %row = vector.extract %t[1] : vector<2xf32> from vector<4x2xf32>
  %mixed = vector.shuffle %row, %row [3, 0, 1] : vector<2xf32>, vector<2xf32>
  vector.store %mixed, %m[%i, %i] : memref<?x?xf32>, vector<3xf32>
  %sum = vector.multi_reduction <add>, %v, %x [0, 1] : vector<2x4xf32> to f32
  return %sum : f32
}

func.func @tensors(%t: tensor<4x?xf32>, %x: f32) -> tensor<2x2xf32> {
  %part = tensor.extract_slice %t[1, 0] [2, 1] [1, 1] : tensor<4x?xf32> to tensor<2xf32>
  %wide = tensor.pad %part low[1] high[1] {
  ^fill(%i: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<4xf32>
  %square = tensor.expand_shape %wide [[0, 1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  %empty = tensor.empty() : tensor<2x2xf32>
  %turned = linalg.transpose ins(%square : tensor<2x2xf32>) outs(%empty : tensor<2x2xf32>) permutation = [1, 0]
  %sums = linalg.reduce { arith.addf } ins(%turned : tensor<2x2xf32>) outs(%part : tensor<2xf32>) dimensions = [1]
  %spread = linalg.broadcast ins(%sums : tensor<2xf32>) outs(%empty : tensor<2x2xf32>) dimensions = [0]
  return %spread : tensor<2x2xf32>
}

"func.func"() <{function_type = (memref<4xi32>, index) -> i32, sym_name = "generic"}> ({
^entry(%m: memref<4xi32>, %n: index):
  %one = "arith.constant"() <{value = 1 : i32}> : () -> i32
  %last = "scf.for"(%n, %n, %n, %one) ({
  ^body(%i: index, %a: i32):
    %b = "memref.load"(%m, %i) : (memref<4xi32>, index) -> i32
    %less = "arith.cmpi"(%a, %b) <{predicate = 2 : i64}> : (i32, i32) -> i1
    %c = "arith.select"(%less, %a, %b) : (i1, i32, i32) -> i32
    "scf.yield"(%c) : (i32) -> ()
  }) : (index, index, index, i32) -> i32
  %again = "func.call"(%m, %n) <{callee = @generic}> : (memref<4xi32>, index) -> i32
  "func.return"(%last) : (i32) -> ()
}) : () -> ()
