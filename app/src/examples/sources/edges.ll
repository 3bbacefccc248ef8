; Finds the edges in a picture of 48 x 64 pixels.
; Press Step, or paste a kernel of your own:
; it needs no main, and no inputs.

define void @edges(ptr %in, ptr noalias %out) {
entry:
  br label %pixel

pixel:
  %i = phi i64 [ 64, %entry ], [ %next, %paint ]
  %left = phi i32 [ 0, %entry ], [ %v, %paint ]
  %p = getelementptr i32, ptr %in, i64 %i
  %q = getelementptr i32, ptr %p, i64 -64
  %v = load i32, ptr %p
  %above = load i32, ptr %q
  %dx = sub i32 %v, %left
  %same = icmp eq i32 %dx, 0
  br i1 %same, label %flat, label %paint

flat:
  %dy = sub i32 %v, %above
  br label %paint

paint:
  %edge = phi i32 [ %dx, %pixel ], [ %dy, %flat ]
  %to = getelementptr i32, ptr %out, i64 %i
  store i32 %edge, ptr %to
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, 3072
  br i1 %more, label %pixel, label %exit

exit:
  ret void
}
