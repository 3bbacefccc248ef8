; For each point c of a 96 x 128 grid, counts the rounds of
; z = z * z + c until z leaves the circle of radius 2.
; The shape of the picture comes from the type in the getelementptr.

define void @mandelbrot(ptr %image) {
entry:
  br label %pixel

pixel:
  %index = phi i32 [ 0, %entry ], [ %index.next, %paint ]
  %row = udiv i32 %index, 128
  %column = urem i32 %index, 128
  %y = uitofp i32 %row to float
  %x = uitofp i32 %column to float
  %y.scaled = fmul float %y, 0.0234375
  %x.scaled = fmul float %x, 0.0234375
  %c.im = fsub float %y.scaled, 1.125
  %c.re = fsub float %x.scaled, 2.125
  br label %test

test:
  %rounds = phi i32 [ 0, %pixel ], [ %rounds.next, %square ]
  %re = phi float [ 0.0, %pixel ], [ %re.next, %square ]
  %im = phi float [ 0.0, %pixel ], [ %im.next, %square ]
  %re2 = fmul float %re, %re
  %im2 = fmul float %im, %im
  %norm = fadd float %re2, %im2
  %inside = fcmp ole float %norm, 4.0
  %patient = icmp ult i32 %rounds, 32
  %again = and i1 %inside, %patient
  br i1 %again, label %square, label %paint

square:
  %difference = fsub float %re2, %im2
  %re.next = fadd float %difference, %c.re
  %product = fmul float %re, %im
  %twice = fadd float %product, %product
  %im.next = fadd float %twice, %c.im
  %rounds.next = add i32 %rounds, 1
  br label %test

paint:
  %to = getelementptr [96 x [128 x i32]], ptr %image,
                      i32 0, i32 %row, i32 %column
  store i32 %rounds, ptr %to
  %index.next = add i32 %index, 1
  %more = icmp ult i32 %index.next, 12288
  br i1 %more, label %pixel, label %exit

exit:
  ret void
}
