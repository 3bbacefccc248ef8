target datalayout = "e-i64:64-i128:128-f80:128"
target triple = "x86_64-unknown-linux-gnu"

%pair = type { i32, float }
%"odd name" = type <{ i8, %pair }>

@table = internal constant [2 x %"odd name"] [%"odd name" zeroinitializer, %"odd name" <{ i8 -1, %pair { i32 1, float 0.5 } }>], align 1
@text = constant [4 x i8] c"a\22\0A\00", align 1
@outside = external thread_local addrspace(1) global i64, align 8
@offset = global i64 sub (i64 ptrtoint (ptr getelementptr inbounds (i8, ptr @text, i64 2) to i64), i64 1), align 8
@wide = global { x86_fp80, fp128 } { x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000013FFF000000000000 }, align 16
@other = alias i8, ptr @text

define noundef range(i32 0, 9) i32 @numbers(i32 signext %a, float nofpclass(nan pinf) %x, <2 x i8> %v) {
entry:
  %b = add nuw nsw i32 %a, -1
  %c = or disjoint i32 %b, 1
  %d = sdiv exact i32 %c, 2
  %e = zext nneg i32 %d to i37
  %f = icmp samesign ult i37 %e, 5
  %y = fneg fast float %x
  %z = frem nnan nsz float %y, 0x7FF8000020000000
  %g = fcmp ninf uno float %z, -0.0
  %h = select i1 %g, i1 %f, i1 true
  %i = freeze i1 %h
  %j = shufflevector <2 x i8> %v, <2 x i8> splat (i8 7), <3 x i32> <i32 3, i32 poison, i32 0>
  %k = extractelement <3 x i8> %j, i64 1
  %l = insertelement <2 x i8> <i8 1, i8 undef>, i8 %k, i32 0
  %m = bitcast <2 x i8> %l to half
  %n = insertvalue %pair poison, i32 %a, 0
  %o = extractvalue %pair %n, 1
  ret i32 %d
}

define void @memory(ptr noalias nonnull readonly dereferenceable(8) align 4 %p, ptr byval(%pair) %q, ...) {
entry:
  %slot = alloca %pair, i64 3, align 16
  %field = getelementptr nusw nuw %pair, ptr %slot, i64 1, i32 1
  %a = load volatile i8, ptr %p, align 1, !range !{i8 -5, i8 -3, i8 1, i8 4}, !noundef !{}, !alias.scope !{!1}
  %b = load ptr, ptr %p, align 4, !invariant.load !{}, !nonnull !{}, !align !{i64 8}, !dereferenceable !{i64 16}
  store i8 %a, ptr %field, align 4, !noalias !{!1}
  %c = atomicrmw volatile umax ptr %q, i32 1 seq_cst, align 4
  %d = cmpxchg ptr %q, i32 1, i32 2 seq_cst seq_cst, align 4
  fence seq_cst
  %e = va_arg ptr %b, double
  call void (ptr, ptr, ...) @memory(ptr noundef null, ptr byval(%pair) %q, i8 %a)
  call void asm sideeffect "nop", ""()
  ret void
}

define i8 @control(i8 %a) personality ptr @personality {
entry:
  switch i8 %a, label %jump [
    i8 0, label %join
    i8 1, label %join
  ]

jump:
  indirectbr ptr blockaddress(@control, %try), [label %try]

try:
  %b = invoke i8 @control(i8 0) to label %join unwind label %pad

pad:
  %c = landingpad { ptr, i32 } cleanup catch ptr null filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %c

join:
  %d = phi i8 [ 1, %entry ], [ 1, %entry ], [ %b, %try ]
  callbr void asm "", "!i"() to label %done [label %never]

done:
  ret i8 %d

never:
  unreachable
}

define internal void @funclets() personality ptr @personality {
entry:
  invoke void @funclets() to label %done unwind label %clean

clean:
  %a = cleanuppad within none []
  cleanupret from %a unwind label %dispatch

dispatch:
  %b = catchswitch within none [label %handler] unwind to caller

handler:
  %c = catchpad within %b [ptr null, i32 64]
  catchret from %c to label %done

done:
  ret void
}

declare i32 @personality(...)

!0 = distinct !{!0}
!1 = distinct !{!1, !0}
