; ModuleID = 'avx_threshold.c'
source_filename = "avx_threshold.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; Function Attrs: nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable
define dso_local i32 @avx_threshold(ptr noundef writeonly captures(none) %0, ptr noundef readonly captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = icmp sgt i32 %3, 0
  br i1 %5, label %6, label %118

6:                                                ; preds = %4
  %7 = ptrtoint ptr %0 to i64
  %8 = ptrtoint ptr %1 to i64
  %9 = zext nneg i32 %3 to i64
  %10 = icmp ult i32 %3, 4
  %11 = sub i64 %7, %8
  %12 = icmp ult i64 %11, 32
  %13 = or i1 %10, %12
  br i1 %13, label %92, label %14

14:                                               ; preds = %6
  %15 = icmp ult i32 %3, 32
  br i1 %15, label %69, label %16

16:                                               ; preds = %14
  %17 = and i64 %9, 28
  %18 = and i64 %9, 2147483616
  %19 = insertelement <8 x i32> poison, i32 %2, i64 0
  %20 = shufflevector <8 x i32> %19, <8 x i32> poison, <8 x i32> zeroinitializer
  br label %21

21:                                               ; preds = %21, %16
  %22 = phi i64 [ 0, %16 ], [ %59, %21 ]
  %23 = phi <8 x i32> [ zeroinitializer, %16 ], [ %55, %21 ]
  %24 = phi <8 x i32> [ zeroinitializer, %16 ], [ %56, %21 ]
  %25 = phi <8 x i32> [ zeroinitializer, %16 ], [ %57, %21 ]
  %26 = phi <8 x i32> [ zeroinitializer, %16 ], [ %58, %21 ]
  %27 = getelementptr inbounds nuw i8, ptr %1, i64 %22
  %28 = getelementptr inbounds nuw i8, ptr %27, i64 8
  %29 = getelementptr inbounds nuw i8, ptr %27, i64 16
  %30 = getelementptr inbounds nuw i8, ptr %27, i64 24
  %31 = load <8 x i8>, ptr %27, align 1, !tbaa !9
  %32 = load <8 x i8>, ptr %28, align 1, !tbaa !9
  %33 = load <8 x i8>, ptr %29, align 1, !tbaa !9
  %34 = load <8 x i8>, ptr %30, align 1, !tbaa !9
  %35 = zext <8 x i8> %31 to <8 x i32>
  %36 = zext <8 x i8> %32 to <8 x i32>
  %37 = zext <8 x i8> %33 to <8 x i32>
  %38 = zext <8 x i8> %34 to <8 x i32>
  %39 = icmp slt <8 x i32> %20, %35
  %40 = icmp slt <8 x i32> %20, %36
  %41 = icmp slt <8 x i32> %20, %37
  %42 = icmp slt <8 x i32> %20, %38
  %43 = zext <8 x i1> %39 to <8 x i32>
  %44 = zext <8 x i1> %40 to <8 x i32>
  %45 = zext <8 x i1> %41 to <8 x i32>
  %46 = zext <8 x i1> %42 to <8 x i32>
  %47 = sext <8 x i1> %39 to <8 x i8>
  %48 = sext <8 x i1> %40 to <8 x i8>
  %49 = sext <8 x i1> %41 to <8 x i8>
  %50 = sext <8 x i1> %42 to <8 x i8>
  %51 = getelementptr inbounds nuw i8, ptr %0, i64 %22
  %52 = getelementptr inbounds nuw i8, ptr %51, i64 8
  %53 = getelementptr inbounds nuw i8, ptr %51, i64 16
  %54 = getelementptr inbounds nuw i8, ptr %51, i64 24
  store <8 x i8> %47, ptr %51, align 1, !tbaa !9
  store <8 x i8> %48, ptr %52, align 1, !tbaa !9
  store <8 x i8> %49, ptr %53, align 1, !tbaa !9
  store <8 x i8> %50, ptr %54, align 1, !tbaa !9
  %55 = add <8 x i32> %23, %43
  %56 = add <8 x i32> %24, %44
  %57 = add <8 x i32> %25, %45
  %58 = add <8 x i32> %26, %46
  %59 = add nuw i64 %22, 32
  %60 = icmp eq i64 %59, %18
  br i1 %60, label %61, label %21, !llvm.loop !10

61:                                               ; preds = %21
  %62 = add <8 x i32> %56, %55
  %63 = add <8 x i32> %57, %62
  %64 = add <8 x i32> %58, %63
  %65 = tail call i32 @llvm.vector.reduce.add.v8i32(<8 x i32> %64)
  %66 = icmp eq i64 %18, %9
  br i1 %66, label %118, label %67

67:                                               ; preds = %61
  %68 = icmp eq i64 %17, 0
  br i1 %68, label %92, label %69, !prof !14

69:                                               ; preds = %14, %67
  %70 = phi i64 [ %18, %67 ], [ 0, %14 ]
  %71 = phi i32 [ %65, %67 ], [ 0, %14 ]
  %72 = and i64 %9, 2147483644
  %73 = insertelement <4 x i32> <i32 poison, i32 0, i32 0, i32 0>, i32 %71, i64 0
  %74 = insertelement <4 x i32> poison, i32 %2, i64 0
  %75 = shufflevector <4 x i32> %74, <4 x i32> poison, <4 x i32> zeroinitializer
  br label %76

76:                                               ; preds = %76, %69
  %77 = phi i64 [ %70, %69 ], [ %87, %76 ]
  %78 = phi <4 x i32> [ %73, %69 ], [ %86, %76 ]
  %79 = getelementptr inbounds nuw i8, ptr %1, i64 %77
  %80 = load <4 x i8>, ptr %79, align 1, !tbaa !9
  %81 = zext <4 x i8> %80 to <4 x i32>
  %82 = icmp slt <4 x i32> %75, %81
  %83 = zext <4 x i1> %82 to <4 x i32>
  %84 = sext <4 x i1> %82 to <4 x i8>
  %85 = getelementptr inbounds nuw i8, ptr %0, i64 %77
  store <4 x i8> %84, ptr %85, align 1, !tbaa !9
  %86 = add <4 x i32> %78, %83
  %87 = add nuw i64 %77, 4
  %88 = icmp eq i64 %87, %72
  br i1 %88, label %89, label %76, !llvm.loop !15

89:                                               ; preds = %76
  %90 = tail call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %86)
  %91 = icmp eq i64 %72, %9
  br i1 %91, label %118, label %92

92:                                               ; preds = %6, %67, %89
  %93 = phi i64 [ 0, %6 ], [ %18, %67 ], [ %72, %89 ]
  %94 = phi i32 [ 0, %6 ], [ %65, %67 ], [ %90, %89 ]
  %95 = and i64 %9, 3
  %96 = icmp eq i64 %95, 0
  br i1 %96, label %112, label %97

97:                                               ; preds = %92, %97
  %98 = phi i64 [ %109, %97 ], [ %93, %92 ]
  %99 = phi i32 [ %108, %97 ], [ %94, %92 ]
  %100 = phi i64 [ %110, %97 ], [ 0, %92 ]
  %101 = getelementptr inbounds nuw i8, ptr %1, i64 %98
  %102 = load i8, ptr %101, align 1, !tbaa !9
  %103 = zext i8 %102 to i32
  %104 = icmp slt i32 %2, %103
  %105 = zext i1 %104 to i32
  %106 = sext i1 %104 to i8
  %107 = getelementptr inbounds nuw i8, ptr %0, i64 %98
  store i8 %106, ptr %107, align 1, !tbaa !9
  %108 = add nuw nsw i32 %99, %105
  %109 = add nuw nsw i64 %98, 1
  %110 = add i64 %100, 1
  %111 = icmp eq i64 %110, %95
  br i1 %111, label %112, label %97, !llvm.loop !16

112:                                              ; preds = %97, %92
  %113 = phi i32 [ poison, %92 ], [ %108, %97 ]
  %114 = phi i64 [ %93, %92 ], [ %109, %97 ]
  %115 = phi i32 [ %94, %92 ], [ %108, %97 ]
  %116 = sub nsw i64 %93, %9
  %117 = icmp ugt i64 %116, -4
  br i1 %117, label %118, label %120

118:                                              ; preds = %112, %120, %61, %89, %4
  %119 = phi i32 [ 0, %4 ], [ %90, %89 ], [ %65, %61 ], [ %113, %112 ], [ %157, %120 ]
  ret i32 %119

120:                                              ; preds = %112, %120
  %121 = phi i64 [ %158, %120 ], [ %114, %112 ]
  %122 = phi i32 [ %157, %120 ], [ %115, %112 ]
  %123 = getelementptr inbounds nuw i8, ptr %1, i64 %121
  %124 = load i8, ptr %123, align 1, !tbaa !9
  %125 = zext i8 %124 to i32
  %126 = icmp slt i32 %2, %125
  %127 = zext i1 %126 to i32
  %128 = sext i1 %126 to i8
  %129 = getelementptr inbounds nuw i8, ptr %0, i64 %121
  store i8 %128, ptr %129, align 1, !tbaa !9
  %130 = add nuw nsw i32 %122, %127
  %131 = add nuw nsw i64 %121, 1
  %132 = getelementptr inbounds nuw i8, ptr %1, i64 %131
  %133 = load i8, ptr %132, align 1, !tbaa !9
  %134 = zext i8 %133 to i32
  %135 = icmp slt i32 %2, %134
  %136 = zext i1 %135 to i32
  %137 = sext i1 %135 to i8
  %138 = getelementptr inbounds nuw i8, ptr %0, i64 %131
  store i8 %137, ptr %138, align 1, !tbaa !9
  %139 = add nuw nsw i32 %130, %136
  %140 = add nuw nsw i64 %121, 2
  %141 = getelementptr inbounds nuw i8, ptr %1, i64 %140
  %142 = load i8, ptr %141, align 1, !tbaa !9
  %143 = zext i8 %142 to i32
  %144 = icmp slt i32 %2, %143
  %145 = zext i1 %144 to i32
  %146 = sext i1 %144 to i8
  %147 = getelementptr inbounds nuw i8, ptr %0, i64 %140
  store i8 %146, ptr %147, align 1, !tbaa !9
  %148 = add nuw nsw i32 %139, %145
  %149 = add nuw nsw i64 %121, 3
  %150 = getelementptr inbounds nuw i8, ptr %1, i64 %149
  %151 = load i8, ptr %150, align 1, !tbaa !9
  %152 = zext i8 %151 to i32
  %153 = icmp slt i32 %2, %152
  %154 = zext i1 %153 to i32
  %155 = sext i1 %153 to i8
  %156 = getelementptr inbounds nuw i8, ptr %0, i64 %149
  store i8 %155, ptr %156, align 1, !tbaa !9
  %157 = add nuw nsw i32 %148, %154
  %158 = add nuw nsw i64 %121, 4
  %159 = icmp eq i64 %158, %9
  br i1 %159, label %118, label %120, !llvm.loop !18
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v8i32(<8 x i32>) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>) #1

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="haswell" "target-features"="+avx,+avx2,+bmi,+bmi2,+cmov,+crc32,+cx16,+cx8,+f16c,+fma,+fsgsbase,+fxsr,+invpcid,+lzcnt,+mmx,+movbe,+pclmul,+popcnt,+rdrnd,+sahf,+sse,+sse2,+sse3,+sse4.1,+sse4.2,+ssse3,+x87,+xsave,+xsaveopt" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{!7, !7, i64 0}
!10 = distinct !{!10, !11, !12, !13}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.isvectorized", i32 1}
!13 = !{!"llvm.loop.unroll.runtime.disable"}
!14 = !{!"branch_weights", i32 4, i32 28}
!15 = distinct !{!15, !11, !12, !13}
!16 = distinct !{!16, !17}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = distinct !{!18, !11, !12}
