; A test in the style of LLVM's own: the CHECK lines spell out what a pass
; should make of each function. Compare rebuilds those, and runs both.
; One of these four folds is wrong.
;
; RUN: opt < %s -passes=my-folds -S | FileCheck %s

; Two nibbles have so few values that all of them are tried.
define i4 @carry_and_sum(i4 %x, i4 %y) {
; CHECK-LABEL: @carry_and_sum(
; CHECK-NEXT:    [[R:%.*]] = or i4 [[X:%.*]], [[Y:%.*]]
; CHECK-NEXT:    ret i4 [[R]]
;
  %both = and i4 %x, %y
  %either = xor i4 %x, %y
  %r = add i4 %both, %either
  ret i4 %r
}

; Right only thanks to nsw: where the sum overflows, any answer will do.
define i1 @next_is_greater(i32 %x) {
; CHECK-LABEL: @next_is_greater(
; CHECK-NEXT:    ret i1 true
;
  %next = add nsw i32 %x, 1
  %r = icmp sgt i32 %next, %x
  ret i1 %r
}

; 0.0 - 0.0 is 0.0, but the negation of 0.0 is -0.0.
define <4 x float> @from_zero(<4 x float> %v) {
; CHECK-LABEL: @from_zero(
; CHECK-NEXT:    [[R:%.*]] = fneg <4 x float> [[V:%.*]]
; CHECK-NEXT:    ret <4 x float> [[R]]
;
  %r = fsub <4 x float> zeroinitializer, %v
  ret <4 x float> %r
}

; The same fold, with a flag that allows it.
define <4 x float> @from_zero_nsz(<4 x float> %v) {
; CHECK-LABEL: @from_zero_nsz(
; CHECK-NEXT:    [[R:%.*]] = fneg nsz <4 x float> [[V:%.*]]
; CHECK-NEXT:    ret <4 x float> [[R]]
;
  %r = fsub nsz <4 x float> zeroinitializer, %v
  ret <4 x float> %r
}
