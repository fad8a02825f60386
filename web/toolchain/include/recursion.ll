; The stack of suspended calls that recursion.ts uses once the host's stack has had its share. It grows up from
; the far end of the program's own stack. Each frame has 16 bytes before it, for the address of the one below.

@guohezu.load = internal global i32 0
@guohezu.depth = internal global i32 0
@guohezu.top = internal global ptr null
@guohezu.free = internal global ptr inttoptr (i32 65536 to ptr)
; The function that the top frame is calling. It need only push its own frame, and return.
@guohezu.awaited = internal global ptr null
@guohezu.result = internal global i128 0, align 16

declare void @guohezu_too_deep()
declare void @guohezu_stack_full()

define internal ptr @guohezu.take(i32 %bytes) {
  %start = load ptr, ptr @guohezu.free
  %over = add i32 %bytes, 15
  %rounded = and i32 %over, -16
  %end = getelementptr i8, ptr %start, i32 %rounded
  store ptr %end, ptr @guohezu.free
  %stack = call ptr @llvm.stacksave.p0()
  %fits = icmp ult ptr %end, %stack
  br i1 %fits, label %taken, label %full
taken:
  ret ptr %start
full:
  call void @guohezu_stack_full()
  unreachable
}

define internal ptr @guohezu.push(i32 %bytes) {
  %depth = load i32, ptr @guohezu.depth
  %deeper = add i32 %depth, 1
  store i32 %deeper, ptr @guohezu.depth
  %most = load i32, ptr @guohezu.deepest
  %fits = icmp ult i32 %depth, %most
  br i1 %fits, label %push, label %deep
push:
  %link = call ptr @guohezu.take(i32 16)
  %frame = call ptr @guohezu.take(i32 %bytes)
  %below = load ptr, ptr @guohezu.top
  store ptr %below, ptr %link
  store ptr %frame, ptr @guohezu.top
  ret ptr %frame
deep:
  call void @guohezu_too_deep()
  unreachable
}

define internal void @guohezu.pop() {
  %depth = load i32, ptr @guohezu.depth
  %shallower = sub i32 %depth, 1
  store i32 %shallower, ptr @guohezu.depth
  %frame = load ptr, ptr @guohezu.top
  %link = getelementptr i8, ptr %frame, i32 -16
  %below = load ptr, ptr %link
  store ptr %below, ptr @guohezu.top
  store ptr %link, ptr @guohezu.free
  ret void
}

; %function has pushed its frame. Unless its caller will wait for it, this runs it to its end.
define internal void @guohezu.finish(ptr %function) {
  %awaited = load ptr, ptr @guohezu.awaited
  store ptr null, ptr @guohezu.awaited
  %load = load i32, ptr @guohezu.load
  %depth = load i32, ptr @guohezu.depth
  %waits = icmp eq ptr %awaited, %function
  br i1 %waits, label %done, label %resume
resume:
  store i32 u0x40000000, ptr @guohezu.load
  %frame = load ptr, ptr @guohezu.top
  call void @llvm.coro.resume(ptr %frame)
  %now = load i32, ptr @guohezu.depth
  %ended = icmp ult i32 %now, %depth
  br i1 %ended, label %done, label %resume
done:
  store i32 %load, ptr @guohezu.load
  ret void
}
