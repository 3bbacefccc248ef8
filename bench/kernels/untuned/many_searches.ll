; ModuleID = 'many_searches.c'
source_filename = "many_searches.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: read) uwtable
define dso_local range(i32 0, -2147483648) i32 @many_searches(ptr noundef readonly captures(none) %0, i32 noundef %1, ptr noundef readonly captures(none) %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = icmp sgt i32 %3, 0
  br i1 %5, label %6, label %15

6:                                                ; preds = %4
  %7 = icmp sgt i32 %1, 0
  %8 = zext nneg i32 %3 to i64
  br label %9

9:                                                ; preds = %6, %30
  %10 = phi i64 [ 0, %6 ], [ %33, %30 ]
  %11 = phi i32 [ 0, %6 ], [ %32, %30 ]
  br i1 %7, label %12, label %30

12:                                               ; preds = %9
  %13 = getelementptr inbounds nuw i32, ptr %2, i64 %10
  %14 = load i32, ptr %13, align 4, !tbaa !5
  br label %17

15:                                               ; preds = %30, %4
  %16 = phi i32 [ 0, %4 ], [ %32, %30 ]
  ret i32 %16

17:                                               ; preds = %12, %17
  %18 = phi i32 [ %1, %12 ], [ %28, %17 ]
  %19 = phi i32 [ 0, %12 ], [ %27, %17 ]
  %20 = add nuw nsw i32 %18, %19
  %21 = lshr i32 %20, 1
  %22 = zext nneg i32 %21 to i64
  %23 = getelementptr inbounds nuw i32, ptr %0, i64 %22
  %24 = load i32, ptr %23, align 4, !tbaa !5
  %25 = icmp slt i32 %24, %14
  %26 = add nuw nsw i32 %21, 1
  %27 = select i1 %25, i32 %26, i32 %19
  %28 = select i1 %25, i32 %18, i32 %21
  %29 = icmp slt i32 %27, %28
  br i1 %29, label %17, label %30, !llvm.loop !9

30:                                               ; preds = %17, %9
  %31 = phi i32 [ 0, %9 ], [ %27, %17 ]
  %32 = add nuw nsw i32 %31, %11
  %33 = add nuw nsw i64 %10, 1
  %34 = icmp eq i64 %33, %8
  br i1 %34, label %15, label %9, !llvm.loop !12
}

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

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
!12 = distinct !{!12, !10, !11}
