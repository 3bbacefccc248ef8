; The midpoint bug of many a binary search.
;
; `add nsw` promises that the sum fits. Here it does not, so the
; sum is poison, and to branch on it is undefined behaviour.
; Compiled code runs on; the interpreter's check finds the fault.

define i32 @main() {
entry:
  %middle = call i32 @midpoint(i32 1500000000, i32 2000000000)
  %is.left = icmp slt i32 %middle, 1600000000
  br i1 %is.left, label %left, label %right

left:
  ret i32 -1

right:
  ret i32 1
}

define i32 @midpoint(i32 %low, i32 %high) {
entry:
  %sum = add nsw i32 %low, %high
  %half = sdiv i32 %sum, 2
  ret i32 %half
}
