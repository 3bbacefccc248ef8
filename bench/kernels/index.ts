// The kernels that are timed against LLVM, with their arguments. Each family has a folder of its name.
// A file that a compiler made has its source in `sources/`, whose second line is the command.
import {
  bytes,
  diagonallyDominant,
  f32,
  f64,
  i16,
  i32,
  i8,
  integers,
  output,
  type KernelEntry,
} from "../llvm/kernel.ts";

/** For the last bits of libm's functions. */
const tolerance = 1e-5;

export const FAMILIES: Record<string, readonly KernelEntry[]> = {
  // Layers of a neural network, most as `linalg` on tensors.
  ml: [
    {
      file: "layernorm.mlir",
      args: [f32([320, 768]), f32([768]), f32([768])],
      returns: { dtype: "f32", shape: [320, 768] },
    },
    {
      file: "gelu.mlir",
      args: [f32([20, 3072], -4, 4)],
      returns: { dtype: "f32", shape: [20, 3072] },
      needsLibm: true,
      tolerance,
    },
    {
      file: "attention.ll",
      args: [output(f32([192, 64])), f32([192, 64]), f32([192, 64]), f32([192, 64]), output(f32([192])), 192, 64],
      needsLibm: true,
      tolerance,
    },
    { file: "argmax.mlir", args: [f32([700, 1000], -8, 8)], returns: { dtype: "i32", shape: [700] } },
    { file: "max_pool.mlir", args: [f32([1, 24, 113, 113])], returns: { dtype: "f32", shape: [1, 24, 56, 56] } },
    {
      file: "depthwise_conv.mlir",
      args: [f32([1, 58, 58, 96]), f32([3, 3, 96])],
      returns: { dtype: "f32", shape: [1, 56, 56, 96] },
    },
    { file: "rope.ll", args: [output(f32([512, 128])), f32([64], 0, 1), 512, 128], needsLibm: true, tolerance },
    { file: "half_to_bfloat.mlir", args: [i16([256, 768], 0, 18_432), -0.7, output(i16([256, 768]))], needsLibm: true },
  ],
  // Affine nests in the manner of PolyBench: triangular, in place, or of dynamic sizes.
  polybench: [
    {
      file: "two_mm.mlir",
      args: [
        1.5,
        1.2,
        output(f64([100, 110])),
        f64([100, 130]),
        f64([130, 110]),
        f64([110, 140]),
        output(f64([100, 140])),
      ],
    },
    { file: "syrk.mlir", args: [1.5, 1.2, output(f64([160, 160])), f64([160, 130])] },
    { file: "trmm.mlir", args: [1.5, f64([140, 140]), output(f64([140, 170]))] },
    { file: "cholesky.mlir", args: [output(diagonallyDominant(200))] },
    { file: "lu.mlir", args: [output(diagonallyDominant(170))] },
    { file: "floyd_warshall.mlir", args: [output(i32([120, 120], 1, 1000))] },
    {
      file: "gemm_dynamic.mlir",
      args: [f32([150, 141]), f32([141, 163]), output(f32([150, 163]))],
      hasDynamicSizes: true,
    },
    {
      file: "gemver_dynamic.mlir",
      args: [
        1.5,
        1.2,
        output(f64([410, 410])),
        f64([410]),
        f64([410]),
        f64([410]),
        f64([410]),
        output(f64([410])),
        output(f64([410])),
        f64([410]),
        f64([410]),
      ],
      hasDynamicSizes: true,
    },
  ],
  // Single loops that test a vectoriser, in the manner of TSVC: conditions, strides, recurrences and gathers.
  tsvc: [
    { file: "reverse.ll", args: [output(f32([400_003])), output(f32([400_003])), f32([400_003]), 400_003] },
    { file: "strided.ll", args: [output(f32([400_003])), f32([400_003]), output(f32([400_003])), 3, 400_003] },
    { file: "carried_values.ll", args: [output(f32([800_003])), f32([800_003]), 800_003] },
    {
      file: "partial_recurrence.ll",
      args: [output(f32([200_003])), output(f32([200_003])), f32([200_003]), f32([200_003]), 200_003],
    },
    { file: "gather.ll", args: [output(f32([400_003])), f32([8192]), i32([400_003], 0, 8191), 1.5, 400_003] },
    { file: "inductions.ll", args: [output(f32([800_006])), f32([400_003]), f32([400_003]), 400_003] },
    { file: "prefix_sum.ll", args: [output(i32([600_003], -1000, 1000)), i32([600_003], -1000, 1000), 600_003] },
    { file: "compress.ll", args: [output(f32([200_003])), f32([200_003]), 200_003] },
  ],
  // Pixels and signals: narrow integers, interleaving, filters and transforms.
  media: [
    { file: "rgb_to_gray.ll", args: [output(i8([600, 801])), i8([600, 801, 3]), 480_600] },
    { file: "motion_sad.ll", args: [i8([16, 120]), i8([120, 120]), 120, 96] },
    { file: "dct8x8.ll", args: [output(i16([3000, 64])), i16([3000, 64], -128, 127), 3000] },
    { file: "equalise.ll", args: [output(i8([480_000])), i8([480_000], 10, 120), 480_000] },
    { file: "alpha_blend.ll", args: [output(i8([200_003, 4])), i8([200_003, 4]), 200_003] },
    { file: "fir.ll", args: [output(f32([44_100])), f32([44_146]), f32([47]), 47, 44_100] },
    { file: "fft.ll", args: [output(f32([16_384])), output(f32([16_384])), f32([8192]), f32([8192]), 16_384] },
    {
      file: "yuv_to_rgba.ll",
      args: [output(i8([360, 480, 4])), i8([360, 480]), i8([180, 240]), i8([180, 240]), 480, 360],
    },
  ],
  // Branches, calls and pointers.
  scalar: [
    { file: "sha256.ll", args: [output(i32([8])), i32([64]), i8([2500, 64]), 2500] },
    { file: "sieve.ll", args: [output(i8([500_000])), 500_000] },
    { file: "hash_probe.ll", args: [output(i32([65_536, 2], 0, 0)), 65_535, i32([100_000], 0, 45_000), 100_000] },
    {
      file: "bytecode.ll",
      args: [
        bytes([1, 1, 0, 31, 5, 1, 2, 3, 8, 0, 7, 7, 6, 2, 1, 1, 2, 0, 1, 3, 8, 2, 2, 1, 0, 9, 10, 0, 1, 1, 11]),
        25_000,
      ],
    },
    { file: "n_queens.ll", args: [9] },
    { file: "linked_list.ll", args: [output(i32([12_000], -1_000_000, 1_000_000)), 12_000] },
    { file: "mandelbrot.ll", args: [output(i32([120, 160], -1000, 1000)), 160, 120, 100] },
    { file: "n_body.ll", args: [output(f64([500, 7], 0, 1)), 500, 0.01] },
  ],
  // A compiler's output as it comes: vectorised for another target, at `-O0`, from Rust, or in MLIR's vectors.
  prevectorised: [
    {
      file: "avx_masked.ll",
      args: [output(i32([200_003], -1000, 1000)), i32([200_003], -1000, 1000), i32([200_003], -1000, 1000), 0, 200_003],
    },
    { file: "sse_count.ll", args: [i8([800_003], 10, 60), 800_003n] },
    { file: "neon_quantise.ll", args: [output(i16([600_003])), f32([600_003]), 40_000, 600_003] },
    { file: "o0_particles.ll", args: [output(f32([120_000, 6])), 120_000, 0.01] },
    { file: "o0_life.ll", args: [output(i8([400, 500])), i8([400, 500], 0, 1), 500, 400] },
    { file: "rust_heat.ll", args: [output(f32([600, 700])), 420_000n, f32([600, 700]), 420_000n, 700n, 600n] },
    { file: "super_vectorised.mlir", args: [f32([500, 700]), f32([500, 700]), f32([700]), output(f32([500, 700]))] },
    {
      file: "vector_contract.mlir",
      args: [
        integers("f32", [160, 144], -8, 8),
        integers("f32", [144, 208], -8, 8),
        output(integers("f32", [160, 208], -8, 8)),
      ],
    },
  ],
  // Two of each family, written apart from the optimiser. Replace any that it comes to be tuned on.
  untuned: [
    {
      file: "swiglu.mlir",
      args: [f32([64, 2048], -4, 4), f32([64, 2048])],
      returns: { dtype: "f32", shape: [64, 2048] },
      needsLibm: true,
      tolerance,
    },
    {
      file: "batch_norm_relu.ll",
      args: [output(f32([1500, 96])), f32([1500, 96], -8, 8), f32([96], 0, 2), f32([96]), 1500, 96],
    },
    { file: "covariance.mlir", args: [f64([140, 120]), output(f64([120, 120]))] },
    { file: "bicg.mlir", args: [f32([500, 420]), output(f32([420])), output(f32([500])), f32([420]), f32([500])] },
    { file: "last_negative.ll", args: [f32([300_001]), 300_001] },
    { file: "three_way.ll", args: [output(f32([100_003])), f32([100_003]), f32([100_003]), f32([100_003]), 100_003] },
    { file: "downscale.ll", args: [output(i8([360, 640])), i8([720, 1280]), 1280, 720] },
    { file: "mix_stereo.ll", args: [output(i16([200_001])), i16([400_002], -30_000, 30_000), 200, 170, 200_001] },
    { file: "edit_distance.ll", args: [output(i32([501])), i8([400], 0, 3), i8([500], 0, 3), 400, 500] },
    {
      file: "many_searches.ll",
      args: [{ dtype: "i32", shape: [4096], element: (index) => 24 * index }, 4096, i32([8000], 0, 100_000), 8000],
    },
    { file: "avx_threshold.ll", args: [output(i8([500_003])), i8([500_003]), 100, 500_003] },
    { file: "o0_sobel.ll", args: [output(i8([480, 640])), i8([480, 640]), 640, 480] },
  ],
};
