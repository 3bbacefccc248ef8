; Multiplies a 24 x 48 matrix by a scalar, in the style of XLA:
; the operands come through a table of pointers.
;
; There is no main. Phiddle works out the inputs from the code.
; Change %params[1] above the results, or paste your own kernel.

define void @scale(ptr noalias %out, ptr noalias %params) {
entry:
  %matrix = load ptr, ptr %params
  %slot = getelementptr ptr, ptr %params, i64 1
  %scalar = load ptr, ptr %slot
  %factor = load float, ptr %scalar
  br label %row

row:
  %i = phi i64 [ 0, %entry ], [ %i.next, %row.end ]
  br label %column

column:
  %j = phi i64 [ 0, %row ], [ %j.next, %column ]
  %from = getelementptr [24 x [48 x float]], ptr %matrix,
                        i64 0, i64 %i, i64 %j
  %to = getelementptr [24 x [48 x float]], ptr %out,
                      i64 0, i64 %i, i64 %j
  %x = load float, ptr %from
  %y = fmul float %x, %factor
  store float %y, ptr %to
  %j.next = add nuw nsw i64 %j, 1
  %more.columns = icmp ult i64 %j.next, 48
  br i1 %more.columns, label %column, label %row.end

row.end:
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp ult i64 %i.next, 24
  br i1 %more.rows, label %row, label %exit

exit:
  ret void
}
