; What clang -O0 -g makes of this list.c, without its attributes:
;
;   #include <stdlib.h>
;   typedef enum { RED, GREEN = 5 } colour;
;   typedef struct node { int key; struct node *next; colour c; unsigned flag : 1; int small : 3; } node;
;   int total; static const char *title = "list"; short grid[2][3];
;   int sum_list(void) {
;     node *head = 0;
;     for (int i = 0; i < 3; i++) {
;       node *n = malloc(sizeof *n);
;       n->key = i * 10; n->next = head; n->c = GREEN; n->small = -2;
;       head = n; grid[1][i] = i;
;     }
;     int sum = title[0];
;     while (head) { node *t = head; sum += t->key; head = t->next; free(t); }
;     return total = sum;
;   }

target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.node = type { i32, ptr, i32, i8 }

@grid = dso_local global [2 x [3 x i16]] zeroinitializer, align 2, !dbg !0
@title = internal global ptr @.str, align 8, !dbg !20
@total = dso_local global i32 0, align 4, !dbg !11
@.str = private unnamed_addr constant [5 x i8] c"list\00", align 1, !dbg !14

define dso_local i32 @sum_list() !dbg !36 {
  %1 = alloca ptr, align 8
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 8
    #dbg_declare(ptr %1, !40, !DIExpression(), !52)
  store ptr null, ptr %1, align 8, !dbg !52
    #dbg_declare(ptr %2, !53, !DIExpression(), !55)
  store i32 0, ptr %2, align 4, !dbg !55
  br label %6, !dbg !56

6:
  %7 = load i32, ptr %2, align 4, !dbg !57
  %8 = icmp slt i32 %7, 3, !dbg !59
  br i1 %8, label %9, label %34, !dbg !60

9:
    #dbg_declare(ptr %3, !61, !DIExpression(), !63)
  %10 = call noalias ptr @malloc(i64 noundef 24), !dbg !64
  store ptr %10, ptr %3, align 8, !dbg !63
  %11 = load i32, ptr %2, align 4, !dbg !65
  %12 = mul nsw i32 %11, 10, !dbg !66
  %13 = load ptr, ptr %3, align 8, !dbg !67
  %14 = getelementptr inbounds nuw %struct.node, ptr %13, i32 0, i32 0, !dbg !68
  store i32 %12, ptr %14, align 8, !dbg !69
  %15 = load ptr, ptr %1, align 8, !dbg !70
  %16 = load ptr, ptr %3, align 8, !dbg !71
  %17 = getelementptr inbounds nuw %struct.node, ptr %16, i32 0, i32 1, !dbg !72
  store ptr %15, ptr %17, align 8, !dbg !73
  %18 = load ptr, ptr %3, align 8, !dbg !74
  %19 = getelementptr inbounds nuw %struct.node, ptr %18, i32 0, i32 2, !dbg !75
  store i32 5, ptr %19, align 8, !dbg !76
  %20 = load ptr, ptr %3, align 8, !dbg !77
  %21 = getelementptr inbounds nuw %struct.node, ptr %20, i32 0, i32 3, !dbg !78
  %22 = load i8, ptr %21, align 4, !dbg !79
  %23 = and i8 %22, -15, !dbg !79
  %24 = or i8 %23, 12, !dbg !79
  store i8 %24, ptr %21, align 4, !dbg !79
  %25 = load ptr, ptr %3, align 8, !dbg !80
  store ptr %25, ptr %1, align 8, !dbg !81
  %26 = load i32, ptr %2, align 4, !dbg !82
  %27 = trunc i32 %26 to i16, !dbg !82
  %28 = load i32, ptr %2, align 4, !dbg !83
  %29 = sext i32 %28 to i64, !dbg !84
  %30 = getelementptr inbounds [3 x i16], ptr getelementptr inbounds ([2 x [3 x i16]], ptr @grid, i64 0, i64 1), i64 0, i64 %29, !dbg !84
  store i16 %27, ptr %30, align 2, !dbg !85
  br label %31, !dbg !86

31:
  %32 = load i32, ptr %2, align 4, !dbg !87
  %33 = add nsw i32 %32, 1, !dbg !87
  store i32 %33, ptr %2, align 4, !dbg !87
  br label %6, !dbg !88, !llvm.loop !89

34:
    #dbg_declare(ptr %4, !92, !DIExpression(), !93)
  %35 = load ptr, ptr @title, align 8, !dbg !94
  %36 = getelementptr inbounds i8, ptr %35, i64 0, !dbg !94
  %37 = load i8, ptr %36, align 1, !dbg !94
  %38 = sext i8 %37 to i32, !dbg !94
  store i32 %38, ptr %4, align 4, !dbg !93
  br label %39, !dbg !95

39:
  %40 = load ptr, ptr %1, align 8, !dbg !96
  %41 = icmp ne ptr %40, null, !dbg !95
  br i1 %41, label %42, label %53, !dbg !95

42:
    #dbg_declare(ptr %5, !97, !DIExpression(), !99)
  %43 = load ptr, ptr %1, align 8, !dbg !100
  store ptr %43, ptr %5, align 8, !dbg !99
  %44 = load ptr, ptr %5, align 8, !dbg !101
  %45 = getelementptr inbounds nuw %struct.node, ptr %44, i32 0, i32 0, !dbg !102
  %46 = load i32, ptr %45, align 8, !dbg !102
  %47 = load i32, ptr %4, align 4, !dbg !103
  %48 = add nsw i32 %47, %46, !dbg !103
  store i32 %48, ptr %4, align 4, !dbg !103
  %49 = load ptr, ptr %5, align 8, !dbg !104
  %50 = getelementptr inbounds nuw %struct.node, ptr %49, i32 0, i32 1, !dbg !105
  %51 = load ptr, ptr %50, align 8, !dbg !105
  store ptr %51, ptr %1, align 8, !dbg !106
  %52 = load ptr, ptr %5, align 8, !dbg !107
  call void @free(ptr noundef %52), !dbg !108
  br label %39, !dbg !95, !llvm.loop !109

53:
  %54 = load i32, ptr %4, align 4, !dbg !111
  store i32 %54, ptr @total, align 4, !dbg !112
  ret i32 %54, !dbg !113
}

declare noalias ptr @malloc(i64 noundef)

declare void @free(ptr noundef)

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!29, !30, !31, !32, !33, !34, !35}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "grid", scope: !2, file: !3, line: 4, type: !24, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !10, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "list.c", directory: ".")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, file: !3, line: 2, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "RED", value: 0)
!9 = !DIEnumerator(name: "GREEN", value: 5)
!10 = !{!11, !0, !14, !20}
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "total", scope: !2, file: !3, line: 4, type: !13, isLocal: false, isDefinition: true)
!13 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(scope: null, file: !3, line: 4, type: !16, isLocal: true, isDefinition: true)
!16 = !DICompositeType(tag: DW_TAG_array_type, baseType: !17, size: 40, elements: !18)
!17 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!18 = !{!19}
!19 = !DISubrange(count: 5)
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "title", scope: !2, file: !3, line: 4, type: !22, isLocal: true, isDefinition: true)
!22 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !23, size: 64)
!23 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !17)
!24 = !DICompositeType(tag: DW_TAG_array_type, baseType: !25, size: 96, elements: !26)
!25 = !DIBasicType(name: "short", size: 16, encoding: DW_ATE_signed)
!26 = !{!27, !28}
!27 = !DISubrange(count: 2)
!28 = !DISubrange(count: 3)
!29 = !{i32 7, !"Dwarf Version", i32 4}
!30 = !{i32 2, !"Debug Info Version", i32 3}
!31 = !{i32 1, !"wchar_size", i32 4}
!32 = !{i32 8, !"PIC Level", i32 2}
!33 = !{i32 7, !"PIE Level", i32 2}
!34 = !{i32 7, !"uwtable", i32 2}
!35 = !{i32 7, !"frame-pointer", i32 2}
!36 = distinct !DISubprogram(name: "sum_list", scope: !3, file: !3, line: 5, type: !37, scopeLine: 5, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !39)
!37 = !DISubroutineType(types: !38)
!38 = !{!13}
!39 = !{}
!40 = !DILocalVariable(name: "head", scope: !36, file: !3, line: 6, type: !41)
!41 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !42, size: 64)
!42 = !DIDerivedType(tag: DW_TAG_typedef, name: "node", file: !3, line: 3, baseType: !43)
!43 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", file: !3, line: 3, size: 192, elements: !44)
!44 = !{!45, !46, !48, !50, !51}
!45 = !DIDerivedType(tag: DW_TAG_member, name: "key", scope: !43, file: !3, line: 3, baseType: !13, size: 32)
!46 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !43, file: !3, line: 3, baseType: !47, size: 64, offset: 64)
!47 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !43, size: 64)
!48 = !DIDerivedType(tag: DW_TAG_member, name: "c", scope: !43, file: !3, line: 3, baseType: !49, size: 32, offset: 128)
!49 = !DIDerivedType(tag: DW_TAG_typedef, name: "colour", file: !3, line: 2, baseType: !5)
!50 = !DIDerivedType(tag: DW_TAG_member, name: "flag", scope: !43, file: !3, line: 3, baseType: !6, size: 1, offset: 160, flags: DIFlagBitField, extraData: i64 160)
!51 = !DIDerivedType(tag: DW_TAG_member, name: "small", scope: !43, file: !3, line: 3, baseType: !13, size: 3, offset: 161, flags: DIFlagBitField, extraData: i64 160)
!52 = !DILocation(line: 6, column: 9, scope: !36)
!53 = !DILocalVariable(name: "i", scope: !54, file: !3, line: 7, type: !13)
!54 = distinct !DILexicalBlock(scope: !36, file: !3, line: 7, column: 3)
!55 = !DILocation(line: 7, column: 12, scope: !54)
!56 = !DILocation(line: 7, column: 8, scope: !54)
!57 = !DILocation(line: 7, column: 19, scope: !58)
!58 = distinct !DILexicalBlock(scope: !54, file: !3, line: 7, column: 3)
!59 = !DILocation(line: 7, column: 21, scope: !58)
!60 = !DILocation(line: 7, column: 3, scope: !54)
!61 = !DILocalVariable(name: "n", scope: !62, file: !3, line: 8, type: !41)
!62 = distinct !DILexicalBlock(scope: !58, file: !3, line: 7, column: 31)
!63 = !DILocation(line: 8, column: 11, scope: !62)
!64 = !DILocation(line: 8, column: 15, scope: !62)
!65 = !DILocation(line: 9, column: 14, scope: !62)
!66 = !DILocation(line: 9, column: 16, scope: !62)
!67 = !DILocation(line: 9, column: 5, scope: !62)
!68 = !DILocation(line: 9, column: 8, scope: !62)
!69 = !DILocation(line: 9, column: 12, scope: !62)
!70 = !DILocation(line: 9, column: 32, scope: !62)
!71 = !DILocation(line: 9, column: 22, scope: !62)
!72 = !DILocation(line: 9, column: 25, scope: !62)
!73 = !DILocation(line: 9, column: 30, scope: !62)
!74 = !DILocation(line: 9, column: 38, scope: !62)
!75 = !DILocation(line: 9, column: 41, scope: !62)
!76 = !DILocation(line: 9, column: 43, scope: !62)
!77 = !DILocation(line: 9, column: 52, scope: !62)
!78 = !DILocation(line: 9, column: 55, scope: !62)
!79 = !DILocation(line: 9, column: 61, scope: !62)
!80 = !DILocation(line: 10, column: 12, scope: !62)
!81 = !DILocation(line: 10, column: 10, scope: !62)
!82 = !DILocation(line: 10, column: 28, scope: !62)
!83 = !DILocation(line: 10, column: 23, scope: !62)
!84 = !DILocation(line: 10, column: 15, scope: !62)
!85 = !DILocation(line: 10, column: 26, scope: !62)
!86 = !DILocation(line: 11, column: 3, scope: !62)
!87 = !DILocation(line: 7, column: 27, scope: !58)
!88 = !DILocation(line: 7, column: 3, scope: !58)
!89 = distinct !{!89, !60, !90, !91}
!90 = !DILocation(line: 11, column: 3, scope: !54)
!91 = !{!"llvm.loop.mustprogress"}
!92 = !DILocalVariable(name: "sum", scope: !36, file: !3, line: 12, type: !13)
!93 = !DILocation(line: 12, column: 7, scope: !36)
!94 = !DILocation(line: 12, column: 13, scope: !36)
!95 = !DILocation(line: 13, column: 3, scope: !36)
!96 = !DILocation(line: 13, column: 10, scope: !36)
!97 = !DILocalVariable(name: "t", scope: !98, file: !3, line: 13, type: !41)
!98 = distinct !DILexicalBlock(scope: !36, file: !3, line: 13, column: 16)
!99 = !DILocation(line: 13, column: 24, scope: !98)
!100 = !DILocation(line: 13, column: 28, scope: !98)
!101 = !DILocation(line: 13, column: 41, scope: !98)
!102 = !DILocation(line: 13, column: 44, scope: !98)
!103 = !DILocation(line: 13, column: 38, scope: !98)
!104 = !DILocation(line: 13, column: 56, scope: !98)
!105 = !DILocation(line: 13, column: 59, scope: !98)
!106 = !DILocation(line: 13, column: 54, scope: !98)
!107 = !DILocation(line: 13, column: 70, scope: !98)
!108 = !DILocation(line: 13, column: 65, scope: !98)
!109 = distinct !{!109, !95, !110, !91}
!110 = !DILocation(line: 13, column: 74, scope: !36)
!111 = !DILocation(line: 14, column: 18, scope: !36)
!112 = !DILocation(line: 14, column: 16, scope: !36)
!113 = !DILocation(line: 14, column: 3, scope: !36)
