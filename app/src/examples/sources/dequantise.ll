; Unpacks 4-bit weights, two to a byte, with a scale for each row:
; weight = (nibble - 8) * scale.
;
; The loop is scalar as written. Look under WAT for what it became.

define void @dequantise(ptr noalias %weights, ptr noalias %packed,
                        ptr noalias %scales) {
entry:
  br label %row

row:
  %i = phi i64 [ 0, %entry ], [ %i.next, %row.end ]
  %scale.at = getelementptr [16 x float], ptr %scales, i64 0, i64 %i
  %scale = load float, ptr %scale.at
  br label %pair

pair:
  %j = phi i64 [ 0, %row ], [ %j.next, %pair ]
  %from = getelementptr [16 x [16 x i8]], ptr %packed,
                        i64 0, i64 %i, i64 %j
  %byte = load i8, ptr %from
  %low = and i8 %byte, 15
  %high = lshr i8 %byte, 4
  %low.centred = sub i8 %low, 8
  %high.centred = sub i8 %high, 8
  %low.float = sitofp i8 %low.centred to float
  %high.float = sitofp i8 %high.centred to float
  %low.weight = fmul float %low.float, %scale
  %high.weight = fmul float %high.float, %scale
  ; The low nibbles fill the first half of the row.
  %k = add nuw nsw i64 %j, 16
  %low.at = getelementptr [16 x [32 x float]], ptr %weights,
                          i64 0, i64 %i, i64 %j
  %high.at = getelementptr [16 x [32 x float]], ptr %weights,
                           i64 0, i64 %i, i64 %k
  store float %low.weight, ptr %low.at
  store float %high.weight, ptr %high.at
  %j.next = add nuw nsw i64 %j, 1
  %more.pairs = icmp ult i64 %j.next, 16
  br i1 %more.pairs, label %pair, label %row.end

row.end:
  %i.next = add nuw nsw i64 %i, 1
  %more.rows = icmp ult i64 %i.next, 16
  br i1 %more.rows, label %row, label %exit

exit:
  ret void
}
