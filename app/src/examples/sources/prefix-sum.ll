; The running totals of eight lanes, in three additions.
;
; Each shuffle moves the lanes up, by 1, 2 and then 4, and index 8
; brings in a zero. Press Step to watch the totals form.

define <8 x i32> @prefix_sum(<8 x i32> %x) {
entry:
  %up1 = shufflevector <8 x i32> %x, <8 x i32> zeroinitializer,
    <8 x i32> <i32 8, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>
  %twos = add <8 x i32> %x, %up1
  %up2 = shufflevector <8 x i32> %twos, <8 x i32> zeroinitializer,
    <8 x i32> <i32 8, i32 8, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %fours = add <8 x i32> %twos, %up2
  %up4 = shufflevector <8 x i32> %fours, <8 x i32> zeroinitializer,
    <8 x i32> <i32 8, i32 8, i32 8, i32 8, i32 0, i32 1, i32 2, i32 3>
  %totals = add <8 x i32> %fours, %up4
  ret <8 x i32> %totals
}
