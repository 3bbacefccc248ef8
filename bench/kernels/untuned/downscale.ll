; ModuleID = 'downscale.c'
source_filename = "downscale.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local void @downscale(ptr noundef writeonly captures(none) %0, ptr noundef readonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = shl i32 %2, 1
  %6 = icmp sgt i32 %3, 1
  br i1 %6, label %7, label %25

7:                                                ; preds = %4
  %8 = lshr i32 %3, 1
  %9 = sdiv i32 %2, 2
  %10 = icmp sgt i32 %2, 1
  %11 = sext i32 %2 to i64
  %12 = zext nneg i32 %8 to i64
  %13 = zext nneg i32 %9 to i64
  br label %14

14:                                               ; preds = %7, %26
  %15 = phi i64 [ 0, %7 ], [ %27, %26 ]
  br i1 %10, label %16, label %26

16:                                               ; preds = %14
  %17 = trunc nuw nsw i64 %15 to i32
  %18 = mul i32 %5, %17
  %19 = sext i32 %18 to i64
  %20 = getelementptr inbounds i8, ptr %1, i64 %19
  %21 = trunc i64 %15 to i32
  %22 = mul i32 %9, %21
  %23 = zext i32 %22 to i64
  %24 = getelementptr inbounds nuw i8, ptr %0, i64 %23
  br label %29

25:                                               ; preds = %26, %4
  ret void

26:                                               ; preds = %29, %14
  %27 = add nuw nsw i64 %15, 1
  %28 = icmp eq i64 %27, %12
  br i1 %28, label %25, label %14, !llvm.loop !9

29:                                               ; preds = %16, %29
  %30 = phi i64 [ 0, %16 ], [ %51, %29 ]
  %31 = shl nuw nsw i64 %30, 1
  %32 = getelementptr inbounds nuw i8, ptr %20, i64 %31
  %33 = load i8, ptr %32, align 1, !tbaa !12
  %34 = zext i8 %33 to i16
  %35 = getelementptr inbounds nuw i8, ptr %32, i64 1
  %36 = load i8, ptr %35, align 1, !tbaa !12
  %37 = zext i8 %36 to i16
  %38 = getelementptr inbounds nuw i8, ptr %32, i64 %11
  %39 = load i8, ptr %38, align 1, !tbaa !12
  %40 = zext i8 %39 to i16
  %41 = getelementptr i8, ptr %38, i64 1
  %42 = load i8, ptr %41, align 1, !tbaa !12
  %43 = zext i8 %42 to i16
  %44 = add nuw nsw i16 %34, 2
  %45 = add nuw nsw i16 %44, %37
  %46 = add nuw nsw i16 %45, %40
  %47 = add nuw nsw i16 %46, %43
  %48 = lshr i16 %47, 2
  %49 = trunc nuw i16 %48 to i8
  %50 = getelementptr inbounds nuw i8, ptr %24, i64 %30
  store i8 %49, ptr %50, align 1, !tbaa !12
  %51 = add nuw nsw i64 %30, 1
  %52 = icmp eq i64 %51, %13
  br i1 %52, label %26, label %29, !llvm.loop !13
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
!12 = !{!7, !7, i64 0}
!13 = distinct !{!13, !10, !11}
