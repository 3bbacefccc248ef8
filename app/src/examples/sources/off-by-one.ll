; Sums four numbers, and reads a fifth.
;
; Compiled code adds whatever lies past the array. The interpreter
; knows where each allocation ends. Change `ule` to `ult` to mend it.

@primes = constant [4 x i32] [i32 2, i32 3, i32 5, i32 7]

define i32 @sum_primes() {
entry:
  br label %loop

loop:
  %i = phi i64 [ 0, %entry ], [ %i.next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %sum.next, %loop ]
  %from = getelementptr i32, ptr @primes, i64 %i
  %prime = load i32, ptr %from
  %sum.next = add i32 %sum, %prime
  %i.next = add i64 %i, 1
  %more = icmp ule i64 %i.next, 4
  br i1 %more, label %loop, label %exit

exit:
  ret i32 %sum.next
}
