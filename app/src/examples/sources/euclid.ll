; Euclid's algorithm, as a whole program that calls and prints.
;
; What it prints is under Output. Step into @gcd, and the call
; stack grows under Values.

@format = private constant [13 x i8] c"gcd(%d, %d)\0A\00"

declare i32 @printf(ptr, ...)

define i32 @main() {
entry:
  %divisor = call i32 @gcd(i32 1092, i32 588)
  ret i32 %divisor
}

define i32 @gcd(i32 %a, i32 %b) {
entry:
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b)
  %done = icmp eq i32 %b, 0
  br i1 %done, label %found, label %recurse

recurse:
  %rest = urem i32 %a, %b
  %divisor = call i32 @gcd(i32 %b, i32 %rest)
  ret i32 %divisor

found:
  ret i32 %a
}
