; Returns the nth Fibonacci number.
;
; The phis of a block all take their values at once, so %a gets
; the %b of the last iteration, and no temporary is needed.

define i64 @fibonacci(i32 %n) {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %i.next, %body ]
  %b = phi i64 [ 1, %entry ], [ %sum, %body ]
  %a = phi i64 [ 0, %entry ], [ %b, %body ]
  %more = icmp slt i32 %i, %n
  br i1 %more, label %body, label %exit

body:
  %sum = add i64 %a, %b
  %i.next = add nsw i32 %i, 1
  br label %loop

exit:
  ret i64 %a
}
