; ModuleID = 'batch_norm_relu.c'
source_filename = "batch_norm_relu.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @batch_norm_relu(ptr noundef writeonly captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #0 {
  %7 = icmp sgt i32 %4, 0
  br i1 %7, label %8, label %16

8:                                                ; preds = %6
  %9 = icmp sgt i32 %5, 0
  %10 = zext i32 %5 to i64
  %11 = zext nneg i32 %4 to i64
  br label %12

12:                                               ; preds = %8, %17
  %13 = phi i64 [ 0, %8 ], [ %18, %17 ]
  br i1 %9, label %14, label %17

14:                                               ; preds = %12
  %15 = mul nuw nsw i64 %13, %10
  br label %20

16:                                               ; preds = %17, %6
  ret void

17:                                               ; preds = %20, %12
  %18 = add nuw nsw i64 %13, 1
  %19 = icmp eq i64 %18, %11
  br i1 %19, label %16, label %12, !llvm.loop !9

20:                                               ; preds = %14, %20
  %21 = phi i64 [ 0, %14 ], [ %36, %20 ]
  %22 = add nuw nsw i64 %21, %15
  %23 = getelementptr inbounds nuw float, ptr %1, i64 %22
  %24 = load float, ptr %23, align 4, !tbaa !12
  %25 = getelementptr inbounds nuw float, ptr %2, i64 %21
  %26 = load float, ptr %25, align 4, !tbaa !12
  %27 = fmul float %24, %26
  %28 = getelementptr inbounds nuw float, ptr %3, i64 %21
  %29 = load float, ptr %28, align 4, !tbaa !12
  %30 = fadd float %27, %29
  %31 = fcmp ogt float %30, 0.000000e+00
  %32 = fcmp olt float %30, 6.000000e+00
  %33 = select i1 %32, float %30, float 6.000000e+00
  %34 = select i1 %31, float %33, float 0.000000e+00
  %35 = getelementptr inbounds nuw float, ptr %0, i64 %22
  store float %34, ptr %35, align 4, !tbaa !12
  %36 = add nuw nsw i64 %21, 1
  %37 = icmp eq i64 %36, %10
  br i1 %37, label %17, label %20, !llvm.loop !14
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.errno.tbaa = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = !{!13, !13, i64 0}
!13 = !{!"float", !7, i64 0}
!14 = distinct !{!14, !10, !11}
