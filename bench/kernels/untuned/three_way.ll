; ModuleID = 'three_way.c'
source_filename = "three_way.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @three_way(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, ptr noundef readonly captures(none) %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = icmp sgt i32 %4, 0
  br i1 %6, label %7, label %9

7:                                                ; preds = %5
  %8 = zext nneg i32 %4 to i64
  br label %10

9:                                                ; preds = %38, %5
  ret void

10:                                               ; preds = %7, %38
  %11 = phi i64 [ 0, %7 ], [ %39, %38 ]
  %12 = getelementptr inbounds nuw float, ptr %3, i64 %11
  %13 = load float, ptr %12, align 4, !tbaa !9
  %14 = fcmp olt float %13, 0.000000e+00
  br i1 %14, label %15, label %24

15:                                               ; preds = %10
  %16 = getelementptr inbounds nuw float, ptr %1, i64 %11
  %17 = load float, ptr %16, align 4, !tbaa !9
  %18 = getelementptr inbounds nuw float, ptr %2, i64 %11
  %19 = load float, ptr %18, align 4, !tbaa !9
  %20 = fmul float %17, %19
  %21 = getelementptr inbounds nuw float, ptr %0, i64 %11
  %22 = load float, ptr %21, align 4, !tbaa !9
  %23 = fadd float %22, %20
  store float %23, ptr %21, align 4, !tbaa !9
  br label %38

24:                                               ; preds = %10
  %25 = fcmp olt float %13, 5.000000e-01
  %26 = getelementptr inbounds nuw float, ptr %0, i64 %11
  %27 = load float, ptr %26, align 4, !tbaa !9
  br i1 %25, label %28, label %33

28:                                               ; preds = %24
  %29 = getelementptr inbounds nuw float, ptr %1, i64 %11
  %30 = load float, ptr %29, align 4, !tbaa !9
  %31 = fmul float %30, %30
  %32 = fadd float %27, %31
  store float %32, ptr %26, align 4, !tbaa !9
  br label %38

33:                                               ; preds = %24
  %34 = getelementptr inbounds nuw float, ptr %2, i64 %11
  %35 = load float, ptr %34, align 4, !tbaa !9
  %36 = fmul float %35, %35
  %37 = fadd float %27, %36
  store float %37, ptr %26, align 4, !tbaa !9
  br label %38

38:                                               ; preds = %15, %33, %28
  %39 = add nuw nsw i64 %11, 1
  %40 = icmp eq i64 %39, %8
  br i1 %40, label %9, label %10, !llvm.loop !11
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
!9 = !{!10, !10, i64 0}
!10 = !{!"float", !7, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
