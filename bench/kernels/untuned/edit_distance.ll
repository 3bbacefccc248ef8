; ModuleID = 'edit_distance.c'
source_filename = "edit_distance.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i32 @edit_distance(ptr noundef captures(none) %0, ptr noundef readonly captures(none) %1, ptr noundef readonly captures(none) %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #0 {
  %6 = icmp slt i32 %4, 0
  br i1 %6, label %10, label %7

7:                                                ; preds = %5
  %8 = add nuw i32 %4, 1
  %9 = zext i32 %8 to i64
  br label %19

10:                                               ; preds = %19, %5
  %11 = icmp slt i32 %3, 1
  br i1 %11, label %25, label %12

12:                                               ; preds = %10
  %13 = icmp slt i32 %4, 1
  %14 = load i32, ptr %0, align 4, !tbaa !5
  %15 = add i32 %4, 1
  %16 = add nuw i32 %3, 1
  %17 = zext i32 %16 to i64
  %18 = zext i32 %15 to i64
  br label %29

19:                                               ; preds = %7, %19
  %20 = phi i64 [ 0, %7 ], [ %23, %19 ]
  %21 = getelementptr inbounds nuw i32, ptr %0, i64 %20
  %22 = trunc nuw nsw i64 %20 to i32
  store i32 %22, ptr %21, align 4, !tbaa !5
  %23 = add nuw nsw i64 %20, 1
  %24 = icmp eq i64 %23, %9
  br i1 %24, label %10, label %19, !llvm.loop !9

25:                                               ; preds = %36, %10
  %26 = sext i32 %4 to i64
  %27 = getelementptr inbounds i32, ptr %0, i64 %26
  %28 = load i32, ptr %27, align 4, !tbaa !5
  ret i32 %28

29:                                               ; preds = %12, %36
  %30 = phi i64 [ 1, %12 ], [ %37, %36 ]
  %31 = phi i32 [ %14, %12 ], [ %32, %36 ]
  %32 = trunc nuw nsw i64 %30 to i32
  store i32 %32, ptr %0, align 4, !tbaa !5
  br i1 %13, label %36, label %33

33:                                               ; preds = %29
  %34 = getelementptr i8, ptr %1, i64 %30
  %35 = getelementptr i8, ptr %34, i64 -1
  br label %39

36:                                               ; preds = %39, %29
  %37 = add nuw nsw i64 %30, 1
  %38 = icmp eq i64 %37, %17
  br i1 %38, label %25, label %29, !llvm.loop !12

39:                                               ; preds = %33, %39
  %40 = phi i32 [ %32, %33 ], [ %55, %39 ]
  %41 = phi i64 [ 1, %33 ], [ %56, %39 ]
  %42 = phi i32 [ %31, %33 ], [ %44, %39 ]
  %43 = getelementptr inbounds nuw i32, ptr %0, i64 %41
  %44 = load i32, ptr %43, align 4, !tbaa !5
  %45 = load i8, ptr %35, align 1, !tbaa !13
  %46 = getelementptr i8, ptr %2, i64 %41
  %47 = getelementptr i8, ptr %46, i64 -1
  %48 = load i8, ptr %47, align 1, !tbaa !13
  %49 = icmp ne i8 %45, %48
  %50 = zext i1 %49 to i32
  %51 = add nsw i32 %42, %50
  %52 = add nsw i32 %44, 1
  %53 = tail call i32 @llvm.smin.i32(i32 %52, i32 %51)
  %54 = add nsw i32 %40, 1
  %55 = tail call i32 @llvm.smin.i32(i32 %54, i32 %53)
  store i32 %55, ptr %43, align 4, !tbaa !5
  %56 = add nuw nsw i64 %41, 1
  %57 = icmp eq i64 %56, %18
  br i1 %57, label %36, label %39, !llvm.loop !14
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.smin.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }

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
!13 = !{!7, !7, i64 0}
!14 = distinct !{!14, !10, !11}
