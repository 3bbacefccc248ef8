; A tempting rewrite: halve each sample with a shift, which is cheaper.
; But sdiv rounds towards zero, and ashr rounds down, so the two part ways
; on odd negative numbers. Compare finds one, and rings the lane.
;
; With "sdiv exact" in @src the rewrite is right: an odd sample is then
; poison, which @tgt may replace with anything. Try it.

define <8 x i16> @src(<8 x i16> %samples) {
  %halves = sdiv <8 x i16> %samples, splat (i16 2)
  ret <8 x i16> %halves
}

define <8 x i16> @tgt(<8 x i16> %samples) {
  %halves = ashr <8 x i16> %samples, splat (i16 1)
  ret <8 x i16> %halves
}
